#include "ui/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>

#include "figure/outline.hpp"
#include "gl/figure_damage.hpp"

namespace hitbox::ui {
namespace {

std::array<ImDrawVert, 3> triangle_at(const ImDrawList& list, const ImDrawCmd& command,
                                      unsigned first) {
  const ImDrawIdx* indexes = list.IdxBuffer.Data + command.IdxOffset + first;
  const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
  return {vertices[indexes[0]], vertices[indexes[1]], vertices[indexes[2]]};
}

}  // namespace

void Painter::paint(Vec2 size) {
  const ImDrawData& data = *ImGui::GetDrawData();
  density_ = data.FramebufferScale.x;
  triangles_.follow_textures(*data.Textures);
  framebuffer_.bind(size);
  const figure::Figure paper{size, theme().paper};
  damage_.begin(size);
  gl::note_figure(damage_, paper, {});
  for (const ImDrawList* list : data.CmdLists) note(*list);
  changed_ = damage_.changed();

  if (changed_ == std::vector{Rect::between({}, size)}) {
    for (const ImDrawList* list : data.CmdLists) prepare(*list);
  }
  renderer_.draw(paper, {}, changed_);
  for (const ImDrawList* list : data.CmdLists) draw(*list);
}

void Painter::note(const ImDrawList& list) {
  for (const ImDrawCmd& command : list.CmdBuffer) {
    if (const PlacedFigure* placed = figure_shown_by(command)) {
      gl::note_figure(damage_, placed->figure, placement_of(*placed, command));
      continue;
    }
    const Rect clip = clip_of(command);
    const auto texture = static_cast<std::uint64_t>(command.TexRef._TexData->UniqueID);
    const gl::Look setting = gl::Look().with(clip).with(density_).with(texture);
    for (unsigned first = 0; first < command.ElemCount; first += 3) {
      const std::array triangle = triangle_at(list, command, first);
      damage_.note(triangle_area(list, command, first).clipped(clip),
                   setting.with(std::as_bytes(std::span(triangle))));
    }
  }
}

void Painter::prepare(const ImDrawList& list) {
  for (const ImDrawCmd& command : list.CmdBuffer) {
    if (const PlacedFigure* placed = figure_shown_by(command))
      renderer_.prepare(placed->figure, placement_of(*placed, command));
  }
}

void Painter::draw(const ImDrawList& list) {
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const PlacedFigure* placed = figure_shown_by(command);
    if (placed == nullptr) {
      draw_triangles(list, command);
      continue;
    }
    const gl::Placement placement = placement_of(*placed, command);
    const Rect pixels = placement.pixels_of(Rect::between({}, placed->figure.size));
    if (std::ranges::any_of(changed_, [&](const Rect& area) { return area.overlaps(pixels); }))
      renderer_.draw(placed->figure, placement, changed_);
  }
}

void Painter::draw_triangles(const ImDrawList& list, const ImDrawCmd& command) {
  std::vector<ImDrawVert> vertices;
  for (const Rect& changed : changed_) {
    const Rect area = changed.clipped(clip_of(command));
    if (area.w == 0 || area.h == 0) continue;
    vertices.clear();
    for (unsigned first = 0; first < command.ElemCount; first += 3) {
      if (triangle_area(list, command, first).overlaps(area))
        vertices.append_range(triangle_at(list, command, first));
    }
    if (!vertices.empty())
      triangles_.draw(vertices, *command.TexRef._TexData, area, framebuffer_.size() / density_);
  }
}

gl::Placement Painter::placement_of(const PlacedFigure& placed, const ImDrawCmd& command) const {
  const Vec2 corner{std::round(placed.corner.x * density_), std::round(placed.corner.y * density_)};
  return {corner, placed.magnification * density_, clip_of(command)};
}

Rect Painter::clip_of(const ImDrawCmd& command) const {
  const ImVec4 clip = command.ClipRect;
  return figure::on_whole_pixels(
      Rect::between(Vec2{clip.x, clip.y} * density_, Vec2{clip.z, clip.w} * density_));
}

Rect Painter::triangle_area(const ImDrawList& list, const ImDrawCmd& command,
                            unsigned first) const {
  const auto [a, b, c] = triangle_at(list, command, first);
  const auto [left, right] = std::minmax({a.pos.x, b.pos.x, c.pos.x});
  const auto [top, bottom] = std::minmax({a.pos.y, b.pos.y, c.pos.y});
  return Rect::between(Vec2{left, top} * density_, Vec2{right, bottom} * density_);
}

}  // namespace hitbox::ui
