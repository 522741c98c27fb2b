#include "ui/widgets/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui_internal.h>

namespace hitbox::ui {
namespace {

constexpr double tooltip_delay = 0.45;

struct PaintedButton {
  Pressable press;
  figure::Color ink;
};

PaintedButton button_ground(const Name& name, Vec2 fitted, const ButtonStyle& style) {
  ImGui::BeginDisabled(!style.enabled);
  const Pressable press = pressable(name, {style.size.x > 0 ? style.size.x : fitted.x,
                                           style.size.y > 0 ? style.size.y : fitted.y});
  outline().last().checked = style.checked;
  const double stress = press.held ? 0.2 : (press.hovered ? 0.1 : 0);
  if (style.primary) {
    paint_box(press.area, mixed(theme().accent, theme().ink, stress * 1.5));
  } else {
    paint_box(press.area, mixed(theme().paper, theme().accent, stress),
              press.hovered ? theme().accent : theme().border);
  }
  ImGui::EndDisabled();
  if (style.primary) return {press, theme().on_color};
  return {press, style.enabled ? theme().ink : mixed(theme().ink, theme().paper, 0.6)};
}

/// `edge` is in the window's own coordinates; 0 is its right edge.
void wrapped_text(std::string_view text, const TextStyle& style, float edge) {
  const TextScope scope(style);
  ImGui::PushTextWrapPos(edge);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  surface().mark_text(text, item_area()).news = style.color == theme().bad;
}

/// What looks like a heading is one.
Role role_of_text(const TextStyle& style) {
  const bool stands_out = style.size >= 16 || style.color == theme().accent;
  return style.face == figure::Face::Bold && stands_out ? Role::Heading : Role::Text;
}

Rect reserve(std::string_view text, Vec2 size, Role role) {
  ImGui::Dummy(to_imgui(size));
  surface().mark_item({"", text}, role);
  return item_area();
}

bool is_rested_on() {
  if (ImGui::IsAnyMouseDown() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
    return false;
  const double wait = tooltip_delay - ImGui::GetCurrentContext()->MouseStationaryTimer;
  if (wait > 0) surface().wake_in(wait);
  return wait <= 0;
}

bool is_asked_about() {
  const std::optional<Vec2> at = touch().asked_at();
  if (!at || !item_area().contains(*at) || !touch().landed_in_current_window()) return false;
  if (touch().long_pressed()) touch().take_press();
  return true;
}

void place_clear_of_finger(double width) {
  const Rect item = item_area();
  const double rightmost = ImGui::GetIO().DisplaySize.x - width - px(4);
  const bool above = item.y > px(110);
  const Vec2 at{std::max<double>(px(4), std::min(item.center().x - width / 2, rightmost)),
                above ? item.y - px(12) : item.bottom() + px(24)};
  ImGui::SetNextWindowPos(to_imgui(at), ImGuiCond_Always, {0, above ? 1.0F : 0.0F});
}

}  // namespace

bool any_popup_open() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

Vec2 pointer() { return from_imgui(ImGui::GetMousePos()); }

bool pointer_moved() { return from_imgui(ImGui::GetIO().MouseDelta) != Vec2{}; }

void move_cursor(Vec2 to) { ImGui::SetCursorScreenPos(to_imgui(to)); }

Rect item_area() {
  return Rect::between(from_imgui(ImGui::GetItemRectMin()), from_imgui(ImGui::GetItemRectMax()));
}

double width_or_rest(double width) {
  return width > 0 ? width : std::max(1.0F, ImGui::GetContentRegionAvail().x);
}

void align_right(double width) {
  ImGui::SameLine();
  const double spare = std::max(0.0, ImGui::GetContentRegionAvail().x - width);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + static_cast<float>(spare));
}

void flow(double width) {
  ImGui::SameLine(0, px(6));
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

Pressable pressable(const Name& name, Vec2 size, Role role) {
  // The name may be a user's, and as a label ImGui would drop what comes before any "###".
  ImGui::PushID(static_cast<int>(ImHashData(name.id.data(), name.id.size())));
  const bool pressed = ImGui::InvisibleButton(
      "Control", to_imgui(Vec2{std::max(1.0, size.x), std::max(1.0, size.y)}),
      ImGuiButtonFlags_EnableNav);
  ImGui::PopID();
  surface().mark_item(name, role);
  return {item_area(), pressed || outline().take(Request::Kind::Press), ImGui::IsItemHovered(),
          ImGui::IsItemActive()};
}

std::optional<std::size_t> slider_stands(std::size_t now, std::size_t least, std::size_t most) {
  const Landmark::Range range{static_cast<double>(least), static_cast<double>(most),
                              static_cast<double>(now)};
  outline().last().range = range;
  return outline().take(Request::Kind::Set).transform([&](const Request& request) {
    return static_cast<std::size_t>(std::clamp(request.number, range.least, range.most));
  });
}

void label(std::string_view text, const TextStyle& style) {
  paint_text(reserve(text, text_size(text, style), role_of_text(style)), text, style);
}

void label_at(const Rect& area, std::string_view text, const TextStyle& style, double align) {
  surface().mark_text(text, area, role_of_text(style)).news = style.color == theme().bad;
  paint_text(area, text, style, align);
}

void caption(std::string_view text, const TextStyle& style, double width) {
  paint_text(reserve(text, {width > 0 ? width : text_size(text, style).x, control_height()},
                     role_of_text(style)),
             text, style);
}

void form_label(std::string_view text) {
  caption(text, quiet_text(), px(72));
  outline().last().role = Role::Label;
  ImGui::SameLine();
}

void paragraph(std::string_view text, const TextStyle& style) {
  if (!text.empty()) wrapped_text(text, style, 0);
}

void badge(std::string_view text, figure::Color color) {
  const TextStyle style = bold_text(13, theme().on_color);
  const Rect area = reserve(text, text_size(text, style) + Vec2{px(14), px(7)}, Role::Text);
  paint_box(area, color, {}, 5);
  paint_text(area, text, style, 0.5);
}

void tooltip(std::string_view text) {
  if (!text.empty()) outline().last().hint = text;
  if (text.empty() || !(Touch::is_in_use() ? is_asked_about() : is_rested_on())) return;
  const TextStyle style{.size = 13.5, .color = theme().paper};
  const double screen = ImGui::GetIO().DisplaySize.x;
  const auto width = std::min<double>({text_size(text, style).x + 1, px(340), screen - px(26)});
  if (Touch::is_in_use()) place_clear_of_finger(width + px(18));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(9), px(6)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
  ImGui::PushStyleColor(ImGuiCol_PopupBg, to_imgui(theme().ink));
  if (ImGui::BeginTooltip()) {
    if (ImGui::IsWindowAppearing()) surface().wake_in(0);
    wrapped_text(text, style, ImGui::GetCursorPosX() + static_cast<float>(width));
    ImGui::EndTooltip();
  }
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
}

double control_height() { return layout().touch ? px(44) : std::round(px(15) * 1.121) + 2 * px(6); }

double button_width(std::string_view text) {
  return std::max(text_size(text, bold_text()).x + 2 * px(10), control_height());
}

bool button(const Name& name, const ButtonStyle& style) {
  const auto [press, ink] = button_ground(name, {button_width(name.text), control_height()}, style);
  paint_text(press.area.grown(-px(3)), name.text, bold_text(15, ink), 0.5);
  tooltip(style.tooltip);
  return press.pressed;
}

bool icon_button(Icon icon, const Name& name, const ButtonStyle& style) {
  const auto [press, ink] = button_ground(name, {control_height(), control_height()}, style);
  paint_icon(icon, press.area.center(), press.area.h * 0.46, ink);
  tooltip(style.tooltip.empty() ? name.text : style.tooltip);
  return press.pressed;
}

bool checkbox(const Name& name, bool& value) {
  const double side = px(18);
  const double indent = side + px(8);
  const Pressable press =
      pressable(name, {indent + text_size(name.text).x, control_height()}, Role::Checkbox);
  if (press.pressed) value = !value;
  outline().last().checked = value;
  const Rect box = Rect::around({press.area.x + side / 2, press.area.center().y}, {side, side});
  paint_box(box, value ? theme().accent : theme().paper,
            value || press.hovered ? theme().accent : theme().quiet, 4);
  if (value) paint_icon(Icon::Tick, box.center(), side * 0.7, theme().on_color);
  paint_text(press.area.moved({indent, 0}), name.text, {});
  return press.pressed;
}

double scroller_width() { return layout().touch || Touch::is_in_use() ? 0 : px(24); }

bool scroller(const Rect& area, double height, double& scroll) {
  if (height <= area.h || area.h <= 0) return false;
  const double before = std::clamp(scroll, 0.0, height - area.h);
  if (!ImGui::GetIO().KeyCtrl && ImGui::IsWindowHovered() && area.contains(pointer())) {
    scroll -= ImGui::GetIO().MouseWheel * px(60);
  }
  touch().swipe_in(area, scroll, height - area.h);
  const double share = area.h / height;
  move_cursor({area.right() - scroller_width(), area.y});
  const Pressable bar = scroller_width() > 0
                            ? pressable("Scroll bar", {scroller_width(), area.h}, Role::Decoration)
                            : Pressable{};
  surface().mark("Scrolling", area, Role::ScrollBar).showing = false;
  if (const auto request = outline().take(Request::Kind::Scroll))
    scroll += px(20 * request->number);
  // A click beside the thumb brings it there.
  if (const double top = (pointer().y - area.y) / share;
      bar.held && ImGui::IsItemActivated() && (top < scroll || top > scroll + area.h))
    scroll = top - area.h / 2;
  if (bar.held) scroll += ImGui::GetIO().MouseDelta.y / share;
  scroll = std::clamp(scroll, 0.0, height - area.h);
  paint_box({area.right() - px(6), area.y + scroll * share, px(4), area.h * share},
            mixed(theme().border, theme().quiet, bar.hovered || bar.held ? 1 : 0.3), {}, 2);
  return scroll != before;
}

void progress_bar(double share, double width) {
  Rect track = reserve("Progress", {width_or_rest(width), px(8)}, Role::Progress);
  outline().last().range = {0, 1, share};
  paint_box(track, theme().border, {}, 4);
  track.w *= std::clamp(share, 0.0, 1.0);
  paint_box(track, theme().accent, {}, 4);
}

Rect picture(figure::Figure figure, double magnification) {
  ImGui::Dummy(to_imgui(figure.size * magnification));
  if (ImGui::IsItemVisible()) {
    surface().show({std::move(figure), item_area().corner(), magnification});
  }
  return item_area();
}

}  // namespace hitbox::ui
