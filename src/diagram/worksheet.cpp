#include "diagram/worksheet.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/ranges.h>

#include "diagram/listing.hpp"
#include "diagram/prose.hpp"
#include "diagram/slides/shots.hpp"
#include "diagram/stage.hpp"
#include "diagram/worksheet/paper_words.hpp"
#include "diagram/worksheet/sheets.hpp"
#include "reading/narration.hpp"
#include "tasks/questions.hpp"

namespace hitbox::diagram {
namespace {

// In points.
constexpr double sheet_stage_width = 245;
constexpr double least_stage_height = 200;

struct Entry {
  PageShots shots;
  bool is_fresh = false;  ///< It has other numbers than the page's words speak of.
  int listed_at = 0;      ///< The number of an earlier question that has its code, if one has.

  const judge::Run& run() const { return *shots.question.moment.run; }
  const lesson::Task& task() const { return *run().setup().task(); }
  bool asks_for_code() const { return !task().against.empty(); }
  bool needs_code() const {
    return task().kind != lesson::TaskKind::Drag || task().prompt.contains('`') ||
           task().prompt.contains("code");
  }
  figure::Figure prose(std::string_view markdown, double width = a4_body.w) const {
    return draw_prose(markdown, width, sheet_prose, {run().setup().lesson.get()});
  }
};

std::string question_markdown(const Entry& entry) {
  std::string how;
  if (entry.task().kind == lesson::TaskKind::Predict) {
    const std::string choices =
        fmt::to_string(fmt::join(tasks::prediction_choices(entry.run()), "  /  "));
    if (!choices.empty()) how = say("Ring one:  {choices}", "choices"_a = verbatim(choices));
  } else if (!entry.asks_for_code()) {
    how = "Draw it on the picture, and write its numbers.";
  }
  const std::string code =
      entry.listed_at == 0 ? "" : say("The code is beside Q{n}.", "n"_a = entry.listed_at);
  return say("{numbers}\n\n{code}\n\n**Question:** {question}", "code"_a = code,
             "question"_a = in_a_row({prompt_for_paper(entry.task().prompt), how}),
             "numbers"_a = verbatim(reading::given_numbers(entry.run().before(), 6, 8)));
}

/// Paper cannot scroll, so it is as high as shows every line. Those of long code close up.
figure::Figure whole_code(const Shot& shot, double width, double most_height,
                          views::Language language) {
  const reading::Moment unrun{shot.moment.run, 0};
  ListingOptions options{{0, 0, width, a4_body.h * 2}, sheet_picture, language};
  const double roomy = draw_listing(unrun, options).height;
  options.area.h = std::min(roomy > least_stage_height ? 0.86 * roomy : roomy, most_height) + 1;
  return draw_listing(unrun, options).figure;
}

void add_question(Sheets& sheets, int number, const Entry& entry, views::Language language) {
  constexpr double beside_width = a4_body.w + 8 - sheet_stage_width;
  const Shot& shot = entry.shots.question;
  const lesson::Page& page = *entry.run().setup().page();
  figure::Figure text = entry.prose(
      say("**Q{number}. {title}**\n\n{text}", "number"_a = number, "title"_a = verbatim(page.title),
          "text"_a = text_for_paper(entry.is_fresh ? text_for_variant(page) : page.text)));
  const bool lists = entry.needs_code() && entry.listed_at == 0;
  figure::Figure beside =
      lists ? whole_code(shot, beside_width, a4_body.h - 10,
                         entry.asks_for_code() ? views::Language::Python : language)
            : entry.prose(question_markdown(entry), beside_width - 10);
  const double height = std::max(least_stage_height, beside.size.y + 6);
  // Beside long code there is room for the question too, under the stage.
  figure::Figure question =
      entry.prose(lists ? question_markdown(entry) : "", sheet_stage_width - 12);
  const bool is_under_stage = height - question.size.y - 4 >= least_stage_height;
  if (!is_under_stage && lists) question = entry.prose(question_markdown(entry));
  const double stage_height =
      is_under_stage ? std::min(height - question.size.y - 4, 280.0) : height;
  sheets.keep_together(text.size.y + height + (is_under_stage ? 0 : question.size.y) +
                       answer_line_gap + 12);

  sheets.add_prose(std::move(text));
  const Rect row = sheets.take(height + 4);
  const Rect stage{row.x - 8, row.y, sheet_stage_width, stage_height};
  sheets.place(draw_stage(shot.moment, {stage, shot.view.value(), sheet_picture}).figure);
  sheets.place(std::move(beside), {stage.right() + (lists ? 2 : 10), row.y + 5});
  if (is_under_stage) {
    sheets.place(std::move(question), {row.x, stage.bottom() + 4});
  } else {
    sheets.add_prose(std::move(question));
  }
  const int left = static_cast<int>(sheets.room_left() / answer_line_gap);
  sheets.add_answer_lines(entry.asks_for_code() ? (left >= 5 ? left : left + 30) : 1);
}

void add_answer(Sheets& sheets, int number, const Entry& entry) {
  const lesson::Task& task = entry.task();
  std::string lead;
  if (task.kind == lesson::TaskKind::Predict) lead = tasks::shown_answer(entry.run());
  if (!task.solution.empty())
    lead = say("For example, {settings}", "settings"_a = fmt::join(task.solution, ", "));
  if (lead.empty()) lead = entry.asks_for_code() ? "One solution is below" : "Answers vary";
  constexpr std::size_t short_goal = 90;
  std::string test;
  if (task.kind == lesson::TaskKind::Break) test = "Accept any scene that the code gets wrong.";
  if (!task.goal.empty() && task.goal.size() < short_goal && !task.goal.contains('`'))
    test = say("Accept any with `{goal}`.", "goal"_a = task.goal);
  figure::Figure text = entry.prose(
      say("**Q{number}: {answer}.** {why}", "number"_a = number, "answer"_a = verbatim(lead),
          "why"_a = entry.is_fresh ? "" : in_a_row({test, text_for_paper(task.explanation)})));
  if (!entry.asks_for_code()) return sheets.add_prose(std::move(text));
  figure::Figure code = whole_code(entry.shots.answer.value(), a4_body.w,
                                   a4_body.h - text.size.y - 10, views::Language::Python);
  sheets.keep_together(text.size.y + code.size.y + 8);
  sheets.add_prose(std::move(text));
  sheets.add_prose(std::move(code));
}

/// Those that ask for code come last.
Job<std::vector<Entry>> entries_of(const lesson::Course& course, const lesson::Lesson& lesson,
                                   const WorksheetOptions& options) {
  for (const std::string& id : options.tasks) {
    if (!suits_paper(lesson.pages[lesson.page_of_task(id)]))
      throw Error(fmt::format(
          "the task \"{}\" is done by playing or by many moves, so leave it off a worksheet", id));
  }
  std::vector<Entry> entries;
  for (PageShots& page : co_await page_shots(course, lesson)) {
    Entry entry{std::move(page)};
    if (!entry.shots.answer || !suits_paper(*entry.run().setup().page()) ||
        !(options.tasks.empty() || std::ranges::contains(options.tasks, entry.task().id)))
      continue;
    if (options.variant > 0 && entry.task().kind == lesson::TaskKind::Predict) {
      PageShots fresh = co_await fresh_shots(entry.run().setup(), options.variant);
      if (fresh.question.moment.run->before() != entry.run().before())
        entry = {std::move(fresh), true};
    }
    entries.push_back(std::move(entry));
  }
  if (entries.empty())
    throw Error(fmt::format("'{}' has no tasks to put on a worksheet", lesson.title));
  std::ranges::stable_partition(entries, std::not_fn(&Entry::asks_for_code));
  std::map<std::string_view, int> listed;
  for (int number = 0; Entry& entry : entries) {
    ++number;
    if (entry.asks_for_code() || !entry.needs_code()) continue;
    const auto [first, is_new] = listed.emplace(entry.run().setup().code().text, number);
    if (!is_new) entry.listed_at = first->second;
  }
  co_return entries;
}

}  // namespace

bool suits_paper(const lesson::Page& page) {
  if (!page.task) return false;
  const bool takes_many_moves =
      page.drag == lesson::DragMode::Keep && page.task->kind == lesson::TaskKind::Drag;
  return !takes_many_moves && (!page.play || !page.task->against.empty());
}

Job<std::vector<figure::Slide>> draw_worksheet(const lesson::Course& course,
                                               const lesson::Lesson& lesson,
                                               views::Language language, WorksheetOptions options) {
  constexpr Work entry_cost = 2'000'000;
  const std::vector<Entry> entries = co_await entries_of(course, lesson, options);
  const std::string title =
      options.variant == 0
          ? lesson.title
          : say("Variant {n}: {lesson}", "n"_a = options.variant, "lesson"_a = lesson.title);
  Sheets sheets;
  for (int number = 0; const Entry& entry : entries) {
    if (options.pages == WorksheetOptions::Pages::Key) break;
    co_await Spend{entry_cost};
    // Other questions list the code that is wanted here, so this is handed out by itself.
    if (number == 0 || entry.asks_for_code()) sheets.start_page(title, true);
    add_question(sheets, ++number, entry, language);
    sheets.skip(12);
  }
  if (options.pages == WorksheetOptions::Pages::Questions) co_return std::move(sheets).finish();
  sheets.start_page(say("Answers: {sheet}", "sheet"_a = title));
  for (int number = 0; const Entry& entry : entries) {
    co_await Spend{entry_cost};
    add_answer(sheets, ++number, entry);
    sheets.skip(6);
  }
  co_return std::move(sheets).finish();
}

}  // namespace hitbox::diagram
