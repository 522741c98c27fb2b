#include "ui/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>

#include <imgui_impl_opengl3.h>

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

Painter::Painter() { ImGui_ImplOpenGL3_Init("#version 330 core"); }

Painter::~Painter() { ImGui_ImplOpenGL3_Shutdown(); }

void Painter::paint(Vec2 size) {
  ImGui_ImplOpenGL3_NewFrame();
  ImDrawData& data = *ImGui::GetDrawData();
  density_ = data.FramebufferScale.x;
  framebuffer_.bind(size);
  const figure::Figure paper{size, theme().paper};
  damage_.begin(size);
  gl::note_figure(damage_, paper, {});
  for (const ImDrawList* list : data.CmdLists) note(*list);
  changed_ = damage_.changed();

  figure_calls_.clear();
  for (ImDrawList* list : data.CmdLists) {
    confine(*list);
    // From here on ImGui works in device pixels, and upside down, as the framebuffer is.
    for (ImDrawVert& vertex : list->VtxBuffer) {
      vertex.pos = to_imgui(Vec2{vertex.pos.x * density_, size.y - vertex.pos.y * density_});
    }
  }
  data.DisplaySize = to_imgui(size);
  data.FramebufferScale = {1, 1};
  if (changed_ == std::vector{Rect::between({}, size)}) {
    for (const FigureCall& call : figure_calls_) renderer_.prepare(*call.figure, call.placement);
  }
  renderer_.draw(paper, {}, changed_);
  ImGui_ImplOpenGL3_RenderDrawData(&data);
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

void Painter::confine(ImDrawList& list) {
  ImVector<ImDrawCmd> commands;
  for (ImDrawCmd command : list.CmdBuffer) {
    const PlacedFigure* placed = figure_shown_by(command);
    if (placed == nullptr) {
      add_triangles(list, command, commands);
      continue;
    }
    const gl::Placement placement = placement_of(*placed, command);
    const Rect pixels = placement.pixels_of(Rect::between({}, placed->figure.size));
    if (std::ranges::none_of(changed_, [&](const Rect& area) { return area.overlaps(pixels); })) {
      continue;
    }
    command.UserCallbackData = &figure_calls_.emplace_back(this, &placed->figure, placement);
    command.UserCallback = [](const ImDrawList*, const ImDrawCmd* reached) {
      const auto& [painter, figure, where] = *static_cast<FigureCall*>(reached->UserCallbackData);
      painter->renderer_.draw(*figure, where, painter->changed_);
    };
    commands.push_back(command);
    command.UserCallback = ImGui::GetPlatformIO().DrawCallback_ResetRenderState;
    commands.push_back(command);
  }
  list.CmdBuffer.swap(commands);
}

/// One command for each changed area, from the first triangle that touches it to the last.
void Painter::add_triangles(const ImDrawList& list, const ImDrawCmd& command,
                            ImVector<ImDrawCmd>& commands) const {
  std::vector<Rect> triangles;
  for (unsigned first = 0; first < command.ElemCount; first += 3) {
    triangles.push_back(triangle_area(list, command, first));
  }
  const double height = framebuffer_.size().y;
  for (const Rect& changed : changed_) {
    const Rect area = changed.clipped(clip_of(command));
    if (area.w == 0 || area.h == 0) continue;
    const auto touches = [&](const Rect& triangle) { return triangle.overlaps(area); };
    const auto first = std::ranges::find_if(triangles, touches);
    if (first == triangles.end()) continue;
    const auto last = std::ranges::find_last_if(triangles, touches).begin();
    ImDrawCmd part = command;
    part.IdxOffset += 3 * static_cast<unsigned>(first - triangles.begin());
    part.ElemCount = 3 * static_cast<unsigned>(last - first + 1);
    const ImVec2 low = to_imgui(Vec2{area.x, height - area.bottom()});
    const ImVec2 high = to_imgui(Vec2{area.right(), height - area.y});
    part.ClipRect = {low.x, low.y, high.x, high.y};
    commands.push_back(part);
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
