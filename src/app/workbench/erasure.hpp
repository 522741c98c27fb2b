#pragma once

#include <algorithm>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

namespace hitbox::app {

/// Notices when a line or more of code is being erased, at a stroke or key by key.
class Erasure {
 public:
  /// Call it before typing changes `last` to `next`. As an erasure grows that large, it gives the
  /// code as it was before.
  std::optional<std::string> follow(std::string_view last, std::string_view next) {
    if (erased_ == 0) before_ = last;
    const std::size_t start = common_length(last, next);
    last.remove_prefix(start);
    next.remove_prefix(start);
    const std::size_t end = common_length(last | std::views::reverse, next | std::views::reverse);
    const std::size_t so_far = std::exchange(erased_, erased_ + last.size() - end);
    const bool grows_large = so_far < large && erased_ >= large;
    if (next.size() > end) erased_ = 0;
    return grows_large ? std::optional(before_) : std::nullopt;
  }

 private:
  /// In bytes: about a line. Less than this is a correction.
  static constexpr std::size_t large = 24;

  static std::size_t common_length(auto&& first, auto&& second) {
    return std::ranges::mismatch(first, second).in1 - std::ranges::begin(first);
  }

  std::size_t erased_ = 0;  ///< Bytes, since something was last typed in.
  std::string before_;
};

}  // namespace hitbox::app
