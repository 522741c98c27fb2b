#include "platform/files.hpp"

#include <map>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"

namespace hitbox::platform {
namespace {

class MemoryFiles final : public Files {
 public:
  FileFacts look_at(const Path& path) const override {
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(absolute(path));
    if (found == entries_.end()) return {path};
    const Entry& entry = found->second;
    return {path, entry.kind, entry.bytes.size(), entry.changed};
  }

  std::vector<FileFacts> list(const Path& folder) const override {
    const std::scoped_lock lock(mutex_);
    if (!is_folder(folder)) throw Error({folder.string()}, "cannot open this folder");
    const Path whole = absolute(folder);
    std::vector<FileFacts> found;
    for (const auto& [path, entry] : entries_) {
      if (path != whole && path.parent_path() == whole)
        found.push_back(look_at(folder / path.filename()));
    }
    return found;
  }

  Path absolute(const Path& path) const override {
    return ("/" / path / "").lexically_normal().parent_path();
  }
  Path real_path(const Path& path) const override { return absolute(path); }
  std::vector<KnownFolder> known_folders() const override { return {{"Home", "/"}}; }

  std::unique_ptr<NewFile> create(const Path& path) override {
    if (!is_folder(path.parent_path()))
      throw Error({path.string()}, "cannot write this file: its folder does not exist");
    return std::make_unique<Draft>(*this, path);
  }

  void make_folder(const Path& folder) override {
    const std::scoped_lock lock(mutex_);
    for (Path path = absolute(folder); !exists(path); path = path.parent_path())
      entries_[path] = {FileKind::Folder};
  }

  void remove(const Path& path) override {
    const std::scoped_lock lock(mutex_);
    entries_.erase(absolute(path));
  }

  void rename(const Path& from, const Path& to) override {
    write(to, read_past(from, 0));
    remove(from);
  }

 private:
  struct Entry {
    FileKind kind = FileKind::File;
    std::string bytes;
    std::chrono::system_clock::time_point changed = std::chrono::system_clock::now();
  };

  struct Draft final : NewFile {
    Draft(MemoryFiles& owner, Path name) : files(owner), path(std::move(name)) {}
    void write(std::string_view more) override { bytes += more; }
    void commit() override {
      const std::scoped_lock lock(files.mutex_);
      files.entries_[files.absolute(path)] = {FileKind::File, std::move(bytes)};
    }

    MemoryFiles& files;
    Path path;
    std::string bytes;
  };

  std::string read_past(const Path& path, std::size_t /*limit*/) const override {
    const std::scoped_lock lock(mutex_);
    if (!is_file(path)) throw Error({path.string()}, "cannot read this file: it is not there");
    return entries_.at(absolute(path)).bytes;
  }

  mutable std::recursive_mutex mutex_;
  std::map<Path, Entry> entries_{{"/", {FileKind::Folder}}};
};

}  // namespace

std::string Files::read(const Path& path, std::size_t limit) const {
  std::string bytes = read_past(path, limit);
  if (bytes.size() <= limit) return bytes;
  throw Error({path.string()},
              fmt::format("this file is larger than the limit of {} MB", limit / megabyte));
}

void Files::write(const Path& path, std::string_view bytes) {
  const std::unique_ptr<NewFile> file = create(path);
  file->write(bytes);
  file->commit_to_disk();
}

std::shared_ptr<Files> files_in_memory() { return std::make_shared<MemoryFiles>(); }

}  // namespace hitbox::platform
