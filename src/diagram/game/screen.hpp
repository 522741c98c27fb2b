#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "device/gallery.hpp"
#include "diagram/game/field.hpp"
#include "diagram/stage.hpp"
#include "replay/game.hpp"

namespace hitbox::diagram {

/// What a picture of a learner's own game is made from.
struct ScreenSight {
  std::shared_ptr<const device::Gallery> gallery;
  replay::FramePointer frame;
  std::function<std::string(replay::ShapeId)> name_of;
  bool hitboxes = false;
  std::vector<replay::ShapeId> picked;  ///< These have their hitboxes and names in any case.
  std::optional<Rect> marked;           ///< The part of the screen that a stage shows.
};

/// One frame, with nothing marked. It keeps the game alive, and its names are for the game's
/// thread.
ScreenSight sight_of(const std::shared_ptr<const replay::Game>& game, std::size_t frame);

/// The frame as the game drew it. Of the options, it takes the area, the style and the invitation.
Field draw_screen(const ScreenSight& sight, const FieldOptions& options);

/// Adds a small picture of it, in the corner of the stage that has least to hide. Gives its place.
Rect add_small_screen(Stage& stage, const ScreenSight& sight, const Style& style);

}  // namespace hitbox::diagram
