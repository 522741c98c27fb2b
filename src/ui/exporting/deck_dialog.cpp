#include "ui/exporting/deck_dialog.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/words.hpp"
#include "ui/exporting/form.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {

DeckDialog::DeckDialog(Notify notify, std::filesystem::path working_file)
    : notify_(std::move(notify)), working_file_(std::move(working_file)) {}

/// Read afresh each time, so that two copies of the program add to one deck.
bool DeckDialog::load_working_file() {
  if (!is_present(working_file_) || unsaved_) return true;
  try {
    deck_ = read_deck(working_file_);
    return true;
  } catch (const Error& error) {
    const auto aside = free_path(working_file_.parent_path() / "unread.deck");
    std::error_code fault;
    std::filesystem::rename(working_file_, aside, fault);
    notify_(fmt::format("{}. It is kept as {}.", error.what(),
                        (fault ? working_file_ : aside).string()),
            true);
    if (fault) working_file_.clear();
    return false;
  }
}

void DeckDialog::keep() {
  chosen_ = std::min(chosen_, std::max<std::size_t>(deck_.size(), 1) - 1);
  preview_.set_source(source());
  if (working_file_.empty()) return;
  try {
    std::error_code ignored;
    std::filesystem::create_directories(working_file_.parent_path(), ignored);
    write_file(working_file_, deck_text(deck_));
    unsaved_ = false;
  } catch (const Error& error) {
    if (std::exchange(unsaved_, true)) return;
    notify_(fmt::format("The deck will not be remembered unless you save it. {}", error.what()),
            true);
  }
}

/// Undo ends with the session, and the working deck may never have been saved under a name.
void DeckDialog::set_aside() const {
  if (deck_.empty() || working_file_.empty() || unsaved_) return;
  const std::filesystem::path aside = working_file_.parent_path() / "previous.deck";
  try {
    write_file(aside, deck_text(deck_));
    notify_(fmt::format("The deck that you had is kept as {}.", aside.string()), false);
  } catch (const Error& error) {
    notify_(fmt::format("Only Undo can bring back the deck that you had. {}", error.what()), true);
  }
}

void DeckDialog::change(Deck deck) {
  constexpr std::size_t most_undos = 50;
  if (earlier_.size() == most_undos) earlier_.erase(earlier_.begin());
  earlier_.push_back(std::exchange(deck_, std::move(deck)));
  keep();
}

void DeckDialog::add(DeckSlide slide) {
  const bool was_read = load_working_file();
  Deck longer = deck_;
  longer.push_back(std::move(slide));
  chosen_ = deck_.size();
  if (was_read) {
    notify_(fmt::format("Added to the deck, which has {}.", counted(std::ssize(longer), "slide")),
            false);
  }
  change(std::move(longer));
}

void DeckDialog::open(lesson::Course course, diagram::SlideStyle style) {
  load_working_file();
  course_ = std::move(course);
  recipe_.style = style;
  chosen_ = chosen_ < deck_.size() ? chosen_ : 0;
  preview_.set_source(source());
  is_open_ = true;
}

void DeckDialog::open_file(const std::filesystem::path& path) {
  Deck opened = read_deck(path);
  if (opened != deck_) set_aside();
  chosen_ = 0;
  name_ = path.stem().string();
  change(std::move(opened));
}

bool DeckDialog::draw() {
  if (!is_open_) return false;
  const Dialog dialog("Deck", {1040, 600});
  if (!dialog) return false;
  const Vec2 room =
      from_imgui(ImGui::GetContentRegionAvail()) - Vec2{0, dialog_buttons_height() + px(4)};
  const double list_width = std::min<double>(px(370), room.x / 2);
  ImGui::BeginChild("Arranging", to_imgui(Vec2{list_width, std::max(room.y, 1.0)}));
  draw_list(room.y - control_height() - px(10));
  draw_tools();
  ImGui::EndChild();
  ImGui::SameLine(0, px(16));
  draw_details({room.x - list_width - px(16), room.y});

  const auto pressed = dialog_buttons({"Open…", "Save as…", "Close", "Export…"}, !deck_.empty());
  if (pressed == 0U) ask_for_file(FileRequest::Purpose::Open);
  if (pressed == 1U) ask_for_file(FileRequest::Purpose::Save);
  if (pressed >= 2U || dialog.dismissed()) is_open_ = false;
  chooser_.draw();
  return pressed == 3U;
}

Choice DeckDialog::row(std::size_t index) const {
  const auto& [moment, question, map] = deck_[index];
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
  for (std::size_t index = 0; index < deck_.size(); ++index) {
    if (list_row(row(index), index == chosen_)) chosen_ = index;
  }
  if (deck_.empty()) {
    paragraph(
        "The deck is empty. Find a moment in any lesson, and choose Add to deck in the File menu.",
        quiet_text());
  }
  ImGui::EndChild();
}

void DeckDialog::draw_tools() {
  const auto move_to = [this](std::size_t index) {
    Deck moved = deck_;
    std::swap(moved[index], moved[chosen_]);
    chosen_ = index;
    change(std::move(moved));
  };
  if (icon_button(Icon::Up, "Move up", {.enabled = chosen_ > 0})) move_to(chosen_ - 1);
  ImGui::SameLine();
  if (icon_button(Icon::Down, "Move down", {.enabled = chosen_ + 1 < deck_.size()}))
    move_to(chosen_ + 1);
  ImGui::SameLine();
  if (button("Remove", {.enabled = !deck_.empty()})) {
    Deck shorter = deck_;
    shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(chosen_));
    change(std::move(shorter));
  }
  ImGui::SameLine();
  if (button("Remove all", {.enabled = !deck_.empty()})) change({});
  ImGui::SameLine();
  if (button("Undo", {.enabled = !earlier_.empty()})) {
    deck_ = std::move(earlier_.back());
    earlier_.pop_back();
    keep();
  }
}

void DeckDialog::draw_details(Vec2 size) {
  if (deck_.empty()) {
    ImGui::Dummy(to_imgui(size));
    return;
  }
  ImGui::BeginGroup();
  const double fields = 3 * (control_height() + ImGui::GetStyle().ItemSpacing.y);
  preview_.draw(recipe_, chosen_, {size.x, std::max(size.y - fields, 1.0)});
  DeckSlide slide = deck_[chosen_];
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
  const bool edited = slide != deck_[chosen_];
  is_typing_ = ImGui::IsAnyItemActive() && (edited || was_typing);
  if (!edited) return;
  Deck changed = deck_;
  changed[chosen_] = std::move(slide);
  change(std::move(changed));
  if (was_typing) earlier_.pop_back();
}

void DeckDialog::ask_for_file(FileRequest::Purpose purpose) {
  const bool saves = purpose == FileRequest::Purpose::Save;
  const auto save = [this](const std::filesystem::path& path) {
    write_file(path, deck_text(deck_));
    name_ = path.stem().string();
    notify_("Saved " + path.string(), false);
  };
  FileRequest request{purpose, "Open a deck", std::string(deck_extension)};
  request.then = [this](const std::filesystem::path& path) { open_file(path); };
  if (saves)
    request = {purpose, "Save the deck", request.extension, name_ + request.extension, {}, save};
  chooser_.ask(std::move(request));
}

}  // namespace hitbox::ui
