#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace hitbox {

constexpr std::size_t megabyte = std::size_t{1} << 20;

/// The bytes of a file. Throws `Error` if it cannot be read or is longer than `limit`.
std::string read_file(const std::filesystem::path& path, std::size_t limit = 16 * megabyte);

/// A file that appears whole or not at all. The bytes go to a temporary file beside `path`, which
/// `commit` renames; without a commit, whatever was at `path` stays. Failures throw `Error`.
///
/// A file that is replaced keeps its owner, group and permissions. Where the system will not give
/// those to a new file, as with a colleague's, the finished temporary file is copied into the old
/// one, and stays beside it until that has succeeded.
class WholeFile {
 public:
  explicit WholeFile(std::filesystem::path path);
  WholeFile(const WholeFile&) = delete;
  WholeFile& operator=(const WholeFile&) = delete;
  ~WholeFile();

  void write(std::string_view bytes);
  /// Enough for what can be made again: the file survives the program's end, whenever that comes.
  void commit();
  /// Waits for the disk, so that the file survives a power cut too.
  void commit_to_disk();

 private:
  [[noreturn]] void fail(const std::error_code& cause) const;

  std::filesystem::path path_;    ///< As the user named it.
  std::filesystem::path target_;  ///< With links followed.
  std::filesystem::path temporary_;
  std::FILE* file_ = nullptr;
  bool in_place_ = false;
};

/// Writes a `WholeFile` in one go, and commits it to the disk.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace hitbox
