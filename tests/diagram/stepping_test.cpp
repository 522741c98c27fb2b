// What a step shows, on the stage and in the code.

#include <array>
#include <cmath>

#include <catch2/catch_test_macros.hpp>

#include "diagram/drawing.hpp"
#include "diagram/listing.hpp"
#include "diagram/slides.hpp"
#include "diagram/texts.hpp"
#include "judge/map/verdict_map.hpp"
#include "reading/key_steps.hpp"
#include "reading/runs.hpp"
#include "tasks/questions.hpp"

namespace hitbox::diagram {
namespace {

Stage laptop_stage(const reading::Moment& moment, std::optional<double> dial = {}) {
  return draw_stage(moment,
                    {.area = {0, 0, 656, 624}, .view = fitted_view(*moment.run), .dial = dial});
}

/// Without the verdict, which changes anyway.
std::vector<figure::Item> picture_of(const reading::Moment& moment) {
  figure::Figure drawn = laptop_stage(moment).figure;
  drawn.items.resize(drawn.parts.back().first);
  return drawn.items;
}

bool stage_says(const Stage& stage, std::string_view text) {
  return std::ranges::contains(stage.labels, text, &Label::text);
}

/// The texts of the listing's row that is `below` rows under the one that has `word`.
std::string row_text(const reading::Moment& moment, std::string_view word, int below = 0) {
  const Listing listing = draw_listing(moment, {.area = {0, 0, 600, 900}});
  const std::vector<test::DrawnText> texts = test::texts_in(listing.figure);
  const auto marker = std::ranges::find(texts, word, &test::DrawnText::text);
  REQUIRE(marker != texts.end());
  const double middle = marker->area.center().y + below * listing.rows.front().area.h;
  std::string row;
  for (const test::DrawnText& each : texts) {
    if (std::abs(each.area.center().y - middle) < 8) row += (row.empty() ? "" : " ") + each.text;
  }
  return row;
}

/// As Machado, Oliveira and Fernandes (2009) simulate full deuteranopia, with 0 to 255 a channel.
std::array<double, 3> without_green_cones(figure::Color color) {
  constexpr std::array<std::array<double, 3>, 3> matrix{{{0.367322, 0.860646, -0.227968},
                                                         {0.280085, 0.672501, 0.047413},
                                                         {-0.011820, 0.042940, 0.968881}}};
  const auto linear = [](double channel) { return std::pow(channel / 255, 2.2); };
  std::array<double, 3> seen{};
  std::ranges::transform(matrix, seen.begin(), [&](const auto& row) {
    const double light =
        row[0] * linear(color.r) + row[1] * linear(color.g) + row[2] * linear(color.b);
    return 255 * std::pow(std::max(light, 0.0), 1 / 2.2);
  });
  return seen;
}

}  // namespace

TEST_CASE("each key step of every lesson's own run changes the picture") {
  const lesson::Course course;
  for (const lesson::LessonPointer& lesson : course.lessons()) {
    const auto run = judge::finished_run(lesson::Setup::of_lesson(course, lesson));
    const std::vector<reading::KeyStep> keys = reading::key_steps(*run);
    CAPTURE(lesson->id);
    CHECK(keys.size() >= 2);
    CHECK(keys.size() <= 12);
    std::size_t before = 0;
    for (const reading::KeyStep& key : keys) {
      CAPTURE(key.step, key.name);
      CHECK(picture_of({run, key.step}) != picture_of({run, std::exchange(before, key.step)}));
    }
  }
}

TEST_CASE("the four overlaps fill their bars one by one, and only the present one has an arrow") {
  const auto run = test::ball_in_brick().run();
  const std::vector<reading::KeyStep> keys = reading::key_steps(*run);
  const Stage second = laptop_stage({run, keys[2].step});
  CHECK(stage_says(second, "right 50"));
  CHECK_FALSE(stage_says(second, "left 4"));
  CHECK(stage_says(second, "4"));
  CHECK(std::ranges::count(second.labels, "?", &Label::text) == 2);
  CHECK(stage_says(laptop_stage({run, run->step_count()}), "4, the smallest"));
  CHECK(std::ranges::count(laptop_stage({run, 0, true}).labels, "?", &Label::text) == 4);
}

TEST_CASE("a comparison shades the side where it would be false") {
  const test::Trial trial{"point-box"};
  const auto shade_at = [&](std::size_t step) {
    const Stage stage = laptop_stage(trial.at(step));
    const auto part = std::ranges::find_if(stage.figure.parts,
                                           [](const auto& each) { return each.root.has_value(); });
    const Rect shade = std::get<figure::Box>(stage.figure.items.at(part->first)).rect;
    return std::pair(stage.camera.to_scene(shade.corner()).x,
                     stage.camera.to_scene(shade.far_corner()).x);
  };
  CHECK(std::abs(shade_at(2).second) < 1e-9);      // bullet.x >= alien.left
  CHECK(std::abs(shade_at(4).first - 16) < 1e-9);  // bullet.x < alien.right
}

TEST_CASE("a place that the code works out is drawn") {
  const test::Trial camera{
      "point-box",
      {},
      {},
      "shift = 4\ndef hits(bullet, alien):\n x = bullet.x - shift\n return True"};
  CHECK(stage_says(laptop_stage(camera.at_end()), "x = 6"));

  test::Trial samples{"segment-box",
                      {"segment.x=0", "segment.y=0", "segment.x2=30", "segment.y2=15"},
                      {},
                      R"(def hits(segment, box):
    for i in range(4):
        x = segment.x + (segment.x2 - segment.x) * i / 3
        y = segment.y + (segment.y2 - segment.y) * i / 3
    return False)"};
  const test::Drawing drawn(laptop_stage(samples.at_end()), laptop_stage(samples.at(0)), 16);
  for (const char* dot : {"dot (10, 5)", "dot (20, 10)", "dot (30, 15)"})
    CHECK(std::ranges::contains(drawn.marks("dot"), dot));
}

TEST_CASE("a watched ball comes in along its path, and leaves as the code sends it") {
  const reading::Moment end = test::ball_in_brick().at_end();
  const auto ball_at = [&](double time) {
    const Stage stage = laptop_stage(end, time);
    const auto ball = std::ranges::find(stage.targets, Focus{0}, &Target::focus);
    const Vec2 corner = stage.camera.to_scene(ball->area.corner());
    return Vec2{std::round(corner.x), std::round(corner.y)};
  };
  CHECK(ball_at(-1) == Vec2{6, 33});
  CHECK(ball_at(0) == Vec2{12, 27});
  CHECK(ball_at(1) == Vec2{6, 21});
  CHECK_FALSE(move_times(*test::Trial{"box-box"}.run()));
}

TEST_CASE("the present line shows its working, and a helper is folded until it is stepped into") {
  const auto run = test::ball_in_brick().run();
  const reading::Moment left{run, reading::key_steps(*run)[1].step};
  CHECK(row_text(left, "5", 1) == "24 − 20 = 4");
  const auto lists_helper = [](const reading::Moment& moment) {
    return test::has_text(draw_listing(moment, {.area = {0, 0, 600, 900}}).figure, "and");
  };
  CHECK_FALSE(lists_helper(left));
  CHECK(lists_helper({run, 3}));
  CHECK(lists_helper({run, 0, true}));
}

TEST_CASE("a function that ran several times says which call its values are from") {
  CHECK(
      test::has_text(draw_listing(test::Trial{"coins"}.at_end(), {.area = {0, 0, 800, 900}}).figure,
                     "call 4 of 4: coin4"));
}

TEST_CASE("no pixel's index gives a prediction away") {
  for (const auto& [id, page] : {std::pair("shield-erosion", 2), std::pair("pixel-mask", 4)}) {
    const auto run = judge::finished_run(lesson::open_request(lesson::Course(), {id, page}).setup);
    const Stage stage = laptop_stage({run, 0, true});
    const Rect other = stage.camera.to_picture(geometry::bounds(run->before().bodies[1].shape));
    const auto is_under_it = [&](const Label& label) {
      return label.text == tasks::predicted_answer(*run) && label.area.y >= other.bottom() &&
             label.area.x > other.x;
    };
    CHECK(std::ranges::none_of(stage.labels, is_under_it));
    CHECK(std::ranges::any_of(laptop_stage({run, run->step_count()}).labels, is_under_it));
  }
}

TEST_CASE("the map's four sides can be told apart with deuteranopia") {
  const auto run = test::ball_in_brick().run();
  for (const ThemeName name : {ThemeName::Light, ThemeName::Dark}) {
    const SlideStyle style{.size = {640, 360}, .layout = Layout::Stage, .theme = name, .map = true};
    const figure::Figure drawn = flatten(draw_slide({{run, run->step_count()}}, style).finish());
    const auto map = std::ranges::find_if(
        drawn.items, [](const auto& item) { return std::holds_alternative<figure::Cells>(item); });
    const auto seen = [&](int answer) {
      return without_green_cones(
          std::get<figure::Cells>(*map).palette.at(2 * static_cast<std::size_t>(answer)).fill);
    };
    for (int one = std::to_underlying(judge::MapAnswer::Left);
         std::cmp_less_equal(one, std::to_underlying(judge::MapAnswer::Bottom)); ++one) {
      for (int other = std::to_underlying(judge::MapAnswer::Left); other < one; ++other) {
        CAPTURE(theme_id(name), one, other);
        CHECK(std::hypot(seen(one)[0] - seen(other)[0], seen(one)[1] - seen(other)[1],
                         seen(one)[2] - seen(other)[2]) > 35);
      }
    }
  }
}

}  // namespace hitbox::diagram
