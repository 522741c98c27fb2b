#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hitbox {

/// A number for a label or a sentence: at most two decimals, unless more are needed to tell it from
/// a whole number, and a true minus sign.
std::string number_text(double value);

/// "1 pixel", "3 pixels".
std::string counted(long long count, std::string_view noun);

/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> words, std::string_view last_joint = "and");

/// The word that `typed` is most likely a misspelling of, if any is close.
std::optional<std::string> closest_word(std::string_view typed, std::span<const std::string> words);

}  // namespace hitbox
