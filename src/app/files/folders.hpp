#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitbox::app {

struct FolderEntry {
  std::string name;
  bool is_folder = false;

  friend bool operator==(const FolderEntry&, const FolderEntry&) = default;
};

/// Folders first, then the files whose names end in `extension`; each in the order of the
/// alphabet, and none that is hidden. Throws `Error` if the folder cannot be read.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder,
                                     std::string_view extension);

struct KnownFolder {
  std::string title;
  std::filesystem::path path;
};

/// Those of Documents, Home, Desktop, Downloads and the working folder that exist, in that order.
std::vector<KnownFolder> known_folders();

/// What a typed name means in `folder`. It may be a whole path, quoted or not, or start with `~`.
std::filesystem::path typed_path(const std::filesystem::path& folder, std::string_view typed);

/// The path, with the extension added unless it already ends so.
std::filesystem::path with_extension(std::filesystem::path path, std::string_view extension);

/// A file's name may be any bytes. This gives UTF-8, with U+FFFD for each byte that is not.
std::string readable(std::string_view bytes);

/// A `file://` address, which spells any path in ASCII, and the path in one.
std::string file_uri(std::string_view path);
std::optional<std::string> path_in_uri(std::string_view uri);

// These take a path that cannot be looked at as one that is not there.
bool is_present(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);

/// The path, or else the first of `name-2`, `name-3` and so on that is not taken.
std::filesystem::path free_path(
    const std::filesystem::path& path,
    const std::function<bool(const std::filesystem::path&)>& is_taken = is_present);

}  // namespace hitbox::app
