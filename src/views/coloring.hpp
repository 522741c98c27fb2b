#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "views/listing.hpp"

namespace hitbox::views {

/// Bytes `begin` up to, not including, `end`.
struct ColoredSpan {
  std::size_t begin = 0;
  std::size_t end = 0;
  TokenKind kind = TokenKind::Space;
};

/// Cuts code into spans that cover it from end to end. It takes any text, however broken.
std::vector<ColoredSpan> color_code(std::string_view text, script::syntax::Language language);

}  // namespace hitbox::views
