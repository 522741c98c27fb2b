#pragma once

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

/// The bytes of one embedded file. Throws `Error` if there is none at that path.
std::string_view embedded_file(std::string_view path);

}  // namespace hitbox
