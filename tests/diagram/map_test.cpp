#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "diagram/slides.hpp"
#include "game/play.hpp"
#include "judge/run.hpp"

namespace hitbox::diagram {
namespace {

/// How many hatched cells, lines and dots in the colour of a fault the slide has.
std::ptrdiff_t marks_of_faults(const lesson::Setup& setup, bool with_map) {
  const auto run = judge::finished_run(setup);
  const SlideStyle style{.layout = Layout::Stage, .map = with_map};
  const figure::Color bad = Style{}.colors().bad;
  std::ptrdiff_t marks = 0;
  for (const figure::Item& item :
       flatten(draw_slide({{run, run->step_count()}}, style).finish()).items) {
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

/// The moment at which a page shows its rule going wrong, if it does: as it opens, once its task of
/// breaking the rule is solved, or where its game pauses.
std::optional<lesson::Setup> demonstration(lesson::Setup setup) {
  if (setup.task() != nullptr && setup.task()->kind == lesson::TaskKind::Break) {
    for (const std::string& setting : setup.task()->solution) apply_setting(setup.scene, setting);
  }
  if (!judge::finished_run(setup)->agrees()) return setup;
  if (!setup.page()->play) return std::nullopt;
  for (game::Play play(setup); play.now() < 300 && play.advance({.automatic = true});) {
    for (const game::Collision& collision : play.frame().findings.collisions) {
      if (collision.wrong && collision.rule->rule_id == setup.rule_id) return collision.setup();
    }
  }
  return std::nullopt;
}

}  // namespace

TEST_CASE(
    "the map of every rule that is not exact shows its fault, on each page that is about it") {
  const lesson::LessonPointer lesson =
      lesson::Course().find(GENERATE(from_range(lesson::Course::ids())));
  for (const lesson::Rule& rule : lesson->rules) {
    if (rule.kind == lesson::RuleKind::Exact) continue;
    int pages = 0;
    CAPTURE(lesson->id, rule.id);
    for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
      const auto setup = lesson::Setup::of_page({}, lesson, page);
      const auto shown =
          setup.rule_id == rule.id && !setup.writing() ? demonstration(setup) : std::nullopt;
      if (!shown) continue;
      ++pages;
      CAPTURE(page + 1);
      CHECK(marks_of_faults(*shown, true) > marks_of_faults(*shown, false));
    }
    if (pages > 0) continue;
    // Its page is about something else, and the map still shows where it would go wrong.
    const auto page = std::ranges::find(lesson->pages, rule.id, &lesson::Page::rule);
    if (page == lesson->pages.end() && !rule.slip.empty()) continue;  // It only names a slip.
    REQUIRE(page != lesson->pages.end());
    const auto setup = lesson::Setup::of_page({}, lesson, page - lesson->pages.begin());
    CHECK(marks_of_faults(setup, true) > marks_of_faults(setup, false));
  }
}

}  // namespace hitbox::diagram
