#include "figure/visible.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "figure/outline.hpp"

namespace hitbox::figure {
namespace {

/// How far ink can lie from an outline: a mitred corner, and a pixel of antialiasing.
double ink_reach(const Stroke& stroke) {
  return 1 + (is_drawn(stroke) ? stroke.width * miter_limit / 2 : 0);
}

bool is_finite(Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

// Each extent holds all of an item's ink. It is missing if there is nothing to draw, and endless
// if some part is not a number, so that cutting down weeds that part out.
using Extent = std::optional<Rect>;
constexpr Rect endless{-1e300, -1e300, 2e300, 2e300};

Rect disc_extent(const Disc& disc, const Stroke& stroke) {
  if (!is_finite(disc.center) || !std::isfinite(disc.radius)) return endless;
  return Rect::around(disc.center, {}).grown(disc.radius + ink_reach(stroke));
}

Extent extent(const Box& box) {
  if (!is_finite(box.rect.far_corner()) || box.rect.w < 0 || box.rect.h < 0) return {};
  return box.rect.grown(ink_reach(box.stroke));
}

Extent extent(const Circles& circles) {
  Extent whole;
  for (const Disc& disc : circles.discs) {
    const Rect area = disc_extent(disc, circles.stroke);
    whole = whole ? whole->united(area) : area;
  }
  return whole;
}

Extent extent(const Path& path) {
  if (path.points.size() < 2 || !std::ranges::all_of(path.points, is_finite)) return {};
  return bounds(path.points).grown(ink_reach(path.stroke));
}

Extent extent(const Lines& lines) {
  if (lines.ends.empty() || !is_drawn(lines.stroke)) return {};
  Rect whole = Rect::around(lines.ends[0].first, {});
  for (const auto& [from, to] : lines.ends) {
    if (!is_finite(to - from)) return endless;
    whole = whole.united(Rect::between(from, to));
  }
  return whole.grown(ink_reach(lines.stroke));
}

Extent extent(const Cells& cells) {
  const bool is_whole = cells.columns > 0 && cells.rows > 0 &&
                        std::ssize(cells.inks) >= std::ptrdiff_t{cells.columns} * cells.rows;
  if (!is_whole || !is_finite(cells.rect.far_corner()) || cells.rect.w <= 0 || cells.rect.h <= 0) {
    return {};
  }
  return cells.rect.grown(1);
}

Extent extent(const Picture& picture) {
  return picture.rect.w > 0 && picture.rect.h > 0 ? Extent(picture.rect.grown(1)) : Extent();
}

Extent extent(const Text& text) {
  const double em = text.font.size;
  if (text.glyphs.empty() || text.color.a == 0 || !(em > 0)) return {};
  return Rect{-em / 2, -1.1 * em, text.width + em, 1.5 * em}.moved(text.origin).grown(1);
}

Extent extent(const Clip& /*clip*/) { return {}; }

Extent item_extent(const Item& item) {
  return std::visit([](const auto& shape) { return extent(shape); }, item);
}

/// Replaces an item by pieces that look the same inside `clip` and lie close to it.
class Cutter {
 public:
  Cutter(const Rect& clip, double tolerance, std::deque<Item>& pieces)
      : clip_(clip), tolerance_(tolerance), pieces_(pieces) {}

  void operator()(const Box& box) const {
    const Rect view = view_for(box.stroke);
    const double radius = fitted_radius(box);
    if (box.fill.a > 0)
      pieces_.emplace_back(Box{box.rect.clipped(view.grown(radius)), box.fill, {}, radius});
    (*this)(Path{outline(box, view), true, {}, box.stroke});
  }

  void operator()(const Circles& circles) const {
    const Circles none{{}, circles.fill, circles.stroke};
    Circles near = none;
    for (const Disc& disc : circles.discs) {
      const Rect area = disc_extent(disc, circles.stroke);
      if (area == endless || !area.overlaps(clip_)) continue;
      if (clip_.grown(tolerance_).contains(area)) {
        near.discs.push_back(disc);
      } else {
        pieces_.emplace_back(std::exchange(near, none));
        (*this)(Path{outline(disc, view_for(circles.stroke)), true, circles.fill, circles.stroke});
      }
    }
    pieces_.emplace_back(std::move(near));
  }

  void operator()(const Path& path) const {
    const Rect view = view_for(path.stroke);
    if (path.closed && path.fill.a > 0) {
      pieces_.emplace_back(Path{clip_polygon(path.points, view), true, path.fill});
    }
    if (!is_drawn(path.stroke)) return;
    for (Chain& chain : inked_chains(path.points, path.closed, path.stroke, view)) {
      pieces_.emplace_back(Path{std::move(chain), false, {}, solid(path.stroke)});
    }
  }

  void operator()(const Lines& lines) const {
    const Rect view = view_for(lines.stroke);
    Lines cut{{}, solid(lines.stroke)};
    for (const auto& [from, to] : lines.ends) {
      for (const Chain& chain : inked_chains(std::array{from, to}, false, lines.stroke, view)) {
        cut.ends.emplace_back(chain.front(), chain.back());
      }
    }
    pieces_.emplace_back(std::move(cut));
  }

  /// Back ends find the cells and glyphs in view for themselves.
  template <typename Other>
  void operator()(const Other& /*other*/) const {}

 private:
  Rect view_for(const Stroke& stroke) const { return clip_.grown(1 + ink_reach(stroke)); }
  static Stroke solid(const Stroke& stroke) { return {stroke.color, stroke.width}; }

  Rect clip_;
  double tolerance_;
  std::deque<Item>& pieces_;
};

}  // namespace

VisibleItems::VisibleItems(const Figure& figure, double tolerance) : tolerance_(tolerance) {
  const Rect whole = Rect::between({}, figure.size);
  Rect clip = whole;
  shown_.reserve(figure.items.size());
  for (const Item& item : figure.items) {
    if (const auto* limit = std::get_if<Clip>(&item)) {
      clip = limit->rect.value_or(whole).clipped(whole);
    } else if (clip.w > 0 && clip.h > 0) {
      show(item, &item - figure.items.data(), clip);
    }
  }
}

void VisibleItems::show(const Item& item, std::size_t index, const Rect& clip) {
  const Extent area = item_extent(item);
  if (!area || !area->overlaps(clip)) return;
  if (clip.grown(tolerance_).contains(*area) || std::holds_alternative<Cells>(item) ||
      std::holds_alternative<Picture>(item) || std::holds_alternative<Text>(item)) {
    shown_.push_back({&item, clip, area->clipped(clip), index});
    return;
  }
  std::size_t next = pieces_.size();
  std::visit(Cutter(clip, tolerance_, pieces_), item);
  for (; next < pieces_.size(); ++next) {
    const Extent part = item_extent(pieces_[next]);
    if (part && part->overlaps(clip))
      shown_.push_back({&pieces_[next], clip, part->clipped(clip), index});
  }
}

}  // namespace hitbox::figure
