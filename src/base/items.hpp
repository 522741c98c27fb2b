#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace hitbox {

/// The first item whose key is `wanted`, or null.
template <typename Key = std::identity>
constexpr auto* find_item(auto&& items, const auto& wanted, Key key = {}) {
  const auto found = std::ranges::find(items, wanted, key);
  return found == std::ranges::end(items) ? nullptr : &*found;
}

/// Its position, which may be asked for as an enumeration that is in the same order.
template <typename Index = std::size_t, typename Key = std::identity>
constexpr std::optional<Index> find_index(const auto& items, const auto& wanted, Key key = {}) {
  const auto found = std::ranges::find(items, wanted, key);
  if (found == std::ranges::end(items)) return std::nullopt;
  return static_cast<Index>(found - std::ranges::begin(items));
}

constexpr bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::contains(words, word);
}

/// What `make` gives for each item, in order.
auto transformed(auto&& items, const auto& make) {
  std::vector<std::remove_cvref_t<decltype(std::invoke(make, *std::begin(items)))>> made;
  made.reserve(std::size(items));
  for (auto&& item : items) made.push_back(std::invoke(make, item));
  return made;
}

}  // namespace hitbox
