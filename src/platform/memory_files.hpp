#pragma once

#include <map>
#include <mutex>

#include "platform/files.hpp"

namespace hitbox::platform {

class MemoryFiles : public Files {
 public:
  using Time = std::chrono::system_clock::time_point;

  FileFacts look_at(const Path& path) const override;
  std::vector<FileFacts> list(const Path& folder) const override;
  Path absolute(const Path& path) const override { return from_root(path); }
  Path real_path(const Path& path) const override { return absolute(path); }
  std::vector<KnownFolder> known_folders() const override { return {{"Home", "/"}}; }

  std::unique_ptr<NewFile> create(const Path& path) override;
  void make_folder(const Path& folder) override;
  void remove(const Path& path) override { erase(path); }
  void rename(const Path& from, const Path& to) override;

  /// Makes a file as it is somewhere else, with any folders that it lies in. One whose
  /// `size` is more than its bytes was too large to hold, and cannot be read.
  void place(const Path& path, std::string bytes, Time changed, std::size_t size = 0);
  /// With all that is inside it.
  void erase(const Path& path);

 protected:
  static Path from_root(const Path& path);
  /// What a new file's commit does.
  virtual void commit(const Path& path, std::string bytes);

 private:
  struct Entry {
    FileKind kind = FileKind::File;
    std::string bytes;
    Time changed;
    std::size_t size = 0;
  };
  struct Draft;

  std::string read_past(const Path& path, std::size_t limit) const override;

  mutable std::recursive_mutex mutex_;
  /// All that is inside a folder follows it directly.
  std::map<Path, Entry> entries_{{"/", {FileKind::Folder}}};
};

}  // namespace hitbox::platform
