#include "app/files/folders.hpp"

#include <algorithm>
#include <utility>

#include "base/words.hpp"

namespace hitbox::app {
namespace {

std::filesystem::path tidy_path(const std::filesystem::path& path) {
  const std::filesystem::path normal = path.lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

}  // namespace

std::vector<FolderEntry> list_folder(const platform::Files& files,
                                     const std::filesystem::path& folder,
                                     std::string_view extension) {
  std::vector<FolderEntry> entries;
  for (const platform::FileFacts& file : files.list(folder)) {
    FolderEntry entry{file.path.filename().string(), file.kind == platform::FileKind::Folder};
    if (!entry.name.starts_with('.') &&
        (entry.is_folder || lower_case(entry.name).ends_with(extension))) {
      entries.push_back(std::move(entry));
    }
  }
  std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
    return std::pair(!entry.is_folder, lower_case(entry.name));
  });
  return entries;
}

std::filesystem::path typed_path(const platform::Files& files, const std::filesystem::path& folder,
                                 std::string_view typed) {
  constexpr std::string_view wrapping = " \t\r\n\"";
  typed.remove_prefix(std::min(typed.find_first_not_of(wrapping), typed.size()));
  typed = typed.substr(0, typed.find_last_not_of(wrapping) + 1);
  if (typed == "~" || typed.starts_with("~/")) {
    for (platform::KnownFolder& known : files.known_folders()) {
      if (known.title == "Home") return tidy_path(known.path.concat(typed.substr(1)));
    }
  }
  return tidy_path(folder / typed);
}

std::filesystem::path with_extension(std::filesystem::path path, std::string_view extension) {
  if (!lower_case(path.filename().string()).ends_with(extension)) path += extension;
  return path;
}

std::filesystem::path free_path(const std::filesystem::path& path,
                                const std::function<bool(const std::filesystem::path&)>& is_taken) {
  std::filesystem::path other = path;
  for (int number = 2; is_taken(other); ++number) {
    other.replace_filename(path.stem().concat("-" + std::to_string(number)) += path.extension());
  }
  return other;
}

}  // namespace hitbox::app
