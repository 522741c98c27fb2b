#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "diagram/game/field.hpp"
#include "diagram/slides.hpp"
#include "diagram/texts.hpp"
#include "game/games.hpp"

namespace hitbox::diagram {

TEST_CASE("a game's screen fits its area, with a score line that can be read") {
  const Vec2 size = GENERATE(Vec2{300, 420}, Vec2{530, 490}, Vec2{1500, 700});
  for (const char* id : {"coins", "breakout", "invaders", "tile-seams"}) {
    game::Play play(game::game_page(id));
    game::play_on(play, 3);
    const Rect area{10, 20, size.x, size.y};
    const Field field =
        draw_field({frames_up_to(play.frames(), 3), true, true}, {area, {.em = 15}});
    INFO(id);
    CHECK(area.grown(1).contains(field.screen));
    CHECK(test::text_fault(field.figure).empty());
    CHECK(test::has_text(field.figure, id == std::string_view("coins") ? "Coins: 10" : "Score 0"));
  }
}

TEST_CASE("a press on a game takes the body under it, and never the field or the dead") {
  const game::Play play(game::game_page("invaders"));
  const game::Frame& frame = play.frame();
  const Camera camera = draw_field({{play.frames().back()}}, {{0, 0, 530, 490}}).camera;
  const auto name_at = [&](Vec2 point) {
    const auto body = body_at(frame, camera, camera.to_picture(point), 22);
    return body ? frame.bodies[*body]->name : "";
  };
  CHECK(name_at(game::box_in(frame, "alien2_4_0").center()) == "alien2_4_0");
  CHECK(name_at(game::box_in(frame, "shot").corner()) == "cannon");
  CHECK(name_at({10, 120}).empty());
}

TEST_CASE("a game lesson's slides show frames that were really played") {
  const lesson::Course course;
  const std::vector<Shot> shots = lesson_shots(course, *course.find("invaders")).finish();
  const auto shots_of = [&](std::string_view title) {
    std::vector<Shot> found = shots;
    std::erase_if(found, [&](const Shot& shot) {
      return shot.purpose != Shot::Purpose::Page || shot.moment.run->setup().page()->title != title;
    });
    return found;
  };
  CHECK(shots_of("Three kinds of collision").size() == 1);
  const std::vector<Shot> fault = shots_of("Always one move behind");
  REQUIRE(fault.size() == 2);
  CHECK(stops_at(fault[0].game->frame(), lesson::PauseOn::Disagreement));
  CHECK(fault[1].game->frame().number == fault[0].game->frame().number);
  CHECK_FALSE(stops_at(fault[1].game->frame(), lesson::PauseOn::Disagreement));

  const figure::Slide imported =
      draw_slide(shots_of("It worked in the tutorial").at(0), {}).finish();
  CHECK(imported.title.text == "It worked in the tutorial");
  CHECK(std::ranges::any_of(imported.picture.items, [](const figure::Item& item) {
    const auto* text = std::get_if<figure::Text>(&item);
    return text != nullptr && text->utf8.starts_with("Rule: The old tutorial's rule");
  }));
}

}  // namespace hitbox::diagram
