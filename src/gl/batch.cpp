#include "gl/batch.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "figure/outline.hpp"

namespace hitbox::gl {
namespace {

constexpr std::size_t quads_per_upload = 4096;
/// Software OpenGL cuts a long call at places that part the halves of a quad, and then shades
/// triangles instead of rectangles, which takes half as long again.
constexpr std::size_t quads_per_call = suits_llvmpipe ? 8 : quads_per_upload;

std::array<Vec2, 4> corners_of(const Rect& rect) {
  return {rect.corner(), {rect.right(), rect.y}, rect.far_corner(), {rect.x, rect.bottom()}};
}

std::array<float, 4> floats(Vec2 a, Vec2 b) {
  return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(b.x),
          static_cast<float>(b.y)};
}

}  // namespace

Batch::Batch() {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.name());
  describe_attribute(0, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, places));
  describe_attribute(1, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, shape));
  describe_attribute(2, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, fill));
  describe_attribute(3, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, stroke));

  std::vector<std::uint16_t> indexes;
  for (std::size_t quad = 0; quad < quads_per_upload; ++quad) {
    for (const int corner : {0, 1, 2, 0, 2, 3}) {
      indexes.push_back(static_cast<std::uint16_t>(4 * quad + corner));
    }
  }
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_.name());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indexes) * 2, indexes.data(), GL_STATIC_DRAW);
}

void Batch::begin(Vec2 framebuffer_size) {
  framebuffer_size_ = framebuffer_size;
  glDisable(GL_SCISSOR_TEST);
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.name());
}

std::optional<Rect> Batch::clip_to(std::span<const Rect> areas, const Rect& limit) {
  clips_.clear();
  std::optional<Rect> whole;
  for (const Rect& area : areas) {
    const Rect clip = area.clipped(limit);
    if (clip.w == 0 || clip.h == 0) continue;
    clips_.push_back(clip);
    whole = whole.value_or(clip).united(clip);
  }
  return whole;
}

void Batch::add_shape(const Shape& shape) {
  // The middle of a large shape is left out, or filled by the far cheaper flat program.
  const double worth_parting = shape.fill.a > 0 ? 128 : 24;
  const double edge = shape.stroke_width / 2 + 0.5;
  const Rect box = Rect::around({}, shape.half_size * 2);
  const Rect outer = box.grown(edge);
  // A rounded corner cuts less than a third of its radius into the box.
  const Rect middle = box.grown(-edge - shape.radius / 3 - 0.5);
  if (shape.x_axis != Vec2{1, 0} || std::min(middle.w, middle.h) < 4 ||
      middle.w * middle.h < worth_parting * worth_parting) {
    add_part(shape, outer);
    return;
  }
  const Rect placed = figure::on_whole_pixels(middle.moved(shape.center));
  const Rect inner = placed.moved(-shape.center);
  fill({&placed, 1}, shape.fill);
  add_part(shape, Rect::between(outer.corner(), {outer.right(), inner.y}));
  add_part(shape, Rect::between({outer.x, inner.bottom()}, outer.far_corner()));
  add_part(shape, Rect::between({outer.x, inner.y}, {inner.x, inner.bottom()}));
  add_part(shape, Rect::between({inner.right(), inner.y}, {outer.right(), inner.bottom()}));
}

void Batch::add_part(const Shape& shape, const Rect& part) {
  const Vec2 y_axis{-shape.x_axis.y, shape.x_axis.x};
  std::array<Vec2, 4> corners = corners_of(part);
  for (Vec2& corner : corners) corner = shape.center + shape.x_axis * corner.x + y_axis * corner.y;
  const Rect area = figure::bounds(corners);
  const bool upright = shape.x_axis.x == 0 || shape.x_axis.y == 0;
  for (const Rect& clip : clips_) {
    if (!clip.overlaps(area)) continue;
    if (std::ranges::any_of(masked_areas_, [&](const Rect& mask) { return mask.overlaps(area); })) {
      flush();
    }
    if (upright) {
      add_shape_quad(shape, corners_of(area.clipped(clip)));
      continue;
    }
    const figure::Chain fan = figure::clip_polygon({corners.begin(), corners.end()}, clip);
    for (std::size_t at = 1; at + 1 < fan.size(); at += 2) {
      add_shape_quad(shape, {fan[0], fan[at], fan[at + 1], fan[std::min(at + 2, fan.size() - 1)]});
    }
  }
}

