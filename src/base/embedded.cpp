#include "base/embedded.hpp"

#include <algorithm>
#include <string>

#include "base/error.hpp"

namespace hitbox {

std::string_view embedded_file(std::string_view path) {
  const auto files = embedded_files();
  const auto found = std::ranges::lower_bound(files, path, {}, &EmbeddedFile::path);
  if (found == files.end() || found->path != path) {
    throw Error({std::string(path)}, "there is no such built-in file");
  }
  return found->bytes;
}

}  // namespace hitbox
