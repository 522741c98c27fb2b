#include "figure/outline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/assert.hpp"

namespace hitbox::figure {
namespace {

constexpr double quarter_turn = std::numbers::pi / 2;

Vec2 point_at(const Disc& disc, double angle) {
  return disc.center + Vec2{std::cos(angle), std::sin(angle)} * disc.radius;
}

/// Adds an arc within one quadrant, without its first point. It is halved while it can be seen and
/// its sagitta, about r θ² / 8, is too large for the chord to stand for it.
void add_arc(Chain& chain, const Disc& disc, double from, double to, const Rect& view) {
  constexpr double tolerance = 0.05;
  constexpr double least_angle = 1e-9;
  const Vec2 end = point_at(disc, to);
  const double bulge = disc.radius * (to - from) * (to - from) / 8;
  if (bulge > tolerance && to - from > least_angle &&
      Rect::between(chain.back(), end).grown(1).overlaps(view)) {
    add_arc(chain, disc, from, (from + to) / 2, view);
    add_arc(chain, disc, (from + to) / 2, to, view);
  } else {
    chain.push_back(end);
  }
}

/// The points p for which dot(p, inward) is at least `offset`.
struct HalfPlane {
  Vec2 inward;
  double offset = 0;

  double depth(Vec2 point) const { return dot(point, inward) - offset; }
};

std::array<HalfPlane, 4> sides_of(const Rect& view) {
  return {
      {{{1, 0}, view.x}, {{0, 1}, view.y}, {{-1, 0}, -view.right()}, {{0, -1}, -view.bottom()}}};
}

/// The distances along a straight line between which it is in view. They cross if it never is. This
/// is Liang and Barsky's clipping (1984): the last entry to a half-plane, and the first exit.
std::pair<double, double> stretch_in_view(Vec2 start, Vec2 direction, double span,
                                          const Rect& view) {
  double enter = 0;
  double leave = span;
  for (const HalfPlane& side : sides_of(view)) {
    const double rate = dot(direction, side.inward);
    const double depth = side.depth(start);
    if (rate > 0) enter = std::max(enter, -depth / rate);
    if (rate < 0) leave = std::min(leave, -depth / rate);
    if (rate == 0 && depth < 0) return {span, 0};
  }
  return {enter, leave};
}

}  // namespace

Rect on_whole_pixels(const Rect& rect) {
  return Rect::between({std::ceil(rect.x - 0.5), std::ceil(rect.y - 0.5)},
                       {std::ceil(rect.right() - 0.5), std::ceil(rect.bottom() - 0.5)});
}

double fitted_radius(const Box& box) {
  return std::max(0.0, std::min({box.corner_radius, box.rect.w / 2, box.rect.h / 2}));
}

Chain outline(const Disc& disc, const Rect& view) {
  Chain chain{point_at(disc, 0)};
  for (int quarter = 0; quarter < 4; ++quarter) {
    add_arc(chain, disc, quarter * quarter_turn, (quarter + 1) * quarter_turn, view);
  }
  chain.pop_back();
  return chain;
}

Chain outline(const Box& box, const Rect& view) {
  const double radius = fitted_radius(box);
  const Rect inner = box.rect.grown(-radius);
  Chain centers{
      inner.corner(), {inner.right(), inner.y}, inner.far_corner(), {inner.x, inner.bottom()}};
  if (radius == 0) return centers;
  Chain chain{{inner.x, box.rect.y}};
  for (int corner = 1; corner <= 4; ++corner) {
    const Disc disc{centers[corner % 4], radius};
    const double from = (corner - 2) * quarter_turn;
    chain.push_back(point_at(disc, from));
    add_arc(chain, disc, from, from + quarter_turn, view);
  }
  chain.pop_back();
  return chain;
}

Rect bounds(std::span<const Vec2> points) {
  HITBOX_ASSERT(!points.empty());
  Vec2 low = points.front();
  Vec2 high = low;
  for (const Vec2 point : points) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  return Rect::between(low, high);
}

Chain clip_polygon(Chain polygon, const Rect& view) {
  for (const HalfPlane& side : sides_of(view))
    polygon = cut_along(polygon, [&](Vec2 point) { return side.depth(point); });
  return polygon;
}

std::vector<Chain> inked_chains(std::span<const Vec2> points, bool closed, const Stroke& stroke,
                                const Rect& view) {
  std::vector<Chain> chains;
  const auto ink = [&](Vec2 from, Vec2 to) {
    if (chains.empty() || length(chains.back().back() - from) > 1e-6) chains.push_back({from});
    chains.back().push_back(to);
  };
  const double period = stroke.dash + stroke.gap;
  double travelled = 0;
  for (std::size_t index = 0; index + (closed ? 0 : 1) < points.size(); ++index) {
    const Vec2 start = points[index];
    const Vec2 step = points[(index + 1) % points.size()] - start;
    const double span = length(step);
    if (span == 0 || !std::isfinite(span)) continue;
    const Vec2 direction = step / span;
    const auto [enter, leave] = stretch_in_view(start, direction, span, view);
    const Vec2 first = start + direction * enter;
    // Rounding can stretch the visible part of an enormous line; the view cannot hold more.
    const double seen = std::min(leave - enter, view.w + view.h);
    if (seen > 0 && !is_dashed(stroke)) ink(first, first + direction * seen);
    if (seen > 0 && is_dashed(stroke)) {
      const double phase = std::fmod(travelled + enter, period);
      for (int dash = 0; dash * period - phase < seen; ++dash) {
        const double from = std::max(dash * period - phase, 0.0);
        const double to = std::min(dash * period - phase + stroke.dash, seen);
        if (from < to) ink(first + direction * from, first + direction * to);
      }
    }
    travelled += span;
  }
  // Ink that runs through a closed path's first point turns a corner there, like any other.
  if (closed && chains.size() > 1 && length(chains.back().back() - chains[0][0]) <= 1e-6) {
    chains.back().insert(chains.back().end(), chains[0].begin() + 1, chains[0].end());
    chains.erase(chains.begin());
  }
  return chains;
}

}  // namespace hitbox::figure
