#pragma once

#include <filesystem>
#include <string>
#include <string_view>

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
