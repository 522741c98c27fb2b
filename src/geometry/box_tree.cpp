#include "geometry/box_tree.hpp"

#include <algorithm>

namespace hitbox::geometry {

void BoxTree::arrange(std::span<Node> nodes) {
  if (nodes.empty()) return;
  Rect all = nodes.front().box;
  for (const Node& node : nodes) all = all.united(node.box);
  const auto middle = nodes.begin() + std::ssize(nodes) / 2;
  std::ranges::nth_element(nodes, middle, {}, [across = all.w > all.h](const Node& node) {
    return across ? node.box.center().x : node.box.center().y;
  });
  middle->branch = all;
  arrange({nodes.begin(), middle});
  arrange({middle + 1, nodes.end()});
}

}  // namespace hitbox::geometry
