#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitbox::scene {

/// The end of an error about a name that is not known: `did you mean "x"?` or `use a, b or c`.
std::string offer(std::string_view typed, std::span<const std::string> known);

/// A word for each item.
template <typename Items, typename Word = std::identity>
std::vector<std::string> as_words(const Items& items, Word word = {}) {
  std::vector<std::string> words;
  words.reserve(std::size(items));
  for (const auto& item : items) words.emplace_back(std::invoke(word, item));
  return words;
}

}  // namespace hitbox::scene
