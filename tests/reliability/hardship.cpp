#include "reliability/hardship.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "support/paths.hpp"

namespace hitbox::test {
namespace {

constexpr rlim_t room_left = 512;

/// Root may write to anything, through this capability. Other users never have it.
void set_root_override(bool wanted) {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{};
  syscall(SYS_capget, &header, sets.data());
  sets[0].effective = sets[0].permitted & ~(wanted ? 0U : 1U << CAP_DAC_OVERRIDE);
  syscall(SYS_capset, &header, sets.data());
}

}  // namespace

FullDisk::FullDisk(Then then)
    : handler_before_(std::signal(SIGXFSZ, then == Then::WriteFails ? SIG_IGN : SIG_DFL)) {
  const rlimit no_core_dump{};
  setrlimit(RLIMIT_CORE, &no_core_dump);
  getrlimit(RLIMIT_FSIZE, &limit_before_);
  const rlimit limit{room_left, limit_before_.rlim_max};
  setrlimit(RLIMIT_FSIZE, &limit);
}

FullDisk::~FullDisk() {
  setrlimit(RLIMIT_FSIZE, &limit_before_);
  std::signal(SIGXFSZ, handler_before_);
}

void kill_during_next_save(const Process& program) {
  const rlimit no_core_dump{};
  const rlimit limit{room_left, room_left};
  prlimit(program.id(), RLIMIT_CORE, &no_core_dump, nullptr);
  prlimit(program.id(), RLIMIT_FSIZE, &limit, nullptr);
}

ReadOnly::ReadOnly(std::filesystem::path path) : path_(std::move(path)) {
  using enum std::filesystem::perms;
  permissions(path_, owner_write, std::filesystem::perm_options::remove);
  set_root_override(false);
}

ReadOnly::~ReadOnly() {
  using enum std::filesystem::perms;
  set_root_override(true);
  std::error_code ignored;
  permissions(path_, owner_write, std::filesystem::perm_options::add, ignored);
}

Command with_decimal_comma(const TemporaryFolder& folder) {
  const std::string source = folder.write(
      "comma.txt",
      "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3;3\nEND LC_NUMERIC\n");
  const std::string characters = folder.write(
      "characters.txt",
      "<code_set_name> ANSI_X3.4-1968\nCHARMAP\n<U0000>..<U007F> \\x00\nEND CHARMAP\n");
  // It complains of the categories that are left out, and fills them in.
  run_program({"localedef", "--force", "-i", source, "-f", characters, folder / "comma"});
  Command launcher{"env", "LOCPATH=" + folder.path().string(), "LC_ALL=comma"};
  Command check = launcher;
  check.append_range(Command{"printf", "%.1f", "1"});
  if (run_program(check).out != "1,0") throw std::runtime_error("the locale could not be built");
  return launcher;
}

Finished run_hitbox(const Command& arguments, Command launcher) {
  launcher.push_back(program());
  launcher.append_range(arguments);
  return run_program(launcher);
}

Finished run_in_little_memory(const Command& arguments) {
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
  return run_hitbox(arguments);
#else
  return run_hitbox(arguments, {"sh", "-c", R"(ulimit -v 1048576 && exec "$0" "$@")"});
#endif
}

std::map<std::string, std::string> files_in(const std::filesystem::path& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files[entry.path().filename().string()] = read_file(entry);
  }
  return files;
}

}  // namespace hitbox::test
