#pragma once

#include <optional>

#include "diagram/slides.hpp"

namespace hitbox::diagram {

/// The slide of a shot that has a `game`.
Job<figure::Slide> draw_game_slide(const Shot& shot, const SlideStyle& style);

/// How the page's game begins. Nothing if the page does not play, or the scene is not a game's.
std::optional<game::Sight> opening_sight(const lesson::Setup& setup);

}  // namespace hitbox::diagram
