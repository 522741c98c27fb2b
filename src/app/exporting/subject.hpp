#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "diagram/slides.hpp"

namespace hitbox::app {

/// Frames of a game, for a GIF of play.
struct Recording {
  std::size_t frames = 0;
  double frames_per_second = 60;
  /// It is called from another thread, mostly in order, so it must own what it reads.
  std::function<diagram::Shot(std::size_t frame)> shot;
  Rect action;  ///< See `diagram::action_in`.
};

/// What is on screen, for exporting.
struct Subject {
  diagram::Shot shot;  ///< Its run need not be finished or traced; see also `Shot::screen`.
  diagram::ThemeName theme = diagram::ThemeName::Light;
  views::Language language = views::Language::Pseudocode;
  bool map = false;
  std::optional<Recording> recording;
  diagram::Layout layout = diagram::Layout::Slide;
};

}  // namespace hitbox::app
