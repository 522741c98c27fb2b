#include "ui/panels/presenter.hpp"

#include <array>

#include "app/actions/documents.hpp"
#include "app/actions/games.hpp"
#include "figure/groups.hpp"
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
  std::vector<std::pair<Do, std::string_view>> buttons{
      {Do::Pen, "Pen"},         {Do::Highlighter, "Highlight"},
      {Do::Reset, "Reset"},     {Do::Hide, app.workbench.hidden ? "Reveal" : "Hide"},
      {Do::Compare, "Compare"}, {Do::Map, "Map"},
      {Do::StageOnly, "Stage"}};
  if (app.pen != app::Pen::Away) {
    buttons[2] = {Do::Undo, "Undo"};
    buttons[3] = {Do::WipeStrokes, "Wipe"};
  }
  Vec2 size{control_height() + px(24), control_height() + px(18)};
  if (layout().touch) size.x += 2 * (control_height() + px(8));
  std::erase_if(buttons, [&](const auto& each) {
    const double width = button_width(each.second) + px(8);
    if (size.x + width > screen.w - px(16)) return true;
    size.x += width;
    return false;
  });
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
  for (const auto& [id, text] : buttons) {
    context.button(id, text);
    ImGui::SameLine();
  }
  if (picker > 0) {
    draw_rule_picker(context, false, picker);
    ImGui::SameLine();
  }
  if (layout().touch) draw_clicker(context);
  if (icon_button(Icon::Cross, {control_id(Do::Present), "Stop presenting (Esc)"}))
    context.issue(Do::Present);
}

void draw_numbers(Context& context, const Rect& screen) {
  const double width = std::min<double>(px(440), screen.w);
  const double height = inspector_height(context.app(), width);
  const Rect area{screen.right() - width, screen.bottom() - height - px(layout().touch ? 72 : 0),
                  width, height};
  fill_area(area, theme().panel);
  rule_left_of(area);
  draw_inspector(context, area);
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
  diagram::Shot shot = present_shot(app);
  shot.compared.reset();  // The two stages bring their own headings.
  diagram::SlideFrame frame = diagram::draw_slide_frame(
      shot, {.size = area.size() - Vec2{0, layout().touch ? control_height() + px(24) : 0},
             .layout = app.stage_only ? diagram::Layout::Stage : diagram::Layout::Slide,
             .theme = app.settings.theme,
             .language = app.settings.language,
             .transparent = true,  // The window has been cleared already.
             .zoom = app.settings.zoom});
  surface().mark_text(frame.slide.title.text, frame.slide.title.area, Role::Heading);
  for (const figure::TextBlock& block : frame.slide.blocks)
    surface().mark_text(block.text, block.area);
  for (const figure::Passage& passage : figure::passages_of(frame.slide.picture))
    surface().mark_text(passage.text, frame.slide.title.area);
  surface().mark_text(frame.slide.caption.text, frame.slide.caption.area);
  surface().show({figure::flatten(std::move(frame.slide)), {}});
  const auto [stage, listing] = frame.panes.front();
  if (app.workbench.comparing()) {
    stages.draw_pair(context, stage, frame.stage_style, {with_mouse, false, false});
  } else {
    stages.draw_single(context, stage, frame.stage_style);
    const double room =
        app.shows_numbers ? area.bottom() - inspector_height(app, px(440)) - listing.y : listing.h;
    if (listing.w > 0 && room > 0)
      listing_.draw(context, app.workbench.moment(),
                    {listing.x, listing.y, listing.w, std::min(listing.h, room)},
                    frame.listing_style);
    if (app.shows_numbers) draw_numbers(context, area);
  }

  if (layout().touch) return draw_presenter_bar(context, area);
  if (!with_mouse) return ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  // It would cover the title for as long as the teacher points at the stage.
  if (pointer().y < std::max<double>(stage.y, px(70)) ||
      (listing.w > 0 && pointer().x > listing.x) || any_popup_open()) {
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
