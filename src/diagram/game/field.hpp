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

/// Pixel art looks best at a whole scale, so that is taken when it wastes little room.
double pixel_scale(Vec2 field, Vec2 room);
/// On whole pixels, and at least one of them.
Rect rounded_place(Vec2 center, Vec2 size);
/// Words over the playing area: the game's own are large, and an invitation is not.
void add_message(Field& field, const std::string& text, const Style& style, bool is_games_own);

/// The part of the playing area in which anything but a shot is, in any of these frames.
Rect action_in(const std::deque<game::FramePointer>& frames);

/// The living body that a press at `pointer` would grab. Small ones win, and count as `least_size`
/// pixels across.
std::optional<std::size_t> body_at(const game::Frame& frame, const Camera& camera, Vec2 pointer,
                                   double least_size);

/// "Score 120", or the game's own label.
std::string score_text(const scene::State& state);

}  // namespace hitbox::diagram
