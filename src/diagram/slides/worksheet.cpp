#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/ranges.h>

#include "diagram/listing.hpp"
#include "diagram/marks.hpp"
#include "diagram/prose.hpp"
#include "diagram/slides/shots.hpp"
#include "diagram/stage.hpp"
#include "figure/text.hpp"
#include "reading/narration.hpp"
#include "tasks/questions.hpp"

namespace hitbox::diagram {
namespace {

// In points.
constexpr Vec2 a4_size{595, 842};
constexpr Rect a4_body{36, 60, 523, 752};
constexpr double answer_line_gap = 19;
constexpr double sheet_stage_width = 240;
constexpr double least_stage_height = 170;
constexpr Style sheet_prose{ThemeName::Print, 9.4};
constexpr Style sheet_picture{ThemeName::Print, 7.7};

/// Sets blocks one under another, starting a page when the next does not fit.
class Sheets {
 public:
  void start_page(std::string title, bool asks_name = false) {
    const figure::Color ink = sheet_prose.colors().ink;
    title_ = std::move(title);
    const figure::Font font{figure::Face::Bold, 16};
    pages_.push_back({.picture = {a4_size, sheet_prose.colors().paper},
                      .title = {{a4_body.x, 30, a4_body.w, 22},
                                figure::shorten_text(title_, font, a4_body.w - 170),
                                font,
                                ink},
                      .description = title_});
    add_text(page(), std::to_string(pages_.size()), sheet_prose.font(figure::Face::Regular), ink,
             {a4_size.x / 2, 822});
    if (asks_name) {
      const double left = a4_body.right() - 160;
      const double width =
          add_text(page(), "Name ", sheet_prose.font(figure::Face::Regular), ink, {left, 42}).w;
      add_line(page(), {left + width, 46}, {a4_body.right(), 46}, {ink, 0.5});
    }
    top_ = a4_body.y;
  }

  void keep_together(double height) {
    if (top_ + height > a4_body.bottom() && top_ > a4_body.y) start_page(title_);
  }
  void skip(double height) { top_ += height; }
  Rect take(double height) {
    keep_together(height);
    top_ += height;
    return {a4_body.x, top_ - height, a4_body.w, height};
  }
  void add_prose(figure::Figure prose) {
    const Vec2 corner = take(prose.size.y + 4).corner();
    place_prose(std::move(prose), corner);
  }
  void place_prose(figure::Figure prose, Vec2 corner) {
    for (figure::Item& item : prose.items) {
      Vec2& origin = std::get<figure::Text>(item).origin;
      origin = origin + corner;
    }
    add_figure(page(), std::move(prose));
  }
  void add_answer_lines(int count) {
    for (int line = 0; line < count; ++line) {
      const Rect rule = take(answer_line_gap);
      const Vec2 start{rule.x, rule.bottom() - 4};
      const figure::Font font = sheet_prose.font(figure::Face::Bold);
      const double indent =
          line > 0 ? 0 : add_text(page(), "Answer: ", font, sheet_prose.colors().ink, start).w;
      add_line(page(), {rule.x + indent, rule.bottom()}, rule.far_corner(),
               {sheet_prose.colors().border, 0.6});
    }
  }

  figure::Figure& page() { return pages_.back().picture; }
  std::vector<figure::Slide> finish() && { return std::move(pages_); }

