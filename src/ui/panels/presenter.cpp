#include "ui/panels/presenter.hpp"

#include <array>

#include "app/actions/documents.hpp"
#include "app/actions/games.hpp"
#include "ui/panels/inspector.hpp"

namespace hitbox::ui {
namespace {

constexpr double seconds_until_mouse_rests = 4;

void draw_large_pointer() {
  const bool grabbing = ImGui::GetMouseCursor() != ImGuiMouseCursor_Arrow;
  ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  constexpr std::array<Vec2, 7> arrow{
      {{0, 0}, {28, 27}, {16, 28}, {22, 41}, {16, 44}, {10, 31}, {0, 39}}};
  std::array<ImVec2, arrow.size()> points;
  for (std::size_t index = 0; index < arrow.size(); ++index) {
    points[index] = to_imgui(pointer() + arrow[index] * surface().scale());
  }
  ImDrawList* list = ImGui::GetForegroundDrawList();
  list->AddConcavePolyFilled(points.data(), points.size(),
                             to_imgui(grabbing ? theme().marker : theme().paper));
  list->AddPolyline(points.data(), points.size(), to_imgui(theme().ink), ImDrawFlags_Closed,
                    px(2.5));
}

void draw_presenter_bar(Context& context, const Rect& screen) {
  const App& app = context.app();
  const std::array<std::pair<Do, std::string_view>, 4> buttons{
      {{Do::Reset, "Reset"},
       {Do::Hide, app.workbench.hidden ? "Reveal" : "Hide"},
       {Do::Compare, "Compare"},
       {Do::Map, "Map"}}};
  Vec2 size{control_height() + px(24), control_height() + px(18)};
  for (const auto& [id, text] : buttons) size.x += button_width(text) + px(8);
  if (layout().touch) size.x += 2 * (control_height() + px(8));
  const double room = std::min<double>(screen.w - size.x - px(16), px(270));
  const double picker = app.workbench.comparing() || room < px(150) ? 0 : room;
  size.x += picker;
  // A finger has no way to call it up, so it has a strip of its own.
  const double top = layout().touch ? screen.bottom() - size.y - px(6) : px(6);
  const Rect bar{screen.right() - size.x - px(8), top, size.x, size.y};

  const Panel panel("Presenter bar", bar, {8, 8}, no_scrolling);
  ImGui::PushClipRect(to_imgui(bar.corner()), to_imgui(bar.far_corner()), false);
  paint_box(bar, theme().panel, theme().border, 10);
  ImGui::PopClipRect();
  if (picker > 0) {
    draw_rule_picker(context, false, picker);
    ImGui::SameLine();
  }
  for (const auto& [id, text] : buttons) {
    context.button(id, text);
    ImGui::SameLine();
  }
  if (layout().touch) draw_clicker(context);
  if (icon_button(Icon::Cross, {control_id(Do::Present), "Stop presenting (Esc)"}))
    context.issue(Do::Present);
}

}  // namespace

void draw_clicker(Context& context) {
  const bool in_game = shows_game(context.app());
  context.button(in_game ? Do::ClickBackInGame : Do::ClickBack, Icon::Left);
  ImGui::SameLine();
  context.button(in_game ? Do::ClickInGame : Do::ClickForward, Icon::Right);
  ImGui::SameLine();
}

void Presenter::draw(Context& context, Stages& stages, const Rect& area) {
  const App& app = context.app();
  if (app.screen == app::Screen::Blank) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    return fill_area(area, figure::Color::hex(0));
  }
  const bool with_mouse = mouse_in_use();
  diagram::SlideFrame frame = diagram::draw_slide_frame(
      present_shot(app),
      {.size = area.size() - Vec2{0, layout().touch ? control_height() + px(24) : 0},
       .theme = app.settings.theme,
       .language = app.settings.language,
       .transparent = true,  // The window has been cleared already.
       .zoom = app.settings.zoom});
  surface().mark_text(frame.slide.title.text, frame.slide.title.area, Role::Heading);
  surface().mark_text(frame.slide.caption.text, frame.slide.caption.area);
  surface().show({figure::flatten(std::move(frame.slide)), {}});
  if (app.workbench.comparing()) {
    const Rect both = frame.stage_area.united(frame.listing_area);
    fill_area(both, theme().paper);
    stages.draw_pair(context, both, frame.stage_style, {with_mouse, false, false});
  } else {
    stages.draw_single(context, frame.stage_area, frame.stage_style);
    listing_.draw(context, app.workbench.moment(), frame.listing_area, frame.listing_style);
  }

  if (layout().touch) return draw_presenter_bar(context, area);
  if (!with_mouse) return ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  // It would cover the title for as long as the teacher points at the stage.
  if (pointer().y < frame.stage_area.y || pointer().x > area.center().x || any_popup_open()) {
    draw_presenter_bar(context, area);
  }
  if (ImGui::IsMousePosValid() && !Touch::is_in_use()) draw_large_pointer();
}

bool Presenter::mouse_in_use() {
  if (pointer_moved() || ImGui::IsAnyMouseDown() || any_popup_open()) {
    moved_at_ = ImGui::GetTime();
  }
  const double left = moved_at_ + seconds_until_mouse_rests - ImGui::GetTime();
  if (left > 0) surface().wake_in(left);
  return left > 0;
}

}  // namespace hitbox::ui
