#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>

#include "figure/cells.hpp"
#include "figure/figure.hpp"
#include "gl/atlas.hpp"
#include "gl/batch.hpp"
#include "gl/framebuffer.hpp"
#include "gl/masks.hpp"
#include "gl/pictures.hpp"
#include "gl/placement.hpp"

namespace hitbox::gl {

/// Draws figures with OpenGL. Boxes, circles and straight lines are worked out in a shader; glyphs
/// and free-form paths come as masks from FreeType. It needs a `Window` for as long as it lives.
class Renderer {
 public:
  explicit Renderer(const Framebuffer& target) : target_(target) {}

  /// Draws at once, over what is there, and only inside `areas`. Those lie on whole pixels of the
  /// target, which must be bound, and do not overlap. An opaque background costs next to nothing,
  /// even on software OpenGL, so an empty figure is the way to paint a panel.
  ///
  /// It sets the OpenGL state that it needs and restores none.
  void draw(const figure::Figure& figure, const Placement& placement, std::span<const Rect> areas);
  /// Stores the glyphs that drawing will need. `draw` does so too, but then software OpenGL must
  /// first finish all that it has been given.
  void prepare(const figure::Figure& figure, const Placement& placement);

 private:
  struct StoredGlyph {
    Rect area;  ///< From its origin.
    Vec2 texel;
  };

  void draw(const figure::Box& box);
  void draw(const figure::Circles& circles);
  void draw(const figure::Path& path);
  void draw(const figure::Lines& lines);
  void draw(const figure::Cells& cells);
  void draw(const figure::Picture& picture);
  void draw(const figure::Text& text);

  void draw_dashes(std::span<const Vec2> points, bool closed, const figure::Stroke& stroke);
  void draw_chain(std::span<const Vec2> points, bool closed, const figure::Stroke& stroke);
  void draw_mask(const Mask& mask, figure::Color color);
  void draw_cell_block(const figure::Cells& cells, const figure::CellRange& block,
                       const CellStyle& style);
  const StoredGlyph& stored_glyph(const figure::Glyph& glyph, double size, int quarters);
  Vec2 store_passing(const ByteBlock& block);

  std::vector<Vec2> to_device(std::span<const Vec2> points) const;

  const Framebuffer& target_;
  Atlas atlas_;
  Batch batch_;
  PictureTextures pictures_;
  std::unordered_map<std::uint64_t, StoredGlyph> glyphs_;
  Placement placement_;
  Rect clip_;  ///< Of the item being drawn, in the figure's pixels.
  Rect view_;  ///< Round all of that item that is to be drawn, in device pixels.
};

}  // namespace hitbox::gl
