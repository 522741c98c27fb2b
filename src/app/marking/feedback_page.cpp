#include "app/marking/feedback_page.hpp"

#include <cmath>
#include <ranges>

#include <fmt/format.h>

#include "app/marking/report_markup.hpp"
#include "diagram/markdown.hpp"
#include "export/markup.hpp"
#include "tasks/topics.hpp"

namespace hitbox::app {
namespace {

using exports::escaped;

std::string code_html(const tasks::TaskMark& answer) {
  const std::string_view whole = answer.code.text;
  const std::string_view code = whole.substr(0, whole.find_last_not_of(" \r\n") + 1);
  std::string html = "<pre>";
  for (int number = 0; const auto line : std::views::split(code, '\n')) {
    const char* tag = ++number == answer.mark.line ? "mark" : "span";
    std::string text;
    for (const char letter : line)
      text.append(letter == '\t' ? 4 : 1, letter == '\t' ? ' ' : letter);
    html += fmt::format("<{0}>{1}</{0}>\n", tag, escaped(text));
  }
  return html + "</pre>";
}

std::string fault_html(const lesson::Lesson& lesson, const tasks::TaskMark& answer) {
  std::string html =
      fmt::format("<p>{}</p>", words_html(place_prefix(answer.place) + answer.mark.sentence));
  if (const lesson::Rule* slip = lesson.find_rule(answer.mark.part.slip)) {
    const auto [headline, detail] = tasks::slip_sentences(*slip);
    html +=
        fmt::format("<p><b>A common slip: {}</b> {}</p>", words_html(headline), words_html(detail));
  }
  return html;
}

}  // namespace

Job<std::string> feedback_page(const tasks::ClassTask& task, const tasks::FileMark& row) {
  constexpr Work cost_of_a_picture = 1'000'000;
  const lesson::Lesson& lesson = *task.lesson;
  ReportPage page;
  std::string body = fmt::format(
      R"(<h1>{} <span class="quiet">Feedback</span></h1><p class="lead"><bdi>{}</bdi>: <b>{}</b></p>)",
      escaped(lesson.title), escaped(row.student),
      row.is_homework ? points_text(row) : fmt::format("{}%", std::lround(100 * row.mark.score())));
  for (int number = 0; const tasks::TaskMark& answer : row.tasks) {
    const lesson::Setup setup = setup_showing(task, answer);
    const lesson::Task asked = tasks::task_to_mark(setup);
    std::string picture;
    if (answer.mark.scene && answer.mark.grade != tasks::Grade::OverLimit) {
      const auto run = co_await judge::run_to_end(setup);
      co_await Spend{cost_of_a_picture};
      picture = page.stage({run, run->step_count()});
    }
    body += fmt::format(
        R"(<section><h2>{}. {} {}</h2><p class="quiet">{}</p>{}<div class="pair">{}{}</div></section>)",
        ++number, escaped(setup.page() != nullptr ? setup.page()->title : setup.function()),
        mark_html(answer, asked.kind), escaped(diagram::plain_text(asked.prompt)),
        fault_html(lesson, answer), picture, answer.code.file.empty() ? "" : code_html(answer));
  }
  co_return page.finished(fmt::format("{}: {}", row.student, lesson.title), body);
}

}  // namespace hitbox::app
