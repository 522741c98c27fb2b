#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "diagram/listing.hpp"
#include "diagram/stage.hpp"
#include "reading/key_steps.hpp"
#include "reading/narration.hpp"
#include "reading/view_context.hpp"
#include "views/listing.hpp"

namespace hitbox::diagram {

TEST_CASE("every rule, printed as JavaScript and read back, does the same and draws the same") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(GENERATE(from_range(lesson::Course::ids())));
  for (const lesson::Rule& rule : lesson->rules) {
    lesson::Setup setup =
        lesson::open_request(course, {.lesson = lesson->id, .rule = rule.id}).setup;
    const auto python = judge::finished_run(setup);
    setup.edited =
        views::translated_source(python->program()->module(), views::Language::JavaScript,
                                 reading::view_context(setup, *python->program()));
    const auto javascript = judge::finished_run(setup);
    CAPTURE(lesson->id, rule.id, setup.edited->text,
            javascript->error() ? javascript->error()->what() : "");
    CHECK(javascript->ruling() == python->ruling());
    CHECK(javascript->after().bodies == python->after().bodies);
    StageOptions stage{.area = {0, 0, 860, 880}, .style = {.em = 22}};
    stage.view = fitted_view(*python);
    const auto at_end = [&](const std::shared_ptr<const judge::Run>& run) {
      return draw_stage({run, run->step_count()}, stage).figure.items;
    };
    CHECK((at_end(javascript) == at_end(python)));
    for (const reading::KeyStep& key : reading::key_steps(*javascript)) {
      const reading::Moment moment{javascript, key.step};
      CHECK(!reading::sentence(moment).empty());
      CHECK(!draw_listing(moment, {stage.area, stage.style}).rows.empty());
    }
  }
}

}  // namespace hitbox::diagram
