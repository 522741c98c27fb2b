#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "geometry/extent.hpp"

namespace hitbox::geometry {

/// Finds which of many extents meet another, without trying them all.
///
/// It is a bounding volume hierarchy, split at the median of the longer side, as in Ericson,
/// "Real-Time Collision Detection", chapter 6. The tree is one array. A branch is a stretch of it,
/// whose middle node divides the rest by place and knows the bounds of them all.
class BoxTree {
 public:
  /// Of `count` extents, which `box_of(index)` gives.
  BoxTree(std::size_t count, const auto& box_of) {
    nodes_.reserve(count);
    for (std::size_t i = 0; i < count; ++i) nodes_.push_back({box_of(i), {}, i});
    arrange(nodes_);
  }

  /// Calls `wanted(index)` for those that meet `near`, in no set order, until it gives true.
  bool any_meeting(const Extent& near, const auto& wanted) const {
    return search(nodes_, near, wanted);
  }

 private:
  struct Node {
    Extent box;
    Extent branch;
    std::size_t index = 0;
  };

  static void arrange(std::span<Node> nodes);

  static bool search(std::span<const Node> nodes, const Extent& near, const auto& wanted) {
    const std::size_t middle = nodes.size() / 2;
    if (nodes.empty() || !near.meets(nodes[middle].branch)) return false;
    return (near.meets(nodes[middle].box) && wanted(nodes[middle].index)) ||
           search(nodes.first(middle), near, wanted) ||
           search(nodes.subspan(middle + 1), near, wanted);
  }

  std::vector<Node> nodes_;
};

}  // namespace hitbox::geometry
