#include "figure/text.hpp"

#include <algorithm>
#include <ranges>

#include "base/utf8.hpp"
#include "figure/typeface.hpp"
#include "figure/writing.hpp"

namespace hitbox::figure {
namespace {

/// The pen of FreeType's tutorial: a glyph for each character, and a move by its advance and its
/// kerning with the one before. Nothing is shaped; writing.hpp tells what that leaves out.
/// Calls `place(glyph, right)` for each character, with the x at which it ends, until that returns
/// false. Gives the x reached.
template <typename Place>
double lay_out(std::string_view utf8, Font font, Place place) {
  Typeface& own = Typeface::of(font.face);
  double x = 0;
  double middle = 0;  // Of the last letter.
  std::uint32_t previous = 0;
  for (std::size_t byte = 0; byte < utf8.size();) {
    const auto [read, length] = first_character(utf8.substr(byte));
    const bool invisible = is_invisible(read);
    const char32_t code = read < U' ' || read == 0x7F || invisible ? U' ' : read;
    Typeface::Letter letter = own.letter(code);
    const bool is_own = letter.index != 0;
    if (is_own && previous != 0) x += own.kerning(previous, letter.index) * font.size;
    previous = letter.index;
    if (!is_own) letter = Typeface::of(Face::Fallback).letter(code);
    Glyph glyph{is_own ? font.face : Face::Fallback, letter.index, static_cast<std::uint32_t>(byte),
                static_cast<float>(x)};
    if (is_centered_accent(code)) {
      const double ink_middle = Typeface::of(glyph.face).ink(glyph.index).center().x;
      glyph.x = static_cast<float>(middle - ink_middle * font.size);
    } else if (!invisible) {
      // Another program may draw what our fonts lack, and Chinese or an emoji then takes a whole
      // em.
      const double advance = (letter.index == 0 ? 1 : letter.advance) * font.size;
      middle = x + advance / 2;
      x += advance;
    }
    if (!place(glyph, x)) break;
    byte += length;
  }
  return x;
}

/// How many bytes of whole characters fit in `width`.
std::size_t fitting_length(std::string_view utf8, Font font, double width) {
  constexpr double rounding = 1e-6;  // So that a text always fits in its own measured width.
  std::size_t length = utf8.size();
  lay_out(utf8, font, [&](const Glyph& glyph, double right) {
    if (right > width + rounding) length = glyph.byte;
    return length == utf8.size();
  });
  return length;
}

std::string_view without_end_spaces(std::string_view text) {
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// First fit: each line takes all the words that it can.
void wrap_paragraph(std::string_view rest, Font font, double width,
                    std::vector<std::string>& lines) {
  do {
    std::size_t end = fitting_length(rest, font, width);
    if (end < rest.size()) {
      const std::size_t space = rest.rfind(' ', end);
      const bool follows_a_word = space != rest.npos && space > rest.find_first_not_of(' ');
      end = follows_a_word ? space : std::max(end, first_character(rest).length);
    }
    lines.emplace_back(without_end_spaces(rest.substr(0, end)));
    rest.remove_prefix(std::min(rest.find_first_not_of(' ', end), rest.size()));
  } while (!rest.empty());
}

}  // namespace

Text set_text(std::string_view utf8, Font font, Color color, Vec2 origin) {
  Text text{origin, font, color, printable(utf8)};
  text.glyphs.reserve(utf8.size());
  text.width = lay_out(utf8, font, [&](const Glyph& glyph, double) {
    text.glyphs.push_back(glyph);
    return true;
  });
  return text;
}

double text_width(std::string_view utf8, Font font) {
  return lay_out(utf8, font, [](const Glyph&, double) { return true; });
}

double centered_baseline(double middle, Font font) {
  return middle + Typeface::of(font.face).capital_height() * font.size / 2;
}

std::vector<std::string> wrap_text(std::string_view utf8, Font font, double width) {
  std::vector<std::string> lines;
  const std::string text = printable(utf8);
  for (const auto paragraph : std::views::split(text, '\n')) {
    wrap_paragraph(std::string_view(paragraph), font, width, lines);
  }
  return lines;
}

std::string shorten_text(std::string_view utf8, Font font, double width) {
  if (fitting_length(utf8, font, width) == utf8.size()) return std::string(utf8);
  const std::string ellipsis = "…";
  const double room = width - text_width(ellipsis, font);
  if (room < 0) return {};
  return std::string(without_end_spaces(utf8.substr(0, fitting_length(utf8, font, room)))) +
         ellipsis;
}

}  // namespace hitbox::figure
