#pragma once

#include <optional>

#include "diagram/stage.hpp"

namespace hitbox::ui {

/// Eases a stage from one step of a run to another, and from one view to the next. What the hand
/// does is shown at once.
class Easing {
 public:
  /// Gives the figure to show in this frame, where `figure` is that of the moment.
  figure::Figure follow(figure::Figure figure, const reading::Moment& moment,
                        const diagram::StageOptions& options, bool is_wanted);

 private:
  struct Shown {
    std::weak_ptr<const judge::Run> run;
    std::size_t step = 0;
    bool hidden = false;
    diagram::StageOptions options;
    int frame = 0;
  };

  std::optional<Shown> shown_;
  std::optional<figure::Figure> from_;
  double began_ = 0;
};

}  // namespace hitbox::ui
