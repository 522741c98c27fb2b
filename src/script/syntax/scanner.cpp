#include "script/syntax/scanner.hpp"

#include <algorithm>
#include <array>

#include "base/assert.hpp"
#include "base/utf8.hpp"
#include "script/syntax/characters.hpp"

namespace hitbox::script::syntax {
namespace {

constexpr auto reserved_words = std::to_array<std::string_view>(
    {"False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
     "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
     "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
     "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield"});

constexpr auto long_symbols = std::to_array<std::string_view>(
    {"**=", "//=", "<<=", ">>=", "...", "===", "!==", "**", "//", "<<", ">>",
     "<=",  ">=",  "==",  "!=",  "+=",  "-=",  "*=",  "/=", "%=", "&=", "|=",
     "^=",  "->",  ":=",  "&&",  "||",  "=>",  "=<",  "<>", "/*", "~="});
constexpr std::string_view short_symbols = "+-*/%&|^~<>=()[]{},:;.@!?";

/// Strings inside the fields of strings inside the fields of strings, and so on.
constexpr int format_nesting_limit = 8;

Piece piece_inside(std::string_view text, int format_depth);

std::size_t name_size(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size()) {
    const Character next = first_character(text.substr(size));
    if (!is_name_character(next.code)) break;
    size += next.length;
  }
  return size;
}

std::size_t number_size(std::string_view text) {
  std::size_t size = name_size(text);
  if (text.starts_with("0x") || text.starts_with("0X")) return size;
  if (text.substr(size).starts_with('.')) size += 1 + name_size(text.substr(size + 1));
  const bool exponent = text[size - 1] == 'e' || text[size - 1] == 'E';
  if (exponent && size + 1 < text.size() && (text[size] == '+' || text[size] == '-') &&
      is_digit(text[size + 1])) {
    size += 1 + name_size(text.substr(size + 1));
  }
  return size;
}

/// Stops early at a string that is never closed: most likely its quote closes the f-string.
std::size_t expression_size_inside(std::string_view text, int format_depth) {
  int brackets = 0;
  std::size_t size = 0;
  while (size < text.size()) {
    const Piece piece = piece_inside(text.substr(size), format_depth);
    if (piece.kind == PieceKind::OpenString || piece.kind == PieceKind::Comment) break;
    if (piece.kind == PieceKind::Symbol) {
      const char first = piece.text.front();
      const bool ends = first == '}' || first == ':' || piece.text == "!" || piece.text == "=";
      if (brackets <= 0 && ends) break;
      if (std::string_view("([{").contains(first)) ++brackets;
      if (std::string_view(")]}").contains(first)) --brackets;
    }
    size += piece.text.size();
  }
  return size;
}

Piece string_piece(std::string_view text, const StringOpening& opening, int format_depth) {
  bool has_fields = opening.format && format_depth < format_nesting_limit;
  std::size_t size = opening.size();
  while (size < text.size()) {
    const std::string_view rest = text.substr(size);
    if (rest.starts_with(opening.quote)) {
      return {PieceKind::String, text.substr(0, size + opening.quote.size())};
    }
    if (rest.front() == '\n' && opening.quote.size() == 1) break;
    if (rest.starts_with("{{") || (rest.front() == '\\' && !rest.starts_with("\\{"))) {
      size += 2;
    } else if (has_fields && rest.front() == '{') {
      const std::size_t field = 1 + expression_size_inside(rest.substr(1), format_depth + 1);
      has_fields = field < rest.size();
      size += has_fields ? field : 1;
    } else {
      ++size;
    }
  }
  return {PieceKind::OpenString, text.substr(0, size)};
}

Piece symbol_piece(std::string_view text) {
  if (!short_symbols.contains(text.front())) {
    return {PieceKind::Unknown, text.substr(0, first_character(text).length)};
  }
  const auto symbol =
      std::ranges::find_if(long_symbols, [text](auto s) { return text.starts_with(s); });
  return {PieceKind::Symbol, text.substr(0, symbol == long_symbols.end() ? 1 : symbol->size())};
}

Piece piece_inside(std::string_view text, int format_depth) {
  HITBOX_ASSERT(!text.empty());
  const char first = text.front();
  if (first == '\n') return {PieceKind::LineEnd, text.substr(0, 1)};
  if (first == '#') return {PieceKind::Comment, text.substr(0, text.find('\n'))};
  if (text.starts_with("\\\n")) return {PieceKind::Continuation, text.substr(0, 2)};
  if (const std::size_t size = text.find_first_not_of(" \t\f"); size != 0) {
    return {PieceKind::Space, text.substr(0, size)};
  }
  if (is_digit(first) || (first == '.' && text.size() > 1 && is_digit(text[1]))) {
    return {PieceKind::Number, text.substr(0, number_size(text))};
  }
  if (const StringOpening opening = string_opening(text); !opening.quote.empty()) {
    return string_piece(text, opening, format_depth);
  }
  const std::string_view name = text.substr(0, name_size(text));
  if (name.empty()) return symbol_piece(text);
  const bool reserved = std::ranges::binary_search(reserved_words, name);
  return {reserved ? PieceKind::Keyword : PieceKind::Name, name};
}

}  // namespace

Piece first_piece(std::string_view text) { return piece_inside(text, 0); }

std::span<const std::string_view> keywords() { return reserved_words; }

StringOpening string_opening(std::string_view text) {
  const std::size_t prefix_size = text.substr(0, 3).find_first_not_of("rRfFbBuUtT");
  if (prefix_size == std::string_view::npos) return {};
  const std::string_view prefix = text.substr(0, prefix_size);
  const std::string_view rest = text.substr(prefix_size);
  if (rest.front() != '"' && rest.front() != '\'') return {};
  const bool raw = prefix.find_first_of("rR") != std::string_view::npos;
  if (prefix_size == 2 && !raw) return {};
  const bool triple = rest.starts_with(R"(""")") || rest.starts_with("'''");
  return {prefix_size, rest.substr(0, triple ? 3 : 1), raw,
          prefix.find_first_of("fF") != std::string_view::npos};
}

std::size_t field_expression_size(std::string_view text) { return expression_size_inside(text, 1); }

}  // namespace hitbox::script::syntax
