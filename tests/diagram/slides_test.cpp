#include "diagram/slides.hpp"

#include <catch2/catch_test_macros.hpp>

#include "base/words.hpp"
#include "diagram/listing.hpp"
#include "diagram/slides/shots.hpp"
#include "diagram/texts.hpp"
#include "lesson/lesson_helpers.hpp"
#include "reading/runs.hpp"

namespace hitbox::diagram {

TEST_CASE("every slide of every lesson is clear, with large code and a large sentence") {
  const lesson::Course course;
  for (const lesson::LessonPointer& lesson : course.lessons()) {
    for (const Shot& shot : lesson_shots(course, *lesson).finish()) {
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

TEST_CASE("every worksheet is clear, and has answers only when asked") {
  const lesson::Course course;
  const auto is_key = [](const figure::Slide& page) {
    return page.title.text.starts_with("Answers");
  };
  for (const lesson::LessonPointer& lesson : course.lessons()) {
    const auto pages = draw_worksheet(course, *lesson, views::Language::Pseudocode, true).finish();
    for (const figure::Slide& page : pages) {
      const std::string fault = test::text_fault(figure::flatten(page));
      CAPTURE(lesson->id, fault);
      CHECK(fault.empty());
    }
    CHECK(std::ranges::any_of(pages, is_key));
  }
  CHECK(std::ranges::none_of(
      draw_worksheet(course, *course.find("coins"), views::Language::Python, false).finish(),
      is_key));
}

TEST_CASE("a worksheet prints the whole of each question's code") {
  const auto keywords = [](const figure::Figure& figure) {
    return std::ranges::count_if(figure.items, [](const figure::Item& item) {
      const auto* text = std::get_if<figure::Text>(&item);
      return text != nullptr && text->font.face == figure::Face::CodeBold && text->font.size < 8 &&
             is_one_of(text->utf8, {"def", "if", "else", "for", "return"});
    });
  };
  const lesson::Course course;
  constexpr views::Language python = views::Language::Python;
  for (const lesson::LessonPointer& lesson : course.lessons()) {
    std::ptrdiff_t wanted = 0;
    for (const auto& [question, answer] : page_shots(course, *lesson).finish()) {
      const ListingOptions endless{.area = {0, 0, 1000, 1e5},
                                   .style = {ThemeName::Print, 7},
                                   .language = python,
                                   .folds = false};
      if (answer) wanted += keywords(draw_listing(question.moment, endless).figure);
    }
    std::ptrdiff_t printed = 0;
    for (const figure::Slide& page : draw_worksheet(course, *lesson, python, false).finish())
      printed += keywords(page.picture);
    CAPTURE(lesson->id);
    CHECK(wanted > 0);
    CHECK(printed == wanted);
  }
}

TEST_CASE("a worksheet leaves out a task that is done by playing") {
  const lesson::Course course;
  const lesson::LessonPointer game = course.find("breakout");
  REQUIRE(game->pages[0].play);
  REQUIRE(game->pages[0].task);
  const figure::Figure first = draw_worksheet(course, *game, {}, false).finish()[0].picture;
  CHECK(test::has_text(first, "Q1."));
  CHECK_FALSE(test::has_text(first, "Sixty"));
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
    CHECK(frame.stage_area == first.stage_area);
    CHECK(frame.listing_area == first.listing_area);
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
