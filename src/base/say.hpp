#pragma once

#include <string>
#include <utility>

#include <fmt/format.h>

namespace hitbox {

using fmt::literals::operator""_a;

/// Words for a user, with named blanks: `say("Is {body} alive?", "body"_a = name)`. Each is a whole
/// sentence, label or noun phrase, which a translator could put in another order. Never add to the
/// result, and never search it.
template <typename... Blanks>
std::string say(fmt::format_string<Blanks...> words, Blanks&&... blanks) {
  return fmt::format(words, std::forward<Blanks>(blanks)...);
}

/// Whole sentences, one after another. Any may be empty.
inline std::string in_a_row(std::initializer_list<std::string_view> sentences) {
  std::string text;
  for (const std::string_view sentence : sentences) {
    if (!text.empty() && !sentence.empty()) text += ' ';
    text += sentence;
  }
  return text;
}

}  // namespace hitbox
