#include "app/marking/report_markup.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <fmt/format.h>

#include "diagram/stage.hpp"
#include "export/markup.hpp"
#include "reading/narration.hpp"

namespace hitbox::app {

using exports::escaped;

std::string words_html(std::string_view text) {
  if (std::ranges::count(text, '`') % 2 != 0) return escaped(text);
  std::string html;
  for (bool is_code = false; const auto part : std::views::split(text, '`')) {
    const std::string words = escaped(std::string_view(part));
    html += std::exchange(is_code, !is_code) ? fmt::format("<code>{}</code>", words) : words;
  }
  return html;
}

std::string mark_html(const tasks::TaskMark& answer, lesson::TaskKind kind) {
  const tasks::Mark& mark = answer.mark;
  if (mark.passed()) return R"(<b class="good" role="img" aria-label="right">✓</b>)";
  if (mark.grade == tasks::Grade::Missing)
    return R"(<span class="quiet" role="img" aria-label="not begun">–</span>)";
  if (!answer.code.file.empty())
    return fmt::format(R"(<b class="bad">{}%</b>)", std::lround(100 * mark.score()));
  return fmt::format(R"(<b class="bad">✗&nbsp;{}</b>)",
                     kind == lesson::TaskKind::Predict ? "1st&nbsp;try" : "tried");
}

std::string ReportPage::picture(const figure::Figure& figure, std::string_view description) {
  return fmt::format(R"(<svg role="img" aria-label="{}" viewBox="0 0 {} {}">{}</svg>)",
                     escaped(description), figure.size.x, figure.size.y, writer_.elements(figure));
}

std::string ReportPage::stage(const reading::Moment& moment) {
  const diagram::StageOptions options{.area = {0, 0, 420, 300},
                                      .view = diagram::fitted_view(*moment.run),
                                      .style = {diagram::ThemeName::Light, 13}};
  return picture(diagram::draw_stage(moment, options).figure,
                 "The scene. " + reading::given_numbers(moment.run->before()));
}

std::string ReportPage::finished(std::string_view title, const std::string& body) const {
  return exports::filled_template(
      "report.html",
      {{"title", escaped(title)}, {"body", body}, {"glyphs", writer_.glyph_definitions()}});
}

}  // namespace hitbox::app
