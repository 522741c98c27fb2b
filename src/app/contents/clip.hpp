#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/contents/guide.hpp"
#include "base/job.hpp"
#include "diagram/theme.hpp"
#include "game/frame.hpp"
#include "judge/run.hpp"

namespace hitbox::app {

/// A few seconds of a page going wrong, made by running its own rule on its own scene.
class Clip {
 public:
  /// Throws `Error` if the plan does not suit its page.
  static Job<Clip> make(lesson::Course course, ClipPlan plan);

  double seconds() const { return seconds_; }
  /// From `seconds` on, it is the last picture, which tells the most.
  figure::Figure draw(double time, Vec2 size, const diagram::Style& style) const;

 private:
  figure::Figure draw_play(double share, const Rect& area, const diagram::Style& style) const;
  figure::Figure draw_drag(double share, const Rect& area, const diagram::Style& style) const;

  // It has one or the other.
  std::vector<game::FramePointer> frames_;
  std::vector<std::shared_ptr<const judge::Run>> runs_;
  std::optional<Rect> view_;
  double seconds_ = 0;
};

}  // namespace hitbox::app
