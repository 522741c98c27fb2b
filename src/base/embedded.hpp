#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace hitbox {

/// A file compiled into the program: a lesson, shader, sprite or font.
struct EmbeddedFile {
  std::string_view path;  ///< Such as "shaders/cells.frag" or "fonts/Ubuntu-R.ttf".
  std::string_view bytes;
};

/// Every embedded file, sorted by path.
std::span<const EmbeddedFile> embedded_files();

/// The bytes of the embedded file at that path, if there is one.
std::optional<std::string_view> find_embedded_file(std::string_view path);
/// Likewise, but throws `Error` if there is none.
std::string_view embedded_file(std::string_view path);

}  // namespace hitbox
