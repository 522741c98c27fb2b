#pragma once

#include <functional>
#include <optional>

#include "judge/run.hpp"

namespace hitbox::reading {

/// What is known of why a run's outcome is of interest.
struct Dispute {
  const script::Datum& result;
  const script::Datum* expected = nullptr;          ///< If the result is wrong.
  const judge::EffectDifference* effect = nullptr;  ///< If only an effect is.
  bool touching = false;
  /// Whether a call's steps may be blamed.
  std::function<bool(script::FrameId)> is_suspect = [](script::FrameId) { return true; };
};

/// The step, as a `Moment::step`, that settled the outcome. For a wrong effect it is the change
/// itself, and for erased pixels the test that let the first one go. Else it is the last comparison
/// of numbers about the body in question, or a tie among them if the bodies only touch.
std::size_t deciding_step(const script::Trace& trace, const scene::Scene& scene,
                          const Dispute& dispute);
std::size_t deciding_step(const judge::Run& run);

}  // namespace hitbox::reading
