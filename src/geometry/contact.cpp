#include "geometry/contact.hpp"

#include <algorithm>
#include <compare>

#include "geometry/exact.hpp"
#include "geometry/pieces.hpp"

namespace hitbox::geometry {
namespace {

Contact hit_if(bool shares_a_point) {
  return shares_a_point ? Contact::Overlapping : Contact::Apart;
}

/// From how a distance compares with the distance at which two shapes would touch.
Contact by_distance(std::partial_ordering distance) {
  if (distance < 0) return Contact::Overlapping;
  return distance == 0 ? Contact::Touching : Contact::Apart;
}

/// The closest contact that any of the parts has.
Contact closest(const auto& parts, const auto& contact_of) {
  Contact best = Contact::Apart;
  for (const auto& part : parts) {
    best = std::max(best, contact_of(part));
    if (best == Contact::Overlapping) break;
  }
  return best;
}

Contact closest_edge(const Polygon& polygon, const auto& contact_of) {
  std::size_t index = 0;
  return closest(polygon.points, [&](Vec2) { return contact_of(polygon.edge(index++)); });
}

/// How far `other` gets inside every edge of a convex, clockwise polygon.
Contact inside_edges(const Polygon& convex, const Polygon& other) {
  Contact least = Contact::Overlapping;
  for (std::size_t i = 0; i < convex.points.size() && least != Contact::Apart; ++i) {
    const Segment edge = convex.edge(i);
    least = std::min(least, closest(other.points, [&](Vec2 point) {
                       return by_distance(0 <=> turn(edge.start(), edge.end(), point));
                     }));
  }
  return least;
}

Contact between_pieces(const std::vector<Polygon>& first, const std::vector<Polygon>& second) {
  return closest(first, [&](const Polygon& a) {
    return closest(second, [&](const Polygon& b) {
      const Contact one_way = inside_edges(a, b);
      return one_way == Contact::Apart ? one_way : std::min(one_way, inside_edges(b, a));
    });
  });
}

// One function for each pair, in the order of `Shape`'s alternatives.

Contact between(const Point& a, const Point& b) { return hit_if(a == b); }

Contact between(const Point& point, const Box& box) {
  if (box.contains(point.at())) return Contact::Overlapping;
  return meet(Rect{point.x, point.y, 0, 0}, box) ? Contact::Touching : Contact::Apart;
}

Contact between(const Point& point, const Circle& circle) {
  return hit_if(reach(circle, point.at()) <= 0);
}

Contact between(const Point& point, const Segment& segment) {
  return hit_if(meet(point.at(), segment));
}

Contact between(const Point& point, const Polygon& polygon) {
  return hit_if(meet(point.at(), polygon));
}

Contact between(const Box& a, const Box& b) {
  if (a.overlaps(b)) return Contact::Overlapping;
  return meet(a, b) ? Contact::Touching : Contact::Apart;
}

Contact between(const Box& box, const Circle& circle) {
  const Vec2 nearest{std::max(box.x, std::min(circle.x, box.right())),
                     std::max(box.y, std::min(circle.y, box.bottom()))};
  return by_distance(reach(circle, nearest));
}

Contact between(const Circle& a, const Circle& b) {
  return by_distance(reach({a.x, a.y, a.r + b.r}, b.center()));
}

Contact between(const Circle& circle, const Segment& segment) {
  return hit_if(reach(circle, segment) <= 0);
}

Contact between(const Circle& circle, const Polygon& polygon) {
  if (meet(circle.center(), polygon)) return Contact::Overlapping;
  return closest_edge(polygon,
                      [&](const Segment& edge) { return by_distance(reach(circle, edge)); });
}

Contact between(const Segment& a, const Segment& b) { return hit_if(meet(a, b)); }

Contact between(const Segment& segment, const Polygon& polygon) {
  if (meet(segment.start(), polygon)) return Contact::Overlapping;
  return closest_edge(polygon, [&](const Segment& edge) { return between(segment, edge); });
}

Contact between(const Polygon& a, const Polygon& b) {
  if (!meet(bounds(a), bounds(b))) return Contact::Apart;
  return between_pieces(convex_pieces(a), convex_pieces(b));
}

Contact between(const Box& box, const Segment& segment) {
  if (segment.start() == segment.end()) return between(Point{segment.x, segment.y}, box);
  return between(segment, outline(box));
}

Contact between(const Box& box, const Polygon& polygon) { return between(outline(box), polygon); }

Contact between(const Polygon& polygon, const Sprite& sprite) {
  const std::vector<Polygon> pieces = convex_pieces(polygon);
  return closest(lit_runs(sprite, bounds(polygon)),
                 [&](const Box& run) { return between_pieces({outline(run)}, pieces); });
}

template <typename Other>
Contact between(const Other& other, const Sprite& sprite) {
  const Shape shape = other;
  // The margin keeps a pixel that only rounding in `bounds` would leave out.
  return closest(lit_runs(sprite, bounds(shape).grown(0.25)),
                 [&](const Box& run) { return contact(run, shape); });
}

}  // namespace

Contact contact(const Shape& a, const Shape& b) {
  return std::visit(
      [](const auto& first, const auto& second) {
        if constexpr (requires { between(first, second); }) {
          return between(first, second);
        } else {
          return between(second, first);
        }
      },
      a, b);
}

std::vector<PairContact> contacts_among(std::span<const Shape* const> shapes, std::size_t limit) {
  std::vector<std::pair<Rect, std::size_t>> from_left;
  from_left.reserve(shapes.size());
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    from_left.emplace_back(bounds(*shapes[i]).grown(0.25), i);
  }
  std::ranges::stable_sort(from_left, {}, [](const auto& entry) { return entry.first.x; });

  std::vector<PairContact> found;
  for (auto a = from_left.begin(); a != from_left.end(); ++a) {
    for (auto b = a + 1; b != from_left.end() && b->first.x <= a->first.right(); ++b) {
      if (found.size() == limit) break;
      if (!meet(a->first, b->first)) continue;
      const auto [first, second] = std::minmax(a->second, b->second);
      const Contact how = contact(*shapes[first], *shapes[second]);
      if (how != Contact::Apart) found.push_back({first, second, how});
    }
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace hitbox::geometry
