#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/plane.hpp"

/// A picture as a plain list of primitives, in pixels from the top-left, with all text already
/// measured and placed. Every back end draws every primitive, and none measures anything.
namespace hitbox::figure {

/// sRGB, not premultiplied. The default is transparent, and draws nothing.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  static constexpr Color hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), 255};
  }
  constexpr Color faded(double opacity) const {
    return {r, g, b, static_cast<std::uint8_t>(a * opacity)};
  }
  friend constexpr bool operator==(Color, Color) = default;
};

/// The colour `share` of the way from `from` to `to`.
inline Color mixed(Color from, Color to, double share) {
  const auto mix = [share](double a, double b) {
    return static_cast<std::uint8_t>(std::lround(std::lerp(a, b, share)));
  };
  return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

/// A line centred on a shape's outline, with flat ends. It is dashed when `dash` is above 0.
struct Stroke {
  Color color;
  double width = 0;
  double dash = 0;
  double gap = 0;
  friend bool operator==(const Stroke&, const Stroke&) = default;
};

struct Box {
  Rect rect;
  Color fill;
  Stroke stroke;
  double corner_radius = 0;
  friend bool operator==(const Box&, const Box&) = default;
};

struct Disc {
  Vec2 center;
  double radius = 0;
  friend bool operator==(const Disc&, const Disc&) = default;
};

/// One circle or thousands, in one style.
struct Circles {
  std::vector<Disc> discs;
  Color fill;
  Stroke stroke;
  friend bool operator==(const Circles&, const Circles&) = default;
};

/// A chain of points. A closed one may be filled, and may be concave but not self-crossing.
struct Path {
  std::vector<Vec2> points;
  bool closed = false;
  Color fill;
  Stroke stroke;
  friend bool operator==(const Path&, const Path&) = default;
};

/// Separate straight lines in one style.
struct Lines {
  std::vector<std::pair<Vec2, Vec2>> ends;
  Stroke stroke;
  friend bool operator==(const Lines&, const Lines&) = default;
};

/// How one kind of cell looks: a fill, under rising diagonal stripes.
struct CellInk {
  Color fill;
  Color hatch;
  friend bool operator==(const CellInk&, const CellInk&) = default;
};

/// A grid of equal cells that covers `rect`: a sprite's pixels, or the verdict map.
struct Cells {
  Rect rect;
  int columns = 0;
  int rows = 0;
  std::vector<std::uint8_t> inks;  ///< Row by row, each an index into `palette`.
  std::vector<CellInk> palette;    ///< At most 32.
  double gap = 0;                  ///< Left clear between neighbouring cells.
  double hatch_spacing = 8;        ///< Between stripes, along x. A stripe is a quarter as wide.
  friend bool operator==(const Cells&, const Cells&) = default;
};

/// A PNG file, stretched over `rect`.
struct Picture {
  Rect rect;
  std::shared_ptr<const std::string> png;
  friend bool operator==(const Picture&, const Picture&) = default;
};

enum class Face : std::uint8_t { Regular, Medium, Bold, Italic, Code, CodeBold, Fallback };

struct Font {
  Face face = Face::Regular;
  double size = 16;  ///< The em, in pixels.
  friend bool operator==(const Font&, const Font&) = default;
};

struct Glyph {
  Face face = Face::Regular;  ///< `Fallback` where the run's own face lacks the character.
  std::uint32_t index = 0;    ///< In that face.
  std::uint32_t byte = 0;     ///< Where its character starts in the run's UTF-8.
  float x = 0;                ///< From the run's origin.
  friend bool operator==(const Glyph&, const Glyph&) = default;
};

/// One line of text in one font and colour, made by `set_text` in text.hpp.
struct Text {
  Vec2 origin;  ///< The left end of the baseline.
  Font font;
  Color color;
  std::string utf8;
  std::vector<Glyph> glyphs;
  double width = 0;
  friend bool operator==(const Text&, const Text&) = default;
};

/// Confines the items after it, up to the next `Clip`. With no rectangle it lifts the limit.
struct Clip {
  std::optional<Rect> rect;
  friend bool operator==(const Clip&, const Clip&) = default;
};

using Item = std::variant<Box, Circles, Path, Lines, Cells, Picture, Text, Clip>;

/// What a part's texts are to a format that keeps them as text.
enum class Role : std::uint8_t {
  Drawing,    ///< Each belongs to the picture.
  Labels,     ///< Each stands by itself, and is worth reading out.
  Paragraph,  ///< Together they are one passage.
  Code,       ///< A passage on a grid of columns.
  Margin,     ///< A passage that is not worth reading out, such as line numbers.
};

/// Names a figure's items from `first` up to the next part's. `blend` finds them again in another
/// figure by the key, and parts of one name are one thing to whoever edits or reads an export.
struct Part {
  std::size_t first = 0;
  std::size_t key = 0;
  std::optional<Rect> root;  ///< The point or the edge that it grows from. Else it fades in.
  std::string name;
  Role role = Role::Drawing;
  friend bool operator==(const Part&, const Part&) = default;
};

struct Figure {
  Vec2 size;
  Color background;
  std::vector<Item> items;  ///< Back to front.
  std::vector<Part> parts;

  void add(Item item) { items.push_back(std::move(item)); }
  Part& begin_part(std::string_view name, std::size_t number = 0, std::optional<Rect> root = {}) {
    return parts.emplace_back(items.size(), std::hash<std::string_view>()(name) * 31 + number, root,
                              std::string(name));
  }
  void begin_text(std::string_view name, Role role, std::size_t number = 0) {
    begin_part(name, number).role = role;
  }
  friend bool operator==(const Figure&, const Figure&) = default;
};

}  // namespace hitbox::figure
