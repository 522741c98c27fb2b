#include "diagram/listing/remarks.hpp"

#include <ranges>

#include <fmt/format.h>

#include "diagram/listing.hpp"
#include "diagram/marks.hpp"
#include "figure/slide.hpp"
#include "figure/text.hpp"

namespace hitbox::diagram {
namespace {

/// Code that does not compile, as it was typed, from a little above the line at fault.
void add_faulty_source(figure::Figure& figure, const reading::Givens& given, const Rect& area,
                       const Style& style) {
  const lesson::Source& source = given.setup().code();
  if (given.compile_error()->place().file != source.file) return;
  const int fault = given.compile_error()->place().line;
  const double pitch = code_pitch * style.em;
  const int room = static_cast<int>(area.h / pitch);
  const int first = std::max(1, fault - room / 2);
  const figure::Font font = style.font(figure::Face::Code);
  int number = first;
  for (const auto line : source.text | std::views::split('\n') | std::views::drop(first - 1) |
                             std::views::take(std::max(room, 0))) {
    const Rect row{area.x, area.y + pitch * (number - first), area.w, pitch};
    if (number == fault)
      figure.add(figure::Box{row, mixed(style.colors().paper, style.colors().bad, 0.12)});
    std::string text = fmt::format("{:3} {}", number++, std::string_view(line));
    std::erase(text, '\r');
    add_text(figure, figure::shorten_text(text, font, area.w), font, style.colors().ink,
             {row.x, row.center().y});
  }
}

}  // namespace

double add_remark(figure::Figure& figure, const std::string& text, const Rect& area,
                  const Style& style, figure::Color color) {
  const figure::TextBlock block{
      {area.x + 0.6 * style.em, area.y + 0.3 * style.em, area.w - 1.2 * style.em, area.h},
      text,
      style.font(figure::Face::Regular, 0.92),
      color};
  figure::add_text_block(figure, block);
  return text_height(block) + 0.6 * style.em;
}

figure::Figure draw_refusal(const reading::Givens& given, const std::string& reason,
                            const Rect& area, const Style& style) {
  const bool compiled = given.program() != nullptr;
  figure::Figure figure{.size = area.far_corner()};
  figure.add(figure::Clip{area});
  const double used =
      add_remark(figure, reason, area, style, compiled ? style.colors().quiet : style.colors().bad);
  if (!compiled)
    add_faulty_source(figure, given, {area.x, area.y + used, area.w, area.h - used}, style);
  figure.add(figure::Clip{});
  return figure;
}

}  // namespace hitbox::diagram
