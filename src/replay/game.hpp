#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "base/sizes.hpp"
#include "replay/frame.hpp"
#include "replay/game_file.hpp"
#include "scene/scene.hpp"

namespace hitbox::replay {

class FrameTrace;

/// What the player did in each frame. After the last, nothing is held.
class InputLog {
 public:
  std::size_t size() const { return holds_.empty() ? 0 : holds_.back().last; }
  const device::Input& at(std::size_t frame) const;
  void add(const device::Input& input);
  void forget_after(std::size_t frame);

 private:
  struct Hold {
    std::size_t last = 0;
    device::Input input;
  };
  std::vector<Hold> holds_;
};

/// A game and its past. Time is counted in frames and all input is logged, so any frame can be run
/// again from a checkpoint. Nothing here throws: a fault in the code stops the game at its last
/// good frame, with an `error`. It is for one thread, and must outlive the jobs that it gives.
class Game {
 public:
  /// The frames of three minutes are kept, or as many as fit in this memory.
  static constexpr std::size_t most_frames = std::size_t{60} * 60 * 3;
  static constexpr std::size_t most_bytes = 96 * megabyte;

  /// At frame 0.
  explicit Game(GameFile file);
  Game(Game&&) = delete;
  ~Game();

  const GameFile& file() const;
  /// Null if the code does not compile.
  const script::Program* program() const;
  const device::Gallery& gallery() const;
  /// The window's title, if the game has set one.
  const std::string& caption() const;

  /// Makes the frame after the last, unless the game ends first. Gives false if the budget was not
  /// enough; then call it again, and the input given first still holds.
  bool advance(const device::Input& input, Work& budget);
  /// Whether it has quit or failed, after its last frame.
  bool has_ended() const;
  const std::optional<Error>& error() const;
  /// Later frames, with their input, output and findings, never were.
  void forget_after(std::size_t number);

  /// Oldest first, and never empty. Their numbers run on without a gap.
  const std::deque<FramePointer>& frames() const;
  std::size_t first() const { return frames().front()->number; }
  std::size_t last() const { return frames().back()->number; }
  /// The nearest that is kept.
  const FramePointer& frame(std::size_t number) const;
  /// From frame 1, for playing the same keys to other code. It has the frame that failed, if any.
  const InputLog& inputs() const;
  /// What it has printed, up to a limit.
  const std::string& output() const;

  const std::string& name_of(ShapeId shape) const;
  std::optional<ShapeId> shape_named(std::string_view name) const;
  /// One that the frame draws, with its move since the frame before as its velocity.
  std::optional<scene::Body> body(std::size_t number, ShapeId shape) const;
  /// All that it draws, back to front.
  scene::Scene scene(std::size_t number) const;
  /// The frontmost that is within `reach` of the point, unless it is the backdrop.
  std::optional<ShapeId> shape_at(std::size_t number, Vec2 point, double reach) const;

  /// Traces the frames that look suspicious. Tells whether it has caught up with the last frame.
  bool look_for_findings(Work& budget);
  /// In order of frame.
  std::span<const Finding> findings() const;

  /// Runs a frame again with the trace on: one after `first`, up to `last`, or the one that failed.
  /// The job must be dropped before `forget_after`.
  Job<std::shared_ptr<const FrameTrace>> trace(std::size_t number) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hitbox::replay
