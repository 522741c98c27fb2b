#include "ui/exporting/deck_dialog.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "app/actions/exports.hpp"
#include "app/actions/presenting.hpp"
#include "ui/exporting/preview.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {
namespace {

Choice slide_row(const App& app, std::size_t index) {
  const scene::SceneFile& moment = app.deck.slides()[index].moment;
  std::string title = moment.title;
  if (title.empty()) {
    const lesson::LessonPointer lesson = app.course.find(moment.lesson);
    title = lesson ? lesson->title : std::filesystem::path(moment.lesson).filename().string();
    if (lesson && moment.page && *moment.page < lesson->pages.size())
      title = lesson->pages[*moment.page].title;
  }
  const std::string step = moment.step ? fmt::format("step {}", *moment.step) : "result";
  return {fmt::format("{}  {}", index + 1, title),
          app.deck.slides()[index].question ? "question" : step};
}

void draw_slide_list(Context& context, double height) {
  const app::WorkingDeck& deck = context.app().deck;
  ImGui::BeginChild("Slides", to_imgui(Vec2{0, std::max(height, 1.0)}), ImGuiChildFlags_Borders);
  for (std::size_t index = 0; index < deck.slides().size(); ++index) {
    if (list_row(slide_row(context.app(), index), index == deck.chosen()))
      context.issue(app::choose_slide, index);
  }
  if (deck.slides().empty()) {
    paragraph(
        "The deck is empty. Find a moment in any lesson, and choose Add to deck in the File menu.",
        quiet_text());
  }
  ImGui::EndChild();
}

void draw_deck_tools(Context& context) {
  const app::WorkingDeck& deck = context.app().deck;
  const std::size_t count = deck.slides().size();
  if (icon_button(Icon::Up, {"move-up", "Move up"}, {.enabled = deck.chosen() > 0}))
    context.issue(app::move_slide, -1);
  ImGui::SameLine();
  if (icon_button(Icon::Down, {"move-down", "Move down"}, {.enabled = deck.chosen() + 1 < count}))
    context.issue(app::move_slide, 1);
  ImGui::SameLine();
  if (button({"remove", "Remove"}, {.enabled = count > 0})) context.issue(app::remove_slide);
  flow(button_width("Remove all"));
  if (button({"remove-all", "Remove all"}, {.enabled = count > 0}))
    context.issue(app::change_deck, app::Deck());
  flow(button_width("Undo"));
  if (button({"undo", "Undo"}, {.enabled = deck.can_undo()})) context.issue(app::undo_deck_change);
  flow(button_width("Present"));
  if (button({"present-deck", "Present"}, {.enabled = count > 0, .tooltip = "From this slide on"}))
    context.issue(app::present_deck, deck.chosen());
}

}  // namespace

void DeckDialog::draw(Context& context, FileChooser& chooser) {
  const Dialog dialog("Deck", {1040, 600});
  if (!dialog) return;
  const Vec2 room = dialog_room(dialog_buttons_height() + px(4));
  const Panes panes(room, std::min<double>(px(425), room.x / 2), 260, 410);
  ImGui::BeginChild("Arranging", to_imgui(panes.first));
  const double tool_lines = panes.first.x < px(layout().touch ? 470 : 420) ? 2 : 1;
  draw_slide_list(context, panes.first.y - tool_lines * (control_height() + px(8)) - px(2));
  draw_deck_tools(context);
  ImGui::EndChild();
  Panes::go_to_second();
  draw_details(context, panes.second);

  const auto pressed = dialog_buttons(
      {{"open-deck", "Open…"}, {"save-as", "Save as…"}, {"close", "Close"}, {"export", "Export…"}},
      !context.app().deck.slides().empty());
  constexpr std::array actions{app::choose_deck_to_open, app::save_deck_as, app::close_popup,
                               app::plan_deck_export};
  if (pressed) context.issue(actions.at(*pressed));
  if (dialog.dismissed()) context.issue(app::close_popup);
  chooser.draw();
}

void DeckDialog::draw_details(Context& context, Vec2 size) {
  const App& app = context.app();
  const app::WorkingDeck& deck = app.deck;
  if (deck.slides().empty()) return ImGui::Dummy({});
  ImGui::BeginGroup();
  const double fields = 4 * (control_height() + ImGui::GetStyle().ItemSpacing.y);
  const app::Recipe recipe{
      .style = {.theme = app.settings.theme, .language = app.settings.language}};
  draw_slide_preview(context, recipe, deck.chosen(), {size.x, std::max(size.y - fields, 1.0)});
  app::DeckSlide slide = deck.slides()[deck.chosen()];
  // A field that is being typed in must not carry its text over to another slide.
  ImGui::PushID(static_cast<int>(deck.chosen()));
  form_label("Title");
  text_field("Title", slide.moment.title, 0, "The page's title");
  form_label("Caption");
  text_field("Caption", slide.moment.caption, 0, "The step's sentence");
  if (size.x > px(360)) form_label("");
  checkbox({"question", "As a question"}, slide.question);
  ImGui::SameLine(0, px(20));
  checkbox({"map", "Verdict map"}, slide.map);
  if (size.x > px(360)) form_label("");
  checkbox({"folded", "No code"}, slide.folded);
  if (!slide.moment.title.empty()) {
    ImGui::SameLine(0, px(20));
    checkbox({"prompt", "The page's prompt"}, slide.prompt);
  }
  ImGui::PopID();
  ImGui::EndGroup();

  const bool was_typing = is_typing_;
  const bool edited = slide != deck.slides()[deck.chosen()];
  is_typing_ = ImGui::IsAnyItemActive() && (edited || was_typing);
  if (edited) context.issue(app::edit_slide, slide, was_typing);
}

}  // namespace hitbox::ui
