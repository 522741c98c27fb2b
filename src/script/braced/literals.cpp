#include "script/syntax/literals.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "script/braced/grammar.hpp"
#include "script/braced/pieces.hpp"
#include "script/syntax/characters.hpp"

namespace hitbox::script::braced {
namespace {

template <typename Number>
std::optional<Number> whole_text_as(std::string_view digits, auto... base) {
  Number value{};
  const auto [stop, problem] = scan_number(digits, value, base...);
  const bool is_read = !digits.empty() && stop == digits.data() + digits.size();
  return is_read && problem == std::errc{} ? std::optional(value) : std::nullopt;
}

/// Its base, and how many characters say so.
std::pair<int, std::size_t> base_of(std::string_view text) {
  if (text.size() < 2 || text[0] != '0') return {10, 0};
  const std::size_t letter = std::string_view("xob").find(static_cast<char>(text[1] | 0x20));
  if (letter != std::string_view::npos) return {letter == 0 ? 16 : letter == 1 ? 8 : 2, 2};
  return {text.find_first_not_of("01234567") == std::string_view::npos ? 8 : 10, 0};
}

std::optional<syntax::Form> number_form(std::string_view text, bool is_java) {
  if (text.starts_with('#')) {
    const auto color = whole_text_as<std::uint32_t>(text.substr(1), 16);
    if (!color || (text.size() != 7 && text.size() != 9)) return std::nullopt;
    return syntax::IntLiteral{text.size() == 7 ? *color | 0xFF000000 : *color};
  }
  const char last = static_cast<char>(text.back() | 0x20);
  const auto [base, prefix] = base_of(text);
  const bool has_suffix = is_java && (last == 'l' || (base != 16 && (last == 'f' || last == 'd')));
  const std::string digits = syntax::without_separators(
      text.substr(prefix, text.size() - prefix - (has_suffix ? 1 : 0)), base);
  if (!has_suffix || last == 'l') {
    if (const auto whole = whole_text_as<std::uint64_t>(digits, base)) {
      if (is_java) return syntax::IntLiteral{static_cast<std::int64_t>(*whole), has_suffix};
      if (*whole >> 53 == 0) return syntax::IntLiteral{static_cast<std::int64_t>(*whole)};
      return syntax::FloatLiteral{static_cast<double>(*whole)};
    }
    if (has_suffix || base != 10 || (is_java && digits.find_first_of(".eE") == std::string::npos))
      return std::nullopt;
  }
  double real = 0;
  if (digits.empty() || scan_number(digits, real).ptr != digits.data() + digits.size())
    return std::nullopt;
  return syntax::FloatLiteral{real, has_suffix ? last : '\0'};
}

/// Takes a `\u` or `\x` escape from the start of the text, if one is there.
std::optional<std::uint32_t> take_code(std::string_view& text) {
  const bool has_braces = text.starts_with("\\u{");
  const std::size_t end = has_braces ? text.find('}') : text.starts_with("\\u") ? 6 : 4;
  if (end > text.size() - (has_braces ? 1 : 0)) return std::nullopt;
  const auto code =
      whole_text_as<std::uint32_t>(text.substr(0, end).substr(has_braces ? 3 : 2), 16);
  if (code) text.remove_prefix(end + (has_braces ? 1 : 0));
  return code;
}

}  // namespace

syntax::NodeId Parser::number() {
  const syntax::Token& token = advance();
  if (auto form = number_form(token.text, is_java())) return add(token.range, std::move(*form));
  if (std::ranges::all_of(token.text, syntax::is_digit))
    fail(token.range.begin,
         "This whole number is too large. Write it as a double, such as `1e30`.");
  fail(token.range.begin,
       "`{}` is not a number, and a name cannot start with a digit. To multiply, write `*`.",
       token.text);
}

std::string Parser::unescaped(std::string_view text, Position position) const {
  constexpr std::string_view letters = "bfnrtv0";
  constexpr std::string_view meanings{"\b\f\n\r\t\v\0", letters.size()};
  std::string value;
  while (!text.empty()) {
    if (text.starts_with("\\u") || text.starts_with("\\x")) {
      auto code = take_code(text);
      if (code && *code >> 10 == 0x36 && text.starts_with("\\u"))  // The first half of a pair.
        code = 0x10000 + ((*code & 0x3FF) << 10) + (take_code(text).value_or(0) & 0x3FF);
      if (!code || !is_character_code(*code))
        fail(position, "`\\u` and `\\x` need a character's number. For a backslash, write two.");
      append_utf8(value, *code);
    } else if (text.size() > 1 && text[0] == '\\') {
      const std::size_t known = letters.find(text[1]);
      if (text[1] != '\n') value += known != std::string_view::npos ? meanings[known] : text[1];
      text.remove_prefix(2);
    } else {
      value += text[0];
      text.remove_prefix(1);
    }
  }
  return value;
}

syntax::NodeId Parser::string() {
  const syntax::Token& token = advance();
  const auto [opening, size] = first_character(token.text);
  const bool ends_plainly = token.text.ends_with('"') || token.text.ends_with('\'');
  const std::size_t inside = token.text.size() - size - (ends_plainly ? 1 : 3);
  std::string value = unescaped(token.text.substr(size, inside), token.range.begin);
  if (!is_java() || !std::u32string_view(U"'‘’").contains(opening))
    return add(token.range, syntax::StringLiteral{std::move(value)});
  if (value.empty() || first_character(value).length != value.size())
    fail(token.range.begin, "Single quotes hold one character in Java. Put text in double quotes.");
  return add(token.range, syntax::CharLiteral{first_character(value).code});
}

syntax::NodeId Parser::template_string() {
  const syntax::Token token = advance();
  std::string_view rest = token.text.substr(1, token.text.size() - 2);
  Position position = syntax::position_after(token.range.begin, "`");
  const auto take = [&](std::size_t size) {
    const Position begin = position;
    position = syntax::position_after(position, rest.substr(0, size));
    rest.remove_prefix(std::min(size, rest.size()));
    return syntax::Range{begin, position};
  };
  NodeIds parts;
  while (!rest.empty()) {
    std::size_t size = 0;
    while (size < rest.size() && !rest.substr(size).starts_with("${"))
      size += rest[size] == '\\' ? 2 : 1;
    if (size > 0) {
      syntax::StringLiteral text{unescaped(rest.substr(0, size), position)};
      parts.push_back(add(take(size), std::move(text)));
      continue;
    }
    const std::string_view code = rest.substr(2, template_field_size(rest.substr(2)));
    const NodeId value = embedded_expression(code, syntax::position_after(position, "${"));
    parts.push_back(add(take(code.size() + 3), syntax::FormatField{value}));
  }
  if (parts.empty()) return add(token.range, syntax::StringLiteral{});
  return add(token.range, syntax::FormatString{std::move(parts)});
}

syntax::NodeId Parser::embedded_expression(std::string_view text, Position begin) {
  syntax::Lexed outer = std::exchange(lexed_, lex(text, begin, module_.language));
  const Restoring next(next_, std::size_t{0});
  const Restoring end(last_end_, begin);
  const NodeId value = expression();
  if (!at(Kind::End)) reject_expecting("`}`");
  lexed_ = std::move(outer);
  return value;
}

}  // namespace hitbox::script::braced
