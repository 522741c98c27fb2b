#pragma once

#include <string>
#include <string_view>

#include "views/listing.hpp"

namespace hitbox::views {

/// What a view shows for the first node whose source starts so, with "|" after each line's part.
inline std::string covered(const Listing& listing, const Module& module, std::string_view source) {
  NodeId node = 0;
  while (!module.text(node).starts_with(source)) ++node;
  std::string text;
  for (const Line& line : listing.lines) {
    if (line.statement != module[node].statement) continue;
    std::string part;
    for (const Token& token : line.tokens) {
      if (module.contains(node, token.node)) part += token.text;
    }
    if (!part.empty()) text += part + '|';
  }
  return text;
}

}  // namespace hitbox::views
