#include "geometry/box_tree.hpp"

#include <algorithm>
#include <numeric>

namespace hitbox::geometry {

void BoxTree::arrange(std::span<Node> nodes) {
  if (nodes.empty()) return;
  Extent all = nodes.front().box;
  for (const Node& node : nodes) all = all.united(node.box);
  const auto middle = nodes.begin() + std::ssize(nodes) / 2;
  const Vec2 size = all.high - all.low;
  std::ranges::nth_element(nodes, middle, {}, [across = size.x > size.y](const Node& node) {
    return across ? std::midpoint(node.box.low.x, node.box.high.x)
                  : std::midpoint(node.box.low.y, node.box.high.y);
  });
  middle->branch = all;
  arrange({nodes.begin(), middle});
  arrange({middle + 1, nodes.end()});
}

}  // namespace hitbox::geometry
