#pragma once

#include <csignal>
#include <filesystem>
#include <map>
#include <string>

#include <sys/resource.h>

#include "support/process.hpp"

/// True ways to make life hard for the program, which need no privileges.
namespace hitbox::test {

/// While this lives, no file can grow past 512 bytes, here or in a program started from here.
class FullDisk {
 public:
  enum class Then { WriteFails, ProgramIsKilled };

  explicit FullDisk(Then then = Then::WriteFails);
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk();

 private:
  rlimit limit_before_{};
  void (*handler_before_)(int);
};

/// The system kills the program in the middle of the next file that it writes past 512 bytes.
void kill_during_next_save(const Process& program);
constexpr int killed_while_saving = 128 + SIGXFSZ;

/// While this lives, a file or folder cannot be written by this thread, even if it is root's.
class ReadOnly {
 public:
  explicit ReadOnly(std::filesystem::path path);
  ReadOnly(const ReadOnly&) = delete;
  ReadOnly& operator=(const ReadOnly&) = delete;
  ~ReadOnly();

 private:
  std::filesystem::path path_;
};

/// A command that runs another in a locale that writes one and a half as 1,5. It is built in the
/// folder, since few systems have one installed.
Command with_decimal_comma(const TemporaryFolder& folder);

/// Runs `hitbox` with these arguments.
Finished run_hitbox(const Command& arguments, Command launcher = {});
/// The same, within 1 GB of address space. Sanitizers reserve far more, so under them there is
/// none.
Finished run_in_little_memory(const Command& arguments);

/// Every file under a folder by its name, with its bytes.
std::map<std::string, std::string> files_in(const std::filesystem::path& folder);

}  // namespace hitbox::test
