#include "ui/exporting/form.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <fmt/format.h>

#include "judge/run.hpp"
#include "ui/widgets/controls.hpp"

namespace hitbox::ui {
namespace {

using exports::Format;

Choice content_choice(app::Content content, bool in_game) {
  switch (content) {
    case app::Content::Moment: return {in_game ? "This frame" : "This step"};
    case app::Content::Steps: return {"All steps", "or a long run's changes"};
    case app::Content::Range: return {"A range of steps"};
    case app::Content::Lesson: return {"The whole lesson", "with its questions"};
    case app::Content::Worksheet: return {"A worksheet", "to print"};
    case app::Content::Play: return {"A stretch of play"};
  }
  return {};
}

/// A choice among the values of an enumeration, in their order.
template <typename Enum>
void enum_segments(std::string_view name, const std::vector<std::string>& titles, Enum& value) {
  form_label(name);
  auto chosen = static_cast<std::size_t>(value);
  if (segments(name, titles, chosen)) value = static_cast<Enum>(chosen);
}

template <typename Enum>
void enum_dropdown(std::string_view name, const std::vector<Choice>& choices, Enum& value) {
  form_label(name);
  auto chosen = static_cast<std::size_t>(value);
  if (dropdown(name, choices, chosen)) value = static_cast<Enum>(chosen);
}

template <typename Number>
void bounded_field(std::string_view name, Number& value, double least, double most) {
  auto typed = static_cast<double>(value);
  if (number_field(name, typed, px(76)))
    value = static_cast<Number>(std::clamp(typed, least, most));
}

void word_between(std::string_view word) {
  ImGui::SameLine();
  caption(word);
  ImGui::SameLine();
}

void seconds_field(std::string_view name, double& seconds, std::string_view meaning) {
  form_label(name);
  bounded_field(name, seconds, 0.02, 60);
  ImGui::SameLine();
  caption(meaning);
}

}  // namespace

void form_label(std::string_view text) {
  caption(text, quiet_text(), px(72));
  ImGui::SameLine();
}

void ExportForm::start(const app::Subject& subject) {
  start_for_deck(subject.theme, subject.language);
  contents_ = {app::Content::Moment, app::Content::Steps, app::Content::Range, app::Content::Lesson,
               app::Content::Worksheet};
  if (subject.recording) contents_.insert(contents_.begin() + 1, app::Content::Play);
  if (format_ == Format::Gif) recipe_.content = contents_[1];  // Something that moves.
  step_count_ = subject.shot.moment.run->step_count();
  recipe_.first = std::min<std::size_t>(1, step_count_);
  recipe_.last = std::min(step_count_, exports::most_slides);
  recipe_.question = subject.shot.moment.hidden;
  recipe_.style.map = subject.map;
}

void ExportForm::start_for_deck(diagram::ThemeName theme, views::Language language) {
  contents_.clear();
  recipe_.content = app::Content::Moment;
  recipe_.style.theme = theme;
  recipe_.style.language = language;
}

app::Recipe ExportForm::recipe() const {
  app::Recipe recipe = recipe_;
  recipe.style.size = {std::round(recipe.style.size.x), std::round(recipe.style.size.y)};
  if (format_ == Format::Gif) recipe.style.transparent = false;
  return recipe;
}

void ExportForm::draw() {
  if (!contents_.empty()) draw_content();
  draw_format();
  std::vector<Choice> languages;
  languages.reserve(views::languages.size());
  for (const views::Language language : views::languages) {
    languages.push_back({std::string(views::language_title(language))});
  }
  enum_dropdown("Code in", languages, recipe_.style.language);
  if (recipe_.content != app::Content::Worksheet) {
    enum_segments("Layout", {"Slide", "Stage", "Code"}, recipe_.style.layout);
    enum_segments("Theme", {"Light", "Dark", "Print"}, recipe_.style.theme);
    draw_size();
  }
  draw_switches();
}

void ExportForm::draw_content() {
  std::vector<Choice> choices(contents_.size());
  const bool in_game = std::ranges::contains(contents_, app::Content::Play);
  std::ranges::transform(contents_, choices.begin(),
                         [in_game](app::Content each) { return content_choice(each, in_game); });
  std::size_t chosen = std::ranges::find(contents_, recipe_.content) - contents_.begin();
  form_label("Content");
  if (dropdown("Content", choices, chosen)) {
    recipe_.content = contents_[chosen];
    if (recipe_.content == app::Content::Worksheet) format_ = Format::Pdf;
    if (recipe_.content == app::Content::Play) format_ = Format::Gif;
  }
  if (recipe_.content == app::Content::Play)
    seconds_field("The last", recipe_.play_seconds, "seconds");
  if (recipe_.content != app::Content::Range) return;
  // A run that was not traced has its steps counted only when it is run again for the export.
  const double most = step_count_ > 0 ? static_cast<double>(step_count_) : 1e6;
  form_label("Steps");
  bounded_field("First step", recipe_.first, 0, most);
  word_between("to");
  bounded_field("Last step", recipe_.last, 0, most);
}

void ExportForm::draw_format() {
  const Format before = format_;
  enum_dropdown("Format",
                {{"PNG picture", "goes anywhere"},
                 {"SVG drawing", "sharp at any size"},
                 {"PDF document", "a page each"},
                 {"PowerPoint slides", "editable text"},
                 {"GIF animation", "plays by itself"},
                 {"HTML page", "steps by keys"}},
                format_);
  if (format_ != Format::Gif || recipe_.content == app::Content::Play) return;
  if (before != Format::Gif && recipe_.content == app::Content::Moment && !contents_.empty()) {
    recipe_.content = app::Content::Steps;
  }
  seconds_field("Pace", recipe_.seconds_per_slide, "seconds a slide");
}

void ExportForm::draw_size() {
  constexpr std::array<Vec2, 5> sizes{
      {{1920, 1080}, {1280, 720}, {3840, 2160}, {1440, 1080}, {1080, 1080}}};
  constexpr std::array notes{"widescreen", "small", "4K", "4:3", "square"};
  std::vector<Choice> choices;
  choices.reserve(sizes.size() + 1);
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    choices.push_back({fmt::format("{} × {}", sizes[index].x, sizes[index].y), notes[index]});
  }
  choices.push_back({"Another size"});
  Vec2& size = recipe_.style.size;
  std::size_t chosen = own_size_ ? sizes.size() : std::ranges::find(sizes, size) - sizes.begin();
  form_label("Size");
  if (dropdown("Size", choices, chosen)) {
    own_size_ = chosen == sizes.size();
    if (!own_size_) size = sizes[chosen];
  }
  if (!own_size_) return;
  form_label("");
  bounded_field("Width", size.x, 1, exports::longest_side);
  word_between("×");
  bounded_field("Height", size.y, 1, exports::longest_side);
}

void ExportForm::draw_switches() {
  const auto offer = [](std::string_view text, bool& value) {
    form_label("");
    checkbox(text, value);
  };
  const app::Content content = recipe_.content;
  if (content == app::Content::Worksheet) {
    offer("Answer key", recipe_.answers);
    return;
  }
  if (format_ != Format::Gif) offer("Transparent background", recipe_.style.transparent);
  const bool of_game =
      std::ranges::contains(contents_, app::Content::Play) && content == app::Content::Moment;
  if (contents_.empty() || content == app::Content::Play || of_game) return;
  offer("Verdict map", recipe_.style.map);
  if (content == app::Content::Lesson) return;
  offer(content == app::Content::Moment ? "As a question" : "Question slide first",
        recipe_.question);
}

}  // namespace hitbox::ui