 private:
  std::vector<figure::Slide> pages_;
  std::string title_;
  double top_ = 0;
};

/// Text that Markdown will leave as it is.
std::string verbatim(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (std::ispunct(static_cast<unsigned char>(letter)) != 0) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string question_markdown(const judge::Run& run) {
  const lesson::Task& task = *run.setup().task();
  std::string how;
  if (task.kind == lesson::TaskKind::Predict) {
    const std::string choices = fmt::to_string(fmt::join(tasks::prediction_choices(run), "  /  "));
    if (!choices.empty()) how = say("Ring one:  {choices}", "choices"_a = verbatim(choices));
  } else if (!task.solution.empty()) {
    how = "On paper, draw it on the picture and write its numbers.";
  }
  return say("{numbers}\n\n**Question:** {question}", "question"_a = in_a_row({task.prompt, how}),
             "numbers"_a = verbatim(reading::given_numbers(run.before())));
}

int answer_lines(const lesson::Task& task) {
  if (task.kind == lesson::TaskKind::Write) return 12;
  return task.kind == lesson::TaskKind::Repair ? 3 : 1;
}

/// Paper cannot scroll, so this is the height that shows every line. Those of long code close up.
double whole_code_height(const reading::Moment& moment, double width, views::Language language) {
  constexpr double closed_up = 0.95;
  const double roomy = draw_listing(moment, {.area = {0, 0, width, a4_body.h * 2},
                                             .style = sheet_picture,
                                             .language = language,
                                             .folds = false})
                           .height;
  return std::min(std::clamp(least_stage_height, closed_up * roomy, roomy), a4_body.h - 10);
}

void add_question(Sheets& sheets, int number, const Shot& shot, views::Language language) {
  constexpr double code_width = a4_body.w + 8 - sheet_stage_width;
  const judge::Run& run = *shot.moment.run;
  const lesson::Page& page = *run.setup().page();
  const bool writes =
      page.task->kind == lesson::TaskKind::Write || page.task->kind == lesson::TaskKind::Repair;
  const views::Language shown = writes ? views::Language::Python : language;
  figure::Figure text = draw_prose(say("**Q{number}. {title}**\n\n{text}", "number"_a = number,
                                       "title"_a = verbatim(page.title), "text"_a = page.text),
                                   a4_body.w, sheet_prose);
  const double height =
      std::max(least_stage_height, whole_code_height(shot.moment, code_width, shown) + 6);
  // Beside long code there is room for the question too, under the stage.
  const std::string markdown = question_markdown(run);
  figure::Figure question = draw_prose(markdown, sheet_stage_width - 12, sheet_prose);
  const bool beside = height - question.size.y - 4 >= least_stage_height;
  if (!beside) question = draw_prose(markdown, a4_body.w, sheet_prose);
  const double stage_height = beside ? height - question.size.y - 4 : height;
  const int lines = answer_lines(*page.task);
  sheets.keep_together(text.size.y + stage_height + question.size.y + lines * answer_line_gap + 12);

  sheets.add_prose(std::move(text));
  const Rect row = sheets.take(height + 4);
  const Rect stage{row.x - 8, row.y, sheet_stage_width, stage_height};
  const Rect code{stage.right() + 4, row.y + 5, code_width, height - 5};
  add_figure(sheets.page(),
             draw_stage(shot.moment, {stage, shot.view.value(), sheet_picture}).figure);
  add_figure(sheets.page(),
             draw_listing(shot.moment,
                          {.area = code, .style = sheet_picture, .language = shown, .folds = false})
                 .figure);
  if (beside) {
    sheets.place_prose(std::move(question), {row.x, stage.bottom() + 4});
  } else {
    sheets.add_prose(std::move(question));
  }
  sheets.add_answer_lines(lines);
}

void add_answer(Sheets& sheets, int number, const Shot& answer) {
  const judge::Run& run = *answer.moment.run;
  const lesson::Task& task = *run.setup().task();
  std::string lead;
  if (task.kind == lesson::TaskKind::Predict) lead = tasks::shown_answer(run);
  if (!task.solution.empty())
    lead = say("For example, {settings}", "settings"_a = fmt::join(task.solution, ", "));
  if (lead.empty()) lead = "One solution is below";
  figure::Figure text = draw_prose(say("**Q{number}: {answer}.** {why}", "number"_a = number,
                                       "answer"_a = verbatim(lead), "why"_a = task.explanation),
                                   a4_body.w, sheet_prose);
  if (task.against.empty()) return sheets.add_prose(std::move(text));

  constexpr views::Language python = views::Language::Python;
  const reading::Moment unrun{answer.moment.run, 0};
  const double height = whole_code_height(unrun, a4_body.w, python) + 4;
  sheets.keep_together(text.size.y + 4 + height);
  sheets.add_prose(std::move(text));
  const Rect area = sheets.take(height);
  add_figure(sheets.page(), draw_listing(unrun, {area, sheet_picture, python}).figure);
}

}  // namespace

Job<std::vector<figure::Slide>> draw_worksheet(const lesson::Course& course,
                                               const lesson::Lesson& lesson,
                                               views::Language language, bool answers) {
  std::vector<PageShots> pages = co_await page_shots(course, lesson);
  std::erase_if(pages, [](const PageShots& page) { return !page.answer; });
  if (pages.empty())
    throw Error(fmt::format("'{}' has no tasks to put on a worksheet", lesson.title));

  constexpr Work entry_cost = 2'000'000;
  Sheets sheets;
  sheets.start_page(lesson.title, true);
  for (int number = 0; const PageShots& page : pages) {
    co_await Spend{entry_cost};
    add_question(sheets, ++number, page.question, language);
    sheets.skip(12);
  }
  if (!answers) co_return std::move(sheets).finish();
  sheets.start_page(say("Answers: {lesson}", "lesson"_a = lesson.title));
  for (int number = 0; const PageShots& page : pages) {
    co_await Spend{entry_cost};
    add_answer(sheets, ++number, *page.answer);
    sheets.skip(6);
  }
  co_return std::move(sheets).finish();
}

}  // namespace hitbox::diagram
