#include "diagram/slides.hpp"

#include <catch2/catch_test_macros.hpp>

#include "diagram/slides/shots.hpp"
#include "diagram/stage.hpp"
#include "diagram/texts.hpp"
#include "lesson/lesson_helpers.hpp"
#include "reading/runs.hpp"

namespace hitbox::diagram {

TEST_CASE("every slide of every lesson is clear, with large code and a large sentence") {
  const lesson::Course course;
  for (const lesson::LessonPointer& lesson : course.lessons()) {
    const std::vector<Shot> shots = lesson_shots(course, *lesson).finish();
    CHECK(shots.back().title == "Exit question");
    for (const Shot& shot : shots) {
      const figure::Slide slide = draw_slide(shot, {}).finish();
      const std::string fault = test::text_fault(figure::flatten(slide));
      CAPTURE(lesson->id, slide.title.text, slide.caption.text, fault);
      CHECK(fault.empty());
      CHECK(slide.caption.font.size >= 36);
      CHECK(draw_slide_frame(shot, {}).listing_style.em >= 30);
    }
  }
}

TEST_CASE("every slide of every lesson is clear on an old projector") {
  const lesson::Course course;
  for (const lesson::LessonPointer& lesson : course.lessons()) {
    for (const Shot& shot : lesson_shots(course, *lesson).finish()) {
      const figure::Slide slide = draw_slide(shot, {{1024, 768}}).finish();
      const std::string fault = test::text_fault(figure::flatten(slide));
      CAPTURE(lesson->id, slide.title.text, fault);
      CHECK(fault.empty());
      CHECK(slide.caption.font.size >= 18);
    }
  }
}

TEST_CASE("a whole lesson opens with its aims, steps through new code, and ends with a question") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find("bounce-side");
  const std::vector<Shot> shots = lesson_shots(course, *lesson).finish();
  const figure::Slide opening = draw_slide(shots.front(), {}).finish();
  CHECK(opening.title.text == "Which side was hit?");
  CHECK(opening.blocks.at(0).text.contains("•  Measure the four overlaps"));

  const auto steps_on = [&](std::size_t page) {
    return std::ranges::count_if(shots, [page](const Shot& shot) {
      const auto& [run, step, hidden] = shot.moment;
      return run->setup().page_index == page && step > 0 && step < run->step_count();
    });
  };
  CHECK(steps_on(0) == 6);
  CHECK(steps_on(3) == 0);
  CHECK(std::ranges::count(shots, true, &Shot::folds_code) >= 4);

  const Shot& exit = shots.end()[-2];
  CHECK(draw_slide(exit, {}).finish().title.text == "Exit question");
  CHECK(exit.moment.hidden);
  CHECK(exit.moment.run->before() != lesson->load_scene(exit.moment.run->setup().page()->scene));
  CHECK_FALSE(shots.back().moment.hidden);
}

TEST_CASE("a question has its choices, and only its answer tells which is right") {
  const lesson::Course course;
  const PageShots page = page_shots(course, *course.find("point-box")).finish()[3];
  const figure::Slide question = draw_slide(page.question, {}).finish();
  CHECK(question.blocks.at(0).text == "Which checks does this bullet pass?");
  CHECK(test::has_text(question.picture, "C   only y"));
  CHECK(test::has_text(draw_slide(page.answer.value(), {}).finish().picture, "✓ only y"));
}

TEST_CASE("under a title of one's own, the prompt, the badge and the counter must be asked for") {
  const lesson::Course course;
  Shot shot = page_shots(course, *course.find("point-box")).finish()[3].answer.value();
  shot.title = "Mine";
  for (const bool prompts : {false, true}) {
    shot.prompts = prompts;
    const figure::Slide slide = draw_slide(shot, {}).finish();
    const std::size_t steps = shot.moment.run->step_count();
    CHECK(slide.blocks.size() == (prompts ? 1 : 0));
    CHECK(test::has_text(slide.picture, "Answer: only y") == prompts);
    CHECK(test::has_text(slide.picture, fmt::format("{0} / {0}", steps)) == prompts);
  }
}

TEST_CASE("two rules stand side by side, each with its own verdict, at any size") {
  const lesson::Setup setup =
      lesson::open_request(lesson::Course(), {.lesson = "bounce-side", .page = 9}).setup;
  const auto run = judge::finished_run(setup);
  const Shot shot{.moment = {run, run->step_count()},
                  .compared = judge::finished_run(setup.with_rule("by-path"))};
  for (const Vec2 size : {Vec2{1920, 1080}, {1024, 768}, {900, 1600}}) {
    const figure::Figure slide = figure::flatten(draw_slide(shot, {size}).finish());
    CHECK(test::text_fault(slide).empty());
    CHECK(test::has_text(slide, "Rule: Follow the path"));
    CHECK(test::has_text(slide, "✗ Code says: " + *run->result().get_if<std::string>()));
    CHECK(test::has_text(slide, "Code says: " + *shot.compared->result().get_if<std::string>()));
  }
}

