#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "app/workbench/history.hpp"
#include "app/workbench/live_run.hpp"
#include "app/workbench/stepping.hpp"
#include "diagram/stage.hpp"
#include "reading/key_steps.hpp"
#include "reading/moment.hpp"

namespace hitbox::app {

constexpr double speed_for_every_step = 10;

/// What the pointer is doing on the stage.
enum class Hand { Free, Dragging, Painting };

/// One page as the user has it: its scene and code, their run, the step on show, and undo.
///
/// Changes that name the same `gesture`, with no other change or `end_gesture` between them, are
/// one undo.
class Workbench {
 public:
  explicit Workbench(lesson::Setup setup);

  const lesson::Setup& setup() const { return main_.draft().setup; }
  const scene::Scene& scene() const { return setup().scene; }
  const judge::Run& run() const { return *main_.shown(); }
  const std::optional<Error>& error() const { return main_.error(); }
  reading::Moment moment() const { return {main_.shown(), hidden ? 0 : step_, hidden}; }

  bool busy() const { return main_.busy() || (second_ && second_->busy()); }
  /// Gets on with the runs for a part of a frame.
  void work();

  /// Moves or reshapes a body as a hand would. A shape that no scene could hold is ignored.
  void move_body(std::size_t index, const scene::Body& body, std::string_view gesture);
  /// Changes the scene at a stroke, leaving no trail. If `change` throws, nothing is changed.
  void edit_scene(const std::function<void(scene::Scene&)>& change, std::string_view gesture = {});
  void set_rule(std::string rule_id, std::optional<lesson::Source> edited);
  /// It is no change of the user's, so it cannot be undone.
  void translate(std::shared_ptr<const lesson::Translation> translation);
  void set_code(std::optional<lesson::Source> edited, std::string_view gesture = {});
  void end_gesture() { gesture_.clear(); }
  /// Selects a body, if there is one, and begins to drag it.
  void grab(std::optional<std::size_t> body);
  /// Ends a drag or a stroke of paint. Painting goes on for as long as there is a `canvas`.
  void let_go();
  bool dragging() const { return hand == Hand::Dragging; }
  bool painting() const { return hand == Hand::Painting; }
  /// The sprite that is being painted, or null.
  const geometry::Sprite* canvas() const;

  /// Puts another scene on the stage, and fits the view to it.
  void show_scene(const scene::Scene& shown);
  /// Goes back to the scene that the page opened with.
  void reset();
  bool can_reset() const { return scene() != home; }

  bool can_undo() const { return history_.can_undo(); }
  bool can_redo() const { return history_.can_redo(); }
  void undo() { restore(history_.undo(snapshot())); }
  void redo() { restore(history_.redo(snapshot())); }

  bool comparing() const { return second_.has_value(); }
  /// The second rule, which gets every move that the first does.
  const lesson::Setup* second_setup() const { return second_ ? &second_->draft().setup : nullptr; }
  reading::Moment second_moment() const;
  void compare_with(std::optional<std::string> rule_id);

  std::size_t step() const { return step_; }
  std::size_t step_count() const { return run().step_count(); }
  bool at_end() const { return step_ >= step_count(); }
  const std::vector<reading::KeyStep>& key_steps() const { return key_steps_; }
  void go_to(std::size_t step);
  void go_to_end() { go_to(std::numeric_limits<std::size_t>::max()); }
  void pause_at(std::size_t step);
  void leap(Leap leap);
  /// Makes the run on show the one worth stepping through: that of the present code, and where
  /// drags keep their effects, of the last move that changed something.
  void prepare_to_step();
  void toggle_hidden();

  bool playing() const { return playback_.has_value(); }
  void pause();
  void toggle_playing();
  /// Takes the steps that the time has earned, at `speed` a second: key steps, or from
  /// `speed_for_every_step` all. It also carries on a move that is being watched. Gives how soon
  /// more is due.
  std::optional<double> play(double seconds, double speed);

  /// See `diagram::StageOptions::dial`. Stepping puts it away.
  std::optional<double> dial() const { return dial_; }
  bool has_dial() const;
  void set_dial(double value);
  void turn_dial(int direction);
  bool can_watch_move() const { return !hidden && diagram::move_times(run()); }
  bool watching() const { return watched_for_.has_value(); }
  void toggle_watching();

  std::optional<std::size_t> selected() const;
  void select(std::optional<std::size_t> body) { selected_ = body; }
  void look_at(Rect area) { view = area; }

  scene::Scene home;    ///< What `reset` goes back to.
  Rect view;            ///< See `diagram::Camera`.
  Rect first_view;      ///< The view that it opened with.
  bool hidden = false;  ///< Whether the outcome waits for a prediction.
  Hand hand = Hand::Free;

 private:
  struct Playback {
    /// The part of a step that has been earned. None until the first frame of play, whose time is
    /// that of the sleep before it.
    std::optional<double> credit;
  };
  struct Snapshot {
    Draft main;
    std::optional<Draft> second;
  };

  Snapshot snapshot() const;
  void restore(Snapshot state);
  void record(std::string_view gesture);
  std::optional<double> go_on_watching(double seconds);

  LiveRun main_;
  std::optional<LiveRun> second_;
  History<Snapshot> history_;
  std::string gesture_;
  Bookmark bookmark_;
  std::weak_ptr<const judge::Run> stepped_run_;  ///< The finished run that `step_` counts in.
  std::size_t step_ = 0;
  std::vector<reading::KeyStep> key_steps_;
  std::optional<Playback> playback_;
  std::optional<double> dial_;
  std::optional<double> watched_for_;  ///< In seconds.
  std::optional<std::size_t> selected_;
};

}  // namespace hitbox::app
