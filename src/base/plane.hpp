#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace hitbox {

/// A position or a displacement. As on a screen, x grows to the right and y downward.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
  friend constexpr Vec2 operator/(Vec2 a, double scale) { return {a.x / scale, a.y / scale}; }
};

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }

/// The point `share` of the way from one to the other.
constexpr Vec2 part_way(Vec2 from, Vec2 to, double share) { return from + (to - from) * share; }

/// What is left of a polygon on the side of a line where `depth(point)` is not negative. It is one
/// pass of Sutherland and Hodgman, "Reentrant polygon clipping" (1974).
std::vector<Vec2> cut_along(const std::vector<Vec2>& corners, const auto& depth) {
  std::vector<Vec2> kept;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Vec2 from = corners[index];
    const Vec2 to = corners[(index + 1) % corners.size()];
    const double before = depth(from);
    const double after = depth(to);
    if (before >= 0) kept.push_back(from);
    if (before * after < 0) kept.push_back(from + (to - from) * (before / (before - after)));
  }
  return kept;
}

/// An upright rectangle, from its top-left corner.
struct Rect {
  double x = 0;
  double y = 0;
  double w = 0;
  double h = 0;

  /// The rectangle with these opposite corners, in either order.
  static constexpr Rect between(Vec2 a, Vec2 b) {
    const Vec2 low{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {low.x, low.y, std::max(a.x, b.x) - low.x, std::max(a.y, b.y) - low.y};
  }
  static constexpr Rect around(Vec2 center, Vec2 size) {
    return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
  }

  constexpr double right() const { return x + w; }
  constexpr double bottom() const { return y + h; }
  constexpr Vec2 corner() const { return {x, y}; }
  constexpr Vec2 far_corner() const { return {right(), bottom()}; }
  constexpr Vec2 size() const { return {w, h}; }
  constexpr Vec2 center() const { return {x + w / 2, y + h / 2}; }

  constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }
  /// Larger by `margin` on every side; smaller when it is negative.
  constexpr Rect grown(double margin) const {
    return {x - margin, y - margin, w + 2 * margin, h + 2 * margin};
  }
  /// The smallest rectangle that holds both.
  constexpr Rect united(const Rect& other) const {
    return between({std::min(x, other.x), std::min(y, other.y)},
                   {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
  }
  /// The part in both. Its width or height is 0 when they share no area.
  constexpr Rect clipped(const Rect& other) const {
    const Vec2 low{std::max(x, other.x), std::max(y, other.y)};
    return {low.x, low.y, std::max(0.0, std::min(right(), other.right()) - low.x),
            std::max(0.0, std::min(bottom(), other.bottom()) - low.y)};
  }

  /// Its point that is nearest to this one.
  constexpr Vec2 nearest(Vec2 point) const {
    return {std::clamp(point.x, x, right()), std::clamp(point.y, y, bottom())};
  }

  /// A rectangle owns its left and top edges, but not its right and bottom ones.
  constexpr bool contains(Vec2 point) const {
    return x <= point.x && point.x < right() && y <= point.y && point.y < bottom();
  }
  constexpr bool contains(const Rect& other) const {
    return x <= other.x && y <= other.y && other.right() <= right() && other.bottom() <= bottom();
  }
  /// Whether they share area. Touching is not enough.
  constexpr bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace hitbox
