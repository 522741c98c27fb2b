#include "diagram/slides/map_memo.hpp"

#include "judge/map/verdict_map.hpp"
#include "judge/run.hpp"

namespace hitbox::diagram {

std::shared_ptr<const judge::VerdictMap> MapMemo::map_of(const judge::Run& run,
                                                         const Camera& camera) {
  constexpr double longest_side = 480;
  const Rect area = camera.visible();
  const double cell = std::max(area.w, area.h) / longest_side;
  const judge::MapRequest request{area, static_cast<int>(std::ceil(area.w / cell)),
                                  static_cast<int>(std::ceil(area.h / cell))};

  const std::scoped_lock lock(mutex_);
  if (!last_ || !last_->suits(run.setup(), request)) {
    auto map = std::make_shared<judge::VerdictMap>(run.setup(), request);
    map->finish();
    last_ = std::move(map);
  }
  return last_;
}

}  // namespace hitbox::diagram
