#include "app/files/overwriting.hpp"

#include <optional>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"

namespace hitbox::app {
namespace {

constexpr std::string_view files_folder = "files/";

std::optional<std::string> text_if_readable(const platform::Files& files,
                                            const std::filesystem::path& path) {
  if (!files.is_file(path)) return std::nullopt;
  try {
    return files.read(path, 256 * megabyte);
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Where the TOML string that opens at `start` has ended.
std::size_t end_of_string(std::string_view toml, std::size_t start) {
  const char quote = toml[start];
  const bool is_long = toml.substr(start, 3) == std::string(3, quote);
  const std::string fence(is_long ? 3 : 1, quote);
  std::size_t at = start + fence.size();
  while (at < toml.size() && !toml.substr(at).starts_with(fence))
    at += quote == '"' && toml[at] == '\\' ? 2 : 1;
  // A long string may end with quotes of its own, just inside the closing three.
  return is_long ? toml.find_first_not_of(quote, at) : at + 1;
}

}  // namespace

bool has_comments(std::string_view toml) {
  constexpr std::string_view openers = "#\"'";
  std::size_t at = toml.find_first_of(openers);
  while (at != std::string_view::npos && toml[at] != '#')
    at = toml.find_first_of(openers, end_of_string(toml, at));
  return at != std::string_view::npos;
}

std::string file_fingerprint(const platform::Files& files, const std::filesystem::path& path) {
  return text_if_readable(files, path).transform(store::fingerprint).value_or("");
}

std::string overwrite_warning(const platform::Files& files, const std::filesystem::path& path,
                              std::string_view known) {
  const std::optional<std::string> text = text_if_readable(files, path);
  if (!text) return "";
  const bool changed = !known.empty() && store::fingerprint(*text) != known;
  if (!has_comments(*text)) {
    return changed ? "It has been changed since you opened it, and saving would undo that." : "";
  }
  return changed ? "It has been changed since you opened it. Saving would undo that, and take out "
                   "its comments."
                 : "It has comments, which saving would take out.";
}

void keep_before_overwriting(const platform::Files& files, store::WorkStore& store,
                             const std::filesystem::path& path, std::string_view next) {
  if (std::optional<std::string> old = text_if_readable(files, path); old && old != next) {
    store.keep(file_work(files, path), std::move(*old));
    store.wait_for_writes();
  }
}

void overwrite_file(platform::Files& files, store::WorkStore& store,
                    const std::filesystem::path& path, std::string_view text) {
  keep_before_overwriting(files, store, path, text);
  files.write(path, text);
}

std::string file_work(const platform::Files& files, const std::filesystem::path& path) {
  const std::string folder = files.absolute(path).lexically_normal().parent_path().string();
  // The store tells a work's kind by its ending, and a scene may come from a file with none.
  return fmt::format("{}{}/_{}{}", files_folder, store::fingerprint(folder),
                     path.filename().string(), path.has_extension() ? "" : ".toml");
}

std::string file_name_in(std::string_view work) {
  return work.starts_with(files_folder) ? std::string(work.substr(work.find("/_") + 2)) : "";
}

}  // namespace hitbox::app
