#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/file_names.hpp"
#include "platform/files.hpp"

namespace hitbox::app {

using platform::readable;

struct FolderEntry {
  std::string name;
  bool is_folder = false;

  friend bool operator==(const FolderEntry&, const FolderEntry&) = default;
};

/// Folders first, then the files whose names end in `extension`; each in the order of the
/// alphabet, and none that is hidden. Throws `Error` if the folder cannot be read.
std::vector<FolderEntry> list_folder(const platform::Files& files,
                                     const std::filesystem::path& folder,
                                     std::string_view extension);

/// What a typed name means in `folder`. It may be a whole path, quoted or not, or start with `~`.
std::filesystem::path typed_path(const platform::Files& files, const std::filesystem::path& folder,
                                 std::string_view typed);

/// The path, with the extension added unless it already ends so.
std::filesystem::path with_extension(std::filesystem::path path, std::string_view extension);

/// The path, or else the first of `name-2`, `name-3` and so on that is not taken.
std::filesystem::path free_path(const std::filesystem::path& path,
                                const std::function<bool(const std::filesystem::path&)>& is_taken);

}  // namespace hitbox::app
