#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/plane.hpp"
#include "geometry/exact.hpp"

namespace hitbox::geometry {

/// Finds which of many rectangles meet another, without trying them all. It may also find one that
/// misses by a hair, so that rounding in a shape's bounds never loses a contact.
///
/// The tree is one array. A branch is a stretch of it, whose middle node divides the rest by place
/// and knows the bounds of them all.
class BoxTree {
 public:
  /// Of `count` rectangles, which `box_of(index)` gives.
  BoxTree(std::size_t count, const auto& box_of) {
    nodes_.reserve(count);
    for (std::size_t i = 0; i < count; ++i) nodes_.push_back({box_of(i), {}, i});
    arrange(nodes_);
  }

  /// Calls `wanted(index)` for those that meet `near`, in no set order, until it gives true.
  bool any_meeting(const Rect& near, const auto& wanted) const {
    return search(nodes_, near.grown(hair), wanted);
  }

 private:
  static constexpr double hair = 1e-6;

  struct Node {
    Rect box;
    Rect branch;
    std::size_t index = 0;
  };

  static void arrange(std::span<Node> nodes);

  static bool search(std::span<const Node> nodes, const Rect& near, const auto& wanted) {
    const std::size_t middle = nodes.size() / 2;
    if (nodes.empty() || !meet(nodes[middle].branch, near)) return false;
    return (meet(nodes[middle].box, near) && wanted(nodes[middle].index)) ||
           search(nodes.first(middle), near, wanted) ||
           search(nodes.subspan(middle + 1), near, wanted);
  }

  std::vector<Node> nodes_;
};

}  // namespace hitbox::geometry