TEST_CASE("a view that cuts through a body is all that a slide shows") {
  const auto run = test::ball_in_brick().run();
  StageOptions options{.area = {0, 0, 1200, 600}, .view = {10, 10, 20, 20}, .crops = true};
  const Rect seen = stage_camera(*run, options).visible();
  CHECK(length(seen.size() - Vec2{20, 20}) < 1e-6);
  options.view = fitted_view(*run);
  CHECK(stage_camera(*run, options).visible().w > options.view.w + 1);
}

TEST_CASE("the slide that solves a task says so, and its question does not") {
  const lesson::Course course;
  const PageShots page = page_shots(course, *course.find("bounce-side")).finish()[0];
  CHECK_FALSE(test::has_text(draw_slide(page.question, {}).finish().picture, "One solution"));
  CHECK(test::has_text(draw_slide(page.answer.value(), {}).finish().picture, "One solution"));
}

TEST_CASE("a slide's answer has its numbers as the stage shows them") {
  const lesson::DraftLesson draft;
  draft.replace("lesson.toml", R"(kind = "predict")", "kind = 'predict'\nask = '-dx / 3'");
  const auto run = judge::finished_run(draft.page(0));
  CHECK(test::has_text(draw_slide(Shot{.moment = {run, run->step_count()}}, {}).finish().picture,
                       "Answer: −2.33"));
}

TEST_CASE("the rulers stay where they are from a question to its solution") {
  const lesson::Course course;
  const auto rulers = [](const Shot& shot) {
    std::vector<Rect> places;
    for (const test::DrawnText& text :
         test::texts_in(draw_slide(shot, {.layout = Layout::Stage}).finish().picture)) {
      if (text.text == "0") places.push_back(text.area);
    }
    return places;
  };
  const PageShots page = page_shots(course, *course.find("bounce-side")).finish()[0];
  CHECK_FALSE(rulers(page.question).empty());
  CHECK(rulers(page.question) == rulers(page.answer.value()));
}

TEST_CASE("a question slide shows the faulty line, and only its last step gives the answer") {
  const auto run = judge::finished_run(
      lesson::open_request(lesson::Course(), {.lesson = "shield-erosion", .page = 5}).setup);
  REQUIRE(run->setup().rule_id == "no-lower-bound");
  const figure::Figure question = draw_slide({{run, run->step_count(), true}}, {}).finish().picture;
  CHECK(test::has_text(question, "pixels"));
  CHECK_FALSE(test::has_text(question, "Answer: 8"));
  CHECK_FALSE(test::has_text(draw_slide({{run, 5}}, {}).finish().picture, "Answer: 8"));
  CHECK(test::has_text(draw_slide({{run, run->step_count()}}, {}).finish().picture, "Answer: 8"));
}

TEST_CASE("the framing is the same at every step") {
  const auto run = test::ball_in_brick().run();
  const SlideFrame first = draw_slide_frame({{run, 1}}, {});
  for (const std::size_t step : telling_steps(*run)) {
    const SlideFrame frame = draw_slide_frame({{run, step}}, {});
    CHECK(frame.panes[0].stage == first.panes[0].stage);
    CHECK(frame.panes[0].listing == first.panes[0].listing);
  }
}

TEST_CASE("a slide of any size or layout keeps its text on the page") {
  const Shot shot{test::ball_in_brick().at_end()};
  for (const Layout layout : {Layout::Slide, Layout::Stage, Layout::Code}) {
    for (const Vec2 size : {Vec2{640, 360}, {1024, 768}, {1000, 1000}, {900, 1600}, {8192, 2000}}) {
      const std::string fault =
          test::text_fault(figure::flatten(draw_slide(shot, {size, layout}).finish()));
      CAPTURE(size.x, size.y, layout, fault);
      CHECK(fault.empty());
    }
    for (const Vec2 size : {Vec2{1, 1}, {8192, 1}, {1, 8192}}) {
      CHECK(draw_slide(shot, {size, layout}).finish().picture.size == size);
    }
  }
}

TEST_CASE("of a long erosion, the slides are its start, its end and each erased pixel") {
  lesson::Request request{
      .lesson = "shield-erosion", .page = 10, .settings = {"alien.x=15", "alien.y=12"}};
  const auto run = judge::finished_run(lesson::open_request(lesson::Course(), request).setup);
  REQUIRE(run->step_count() > 200);
  CHECK(static_cast<double>(telling_steps(*run).size()) == run->result().number().value() + 2);
}

}  // namespace hitbox::diagram
