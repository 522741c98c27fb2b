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

TEST_CASE("every rule, printed in each language and read back, does the same and draws the same") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(GENERATE(from_range(lesson::Course::ids())));
  const auto language = GENERATE(views::Language::JavaScript, views::Language::Java);
  for (const lesson::Rule& rule : lesson->rules) {
    lesson::Setup setup =
        lesson::open_request(course, {.lesson = lesson->id, .rule = rule.id}).setup;
    const auto python = judge::finished_run(setup);
    setup.edited = views::translated_source(python->program()->module(), language,
                                            reading::view_context(setup, *python->program()));
    const auto other = judge::finished_run(setup);
    CAPTURE(lesson->id, rule.id, setup.edited->file, other->error() ? other->error()->what() : "");
    CHECK(other->ruling() == python->ruling());
    CHECK(other->after().bodies == python->after().bodies);
    StageOptions stage{.area = {0, 0, 860, 880}, .style = {.em = 22}};
    stage.view = fitted_view(*python);
    const auto at_end = [&](const std::shared_ptr<const judge::Run>& run) {
      return draw_stage({run, run->step_count()}, stage).figure.items;
    };
    CHECK((at_end(other) == at_end(python)));
    for (const reading::KeyStep& key : reading::key_steps(*other)) {
      const reading::Moment moment{other, key.step};
      CHECK(!reading::sentence(moment).empty());
      CHECK(!draw_listing(moment, {stage.area, stage.style}).rows.empty());
    }
  }
}

}  // namespace hitbox::diagram
