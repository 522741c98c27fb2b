#include "app/workbench/live_map.hpp"

#include <algorithm>
#include <cmath>

#include "app/workbench/live_run.hpp"

namespace hitbox::app {

const judge::VerdictMap& LiveMap::refine(const lesson::Setup& setup, const diagram::Camera& camera,
                                         std::optional<std::size_t> body) {
  constexpr double cells_along_longer_side = 400;
  const Rect area = camera.visible();
  const double cell = std::max(area.w, area.h) / cells_along_longer_side;
  const judge::MapRequest request{area, static_cast<int>(std::ceil(area.w / cell)),
                                  static_cast<int>(std::ceil(area.h / cell)), body};
  if (!map_ || !map_->suits(setup, request)) map_.emplace(setup, request);
  work_for_a_slice([this](Work budget) { return map_->advance(budget); });
  return *map_;
}

}  // namespace hitbox::app
