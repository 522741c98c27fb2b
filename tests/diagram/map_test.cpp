#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "diagram/slides.hpp"
#include "lesson/run.hpp"

namespace hitbox::diagram {
namespace {

/// How many hatched cells, lines and dots in the colour of a fault the slide has.
std::ptrdiff_t marks_of_faults(const lesson::Setup& setup, bool with_map) {
  const auto run = finished_run(setup);
  const SlideStyle style{.layout = Layout::Stage, .map = with_map};
  const figure::Color bad = Style{}.colors().bad;
  std::ptrdiff_t marks = 0;
  for (const figure::Item& item : flatten(draw_slide({{run, run->step_count()}}, style)).items) {
    if (const auto* cells = std::get_if<figure::Cells>(&item);
        cells != nullptr && cells->rows > 1) {
      marks +=
          std::ranges::count(cells->inks, bad, [&](auto ink) { return cells->palette[ink].hatch; });
    } else if (const auto* lines = std::get_if<figure::Lines>(&item)) {
      marks += lines->stroke.color == bad ? std::ssize(lines->ends) : 0;
    } else if (const auto* dots = std::get_if<figure::Circles>(&item)) {
      marks += dots->fill == bad ? std::ssize(dots->discs) : 0;
    }
  }
  return marks;
}

}  // namespace

TEST_CASE(
    "the map of every rule that is not exact shows its fault, on each page that is about it") {
  const lesson::LessonPointer lesson =
      lesson::Course().find(GENERATE(from_range(lesson::Course::ids())));
  for (const lesson::Rule& rule : lesson->rules) {
    if (rule.kind == lesson::RuleKind::Exact) continue;
    bool is_shown = false;
    for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
      const auto setup = lesson::Setup::of_page({}, lesson, page);
      if (setup.rule_id != rule.id || setup.writing()) continue;
      const bool asks_for_it =
          setup.task() != nullptr && setup.task()->kind == lesson::TaskKind::Break;
      const bool is_about_it = asks_for_it || !finished_run(setup)->agrees();
      if (is_shown && !is_about_it) continue;
      const bool shows = marks_of_faults(setup, true) > marks_of_faults(setup, false);
      CAPTURE(lesson->id, rule.id, page + 1);
      if (is_about_it) CHECK(shows);
      is_shown |= shows;
    }
    CAPTURE(lesson->id, rule.id);
    CHECK(is_shown);
  }
}

}  // namespace hitbox::diagram
