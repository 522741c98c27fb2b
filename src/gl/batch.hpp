#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "figure/figure.hpp"
#include "gl/objects.hpp"

namespace hitbox::gl {

/// A rounded box in device pixels, as shaders/shape.frag draws it.
struct Shape {
  Vec2 center;
  Vec2 half_size;
  double radius = 0;
  figure::Color fill;
  figure::Color stroke;
  double stroke_width = 0;
  Vec2 x_axis{1, 0};
};

/// What shaders/cells.frag needs besides the inks.
struct CellStyle {
  std::array<std::array<GLuint, 2>, 32> palette{};
  Vec2 inside;
  double hatch_spacing = 0;
  double hatch_offset = 0;
};

/// Collects quads and draws them in few calls, since each change of program is costly. Shapes go
/// first and masks second, for as long as no shape comes that must cover a mask. Quads are clipped
/// here, since a change of scissor would end the call too.
class Batch {
 public:
  Batch();

  /// Takes over the OpenGL state.
  void begin(Vec2 framebuffer_size);
  /// Confines what is added next to the parts of `areas` that are inside `limit`, and gives the box
  /// round those. All lie on whole pixels, and the areas must not overlap.
  std::optional<Rect> clip_to(std::span<const Rect> areas, const Rect& limit);
  void add_shape(const Shape& shape);
  /// The part of the atlas from `texel`, pixel for pixel.
  void add_mask(const Rect& area, Vec2 texel, figure::Color color);
  void add_cells(const Rect& area, const Rect& texels, const CellStyle& style);
  /// Draws at once, from the texture that is bound.
  void add_picture(const Rect& area);
  /// Paints large areas, which must lie on whole pixels, at once.
  void fill(std::span<const Rect> areas, figure::Color color);
  /// Draws all that is waiting.
  void flush();

 private:
  struct Vertex {
    std::array<float, 4> places;
    std::array<float, 4> shape;
    figure::Color fill;
    figure::Color stroke;
  };

  /// `part` is measured from the shape's centre, along its own axes.
  void add_part(const Shape& shape, const Rect& part);
  void add_shape_quad(const Shape& shape, const std::array<Vec2, 4>& corners);
  /// Tells whether any of it is inside the clip.
  bool add_textured(std::vector<Vertex>& vertices, const Rect& area, const Rect& texels,
                    figure::Color color) const;
  void draw(Program& program, std::vector<Vertex>& vertices) const;

  Program shape_program_{"shape.vert", "shape.frag"};
  Program mask_program_{"atlas.vert", "mask.frag"};
  Program cells_program_{"cells.vert", "cells.frag"};
  Program picture_program_{"atlas.vert", "picture.frag"};
  Program flat_program_{"atlas.vert", "flat.frag"};
  Object layout_{glGenVertexArrays, glDeleteVertexArrays};
  Object vertex_buffer_{glGenBuffers, glDeleteBuffers};
  Object index_buffer_{glGenBuffers, glDeleteBuffers};
  Vec2 framebuffer_size_;
  std::vector<Rect> clips_;
  std::vector<Vertex> shapes_;
  std::vector<Vertex> masks_;
  std::vector<Rect> masked_areas_;  ///< Together they cover `masks_`, a line of text to each.
};

}  // namespace hitbox::gl
