#pragma once

#include <deque>
#include <optional>
#include <string>

#include "diagram/camera.hpp"
#include "diagram/theme.hpp"
#include "game/frame.hpp"

namespace hitbox::diagram {

struct FieldOptions {
  Rect area;  ///< In the figure, for the playing area and the score line.
  Style style;
  std::optional<std::size_t> selected;  ///< A body to outline.
  std::string invitation;    ///< Shown over the game, unless it has a message of its own.
  bool thumbnail = false;    ///< Leaves out the score line.
  std::optional<Rect> view;  ///< The part of the playing area to show; else all of it.
};

struct Field {
  figure::Figure figure;  ///< With no background, and as large as `area`'s far corner.
  Camera camera;          ///< Its area is the playing area.
  Rect screen;            ///< The playing area with the score line.
};

/// A frame of a game, as its player sees it.
Field draw_field(const game::Sight& sight, const FieldOptions& options);

/// The part of the playing area in which anything but a shot is, in any of these frames.
Rect action_in(const std::deque<game::FramePointer>& frames);

/// The living body that a press at `pointer` would grab. Small ones win, and count as `least_size`
/// pixels across.
std::optional<std::size_t> body_at(const game::Frame& frame, const Camera& camera, Vec2 pointer,
                                   double least_size);

/// "Score 120", or the game's own label.
std::string score_text(const scene::State& state);

}  // namespace hitbox::diagram
