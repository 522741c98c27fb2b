#include "app/files/folders.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <system_error>
#include <utility>

#include <SDL3/SDL_filesystem.h>
#include <SDL3/SDL_stdinc.h>
#include <fmt/format.h>

#include "base/error.hpp"
#include "base/words.hpp"

namespace hitbox::app {
namespace {

constexpr std::string_view file_scheme = "file://";

std::filesystem::path tidy_path(const std::filesystem::path& path) {
  const std::filesystem::path normal = path.lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

std::filesystem::path user_folder(SDL_Folder which) {
  const char* path = SDL_GetUserFolder(which);
  return path != nullptr ? tidy_path(path) : "";
}

}  // namespace

std::vector<FolderEntry> list_folder(const std::filesystem::path& folder,
                                     std::string_view extension) {
  std::vector<FolderEntry> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator next(folder, error);
       !error && next != std::default_sentinel; next.increment(error)) {
    FolderEntry entry{next->path().filename().string(), is_folder(next->path())};
    if (!entry.name.starts_with('.') &&
        (entry.is_folder || lower_case(entry.name).ends_with(extension))) {
      entries.push_back(std::move(entry));
    }
  }
  if (error) throw Error({folder.string()}, "cannot open this folder: " + error.message());
  std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
    return std::pair(!entry.is_folder, lower_case(entry.name));
  });
  return entries;
}

std::vector<KnownFolder> known_folders() {
  std::error_code ignored;
  const std::filesystem::path home = user_folder(SDL_FOLDER_HOME);
  std::vector<KnownFolder> folders{{"Documents", user_folder(SDL_FOLDER_DOCUMENTS)},
                                   {"Home", home},
                                   {"Desktop", user_folder(SDL_FOLDER_DESKTOP)},
                                   {"Downloads", user_folder(SDL_FOLDER_DOWNLOADS)},
                                   {"Working folder", std::filesystem::current_path(ignored)}};
  std::erase_if(folders, [&](const KnownFolder& folder) {
    return !is_folder(folder.path) || (folder.path == home && folder.title != "Home");
  });
  if (folders.empty()) folders.push_back({"Computer", "/"});
  return folders;
}

std::filesystem::path typed_path(const std::filesystem::path& folder, std::string_view typed) {
  constexpr std::string_view wrapping = " \t\r\n\"";
  typed.remove_prefix(std::min(typed.find_first_not_of(wrapping), typed.size()));
  typed = typed.substr(0, typed.find_last_not_of(wrapping) + 1);
  if (typed == "~" || typed.starts_with("~/")) {
    return tidy_path(user_folder(SDL_FOLDER_HOME).concat(typed.substr(1)));
  }
  return tidy_path(folder / typed);
}

std::filesystem::path with_extension(std::filesystem::path path, std::string_view extension) {
  if (!lower_case(path.filename().string()).ends_with(extension)) path += extension;
  return path;
}

std::string readable(std::string_view bytes) {
  std::string text;
  const char* next = bytes.data();  // NOLINT(bugprone-suspicious-stringview-data-usage)
  for (std::size_t left = bytes.size(); left > 0;) {
    Uint32 letter = SDL_StepUTF8(&next, &left);
    if (letter == 0) {
      letter = SDL_INVALID_UNICODE_CODEPOINT;
      ++next;
      --left;
    }
    std::array<char, 4> spelling{};
    text.append(spelling.data(), SDL_UCS4ToUTF8(letter, spelling.data()));
  }
  return text;
}

std::string file_uri(std::string_view path) {
  std::string uri(file_scheme);
  for (const unsigned char byte : path) {
    const bool is_plain = byte > ' ' && byte < 0x7F && byte != '%';
    uri += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return uri;
}

std::optional<std::string> path_in_uri(std::string_view uri) {
  if (!uri.starts_with(file_scheme)) return std::nullopt;
  std::string path;
  for (std::size_t at = uri.find('/', file_scheme.size()); at < uri.size(); ++at) {
    unsigned char byte = uri[at];
    if (byte == '%' && at + 2 < uri.size()) {
      std::from_chars(&uri[at + 1], &uri[at + 2] + 1, byte, 16);
      at += 2;
    }
    path += static_cast<char>(byte);
  }
  return path.empty() ? std::nullopt : std::optional(path);
}

bool is_present(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

bool is_folder(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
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
