#include "script/syntax/literals.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "base/items.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"
#include "script/syntax/characters.hpp"
#include "script/syntax/scanner.hpp"

namespace hitbox::script::syntax {
namespace {

int base_of_number(std::string_view text) {
  if (text.size() < 3 || text[0] != '0') return 10;
  switch (text[1] | 0x20) {
    case 'x': return 16;
    case 'o': return 8;
    case 'b': return 2;
    default: return 10;
  }
}

std::string advice_on_number(std::string_view text) {
  const std::size_t letter = text.find_first_not_of("0123456789.");
  const std::string_view number = text.substr(0, letter);
  const std::string_view rest = text.substr(number.size());
  if (std::ranges::contains(keywords(), rest)) {
    return fmt::format("A number needs a space after it. Write `{} {}`.", number, rest);
  }
  if (rest == "j" || rest == "J") return "Complex numbers are not available here. Use x and y.";
  if (is_one_of(rest, {"f", "F", "L"})) {
    return fmt::format("Numbers in Python have no `{}` at the end. Write `{}`.", rest, number);
  }
  if (rest.contains('_') || rest.contains('.')) {
    return fmt::format("`{}` is not a number, and a name cannot start with a digit.", text);
  }
  return fmt::format(
      "`{}` is not a number, and a name cannot start with a digit. To multiply, write `{} * {}`.",
      text, number, rest);
}

std::expected<Form, std::string> read_float(std::string_view text, const std::string& digits) {
  double value = 0;
  const char* const end = digits.data() + digits.size();
  if (scan_number(digits, value).ptr != end) return std::unexpected(advice_on_number(text));
  return FloatLiteral{value};
}

std::expected<std::size_t, std::string> read_code_escape(std::string_view text, std::size_t count,
                                                         std::string& value) {
  const std::string_view digits = text.substr(2, count);
  std::uint32_t code = 0;
  const char* const stop = scan_number(digits, code, 16).ptr;
  if (digits.size() != count || stop != digits.data() + count || !is_character_code(code)) {
    return std::unexpected(fmt::format(
        "`{}` must be followed by a character's {} hexadecimal digits. For a backslash, write "
        "`\\\\`.",
        text.substr(0, 2), count));
  }
  append_utf8(value, code);
  return 2 + count;
}

}  // namespace

std::string without_separators(std::string_view text, int base) {
  const auto is_figure = [&](std::size_t i) {
    return i < text.size() && (base == 16 ? text[i] != '_' : is_digit(text[i]));
  };
  std::string digits;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool between = (i == 0 ? base != 10 : is_figure(i - 1)) && is_figure(i + 1);
    if (text[i] != '_' || !between) digits += text[i];
  }
  return digits;
}

std::expected<Form, std::string> read_number(std::string_view text) {
  const int base = base_of_number(text);
  const std::string digits = without_separators(text.substr(base == 10 ? 0 : 2), base);
  if (base == 10 && digits.find_first_of(".eE") != std::string::npos) {
    return read_float(text, digits);
  }
  std::int64_t value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, problem] = scan_number(digits, value, base);
  if (stop != end) return std::unexpected(advice_on_number(text));
  if (problem == std::errc::result_out_of_range) {
    return std::unexpected(
        "This whole number is too large: the limit is 64 bits, about 9 with 18 zeros. Write it as "
        "a float, such as `1e30`.");
  }
  if (base == 10 && digits.front() == '0' && value != 0) {
    return std::unexpected(fmt::format("A whole number cannot start with 0. Write `{}`.", value));
  }
  return IntLiteral{value};
}

std::optional<BinaryOperator> binary_operator_spelt(std::string_view text) {
  for (unsigned index = 0; index <= std::to_underlying(BinaryOperator::ShiftRight); ++index) {
    if (const auto op = static_cast<BinaryOperator>(index); spelling(op) == text) return op;
  }
  return std::nullopt;
}

std::expected<std::size_t, std::string> read_escape(std::string_view text, std::string& value) {
  constexpr std::string_view letters = "\\'\"abfnrtv";
  constexpr std::string_view meanings = "\\'\"\a\b\f\n\r\t\v";
  const char letter = text.size() > 1 ? text[1] : ' ';
  if (const std::size_t index = letters.find(letter); index != std::string_view::npos) {
    value += meanings[index];
    return 2;
  }
  if ('0' <= letter && letter <= '7') {
    const std::string_view digits = text.substr(1, 3);
    std::uint32_t code = 0;
    const char* const stop = scan_number(digits, code, 8).ptr;
    append_utf8(value, code);
    return static_cast<std::size_t>(stop - text.data());
  }
  switch (letter) {
    case '\n': return 2;
    case 'x': return read_code_escape(text, 2, value);
    case 'u': return read_code_escape(text, 4, value);
    case 'U': return read_code_escape(text, 8, value);
    case 'N':
      return std::unexpected("`\\N{...}` is not available here. Type the character itself.");
    default: value += '\\'; return 1;
  }
}

}  // namespace hitbox::script::syntax
