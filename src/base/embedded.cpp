#include "base/embedded.hpp"

#include <algorithm>
#include <string>

#include "base/error.hpp"

namespace hitbox {

std::optional<std::string_view> find_embedded_file(std::string_view path) {
  const auto files = embedded_files();
  const auto found = std::ranges::lower_bound(files, path, {}, &EmbeddedFile::path);
  if (found == files.end() || found->path != path) return std::nullopt;
  return found->bytes;
}

std::string_view embedded_file(std::string_view path) {
  if (const auto bytes = find_embedded_file(path)) return *bytes;
  throw Error({std::string(path)}, "there is no such built-in file");
}

}  // namespace hitbox
