#include "diagram/slides/map_memo.hpp"

#include "judge/map/verdict_map.hpp"
#include "judge/run.hpp"

namespace hitbox::diagram {

Job<std::shared_ptr<const judge::VerdictMap>> MapMemo::map_of(const judge::Run& run, Camera camera,
                                                              platform::Threads threads) {
  constexpr double longest_side = 480;
  const Rect area = camera.visible();
  const double cell = std::max(area.w, area.h) / longest_side;
  const judge::MapRequest request{area, static_cast<int>(std::ceil(area.w / cell)),
                                  static_cast<int>(std::ceil(area.h / cell))};

  if (auto known = last(); known && known->suits(run.setup(), request)) co_return known;
  const auto map = std::make_shared<judge::VerdictMap>(run.setup(), request);
  co_await map->complete(std::move(threads));
  const std::scoped_lock lock(mutex_);
  co_return last_ = map;
}

std::shared_ptr<const judge::VerdictMap> MapMemo::last() {
  const std::scoped_lock lock(mutex_);
  return last_;
}

}  // namespace hitbox::diagram
