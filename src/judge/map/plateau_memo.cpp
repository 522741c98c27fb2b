#include "judge/map/plateau_memo.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"
#include "lesson/truth.hpp"

namespace hitbox::judge {

PlateauMemo::PlateauMemo(const Routine& code, const Standard& standard, const scene::Scene& scene,
                         std::size_t body)
    : query_(standard.query),
      body_(body),
      // Well beyond the scenes that the judge tries on appeal.
      margin_(1e-3 + 2e3 * standard.leeway.tolerance),
      at_origin_(
          geometry::moved(scene.bodies[body].shape, -geometry::position(scene.bodies[body].shape))),
      arguments_(arguments_for(code.parameters, scene)) {
  std::vector<const Routine*> routines{&code};
  if (standard.model) routines.push_back(&*standard.model);
  const auto is_followed = [&](const Routine* routine) {
    return Plateau::can_follow(routine->program) && fits(routine->parameters, scene);
  };
  if (!std::ranges::all_of(routines, is_followed)) return;
  scene_ = scene;
  for (const Routine* routine : routines) {
    traced_.emplace_back(routine->program, routine->entry, scene,
                         as_data(arguments_for(routine->parameters, scene)),
                         scene::CallOptions{.traced = true, .limits = {.work = 20'000}});
  }
}

std::optional<script::Datum> PlateauMemo::truth_at(Vec2 position) {
  geometry::Shape& shape = scene_.bodies[body_].shape;
  shape = at_origin_;
  geometry::move(shape, position);
  return query_->ask(scene_, arguments_).answer;
}

std::optional<MapCell> PlateauMemo::recall(Vec2 position, Work& budget) {
  constexpr Work recalling = 60;
  const auto known =
      std::ranges::find_if(known_, [&](const Known& it) { return it.plateau.holds(position); });
  if (known == known_.end()) return std::nullopt;
  if (known != known_.begin()) std::rotate(known_.begin(), known, known + 1);
  budget -= recalling;
  if (truth_at(position) != known_.front().truth) return std::nullopt;
  return known_.front().cell;
}

void PlateauMemo::learn(Vec2 position, MapCell cell, Work& budget) {
  constexpr std::size_t most_plateaus = 100;
  constexpr Work tracing = 10'000;
  constexpr int cells_past_an_edge = 16;
  const bool is_known = !known_.empty() && known_.front().plateau.holds(position);
  if (traced_.empty() || is_known || known_.size() == most_plateaus || cells_to_pass_-- > 0) return;
  budget -= tracing;
  Plateau plateau(body_, position, margin_);
  for (scene::Call& call : traced_) {
    call.restart_with(body_, position);
    const auto refusal =
        call.finish().error ? Plateau::Refusal::NotLinear : plateau.add(*call.trace());
    if (!refusal) continue;
    cells_to_pass_ = refusal == Plateau::Refusal::OnAnEdge ? cells_past_an_edge : patience_ *= 2;
    return;
  }
  HITBOX_ASSERT(plateau.holds(position));
  known_.insert(known_.begin(), {std::move(plateau), truth_at(position), cell});
}

}  // namespace hitbox::judge
