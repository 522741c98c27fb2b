#include "lesson/map/effect_memo.hpp"

#include <algorithm>
#include <utility>

namespace hitbox::lesson {

void EffectMemo::learn(const script::Datum& answer, Vec2 position, const Effects& effects) {
  constexpr std::size_t most_cases = 16;
  if (is_contradicted_) return;
  if (Case* known = case_for(answer)) {
    is_contradicted_ = !matches(*known, position, effects);
    ++known->runs;
  } else if (cases_.size() < most_cases) {
    cases_.push_back({answer, position, effects.scene, effects.removed});
  }
}

bool EffectMemo::vouches_for(const script::Datum& answer, Vec2 position, const Effects& effects) {
  constexpr int runs_to_convince = 32;
  Case* known = is_contradicted_ ? nullptr : case_for(answer);
  return known != nullptr && known->runs >= runs_to_convince && matches(*known, position, effects);
}

EffectMemo::Case* EffectMemo::case_for(const script::Datum& answer) {
  const auto found = std::ranges::find(cases_, answer, &Case::answer);
  return found == cases_.end() ? nullptr : &*found;
}

bool EffectMemo::matches(Case& known, Vec2 position, const Effects& effects) const {
  geometry::move(known.scene.bodies[mover_].shape,
                 position - std::exchange(known.position, position));
  return !first_difference(effects, {known.scene, known.removed});
}

}  // namespace hitbox::lesson
