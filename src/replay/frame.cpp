#include "replay/frame.hpp"

#include <utility>

#include "base/items.hpp"

namespace hitbox::replay {

const device::Mark* Frame::find(ShapeId shape) const {
  return shape == no_shape ? nullptr : find_item(screen.marks, shape, &device::Mark::drawer);
}

bool is_backdrop(const device::Mark& mark, Vec2 screen) {
  return mark.w >= 0.8 * screen.x && mark.h >= 0.8 * screen.y;
}

std::string_view name_of(Finding::Kind kind) {
  constexpr std::array names{"passed-through", "stuck", "hitbox-differs"};
  return names.at(std::to_underlying(kind));
}

std::string_view title_of(Finding::Kind kind) {
  constexpr std::array titles{"Passed through", "Stuck", "Hitbox differs"};
  return titles.at(std::to_underlying(kind));
}

}  // namespace hitbox::replay
