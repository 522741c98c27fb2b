#pragma once

#include <array>
#include <span>

#include "diagram/camera.hpp"
#include "diagram/theme.hpp"
#include "scene/scene.hpp"

namespace hitbox::diagram {

/// A game's screen is dark in both the light and the dark theme.
struct ScreenColors {
  figure::Color sky;
  figure::Color scenery;  ///< The field's own look, and the score line.
  figure::Color ink;
  figure::Color hit;
  figure::Color wrong;
  std::array<figure::Color, scene::color_names.size()> bodies;

  figure::Color of(const scene::Body& body) const;
};

const ScreenColors& screen_colors(ThemeName name);

/// Bodies as pixel art, lit from above.
void add_sprites(figure::Figure& figure, std::span<const scene::Body* const> bodies,
                 const Camera& camera, const ScreenColors& colors);

/// The outline of what code can test: a sprite's is its box.
void add_hitbox(figure::Figure& figure, const scene::Body& body, const Camera& camera,
                figure::Stroke stroke);

/// Lit pixels as plain boxes, which over a large area cost far less than cells.
void add_backdrop(figure::Figure& figure, const geometry::Pixels& pixels, const Rect& area,
                  figure::Color color);

}  // namespace hitbox::diagram
