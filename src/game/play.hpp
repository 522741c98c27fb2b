#pragma once

#include <cstddef>
#include <deque>
#include <optional>

#include "base/sizes.hpp"
#include "game/frame.hpp"
#include "game/frame_loop.hpp"

namespace hitbox::game {

/// Whether a game that pauses on `wanted` would pause at this frame.
bool stops_at(const Frame& frame, lesson::PauseOn wanted);

/// A game being played, with a history that can be rewound. Nothing here throws: a fault in the
/// code stops the game at its last good frame, with an `error`.
class Play {
 public:
  /// The history holds three minutes, or as much of them as fits in this memory.
  static constexpr std::size_t most_frames = frames_per_second * 60 * 3;
  static constexpr std::size_t most_bytes = 96 * megabyte;

  /// At frame 0, on the setup's scene.
  explicit Play(const lesson::Setup& setup);

  /// Goes on with the setup's code in place of the present. Later frames are forgotten.
  void set_code(const lesson::Setup& setup);
  /// Puts another scene in the present frame's place. Later frames are forgotten.
  void set_scene(scene::Scene scene);

  /// Makes the frame after the present one, in place of any later ones, and goes to it. Gives false
  /// if `budget` was not enough; then call it again, and the keys given first still hold.
  bool advance(const Keys& keys, Work budget = script::Limits{}.work);
  const std::optional<Error>& error() const { return error_; }

  /// Oldest first. Their numbers run on without a gap.
  const std::deque<FramePointer>& frames() const { return frames_; }
  std::size_t first() const { return frames_.front()->number; }
  std::size_t last() const { return frames_.back()->number; }
  std::size_t now() const { return now_; }
  const Frame& frame() const { return *frames_[now_ - first()]; }
  /// To the nearest frame that is kept.
  void go_to(std::size_t number);
  void forget_future();
  /// Whether the next frame is kept, and was made by the present code.
  bool can_replay() const { return recoded_at_ <= now_ && now_ < last(); }
  /// The nearest frame before (-1) or after (1) the present one that `stops_at` picks.
  std::optional<std::size_t> next_stop(lesson::PauseOn wanted, int direction) const;

 private:
  void keep(FramePointer frame);

  std::unique_ptr<FrameLoop> loop_;  ///< Null if the code does not compile.
  bool in_frame_ = false;
  std::optional<Error> error_;
  std::deque<FramePointer> frames_;
  std::size_t now_ = 0;
  std::size_t recoded_at_ = 0;  ///< The frames up to this one were made by earlier code.
  std::size_t bytes_ = 0;
};

/// The frames for a picture of `frames[index]`.
std::vector<FramePointer> frames_up_to(const std::deque<FramePointer>& frames, std::size_t index);

}  // namespace hitbox::game
