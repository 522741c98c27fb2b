#include "gl/figure_damage.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>
#include <variant>

#include "figure/cells.hpp"
#include "figure/visible.hpp"

namespace hitbox::gl {
namespace {

Look look_of(figure::Color color) {
  return Look().with(std::uint64_t{std::bit_cast<std::uint32_t>(color)});
}

Look look_of(const figure::Stroke& stroke) {
  const auto& [color, width, dash, gap] = stroke;
  return look_of(color).with(width).with(dash).with(gap);
}

/// Each item is taken apart by a structured binding, so that a new field cannot be forgotten.
class ItemNoter {
 public:
  ItemNoter(Damage& damage, const Placement& placement) : damage_(damage), placement_(placement) {}

  void note_item(const figure::Shown& shown) {
    if (std::exchange(shown_, shown).clip != shown.clip) {
      pixels_ = placement_.pixels_of(shown.clip);
      setting_ =
          Look().with(shown.clip).with(pixels_).with(placement_.corner).with(placement_.scale);
    }
    std::visit(*this, *shown.item);
  }

  void operator()(const figure::Box& box) const {
    const auto& [rect, fill, stroke, corner_radius] = box;
    note(shown_.area, look_of(fill).with(look_of(stroke)).with(rect).with(corner_radius));
  }

  void operator()(const figure::Circles& circles) const {
    const auto& [discs, fill, stroke] = circles;
    const Look style = look_of(fill).with(look_of(stroke));
    for (const auto& [center, radius] : discs) {
      note(Rect::around(center, {}).grown(radius + stroke.width), style.with(center).with(radius));
    }
  }

  void operator()(const figure::Path& path) const {
    const auto& [points, closed, fill, stroke] = path;
    const Look style = look_of(fill).with(look_of(stroke)).with(std::uint64_t{closed});
    if (points.size() == 2) return note_line(points[0], points[1], stroke.width, style);
    note(shown_.area, style.with(std::as_bytes(std::span(points))));
  }

  void operator()(const figure::Lines& lines) const {
    const auto& [ends, stroke] = lines;
    const Look style = look_of(stroke);
    for (const auto& [from, to] : ends) note_line(from, to, stroke.width, style);
  }

  void operator()(const figure::Cells& cells) const {
    const auto& [rect, columns, rows, inks, palette, gap, hatch_spacing] = cells;
    const Vec2 size = figure::cell_size(cells);
    const Look style = Look()
                           .with(rect)
                           .with(size)
                           .with(gap)
                           .with(hatch_spacing)
                           .with(std::as_bytes(std::span(palette)));
    const figure::CellRange range = figure::cells_in_view(cells, shown_.clip);
    for (int row = range.top; row < range.bottom; ++row) {
      const auto in_row = std::span(inks).subspan(static_cast<std::size_t>(row) * columns, columns);
      note({rect.x, rect.y + row * size.y, rect.w, size.y}, style.with(std::as_bytes(in_row)));
    }
  }

  void operator()(const figure::Picture& picture) const {
    const auto& [rect, png] = picture;
    note(shown_.area, Look()
                          .with(rect)
                          .with(std::uint64_t{std::hash<const void*>()(png.get())})
                          .with(std::uint64_t{png->size()}));
  }

  /// Its letters and its width follow from its glyphs.
  void operator()(const figure::Text& text) const {
    const auto& [origin, font, color, utf8, glyphs, width] = text;
    Look look = look_of(color).with(origin).with(font.size);
    for (const auto& [face, index, byte, x] : glyphs) {
      look = look.with(std::uint64_t{index} << 8 | static_cast<std::uint8_t>(face)).with(double{x});
    }
    note(shown_.area, look);
  }

  void operator()(const figure::Clip& /*clip*/) const {}

 private:
  void note(const Rect& area, Look look) const {
    damage_.note(placement_.to_device(area).grown(2).clipped(pixels_),
                 setting_.with(std::uint64_t{shown_.item->index()}).with(look));
  }

  /// In short stretches, since the box round a long slanting line is mostly empty.
  void note_line(Vec2 from, Vec2 to, double width, Look style) const {
    constexpr double stretch = 48;
    const Vec2 step = to - from;
    const int count = 1 + static_cast<int>(std::min(std::abs(step.x), std::abs(step.y)) / stretch);
    const Look look = style.with(from).with(to);
    for (int part = 0; part < count; ++part) {
      const Vec2 start = from + step * part / count;
      note(Rect::between(start, start + step / count).grown(width), look);
    }
  }

  Damage& damage_;
  const Placement& placement_;
  figure::Shown shown_;
  Rect pixels_;   ///< Of its clip.
  Look setting_;  ///< Of all that it has in common with the other items in that clip.
};

}  // namespace

void note_figure(Damage& damage, const figure::Figure& figure, const Placement& placement) {
  if (figure.background.a > 0) {
    const Rect whole = placement.pixels_of(Rect::between({}, figure.size));
    damage.note(whole, look_of(figure.background).with(whole));
  }
  ItemNoter noter(damage, placement);
  for (const figure::Shown& shown : figure::VisibleItems(figure)) noter.note_item(shown);
}

}  // namespace hitbox::gl
