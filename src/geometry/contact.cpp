#include "geometry/contact.hpp"

#include <algorithm>
#include <compare>

#include "geometry/box_tree.hpp"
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

/// How far `other` gets inside every edge of a convex, clockwise polygon. By the separating axis
/// theorem, two convex polygons overlap only if each gets inside every edge of the other.
Contact inside_edges(const Polygon& convex, const Polygon& other) {
  Contact least = Contact::Overlapping;
  for (std::size_t i = 0; i < convex.points.size() && least != Contact::Apart; ++i) {
    const Segment edge = convex.edge(i);
    least = std::min(least, closest(other.points, [&](Vec2 point) {
                       return by_distance(turn_sign(edge.end(), edge.start(), point));
                     }));
  }
  return least;
}

/// A polygon's convex pieces, ready to be tested against many others.
class ConvexPieces {
 public:
  explicit ConvexPieces(const Polygon& polygon)
      : pieces_(convex_pieces(polygon)),
        tree_(pieces_.size(), [&](std::size_t i) { return extent_of(pieces_[i]); }) {}

  Contact contact_with(const Polygon& convex) const {
    Contact best = Contact::Apart;
    tree_.any_meeting(extent_of(convex), [&](std::size_t i) {
      const Contact one_way = inside_edges(convex, pieces_[i]);
      if (one_way > best)
        best = std::max(best, std::min(one_way, inside_edges(pieces_[i], convex)));
      return best == Contact::Overlapping;
    });
    return best;
  }

 private:
  std::vector<Polygon> pieces_;
  BoxTree tree_;
};

// One function for each pair, in the order of `Shape`'s alternatives.

Contact between(const Point& a, const Point& b) { return hit_if(a == b); }

Contact between(const Point& point, const Box& box) {
  if (box.contains(point.at())) return Contact::Overlapping;
  return extent_of(point).meets(extent_of(box)) ? Contact::Touching : Contact::Apart;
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

Contact between(const Circle& a, const Circle& b) { return by_distance(reach(a, b)); }

/// As if the segment were the edge of something with area.
Contact with_edge(const Circle& circle, const Segment& edge) {
  return extent_of(circle).meets(extent_of(edge)) ? by_distance(reach(circle, edge))
                                                  : Contact::Apart;
}

Contact between(const Circle& circle, const Segment& segment) {
  return hit_if(with_edge(circle, segment) != Contact::Apart);
}

Contact between(const Circle& circle, const Polygon& polygon) {
  if (meet(circle.center(), polygon)) return Contact::Overlapping;
  return closest_edge(polygon, [&](const Segment& edge) { return with_edge(circle, edge); });
}

Contact between(const Segment& a, const Segment& b) { return hit_if(meet(a, b)); }

Contact between(const Segment& segment, const Polygon& polygon) {
  if (meet(segment.start(), polygon)) return Contact::Overlapping;
  return closest_edge(polygon, [&](const Segment& edge) { return between(segment, edge); });
}

Contact between(const Polygon& a, const Polygon& b) {
  if (!extent_of(a).meets(extent_of(b))) return Contact::Apart;
  const ConvexPieces pieces(b);
  return closest(convex_pieces(a),
                 [&](const Polygon& piece) { return pieces.contact_with(piece); });
}

Contact between(const Box& box, const Segment& segment) {
  if (segment.start() == segment.end()) return between(Point{segment.x, segment.y}, box);
  return between(segment, outline(box));
}

Contact between(const Box& box, const Polygon& polygon) {
  // Where `w` or `h` is too small to move the far edge, all that is left is a line.
  if (box.right() == box.x || box.bottom() == box.y)
    return between(Segment::between(box.corner(), box.far_corner()), polygon);
  return between(outline(box), polygon);
}

Contact between(const Polygon& polygon, const Sprite& sprite) {
  const ConvexPieces pieces(polygon);
  return closest(lit_runs(sprite, extent_of(polygon)),
                 [&](const Box& run) { return pieces.contact_with(outline(run)); });
}

template <typename Other>
Contact between(const Other& other, const Sprite& sprite) {
  const Shape shape = other;
  return closest(lit_runs(sprite, extent_of(other)),
                 [&](const Box& run) { return contact(run, shape); });
}

}  // namespace

Contact contact(const Shape& a, const Shape& b) {
  return std::visit(
      []<typename First, typename Second>(const First& first, const Second& second) {
        if constexpr (std::same_as<First, TurnedBox>) {
          return contact(first.corners(), second);
        } else if constexpr (std::same_as<Second, TurnedBox>) {
          return contact(first, second.corners());
        } else if constexpr (requires { between(first, second); }) {
          return between(first, second);
        } else {
          return between(second, first);
        }
      },
      a, b);
}

std::vector<PairContact> contacts_among(std::span<const Shape* const> shapes, std::size_t limit) {
  const BoxTree tree(shapes.size(), [&](std::size_t i) { return extent_of(*shapes[i]); });
  std::vector<PairContact> found;
  for (std::size_t first = 0; first < shapes.size() && found.size() < limit; ++first) {
    tree.any_meeting(extent_of(*shapes[first]), [&](std::size_t second) {
      const Contact how =
          first < second ? contact(*shapes[first], *shapes[second]) : Contact::Apart;
      if (how != Contact::Apart) found.push_back({first, second, how});
      return found.size() == limit;
    });
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace hitbox::geometry
