#pragma once

#include <optional>

#include "game/collision.hpp"
#include "game/game_code.hpp"
#include "game/keys.hpp"
#include "judge/run.hpp"

namespace hitbox::game {

constexpr std::size_t frames_per_second = 60;

/// Whether the game has been won or lost: its code has set `state.over`.
bool is_over(const scene::State& state);

/// Makes frames. Each is a pure function of a scene and the keys, and runs in slices.
class FrameLoop {
 public:
  /// With tracing, each frame also tells what its rules found, and takes far longer.
  FrameLoop(GameCode code, judge::Tracing tracing) : code_(std::move(code)), tracing_(tracing) {}

  /// Throws `Error` if the scene lacks one of the game's bodies.
  void begin(scene::Scene scene, const Keys& keys);
  bool advance(Work& budget);

  // These are for a frame that has ended.

  const script::Outcome& outcome() const { return call_->outcome(); }
  /// Only with tracing, and only once.
  Findings take_findings() { return findings_->take(); }
  /// The next scene, without the bodies that the code took out of their lists; after an error, the
  /// scene that the frame began with. Only `begin` may follow.
  scene::Scene take_scene();

 private:
  GameCode code_;
  judge::Tracing tracing_;
  std::optional<scene::Call> call_;
  script::Data arguments_;
  std::optional<Job<Findings>> findings_;  ///< It refers to the rest, which must then stay put.
};

}  // namespace hitbox::game