void Batch::add_shape_quad(const Shape& shape, const std::array<Vec2, 4>& corners) {
  const auto numbers = floats(shape.half_size, {shape.radius, shape.stroke_width / 2});
  for (const Vec2 corner : corners) {
    const Vec2 local{dot(shape.x_axis, corner - shape.center),
                     cross(shape.x_axis, corner - shape.center)};
    shapes_.push_back({floats(corner, local), numbers, shape.fill, shape.stroke});
  }
}

void Batch::add_mask(const Rect& area, Vec2 texel, figure::Color color) {
  constexpr double word_space = 32;
  if (!add_textured(masks_, area, {texel.x, texel.y, area.w, area.h}, color)) return;
  const Rect reach{area.x - word_space, area.y, area.w + word_space, area.h};
  if (!masked_areas_.empty() && masked_areas_.back().overlaps(reach)) {
    masked_areas_.back() = masked_areas_.back().united(area);
  } else {
    masked_areas_.push_back(area);
  }
}

void Batch::add_cells(const Rect& area, const Rect& texels, const CellStyle& style) {
  std::vector<Vertex> quads;
  if (!add_textured(quads, area, texels, {})) return;
  for (Vertex& vertex : quads) {
    vertex.shape = floats(style.inside, {style.hatch_spacing, style.hatch_offset});
  }
  flush();
  cells_program_.use();
  glUniform2uiv(cells_program_.uniform("palette"), static_cast<int>(style.palette.size()),
                style.palette[0].data());

  draw(cells_program_, quads);
}

void Batch::add_picture(const Rect& area) {
  std::vector<Vertex> quads;
  add_textured(quads, area, {0, 0, 1, 1}, figure::Color::hex(0xFFFFFF));
  draw(picture_program_, quads);
}

bool Batch::add_textured(std::vector<Vertex>& vertices, const Rect& area, const Rect& texels,
                         figure::Color color) const {
  const std::size_t count = vertices.size();
  for (const Rect& clip : clips_) {
    const Rect seen = area.clipped(clip);
    if (seen.w == 0 || seen.h == 0) continue;
    for (const Vec2 corner : corners_of(seen)) {
      const Vec2 texel{texels.x + (corner.x - area.x) * texels.w / area.w,
                       texels.y + (corner.y - area.y) * texels.h / area.h};
      vertices.push_back({floats(corner, texel), {}, color});
    }
  }
  return vertices.size() > count;
}

void Batch::fill(std::span<const Rect> areas, figure::Color color) {
  std::vector<Vertex> quads;
  for (const Rect& area : areas) add_textured(quads, area, {}, {});
  if (quads.empty() || color.a == 0) return;
  flush();
  flat_program_.use();
  const float share = color.a / 255.0F / 255.0F;
  glUniform4f(flat_program_.uniform("premultiplied"), color.r * share, color.g * share,
              color.b * share, 255 * share);
  if (color.a == 255) glDisable(GL_BLEND);
  draw(flat_program_, quads);
  glEnable(GL_BLEND);
  // Software OpenGL takes its fast path only where nothing else is queued for the same pixels.
  if (suits_llvmpipe) glFlush();
}

void Batch::flush() {
  draw(shape_program_, shapes_);
  draw(mask_program_, masks_);
  masked_areas_.clear();
}

void Batch::draw(Program& program, std::vector<Vertex>& vertices) const {
  if (vertices.empty()) return;
  program.use();
  glUniform2f(program.uniform("framebuffer"), static_cast<float>(framebuffer_size_.x),
              static_cast<float>(framebuffer_size_.y));
  for (std::size_t first = 0; first < vertices.size(); first += 4 * quads_per_upload) {
    const std::size_t count = std::min(4 * quads_per_upload, vertices.size() - first);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(count * sizeof(Vertex)), &vertices[first],
                 GL_STREAM_DRAW);
    for (std::size_t quad = 0; quad < count / 4; quad += quads_per_call) {
      glDrawElements(GL_TRIANGLES, static_cast<int>(6 * std::min(quads_per_call, count / 4 - quad)),
                     GL_UNSIGNED_SHORT, buffer_offset(6 * quad * sizeof(std::uint16_t)));
    }
  }
  vertices.clear();
}

}  // namespace hitbox::gl
