#include "game/frame_loop.hpp"

#include <algorithm>
#include <utility>

namespace hitbox::game {

bool is_over(const scene::State& state) {
  const auto over = state.find("over");
  return over != state.end() && over->second == scene::StateValue{true};
}

void FrameLoop::begin(scene::Scene scene, const Keys& keys) {
  findings_.reset();
  arguments_ = as_data(arguments_for(code_.parameters(), scene));
  script::Data all = arguments_;
  all.push_back(as_datum(keys));
  all.push_back({script::HostObject{scene::state_object}});
  if (call_) return call_->restart(std::move(scene), std::move(all));
  call_.emplace(code_.program(), code_.entry(), std::move(scene), std::move(all),
                scene::CallOptions{.traced = tracing_ == judge::Tracing::On});
}

bool FrameLoop::advance(Work& budget) {
  if (!findings_ && !call_->advance(budget)) return false;
  if (tracing_ == judge::Tracing::Off) return true;
  if (!findings_) findings_ = findings_of(code_, *call_);
  return findings_->advance(budget);
}

scene::Scene FrameLoop::take_scene() {
  if (outcome().error) return call_->scene_before();
  const std::vector<std::size_t> removed = judge::removed_bodies(*call_, arguments_);
  scene::Scene scene = call_->take_scene();
  if (removed.empty()) return scene;
  std::vector<scene::Body> all = std::exchange(scene.bodies, {});
  for (std::size_t body = 0; body < all.size(); ++body) {
    if (!std::ranges::binary_search(removed, body)) scene.bodies.push_back(std::move(all[body]));
  }
  return scene;
}

}  // namespace hitbox::game
