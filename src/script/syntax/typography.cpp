#include "script/syntax/typography.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/utf8.hpp"
#include "script/syntax/characters.hpp"
#include "script/syntax/scanner.hpp"

// The scanner says where code ends and strings and comments begin. Each line is first read as
// Python reads it, with a curly quote opening a string wherever Python has no use for it. Only if
// that leaves a string open is the line read again, with curly quotes closing straight ones too.

namespace hitbox::script::syntax {
namespace {

constexpr std::u32string_view double_quotes = U"\"“”„‟«»";
constexpr std::u32string_view single_quotes = U"'‘’‚‛";
constexpr std::u32string_view printers_dashes = U"‐‑‒–—―−﹣－";
constexpr std::u32string_view soft_line_ends = U"\v\u0085\u2028\u2029";
/// Invisible, but Python lets them stand in a name, where Persian and Hindi need them.
constexpr std::u32string_view joiners = U"\u200C\u200D";

bool is_special_space(char32_t code) {
  return (0x2000 <= code && code <= 0x200A) ||
         std::u32string_view(U"\u00A0\u202F\u205F\u3000").contains(code);
}

bool is_invisible(char32_t code) {
  return (0x202A <= code && code <= 0x202E) || (0x2060 <= code && code <= 0x2069) ||
         std::u32string_view(U"\u00AD\u200B\u200E\u200F\uFEFF").contains(code);
}

/// The quotes that can close a string which this character opens. Empty if it opens none.
std::u32string_view quotes_like(char32_t code) {
  if (double_quotes.contains(code)) return double_quotes;
  return single_quotes.contains(code) ? single_quotes : std::u32string_view();
}

/// How many bytes make `count` such quotes at the start of the text, or 0 if they are not there.
std::size_t size_of_quotes(std::string_view text, std::u32string_view quotes, std::size_t count) {
  std::size_t size = 0;
  for (; count > 0; --count) {
    if (size == text.size()) return 0;
    const Character next = first_character(text.substr(size));
    if (!quotes.contains(next.code)) return 0;
    size += next.length;
  }
  return size;
}

/// As in ‘it’s’.
bool is_apostrophe_at(std::string_view text, std::size_t byte) {
  constexpr std::string_view mark = "’";
  const std::size_t after = byte + mark.size();
  return text.substr(byte).starts_with(mark) && after < text.size() &&
         is_name_character(first_character(text.substr(after)).code);
}

/// Appends the string literal that the text starts with, in straight quotes. Gives how many bytes
/// it took, or nothing if it is never closed.
std::optional<std::size_t> straighten_string(std::string_view text, std::string& plain) {
  const std::u32string_view quotes = quotes_like(first_character(text).code);
  const std::size_t count = size_of_quotes(text, quotes, 3) > 0 ? 3 : 1;
  const std::string quote(count, static_cast<char>(quotes.front()));
  std::string content;
  bool escaped = false;
  for (std::size_t byte = size_of_quotes(text, quotes, count); byte < text.size();) {
    const std::size_t closing = size_of_quotes(text.substr(byte), quotes, count);
    if (closing > 0 && !escaped && !is_apostrophe_at(text, byte)) {
      plain.append(quote).append(content).append(quote);
      return byte + closing;
    }
    const Character next = first_character(text.substr(byte));
    if (next.code == '\n' && count == 1 && !escaped) break;
    if (is_special_space(next.code)) {
      // French spacing puts one inside each guillemet.
      const bool pads =
          text.substr(0, byte).ends_with("«") || text.substr(byte + next.length).starts_with("»");
      if (!pads) content += ' ';
    } else if (!is_invisible(next.code)) {
      content += text.substr(byte, next.length);
    }
    escaped = !escaped && next.code == '\\';
    byte += next.length;
  }
  return std::nullopt;
}

/// What was typed where this character now stands between tokens.
std::string_view plain_spelling(std::string_view character, bool follows_name) {
  const char32_t code = first_character(character).code;
  if (is_special_space(code)) return " ";
  if (printers_dashes.contains(code)) return "-";
  if (soft_line_ends.contains(code)) return "\n";
  if (is_invisible(code) || (joiners.contains(code) && !follows_name)) return "";
  return character;
}

enum class StraightQuotes { AsInPython, MayEndCurly };

struct StraightenedLine {
  std::string plain;
  std::size_t size = 0;  ///< Of the original.
  bool closed = true;    ///< If not, it stops short at a string that is left open.
};

StraightenedLine straighten_line(std::string_view text, StraightQuotes straight) {
  std::string plain;
  std::size_t byte = 0;
  PieceKind last = PieceKind::Space;
  while (byte < text.size() && last != PieceKind::LineEnd) {
    const std::string_view rest = text.substr(byte);
    const Piece piece = first_piece(rest);
    const bool is_string = piece.kind == PieceKind::String || piece.kind == PieceKind::OpenString;
    const bool is_unknown = piece.kind == PieceKind::Unknown;
    if (is_string ? straight == StraightQuotes::MayEndCurly
                  : is_unknown && !quotes_like(first_character(rest).code).empty()) {
      const std::size_t prefix = string_opening(rest).prefix_size;
      std::string literal(rest.substr(0, prefix));
      const std::optional<std::size_t> size = straighten_string(rest.substr(prefix), literal);
      if (!size) return {plain, byte, false};
      plain += literal;
      byte += prefix + *size;
    } else if (piece.kind == PieceKind::OpenString) {
      return {plain, byte, false};
    } else {
      plain += is_unknown ? plain_spelling(piece.text, last == PieceKind::Name) : piece.text;
      byte += piece.text.size();
    }
    last = piece.kind;
  }
  return {plain, byte};
}

}  // namespace

std::string with_plain_typography(std::string_view code) {
  if (std::ranges::all_of(code, [](unsigned char byte) { return byte < 0x80 && byte != '\v'; })) {
    return std::string(code);
  }
  std::string plain;
  while (!code.empty()) {
    StraightenedLine line = straighten_line(code, StraightQuotes::AsInPython);
    if (!line.closed) {
      StraightenedLine again = straighten_line(code, StraightQuotes::MayEndCurly);
      if (again.closed) line = std::move(again);
    }
    plain += line.plain;
    code.remove_prefix(line.size);
    // The lexer gives up at that string, so what follows it can stay.
    if (!line.closed) return plain.append(code);
  }
  return plain;
}

}  // namespace hitbox::script::syntax
