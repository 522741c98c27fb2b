#include "ui/exporting/deck_dialog.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/files/folders.hpp"
#include "base/words.hpp"
#include "ui/exporting/form.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {

void DeckDialog::add(app::DeckSlide slide) {
  try {
    deck_.add(std::move(slide));
  } catch (const Error& error) {
    return app_.complain(error.what());
  }
  chosen_ = deck_.slides().size() - 1;
  app_.inform(fmt::format("Added to the deck, which has {}.",
                          counted(std::ssize(deck_.slides()), "slide")));
}

void DeckDialog::open(lesson::Course course, diagram::SlideStyle style) {
  deck_.refresh();
  app_.preview.blank();
  course_ = std::move(course);
  recipe_.style = style;
  is_open_ = true;
}

void DeckDialog::open_file(const std::filesystem::path& path) {
  const app::Deck before = deck_.slides();
  deck_.open(path);
  chosen_ = 0;
  if (!before.empty() && before != deck_.slides())
    app_.inform("The deck that you had is kept in Earlier versions, in the Edit menu.");
}

void DeckDialog::follow_deck() {
  if (std::exchange(revision_, deck_.revision()) == deck_.revision()) return;
  chosen_ = std::min(chosen_, std::max<std::size_t>(deck_.slides().size(), 1) - 1);
  app_.preview.set_source(source());
  surface().wake_in(0);
}

bool DeckDialog::draw() {
  if (!is_open_) return false;
  const Dialog dialog("Deck", {1040, 600});
  if (!dialog) return false;
  follow_deck();
  const Vec2 room =
      from_imgui(ImGui::GetContentRegionAvail()) - Vec2{0, dialog_buttons_height() + px(4)};
  const double list_width = std::min<double>(px(370), room.x / 2);
  ImGui::BeginChild("Arranging", to_imgui(Vec2{list_width, std::max(room.y, 1.0)}));
  draw_list(room.y - control_height() - px(10));
  draw_tools();
  follow_deck();
  ImGui::EndChild();
  ImGui::SameLine(0, px(16));
  draw_details({room.x - list_width - px(16), room.y});

  const auto pressed =
      dialog_buttons({"Open…", "Save as…", "Close", "Export…"}, !deck_.slides().empty());
  if (pressed == 0U) ask_for_file(app::FileRequest::Purpose::Open);
  if (pressed == 1U) ask_for_file(app::FileRequest::Purpose::Save);
  if (pressed >= 2U || dialog.dismissed()) is_open_ = false;
  chooser_.draw();
  return pressed == 3U;
}

Choice DeckDialog::row(std::size_t index) const {
  const auto& [moment, question, map] = deck_.slides()[index];
  std::string title = moment.title;
  if (title.empty()) {
    const lesson::LessonPointer lesson = course_.find(moment.lesson);
    title = lesson ? lesson->title : std::filesystem::path(moment.lesson).filename().string();
    if (lesson && moment.page && *moment.page < lesson->pages.size())
      title = lesson->pages[*moment.page].title;
  }
  const std::string step = moment.step ? fmt::format("step {}", *moment.step) : "result";
  return {fmt::format("{}  {}", index + 1, title), question ? "question" : step};
}

void DeckDialog::draw_list(double height) {
  ImGui::BeginChild("Slides", to_imgui(Vec2{0, std::max(height, 1.0)}), ImGuiChildFlags_Borders);
  for (std::size_t index = 0; index < deck_.slides().size(); ++index) {
    if (list_row(row(index), index == chosen_)) chosen_ = index;
  }
  if (deck_.slides().empty()) {
    paragraph(
        "The deck is empty. Find a moment in any lesson, and choose Add to deck in the File menu.",
        quiet_text());
  }
  ImGui::EndChild();
}

void DeckDialog::draw_tools() {
  const auto move_to = [this](std::size_t index) {
    app::Deck moved = deck_.slides();
    std::swap(moved[index], moved[chosen_]);
    chosen_ = index;
    deck_.change(std::move(moved));
  };
  if (icon_button(Icon::Up, "Move up", {.enabled = chosen_ > 0})) move_to(chosen_ - 1);
  ImGui::SameLine();
  if (icon_button(Icon::Down, "Move down", {.enabled = chosen_ + 1 < deck_.slides().size()}))
    move_to(chosen_ + 1);
  ImGui::SameLine();
  if (button("Remove", {.enabled = !deck_.slides().empty()})) {
    app::Deck shorter = deck_.slides();
    shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(chosen_));
    deck_.change(std::move(shorter));
  }
  ImGui::SameLine();
  if (button("Remove all", {.enabled = !deck_.slides().empty()})) deck_.change({});
  ImGui::SameLine();
  if (button("Undo", {.enabled = deck_.can_undo()})) deck_.undo();
}

void DeckDialog::draw_details(Vec2 size) {
  if (deck_.slides().empty()) {
    ImGui::Dummy(to_imgui(size));
    return;
  }
  ImGui::BeginGroup();
  const double fields = 3 * (control_height() + ImGui::GetStyle().ItemSpacing.y);
  draw_slide_preview(app_.preview, recipe_, chosen_, {size.x, std::max(size.y - fields, 1.0)});
  app::DeckSlide slide = deck_.slides()[chosen_];
  // A field that is being typed in must not carry its text over to another slide.
  ImGui::PushID(static_cast<int>(chosen_));
  form_label("Title");
  text_field("Title", slide.moment.title, 0, "The page's title");
  form_label("Caption");
  text_field("Caption", slide.moment.caption, 0, "The step's sentence");
  form_label("");
  checkbox("As a question", slide.question);
  ImGui::SameLine(0, px(20));
  checkbox("Verdict map", slide.map);
  ImGui::PopID();
  ImGui::EndGroup();

  const bool was_typing = is_typing_;
  const bool edited = slide != deck_.slides()[chosen_];
  is_typing_ = ImGui::IsAnyItemActive() && (edited || was_typing);
  if (!edited) return;
  app::Deck changed = deck_.slides();
  changed[chosen_] = std::move(slide);
  was_typing ? deck_.amend(std::move(changed)) : deck_.change(std::move(changed));
}

void DeckDialog::ask_for_file(app::FileRequest::Purpose purpose) {
  const bool saves = purpose == app::FileRequest::Purpose::Save;
  const auto save = [this](const std::filesystem::path& path) {
    deck_.save(path);
    app_.inform("Saved " + app::readable(path.string()));
  };
  app::FileRequest request{purpose, "Open a deck", std::string(app::deck_extension)};
  request.then = [this](const std::filesystem::path& path) { open_file(path); };
  if (saves)
    request = {purpose, "Save the deck", request.extension, name() + request.extension, {}, save};
  request.warning = [this](const std::filesystem::path& path) { return deck_.warning_for(path); };
  chooser_.ask(std::move(request));
}

}  // namespace hitbox::ui
