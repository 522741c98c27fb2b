#include "ui/exporting/form.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

#include "base/words.hpp"
#include "ui/widgets/controls.hpp"

namespace hitbox::ui {
namespace {

using exports::Format;

Choice content_choice(app::Content content, bool in_game) {
  switch (content) {
    case app::Content::Moment: return {in_game ? "This frame" : "This step"};
    case app::Content::Steps: return {"All steps", "or a long run's changes"};
    case app::Content::KeySteps: return {"Key steps", "those on the slider"};
    case app::Content::Range: return {"A range of steps"};
    case app::Content::Lesson: return {"The whole lesson", "with its questions"};
    case app::Content::Worksheet: return {"A worksheet", "to print"};
    case app::Content::Play: return {"A stretch of play"};
  }
  return {};
}

/// A choice among the values of an enumeration, in their order.
template <typename Enum>
void enum_segments(const Name& name, const std::vector<std::string>& titles, Enum& value) {
  form_label(name.text);
  auto chosen = static_cast<std::size_t>(value);
  if (segments(name.id, titles, chosen)) value = static_cast<Enum>(chosen);
}

template <typename Enum>
void enum_dropdown(const Name& name, const std::vector<Choice>& choices, Enum& value) {
  form_label(name.text);
  auto chosen = static_cast<std::size_t>(value);
  if (dropdown(name.id, choices, chosen)) value = static_cast<Enum>(chosen);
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

bool is_of_frame(const app::ExportPlan& plan) {
  return std::ranges::contains(plan.contents, app::Content::Play) || plan.contents.size() == 1;
}

void draw_content(app::ExportPlan& plan) {
  std::vector<Choice> choices(plan.contents.size());
  const bool in_game = is_of_frame(plan);
  std::ranges::transform(plan.contents, choices.begin(),
                         [in_game](app::Content each) { return content_choice(each, in_game); });
  std::size_t chosen =
      std::ranges::find(plan.contents, plan.options.content) - plan.contents.begin();
  form_label("Content");
  if (dropdown("Content", choices, chosen)) {
    plan.options.content = plan.contents[chosen];
    if (plan.options.content == app::Content::Worksheet) plan.format = Format::Pdf;
    if (plan.options.content == app::Content::Play) plan.format = Format::Gif;
  }
  if (plan.options.content == app::Content::Play)
    seconds_field("The last", plan.options.play_seconds, "seconds");
  if (plan.options.content != app::Content::Range) return;
  // A run that was not traced has its steps counted only when it is run again for the export.
  const double most = plan.step_count > 0 ? static_cast<double>(plan.step_count) : 1e6;
  form_label("Steps");
  bounded_field("First step", plan.options.first, 0, most);
  word_between("to");
  bounded_field("Last step", plan.options.last, 0, most);
}

void draw_format(app::ExportPlan& plan) {
  const Format before = plan.format;
  enum_dropdown({"format", "Format"},
                {{"PNG picture", "goes anywhere"},
                 {"SVG drawing", "sharp at any size"},
                 {"PDF document", "a page each"},
                 {"PowerPoint slides", "shapes to edit"},
                 {"GIF animation", "plays by itself"},
                 {"HTML page", "steps by keys"}},
                plan.format);
  if (plan.format != Format::Gif || plan.options.content == app::Content::Play) return;
  if (before != Format::Gif && plan.options.content == app::Content::Moment &&
      plan.contents.size() > 1) {
    plan.options.content = plan.has_steps() ? app::Content::Steps : app::Content::Play;
  }
  seconds_field("Pace", plan.options.seconds_per_slide, "seconds a slide");
}

void draw_size(app::ExportPlan& plan) {
  constexpr std::array<Vec2, 5> sizes{
      {{1920, 1080}, {1280, 720}, {3840, 2160}, {1440, 1080}, {1080, 1080}}};
  constexpr std::array notes{"widescreen", "small", "4K", "4:3", "square"};
  std::vector<Choice> choices;
  choices.reserve(sizes.size() + 1);
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    choices.push_back({fmt::format("{} × {}", sizes[index].x, sizes[index].y), notes[index]});
  }
  choices.push_back({"Another size"});
  Vec2& size = plan.options.style.size;
  std::size_t chosen =
      plan.own_size ? sizes.size() : std::ranges::find(sizes, size) - sizes.begin();
  form_label("Size");
  if (dropdown("Size", choices, chosen)) {
    plan.own_size = chosen == sizes.size();
    if (!plan.own_size) size = sizes[chosen];
  }
  if (!plan.own_size) return;
  form_label("");
  bounded_field("Width", size.x, 1, exports::longest_side);
  word_between("×");
  bounded_field("Height", size.y, 1, exports::longest_side);
}

void draw_worksheet_options(app::ExportPlan& plan) {
  diagram::WorksheetOptions& options = plan.options.worksheet;
  enum_segments({"sheets", "Pages"}, {"Questions", "Both", "Key"}, options.pages);
  form_label("Variant");
  bounded_field("Variant", options.variant, 0, 999);
  ImGui::SameLine();
  caption(options.variant == 0 ? "1, 2… vary the numbers" : "with other numbers");
  std::vector<std::string> chosen;
  for (const lesson::Page& page : plan.lesson->pages) {
    if (!diagram::suits_paper(page)) continue;
    const std::string id = "task " + page.task->id;
    bool is_on = options.tasks.empty() || std::ranges::contains(options.tasks, page.task->id);
    checkbox({id, page.title}, is_on);
    if (is_on) chosen.push_back(page.task->id);
  }
  const bool has_all = std::cmp_equal(
      chosen.size(), std::ranges::count_if(plan.lesson->pages, diagram::suits_paper));
  if (!chosen.empty()) options.tasks = has_all ? std::vector<std::string>() : chosen;
}

void draw_switches(app::ExportPlan& plan) {
  const auto offer = [](const Name& name, bool& value) {
    if (!layout().is_narrow()) form_label("");
    checkbox(name, value);
  };
  const app::Content content = plan.options.content;
  if (plan.format == Format::Pptx) offer({"flat", "Pictures, not shapes"}, plan.options.flat);
  if (content == app::Content::Worksheet) return draw_worksheet_options(plan);
  if (plan.format != Format::Gif)
    offer({"transparent", "Transparent background"}, plan.options.style.transparent);
  const bool of_game =
      plan.is_of_own_game || (is_of_frame(plan) && content == app::Content::Moment);
  if (plan.contents.empty() || content == app::Content::Play || of_game) return;
  offer({"map", "Verdict map"}, plan.options.style.map);
  if (content == app::Content::Lesson) return;
  if (plan.has_own_title) offer({"prompt", "The page's prompt too"}, plan.options.prompts);
  offer({"question", content == app::Content::Moment ? "As a question" : "Question slide first"},
        plan.options.question);
}

}  // namespace

void draw_export_form(app::ExportPlan& plan) {
  if (!plan.contents.empty()) draw_content(plan);
  draw_format(plan);
  const std::vector<std::string> languages = as_words(views::languages, views::language_title);
  if (!plan.is_of_own_game)
    enum_dropdown({"export-language", "Code in"}, {languages.begin(), languages.end()},
                  plan.options.style.language);
  if (plan.options.content != app::Content::Worksheet) {
    std::vector<std::string> layouts{"Slide", "Stage", "Code"};
    if (plan.is_of_own_game && !plan.has_steps()) layouts = {"Slide", "Picture"};
    enum_segments({"layout", "Layout"}, layouts, plan.options.style.layout);
    enum_segments({"theme", "Theme"}, {"Light", "Dark", "Print"}, plan.options.style.theme);
    draw_size(plan);
  }
  draw_switches(plan);
}

}  // namespace hitbox::ui
