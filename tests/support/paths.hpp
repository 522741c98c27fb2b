#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "platform/platform.hpp"

namespace hitbox::test {

/// A file or folder of the source tree.
std::filesystem::path source_path(std::string_view relative);
/// The prefix that holds the packages of environment-test.yml.
std::filesystem::path tools_prefix();
/// A program from environment-test.yml, such as "python" or "xdotool".
std::string tool(std::string_view name);
/// The `hitbox` of this build.
std::string program();
/// The C++ compiler of this build.
std::string compiler();

const std::shared_ptr<platform::Files>& disk();
inline std::string read_file(const std::filesystem::path& path) {
  return disk()->read(path, 256 * megabyte);
}
inline void write_file(const std::filesystem::path& path, std::string_view bytes) {
  disk()->write(path, bytes);
}
/// The real disk and clipboard, with no threads and no dialog.
platform::Platform on_disk(const std::filesystem::path& storage_folder = {});

/// An empty folder that is removed with all it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(std::string_view name) const { return (path_ / name).string(); }
  /// Writes a file, making its folders, and gives its path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace hitbox::test
