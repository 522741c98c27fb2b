#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace hitbox::exports {

/// Writes a ZIP archive a file at a time, in the layout of PKWARE's APPNOTE.TXT. libzip would do
/// all its work as the archive closes, in one call that cannot pause, and need every file kept
/// until then. Throws `Error` at the format's limits.
class ZipWriter {
 public:
  static constexpr std::size_t most_files = 65'534;

  explicit ZipWriter(platform::NewFile& file) : file_(&file) {}

  void add(const std::string& name, std::string_view bytes);
  void finish();

 private:
  void write(std::string_view bytes);

  platform::NewFile* file_;
  std::size_t written_ = 0;
  std::size_t file_count_ = 0;
  std::string directory_;  ///< The list of files that ends the archive.
};

}  // namespace hitbox::exports
