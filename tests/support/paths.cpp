#include "support/paths.hpp"

#include <random>

#include <fmt/format.h>

#include "platform/desktop/desktop.hpp"

namespace hitbox::test {

namespace fs = std::filesystem;

fs::path source_path(std::string_view relative) { return fs::path(HITBOX_SOURCE_DIR) / relative; }
fs::path tools_prefix() { return HITBOX_TEST_TOOLS; }
std::string tool(std::string_view name) { return (tools_prefix() / "bin" / name).string(); }
std::string program() { return HITBOX_PROGRAM; }
std::string compiler() { return HITBOX_COMPILER; }

const std::shared_ptr<platform::Files>& disk() {
  static const auto files = platform::files_on_disk();
  return files;
}

platform::Platform on_disk(const fs::path& storage_folder) {
  return {.files = disk(),
          .storage_folder = storage_folder,
          .copy_picture = platform::desktop().copy_picture};
}

TemporaryFolder::TemporaryFolder()
    : path_(fs::temp_directory_path() / fmt::format("hitbox-test-{:08x}", std::random_device{}())) {
  fs::create_directory(path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view bytes) const {
  const fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  write_file(file, bytes);
  return file.string();
}

}  // namespace hitbox::test
