#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/games/finding_groups.hpp"
#include "app/games/inquiry.hpp"
#include "app/games/pace.hpp"
#include "app/games/rerun.hpp"
#include "diagram/game/screen.hpp"
#include "lesson/course.hpp"

namespace hitbox::app {

/// A learner's own game as they have it: playing or paused at a frame, with the shapes that they
/// have picked, what they have asked, and what their changes to the code have done.
class OwnPlay {
 public:
  /// It pauses at frame 1.
  OwnPlay(replay::GameFile file, lesson::Course course);

  /// With the latest code, which `game` may not have yet.
  const replay::GameFile& file() const { return file_; }
  const replay::Game& game() const { return *game_; }
  /// Frame 0 is not on the timeline, unless it is the only one.
  std::size_t first() const { return std::min(std::max<std::size_t>(game_->first(), 1), last()); }
  std::size_t now() const { return now_; }
  std::size_t last() const { return game_->last(); }
  /// Whether it has quit or failed, and this is its last frame.
  bool is_over() const { return game_->has_ended() && now_ == last(); }
  /// What the game had printed by now.
  std::string_view printed() const;
  diagram::ScreenSight sight() const;

  /// Plays, explains and searches for a part of a frame. Gives how soon there is more to do. Throws
  /// `Error` if a frame cannot be explained.
  std::optional<double> tick(double seconds);
  /// Whether the user is waiting for something.
  bool is_busy() const;

  bool is_running() const { return running_.has_value(); }
  /// Whether it runs, and for more than one frame.
  bool is_playing() const { return running_ && !running_->one_frame; }
  /// Whether it follows recorded frames, until the player takes over.
  bool is_replaying() const { return is_playing() && now_ < last(); }
  /// A key has been held since the game ran, so it must not start stepping through frames.
  bool is_steering() const { return steering_; }
  void run();
  void pause() { running_.reset(); }
  void step_frame();
  void go_to(std::size_t frame);
  void restart();
  const device::Input& held() const { return held_; }
  /// What the player's hands are doing now. A key or a button takes over a replay.
  void hold(const device::Input& input);

  /// Those of this frame, front first, and then those that the frame before was the last to draw.
  std::vector<replay::ShapeId> shapes() const;
  std::optional<replay::ShapeId> picked() const { return picked_; }
  /// The shape that the keyboard is on.
  std::optional<replay::ShapeId> pointed() const { return pointed_; }
  /// A second shape asks about the two. The same again, or none, lets go.
  void pick(std::optional<replay::ShapeId> shape);
  void point_at_next(int direction);

  /// Whether the frame can be run again: it is kept, as is the one before; or it is the failed one.
  bool can_ask(std::size_t frame, std::optional<replay::Pair> pair = {}) const;
  void ask(std::size_t frame, std::optional<replay::Pair> pair);
  /// The failed frame if the game stopped here, and else this one.
  std::size_t frame_to_step_into() const { return now_ + (is_over() && game_->error() ? 1 : 0); }
  const std::optional<Inquiry>& inquiry() const { return inquiry_; }
  /// Null unless a frame is being stepped through.
  const replay::Explanation* explanation() const;
  void go_to_step(std::size_t step);
  /// Lets go of the shapes too.
  void stop_asking();

  const std::vector<FindingGroup>& groups() const { return groups_; }
  /// After `delay` seconds with no other change, the same keys are played to this.
  void change(replay::GameFile file, double delay);
  /// The fault that keeps the latest code from being played at all. `game` is then of earlier code.
  const std::optional<Error>& refusal() const { return refusal_; }
  /// Whether a change is waiting to be played, or is being.
  bool is_catching_up() const { return delay_ || rerun_; }
  const std::optional<Rerun>& rerun() const { return rerun_; }
  /// Whether `groups` tell what a change has done.
  bool has_fates() const { return baseline_.has_value(); }
  /// Whether nothing has been done with the game since then.
  bool has_just_changed() const { return has_fates() && has_just_changed_; }

  double speed = 1;
  bool hitboxes = false;

 private:
  struct Running {
    bool one_frame = false;
    bool takes_over = false;
    Pace pace;
  };

  Pace::Frame go_on_a_frame(Clock::time_point until);
  device::Input take_input();
  std::optional<double> catch_up(double seconds);
  void take_rerun();
  void go_on_asking();
  bool search(Clock::duration time);
  void regroup();

  replay::GameFile file_;
  lesson::Course course_;
  std::shared_ptr<replay::Game> game_;
  std::size_t now_ = 0;

  std::optional<Running> running_;
  std::optional<device::Input> frame_input_;  ///< Of a frame that is half made.
  device::Input held_;
  device::Input tapped_;  ///< What has gone down since the last frame, and may be up again.
  bool steering_ = false;

  std::optional<replay::ShapeId> picked_;
  std::optional<replay::ShapeId> pointed_;
  std::optional<Inquiry> inquiry_;  ///< After `game_`, which its job reads.

  std::vector<FindingGroup> groups_;
  bool has_searched_ = true;  ///< Up to the last frame.
  std::optional<double> delay_;
  std::optional<Rerun> rerun_;
  std::optional<Error> refusal_;
  std::optional<Baseline> baseline_;
  /// What changes are being compared with, until the player makes a new frame. So half-typed code
  /// that fails at once does not lose the keys.
  std::optional<Baseline> recorded_;
  std::size_t reached_ = 0;  ///< By the last rerun.
  bool has_just_changed_ = false;
};

}  // namespace hitbox::app
