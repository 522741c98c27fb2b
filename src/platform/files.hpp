#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/sizes.hpp"

namespace hitbox::platform {

/// Only a name. Nothing but `Files` knows whether a disk is behind it.
using Path = std::filesystem::path;

enum class FileKind { Missing, File, Folder, Device };

/// What is at a path, with links followed. What cannot be looked at is `Missing`.
struct FileFacts {
  Path path;
  FileKind kind = FileKind::Missing;
  std::size_t size = 0;  ///< This and the time are only for a `File`.
  std::chrono::system_clock::time_point changed;
  bool is_link = false;
};

struct KnownFolder {
  std::string title;
  Path path;
};

/// A file that appears whole or not at all: without a commit, whatever was at its path stays.
class NewFile {
 public:
  virtual ~NewFile() = default;

  virtual void write(std::string_view bytes) = 0;
  /// Ends the writing, so that any number of files can wait for their commits.
  virtual void close() {}
  /// Enough for what can be made again: the file survives the program's end, whenever that comes.
  virtual void commit() = 0;
  /// Waits for the disk, so that the file survives a power cut too.
  virtual void commit_to_disk() { commit(); }
};

/// The user's files and the program's own. Any thread, and other copies of the program, may use
/// them at once. Failures throw an `Error` that names the path.
class Files {
 public:
  virtual ~Files() = default;

  virtual FileFacts look_at(const Path& path) const = 0;
  /// In no order.
  virtual std::vector<FileFacts> list(const Path& folder) const = 0;
  /// Refuses a file that is longer than `limit`.
  std::string read(const Path& path, std::size_t limit = 16 * megabyte) const;
  bool exists(const Path& path) const { return look_at(path).kind != FileKind::Missing; }
  bool is_file(const Path& path) const { return look_at(path).kind == FileKind::File; }
  bool is_folder(const Path& path) const { return look_at(path).kind == FileKind::Folder; }

  virtual Path absolute(const Path& path) const = 0;
  /// Absolute, and with links followed.
  virtual Path real_path(const Path& path) const = 0;
  /// Those of Documents, Home, Desktop, Downloads and the working folder that exist. Never empty.
  virtual std::vector<KnownFolder> known_folders() const = 0;

  virtual std::unique_ptr<NewFile> create(const Path& path) = 0;
  /// Creates a file in one go, and commits it to the disk.
  void write(const Path& path, std::string_view bytes);
  /// With any that it lies in.
  virtual void make_folder(const Path& folder) = 0;
  virtual void remove(const Path& path) = 0;
  /// It works even on a file that cannot be read.
  virtual void rename(const Path& from, const Path& to) = 0;

 private:
  /// It may stop once it has more than `limit` bytes.
  virtual std::string read_past(const Path& path, std::size_t limit) const = 0;
};

/// No files at first, and one folder: `/`.
std::shared_ptr<Files> files_in_memory();

}  // namespace hitbox::platform
