#include "base/words.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <boost/charconv/detail/fast_float/fast_float.hpp>
#include <fmt/format.h>

#include "base/indices.hpp"

namespace hitbox {
namespace {

char small_letter(char letter) {
  return 'A' <= letter && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool same_letter(char a, char b) { return small_letter(a) == small_letter(b); }

/// How many letters must be added, dropped, changed or swapped with a neighbour, ignoring case.
/// This is the "optimal string alignment" form of the Damerau-Levenshtein distance: cell j of row i
/// holds the distance between the first i letters of one word and the first j of the other.
std::size_t typing_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row = indices(b.size() + 1);
  auto above = row;
  auto two_above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = same_letter(a[i - 1], b[j - 1]) ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
      if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1])) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

/// With this many, a number is given all the digits that it needs, however small it is.
constexpr int all_decimals = 17;

}  // namespace

std::from_chars_result scan_number(std::string_view text, double& number) {
  // This part of Boost.Charconv needs no library to link.
  const auto [stop, fault] = boost::charconv::detail::fast_float::from_chars(
      std::to_address(text.begin()), std::to_address(text.end()), number);
  return {stop, fault};
}

std::string number_text(double value, int decimals) {
  const double size = std::abs(value);
  const std::string sign = value < 0 ? "−" : "";
  if (std::isinf(value)) return sign + "∞";
  // A half goes up, as at school. With more decimals, scaling like this would itself round.
  double rounded = size;
  if (decimals == usual_decimals && size < 1e13) {
    rounded = std::round(size * 100) / 100;
  } else if (decimals < all_decimals) {
    rounded = parse_number<double>(fmt::format("{:.{}f}", size, decimals)).value_or(size);
  }
  if (rounded == std::floor(rounded) && rounded != size && decimals < 7 && size < 1e7)
    return sign + fmt::format("{:.7g}", size);
  return (rounded != 0 ? sign : "") + fmt::format("{}", rounded);
}

int decimals_to_compare(std::vector<double> numbers) {
  std::erase_if(numbers, [](double number) { return !std::isfinite(number); });
  std::ranges::sort(numbers);
  for (int decimals = usual_decimals; decimals < all_decimals; ++decimals) {
    const auto misleads = [&](double low, double high) {
      return low != high && high - low < 0.1 &&
             parse_number<double>(number_text(low, decimals)) >=
                 parse_number<double>(number_text(high, decimals));
    };
    if (std::ranges::adjacent_find(numbers, misleads) == numbers.end()) return decimals;
  }
  return all_decimals;
}

bool differ_by_rounding(double a, double b) {
  const double size = std::max({1.0, std::abs(a), std::abs(b)});
  return a != b && std::isfinite(size) && std::abs(a - b) <= size * 1e-12;
}

std::string counted(long long count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(std::span<const std::string> words, std::string_view last_joint) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 == words.size() ? fmt::format(" {} ", last_joint) : ", ";
    text += words[i];
  }
  return text;
}

std::optional<std::string> closest_word(std::string_view typed,
                                        std::span<const std::string> words) {
  constexpr std::size_t longest_word = 100;
  if (typed.size() > longest_word) return std::nullopt;
  std::optional<std::string> closest;
  std::size_t least = typed.size() / 3 + 1;
  for (const std::string& word : words) {
    const std::size_t distance = typing_distance(typed, word);
    if (distance < least) {
      least = distance;
      closest = word;
    }
  }
  return closest;
}

std::string offer(std::string_view typed, std::span<const std::string> known) {
  constexpr std::size_t most_listed = 16;
  if (known.empty()) return "there are none";
  if (const auto closest = closest_word(typed, known)) {
    return fmt::format("did you mean \"{}\"?", *closest);
  }
  if (known.size() <= most_listed) return "use " + listed(known, "or");
  std::vector<std::string> some(known.begin(), known.begin() + most_listed / 2);
  some.push_back(fmt::format("one of the {} others", known.size() - some.size()));
  return "use " + listed(some, "or");
}

bool has_word(std::string_view words, std::string_view word) {
  return fmt::format(" {} ", words).contains(fmt::format(" {} ", word));
}

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
  text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
  return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), small_letter);
  return lower;
}

}  // namespace hitbox
