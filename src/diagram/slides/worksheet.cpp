#include <fmt/format.h>
#include <fmt/ranges.h>

#include "diagram/listing.hpp"
#include "diagram/marks.hpp"
#include "diagram/prose.hpp"
#include "diagram/slides/shots.hpp"
#include "diagram/stage.hpp"
#include "figure/text.hpp"
#include "lesson/reading/narration.hpp"
#include "lesson/tasks/questions.hpp"

namespace hitbox::diagram {
namespace {

// In points.
constexpr Vec2 a4_size{595, 842};
constexpr Rect a4_body{36, 60, 523, 752};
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
          add_text(page(), "Name ", sheet_prose.font(figure::Face::Regular), ink, {left, 42});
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
    for (figure::Item& item : prose.items) {
      Vec2& origin = std::get<figure::Text>(item).origin;
      origin = origin + corner;
    }
    add_figure(page(), std::move(prose));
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

std::string question_markdown(const lesson::Run& run) {
  const lesson::Task& task = *run.setup().task();
  std::string text = verbatim(lesson::givens(run)) + "\n\n**Question:** " + task.prompt;
  if (task.kind == lesson::TaskKind::Predict) {
    const std::vector<std::string> choices = lesson::prediction_choices(run);
    if (!choices.empty())
      text += " Ring one:  " + verbatim(fmt::format("{}", fmt::join(choices, "  /  ")));
  } else if (!task.solution.empty()) {
    text += " On paper, draw it on the picture and write its numbers.";
  }
  return text;
}

int answer_lines(const lesson::Task& task) {
  if (task.kind == lesson::TaskKind::Write) return 12;
  return task.kind == lesson::TaskKind::Repair ? 3 : 1;
}

void add_question(Sheets& sheets, int number, const Shot& shot, views::Language language) {
  constexpr double line_gap = 19;
  const lesson::Run& run = *shot.moment.run;
  const lesson::Page& page = *run.setup().page();
  const bool writes =
      page.task->kind == lesson::TaskKind::Write || page.task->kind == lesson::TaskKind::Repair;
  const views::Language shown = writes ? views::Language::Python : language;
  figure::Figure text =
      draw_prose(fmt::format("**Q{}. {}**\n\n{}", number, verbatim(page.title), page.text),
                 a4_body.w, sheet_prose);
  figure::Figure question = draw_prose(question_markdown(run), a4_body.w, sheet_prose);
  const double code_height = (listing_size(run, shown).y + 3) * sheet_picture.em;
  const double picture_height = std::clamp(code_height, 170.0, 214.0);
  sheets.keep_together(text.size.y + picture_height + question.size.y +
                       answer_lines(*page.task) * line_gap + 12);

  sheets.add_prose(std::move(text));
  const Rect row = sheets.take(picture_height + 4);
  const Rect stage{row.x - 8, row.y, row.w * 0.46, picture_height};
  const Rect code{stage.right() + 4, row.y + 6, row.right() - stage.right(), picture_height - 6};
  add_figure(sheets.page(),
             draw_stage(shot.moment, {stage, fitted_view(run), sheet_picture}).figure);
  add_figure(sheets.page(), draw_listing(shot.moment, {code, sheet_picture, shown}).figure);
  sheets.add_prose(std::move(question));
  for (int line = 0; line < answer_lines(*page.task); ++line) {
    const Rect rule = sheets.take(line_gap);
    add_line(sheets.page(), {rule.x, rule.bottom()}, rule.far_corner(),
             {sheet_prose.colors().border, 0.6});
  }
}

void add_answer(Sheets& sheets, int number, const Shot& answer) {
  const lesson::Run& run = *answer.moment.run;
  const lesson::Task& task = *run.setup().task();
  std::string lead;
  if (task.kind == lesson::TaskKind::Predict) lead = lesson::predicted_answer(run);
  if (!task.solution.empty()) lead = fmt::format("For example, {}", fmt::join(task.solution, ", "));
  if (lead.empty()) lead = "One solution is below";
  figure::Figure text =
      draw_prose(fmt::format("**Q{}: {}.** {}", number, verbatim(lead), task.explanation),
                 a4_body.w, sheet_prose);
  if (task.against.empty()) return sheets.add_prose(std::move(text));

  const double code_height =
      (listing_size(run, views::Language::Python).y + 1.5) * sheet_picture.em;
  sheets.keep_together(text.size.y + code_height + sheet_prose.em);
  sheets.add_prose(std::move(text));
  const Rect area = sheets.take(std::min(code_height, a4_body.h));
  add_figure(
      sheets.page(),
      draw_listing({answer.moment.run, 0}, {area, sheet_picture, views::Language::Python}).figure);
}

}  // namespace

std::vector<figure::Slide> draw_worksheet(const lesson::Course& course,
                                          const lesson::Lesson& lesson, views::Language language,
                                          bool answers) {
  std::vector<PageShots> pages = page_shots(course, lesson);
  std::erase_if(pages, [](const PageShots& page) { return !page.answer; });
  if (pages.empty())
    throw Error(fmt::format("'{}' has no tasks to put on a worksheet", lesson.title));

  Sheets sheets;
  sheets.start_page(lesson.title, true);
  for (int number = 0; const PageShots& page : pages) {
    add_question(sheets, ++number, page.question, language);
    sheets.skip(10);
  }
  if (!answers) return std::move(sheets).finish();
  sheets.start_page("Answers: " + lesson.title);
  for (int number = 0; const PageShots& page : pages) {
    add_answer(sheets, ++number, *page.answer);
    sheets.skip(6);
  }
  return std::move(sheets).finish();
}

}  // namespace hitbox::diagram
