#pragma once

#include <span>
#include <vector>

#include "figure/figure.hpp"

/// Shapes as chains of points. The work grows with the part inside `view`, not with the shape.
namespace hitbox::figure {

using Chain = std::vector<Vec2>;

/// A corner sharper than this, as a mitre's length over the stroke's width, is cut off flat.
constexpr double miter_limit = 4;

inline bool is_drawn(const Stroke& stroke) { return stroke.color.a > 0 && stroke.width > 0; }
/// Dashes too fine to see are drawn as a solid line.
inline bool is_dashed(const Stroke& stroke) {
  return stroke.dash > 0 && stroke.gap > 0 && stroke.dash + stroke.gap >= 1;
}

/// The pixels whose centres lie inside the rectangle. Clips and cells have such hard edges.
Rect on_whole_pixels(const Rect& rect);

/// The box's corner radius, reduced to what fits.
double fitted_radius(const Box& box);

/// Outlines run clockwise: a disc's from its rightmost point, a box's from the start of its top.
/// They are true to a tenth of a pixel inside `view`, and rough outside it.
Chain outline(const Disc& disc, const Rect& view);
Chain outline(const Box& box, const Rect& view);

/// The smallest rectangle round one or more points.
Rect bounds(std::span<const Vec2> points);

/// A polygon that covers the part of this one inside `view`.
Chain clip_polygon(Chain polygon, const Rect& view);

/// The open chains that a stroke inks inside `view`: its dashes, or its unbroken stretches.
std::vector<Chain> inked_chains(std::span<const Vec2> points, bool closed, const Stroke& stroke,
                                const Rect& view);

}  // namespace hitbox::figure
