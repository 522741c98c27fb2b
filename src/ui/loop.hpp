#pragma once

#include <limits>

#include "ui/painter.hpp"
#include "ui/shell.hpp"

namespace hitbox::ui {

constexpr double never = std::numeric_limits<double>::infinity();

/// Decides when there is a reason to make a frame or to work, for a window and a page alike. They
/// own the clock, which counts seconds, and sleep until then.
class Loop {
 public:
  explicit Loop(const app::Controller& controller) : shell_(controller) {}

  Shell& shell() { return shell_; }
  const App& app() const { return app_; }

  /// Something has changed that ImGui's input does not show.
  void wake() { frames_owed_ = frames_to_settle; }
  static bool has_input();
  /// Whether some input or change has yet to show its whole effect.
  bool is_unsettled() const { return frames_owed_ > 0 || has_input(); }
  /// These may be past, or `never`.
  double next_frame() const;
  double next_work() const;

  /// Makes a frame, up to ImGui's draw data.
  void frame(double now, double monitor_scale);
  /// Paints that frame, and takes the screenshot if one was asked for.
  void paint(Painter& painter, Vec2 size);
  /// Gives a slice to the jobs that have no thread. A moment after a frame it also keeps the user's
  /// work, and then gives true.
  bool work(double now);
  /// Whether something is being dragged or played.
  bool is_in_motion() const;

 private:
  /// ImGui answers some input a frame late, and sizes a new popup over two.
  static constexpr int frames_to_settle = 3;

  Shell shell_;
  app::Controller& controller_ = shell_.controller();
  const App& app_ = controller_.app();
  int frames_owed_ = frames_to_settle;
  double next_frame_ = never;
  double next_autosave_ = 0;
};

}  // namespace hitbox::ui
