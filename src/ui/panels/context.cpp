#include "ui/panels/context.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "diagram/prose.hpp"
#include "ui/widgets/keyboard.hpp"

namespace hitbox::ui {
namespace {

double within(double length, double room) { return std::min(std::round(length), room); }

/// "Step forward (PageDown)"
std::string command_tip(Do id) {
  const app::Command& named = command(id);
  if (named.keys.empty()) return std::string(named.title);
  return fmt::format("{} ({})", named.title, key_text(named));
}

}  // namespace

std::string control_id(Do id) { return fmt::format("command-{}", std::to_underlying(id)); }

std::optional<bool> switch_state(const app::Command& command, const App& app) {
  return command.checked ? std::optional(command.checked(app)) : std::nullopt;
}

ButtonStyle Context::styled_for(Do id, ButtonStyle style) const {
  const app::Command& named = command(id);
  style.enabled = named.available(app());
  style.checked = switch_state(named, app());
  style.primary = style.enabled && (style.primary || named.is_checked(app()));
  return style;
}

void Context::button(Do id, std::string_view text, ButtonStyle style) {
  const std::string tip = command_tip(id);
  if (style.tooltip.empty()) style.tooltip = tip;
  if (ui::button({control_id(id), text}, styled_for(id, style))) issue(id);
}

void Context::button(Do id, Icon icon, ButtonStyle style) {
  if (icon_button(icon, {control_id(id), command_tip(id)}, styled_for(id, style))) issue(id);
}

void Context::end_frame() {
  // A finger cannot hover, so what it tapped stays lit until the next touch.
  if (Touch::is_in_use() && !ImGui::IsMousePosValid() && !touch().has_strayed()) hovered_ = focus_;
  if (flush() || hovered_ != focus_) surface().wake_in(0);
  focus_ = std::exchange(hovered_, {});
}

Panel::Panel(const char* name, const Rect& area, Vec2 padding, ImGuiWindowFlags flags) {
  move_cursor(area.corner());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(padding.x), px(padding.y)});
  ImGui::BeginChild(name, to_imgui(Vec2{std::max(1.0, area.w), std::max(1.0, area.h)}),
                    ImGuiChildFlags_AlwaysUseWindowPadding, flags | ImGuiWindowFlags_NoBackground);
  ImGui::PopStyleVar();
}

Panel::~Panel() { ImGui::EndChild(); }

void begin_bare_window(const char* name, const Rect& area, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(to_imgui(area.corner()));
  ImGui::SetNextWindowSize(to_imgui(area.size()));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   no_scrolling | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar(3);
}

void fill_area(const Rect& area, figure::Color color) {
  surface().show({{area.size(), color}, area.corner()});
}

void rule_above(const Rect& area) {
  ImGui::GetWindowDrawList()->AddRectFilled(
      to_imgui(area.corner()), to_imgui(Vec2{area.right(), area.y + 1}), to_imgui(theme().border));
}

void rule_left_of(const Rect& area) {
  ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(Vec2{area.x - 1, area.y}),
                                            to_imgui(Vec2{area.x, area.bottom()}),
                                            to_imgui(theme().border));
}

void mark_stage(std::string_view name, const Rect& area, std::optional<reading::Moment> moment,
                const diagram::Camera& camera, Vec2 origin) {
  Landmark& stage = surface().mark(name, area, Role::Stage);
  stage.showing = false;
  stage.moment = std::move(moment);
  stage.camera = camera;
  stage.origin = origin;
}

void mark_listing(std::string_view name, const Rect& area, const reading::Moment& moment) {
  Landmark& listing = surface().mark(name, area, Role::Listing);
  listing.showing = false;
  listing.moment = moment;
}

void prose(const App& app, std::string_view markdown, double em) {
  if (markdown.empty()) return;
  std::vector<diagram::ProseLink> links;
  const diagram::ProseOptions options{&app.lesson(), app.platform.open_url ? &links : nullptr};
  ImGui::BeginGroup();
  const Rect area =
      picture(diagram::draw_prose(markdown, width_or_rest(0), figure_style(em), options));
  surface().mark_text(markdown, area, Role::Prose);
  for (int number = 0; const diagram::ProseLink& link : links) {
    move_cursor(area.corner() + link.area.corner());
    const std::string id = fmt::format("link {} {}", ++number, link.address);
    const std::string words = fmt::format("Open the link: {}", link.words);
    const Pressable press = pressable({id, words}, link.area.size());
    tooltip(link.address);
    if (press.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (press.pressed && !touch().has_strayed()) app.platform.open_url(link.address);
  }
  ImGui::EndGroup();
}

std::string with_quotes(std::string_view message) {
  std::string text;
  bool inside = false;
  for (const char letter : message) {
    if (letter == '`') {
      text += std::exchange(inside, !inside) ? "’" : "‘";
    } else {
      text += letter;
    }
  }
  return text;
}

Rect cut_top(Rect& area, double height) {
  const Rect strip{area.x, area.y, area.w, within(height, area.h)};
  area = {area.x, strip.bottom(), area.w, area.h - strip.h};
  return strip;
}

Rect cut_bottom(Rect& area, double height) {
  height = within(height, area.h);
  area.h -= height;
  return {area.x, area.bottom(), area.w, height};
}

Rect cut_left(Rect& area, double width) {
  const Rect strip{area.x, area.y, within(width, area.w), area.h};
  area = {strip.right(), area.y, area.w - strip.w, area.h};
  return strip;
}

Rect cut_right(Rect& area, double width) {
  width = within(width, area.w);
  area.w -= width;
  return {area.right(), area.y, width, area.h};
}

}  // namespace hitbox::ui
