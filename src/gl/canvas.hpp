#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>

#include "figure/cells.hpp"
#include "figure/figure.hpp"
#include "gl/atlas.hpp"
#include "gl/batch.hpp"
#include "gl/masks.hpp"
#include "gl/renderer.hpp"

namespace hitbox::gl {

/// Turns items into quads. Boxes, circles and straight lines are worked out in a shader; glyphs and
/// free-form paths come as masks from FreeType.
class Canvas {
 public:
  void draw(const figure::Figure& figure, const Placement& placement);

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
  void draw(const figure::Text& text);
  void draw(const figure::Clip& clip);

  void draw_dashes(std::span<const Vec2> points, bool closed, const figure::Stroke& stroke);
  void draw_chain(std::span<const Vec2> points, bool closed, const figure::Stroke& stroke);
  void draw_mask(const Mask& mask, figure::Color color);
  void draw_cell_block(const figure::Cells& cells, const figure::CellRange& block,
                       const CellStyle& style);
  const StoredGlyph& stored_glyph(const figure::Glyph& glyph, double size, int quarters);
  Vec2 store_passing(const ByteBlock& block);

  Vec2 to_device(Vec2 point) const { return placement_.corner + point * placement_.scale; }
  Rect to_device(const Rect& rect) const {
    return Rect::between(to_device(rect.corner()), to_device(rect.far_corner()));
  }
  std::vector<Vec2> to_device(std::span<const Vec2> points) const;

  Atlas atlas_;
  Batch batch_;
  std::unordered_map<std::uint64_t, StoredGlyph> glyphs_;
  Placement placement_;
  Rect clip_;     ///< In the figure's pixels.
  Rect scissor_;  ///< In device pixels.
};

}  // namespace hitbox::gl
