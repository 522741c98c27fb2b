#include "platform/memory_files.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"

namespace hitbox::platform {
namespace {

/// The entry for `path`, if there is one, and those inside it.
auto entries_from(auto& entries, const Path& path) {
  const auto first = entries.lower_bound(path);
  const auto is_inside = [&](const auto& entry) {
    return std::ranges::mismatch(path, entry.first).in1 == path.end();
  };
  return std::ranges::subrange(first, std::find_if_not(first, entries.end(), is_inside));
}

}  // namespace

struct MemoryFiles::Draft final : NewFile {
  Draft(MemoryFiles& owner, Path name) : files(owner), path(std::move(name)) {}
  void write(std::string_view more) override { bytes += more; }
  void commit() override { files.commit(path, std::move(bytes)); }

  MemoryFiles& files;
  Path path;
  std::string bytes;
};

FileFacts MemoryFiles::look_at(const Path& path) const {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(from_root(path));
  if (found == entries_.end()) return {path};
  const Entry& entry = found->second;
  return {path, entry.kind, entry.size, entry.changed};
}

std::vector<FileFacts> MemoryFiles::list(const Path& folder) const {
  const std::scoped_lock lock(mutex_);
  if (!is_folder(folder)) throw Error({folder.string()}, "cannot open this folder");
  const Path whole = from_root(folder);
  std::vector<FileFacts> found;
  for (const auto& [path, entry] : entries_from(entries_, whole).next()) {
    if (path.parent_path() == whole)
      found.push_back({folder / path.filename(), entry.kind, entry.size, entry.changed});
  }
  return found;
}

std::unique_ptr<NewFile> MemoryFiles::create(const Path& path) {
  if (!is_folder(path.parent_path()))
    throw Error({path.string()}, "cannot write this file: its folder does not exist");
  return std::make_unique<Draft>(*this, path);
}

void MemoryFiles::make_folder(const Path& folder) {
  const std::scoped_lock lock(mutex_);
  for (Path path = from_root(folder); !entries_.contains(path); path = path.parent_path())
    entries_[path] = {FileKind::Folder};
}

void MemoryFiles::rename(const Path& from, const Path& to) {
  write(to, read_past(from, 0));
  remove(from);
}

void MemoryFiles::place(const Path& path, std::string bytes, Time changed, std::size_t size) {
  const std::scoped_lock lock(mutex_);
  make_folder(path.parent_path());
  size = std::max(size, bytes.size());
  entries_[from_root(path)] = {FileKind::File, std::move(bytes), changed, size};
}

void MemoryFiles::erase(const Path& path) {
  const std::scoped_lock lock(mutex_);
  const auto [first, last] = entries_from(entries_, from_root(path));
  entries_.erase(first, last);
}

Path MemoryFiles::from_root(const Path& path) {
  return ("/" / path / "").lexically_normal().parent_path();
}

void MemoryFiles::commit(const Path& path, std::string bytes) {
  place(path, std::move(bytes), std::chrono::system_clock::now());
}

std::string MemoryFiles::read_past(const Path& path, std::size_t /*limit*/) const {
  const std::scoped_lock lock(mutex_);
  if (!is_file(path)) throw Error({path.string()}, "cannot read this file: it is not there");
  const Entry& entry = entries_.at(from_root(path));
  if (entry.size > entry.bytes.size())
    throw Error({path.string()}, "this file is too large for a browser; use the desktop program");
  return entry.bytes;
}

std::shared_ptr<Files> files_in_memory() { return std::make_shared<MemoryFiles>(); }

}  // namespace hitbox::platform
