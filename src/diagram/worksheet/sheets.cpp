#include "diagram/worksheet/sheets.hpp"

#include <utility>

#include "diagram/marks.hpp"
#include "figure/scale.hpp"
#include "figure/text.hpp"

namespace hitbox::diagram {

void Sheets::start_page(std::string title, bool asks_name) {
  constexpr Vec2 a4_size{595, 842};
  const figure::Color ink = sheet_prose.colors().ink;
  title_ = std::move(title);
  const figure::Font font{figure::Face::Bold, 15};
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

void Sheets::keep_together(double height) {
  if (height > room_left() && top_ > a4_body.y) start_page(title_);
}

Rect Sheets::take(double height) {
  keep_together(height);
  top_ += height;
  return {a4_body.x, top_ - height, a4_body.w, height};
}

void Sheets::place(figure::Figure figure, Vec2 corner) {
  add_figure(page(), moved(std::move(figure), corner), fmt::format("{}: ", ++figures_));
}

void Sheets::add_prose(figure::Figure prose) {
  const Vec2 corner = take(prose.size.y + 4).corner();
  place(std::move(prose), corner);
}

void Sheets::add_answer_lines(int count) {
  for (int line = 0; line < count; ++line) {
    const Rect rule = take(answer_line_gap);
    page().begin_part("answer lines");
    const Vec2 start{rule.x, rule.bottom() - 4};
    const figure::Font font = sheet_prose.font(figure::Face::Bold);
    const double indent =
        line > 0 ? 0 : add_text(page(), "Answer: ", font, sheet_prose.colors().ink, start).w;
    add_line(page(), {rule.x + indent, rule.bottom()}, rule.far_corner(),
             {sheet_prose.colors().border, 0.6});
  }
}

}  // namespace hitbox::diagram
