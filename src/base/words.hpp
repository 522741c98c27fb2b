#pragma once

#include <charconv>
#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/items.hpp"

namespace hitbox {

constexpr int usual_decimals = 2;

/// A number for a label or a sentence: at most that many decimals, unless more are needed to tell
/// it from a whole number, and a true minus sign.
std::string number_text(double value, int decimals = usual_decimals);

/// The fewest decimals, from the usual, with which these numbers read in their true order. Use it
/// wherever numbers are shown compared, so that two that differ never look the same.
int decimals_to_compare(std::vector<double> numbers);

/// Whether two numbers differ, but by no more than a few roundings would explain.
bool differ_by_rounding(double a, double b);

/// "1 pixel", "3 pixels".
std::string counted(long long count, std::string_view noun);

/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> words, std::string_view last_joint = "and");

/// The word that `typed` is most likely a misspelling of, if any is close.
std::optional<std::string> closest_word(std::string_view typed, std::span<const std::string> words);

/// The end of an error about a name that is not known: `did you mean "x"?` or `use a, b or c`.
std::string offer(std::string_view typed, std::span<const std::string> known);

/// A word for each item.
template <typename Items, typename Word = std::identity>
std::vector<std::string> as_words(const Items& items, Word word = {}) {
  return transformed(items, [&](const auto& item) { return std::string(std::invoke(word, item)); });
}

/// Whether it is one of the words of a table's cell, which has spaces between them.
bool has_word(std::string_view words, std::string_view word);

/// Without any of these characters at either end.
std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t");

/// With A to Z as a to z, in any locale.
std::string lower_case(std::string_view text);

/// `std::from_chars`, which the browser's library has only for whole numbers. A double that is out
/// of range is also read as zero or infinity.
std::from_chars_result scan_number(std::string_view text, double& number);
std::from_chars_result scan_number(std::string_view text, std::integral auto& number,
                                   int base = 10) {
  return std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number, base);
}

/// The number that all of the text spells, in any locale. A sign may be `+`, or the true minus of
/// `number_text`.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  constexpr std::string_view true_minus = "−";
  std::string plain(text.starts_with('+') ? text.substr(1) : text);
  if (text.starts_with(true_minus)) plain.replace(0, true_minus.size(), "-");
  Number number = 0;
  const char* const last = plain.data() + plain.size();
  const auto [stop, fault] = scan_number(plain, number);
  return fault == std::errc{} && stop == last ? std::optional(number) : std::nullopt;
}

}  // namespace hitbox
