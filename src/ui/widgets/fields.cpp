#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/words.hpp"
#include "ui/widgets/controls.hpp"

namespace hitbox::ui {
namespace {

std::string hidden_id(std::string_view name) { return fmt::format("##{}", name); }

/// Gives whether a request has changed the text.
bool finish_field(std::string_view name, Role role, std::string& text) {
  Landmark& marked = surface().mark_item(name, role);
  std::optional<Request> request = outline().take(Request::Kind::Set);
  if (request) text = std::move(request->text);
  outline().take(Request::Kind::Enter);
  marked.value = text;
  marked.typing = marked.showing && ImGui::IsItemActive();
  const bool has_ring = ImGui::GetIO().NavVisible;
  if (ImGui::IsItemActive() && !has_ring) paint_box(item_area(), {}, theme().accent, 6, 2);
  return request.has_value();
}

/// Takes a decimal comma as well, since that is what many number pads type.
std::optional<double> typed_number(std::string text) {
  std::erase(text, ' ');
  std::ranges::replace(text, ',', '.');
  const std::optional<double> number = parse_number<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

}  // namespace

bool number_field(std::string_view name, double& value, double width) {
  std::string text = fmt::format("{}", (std::round(value * 100) / 100) + 0.0);

  TextStyle style{figure::Face::Code, 14};
  while (style.size > 10 && text_size(text, style).x > width - px(6)) --style.size;
  const Vec2 room = Vec2{width, control_height()} - text_size(text, style);
  const TextScope scope(style);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      to_imgui(Vec2{std::max(2.0, std::floor(room.x / 2) - 1), room.y / 2}));
  ImGui::SetNextItemWidth(static_cast<float>(width));
  // ImGui reports a change in every frame in which what is typed differs from `text`, as "7." does.
  bool edited = false;
  const auto note_edit = [](ImGuiInputTextCallbackData* data) {
    *static_cast<bool*>(data->UserData) = true;
    return 0;
  };
  const bool differs = ImGui::InputText(
      hidden_id(name).c_str(), &text,
      ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackEdit, note_edit, &edited);
  const bool typed = differs && (edited || ImGui::IsKeyPressed(ImGuiKey_Escape));
  ImGui::PopStyleVar();
  const bool set = finish_field(name, Role::NumberField, text);
  const std::optional<double> number = typed || set ? typed_number(text) : std::nullopt;
  if (number) value = *number;
  return number.has_value();
}

bool text_field(std::string_view name, std::string& text, double width, std::string_view hint) {
  ImGui::SetNextItemWidth(static_cast<float>(width_or_rest(width)));
  const bool changed =
      ImGui::InputTextWithHint(hidden_id(name).c_str(), std::string(hint).c_str(), &text);
  const bool set = finish_field(name, Role::TextField, text);
  outline().last().hint = hint;
  return changed || set;
}

bool entered() {
  if (outline().take_entered()) return true;
  return ImGui::IsItemDeactivated() &&
         (ImGui::IsKeyPressed(ImGuiKey_Enter) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter));
}

}  // namespace hitbox::ui
