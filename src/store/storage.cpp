#include "store/storage.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/utf8.hpp"

namespace hitbox::store {

Time time_now() { return std::chrono::floor<Time::duration>(std::chrono::system_clock::now()); }

std::string portable_name(std::string_view text) {
  constexpr std::size_t longest = 240;
  constexpr std::string_view forbidden = R"(/\:*?"<>|)";
  std::string name = with_valid_bytes(std::string(text.substr(0, longest)));
  std::ranges::replace_if(
      name,
      [&](char each) { return static_cast<unsigned char>(each) < ' ' || forbidden.contains(each); },
      '_');
  if (name.empty()) return "_";
  if (name.front() == '.') name.front() = '_';
  if (name.back() == '.' || name.back() == ' ') name.back() = '_';
  return name;
}

std::optional<std::string> Storage::read(const std::string& name) const {
  if (!files_->exists(folder_ / name)) return std::nullopt;
  return files_->read(folder_ / name, 256 * megabyte);
}

std::vector<StoredFile> Storage::list(const std::string& folder) const try {
  std::vector<StoredFile> found;
  if (!files_->is_folder(folder_ / folder)) return found;
  for (const platform::FileFacts& file : files_->list(folder_ / folder)) {
    const std::string name = file.path.filename().string();
    if (name.starts_with('.')) continue;
    if (file.kind == platform::FileKind::Folder) found.append_range(list(folder + name + '/'));
    if (file.kind != platform::FileKind::File) continue;
    found.push_back({folder + name, file.size, std::chrono::floor<Time::duration>(file.changed)});
  }
  return found;
} catch (const Error&) {
  return {};  // A folder that cannot be looked into hides nothing else.
}

platform::Path Storage::ready(const std::string& name) {
  files_->make_folder((folder_ / name).parent_path());
  return folder_ / name;
}

}  // namespace hitbox::store
