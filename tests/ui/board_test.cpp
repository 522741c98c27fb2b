// What a teacher does at the board.

#include <catch2/catch_test_macros.hpp>

#include "app/actions/attempts.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/exports.hpp"
#include "app/actions/links.hpp"
#include "app/actions/pages.hpp"
#include "app/sharing/linked_setup.hpp"
#include "app/sharing/own_lessons.hpp"
#include "export/png.hpp"
#include "lesson/lesson_helpers.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

using app::Do;

const std::vector<scene::PenStroke>& strokes(Driver& driver) {
  return driver.workbench().scene().strokes;
}

}  // namespace

TEST_CASE("the pen draws in the scene's own places, moves no body, and can be undone") {
  Driver driver({.lesson = "bounce-side"});
  driver.run(Do::Present);
  const Vec2 ball = driver.position("ball");
  driver.key(ImGuiKey_D);
  driver.drag(ball + Vec2{3, 3}, ball + Vec2{20, 6});
  driver.key(ImGuiKey_I);
  driver.drag(ball, ball + Vec2{5, 0});
  REQUIRE(strokes(driver).size() == 2);
  CHECK(driver.position("ball") == ball);
  CHECK(length(strokes(driver)[0].points.back() - ball - Vec2{20, 6}) < 0.2);
  CHECK(strokes(driver)[1].highlights);

  const scene::Scene drawn = driver.workbench().scene();
  driver.run(Do::ZoomIn);
  driver.run(Do::NextPage);
  CHECK(strokes(driver).empty());
  driver.run(Do::PreviousPage);
  CHECK(driver.workbench().scene() == drawn);
  CHECK(scene::parse_scene_file(scene::scene_file_text({drawn}), "").scene == drawn);
  const lesson::Setup page = lesson::Setup::of_page({}, driver.app().setup().lesson, 0);
  CHECK(app::setup_of_moment(page, app::link_to_setup(driver.app().setup()).moment).scene == drawn);

  driver.key(ImGuiMod_Shift | ImGuiKey_D);
  CHECK(strokes(driver).empty());
  driver.key(ImGuiMod_Ctrl | ImGuiKey_Z);
  CHECK(strokes(driver).size() == 2);
  driver.key(ImGuiKey_Escape);
  CHECK(driver.app().presenting());
  CHECK(driver.app().pen == app::Pen::Away);
}

TEST_CASE(
    "on a slide a drag shows its verdict, Enter opens the numbers, and S leaves only the stage") {
  Driver driver({.lesson = "point-box"});
  driver.run(Do::Present);
  driver.run(Do::NextPage);
  REQUIRE_FALSE(driver.workbench().at_end());
  driver.drag_body("bullet", {0, -12});
  CHECK(driver.sees("Code says: miss"));

  driver.key(ImGuiKey_Enter);
  driver.fill("bullet.y", "3");
  driver.key(ImGuiKey_Enter);
  CHECK(driver.sees("Code says: hit"));
  driver.key(ImGuiKey_Escape);
  CHECK_FALSE(driver.has("bullet.y"));

  const double width = driver.area_of("Stage").w;
  driver.key(ImGuiKey_S);
  CHECK(driver.area_of("Stage").w > 1.5 * width);
  CHECK_FALSE(driver.sees("Every place is two numbers"));
}

TEST_CASE("the deck keeps all that was on screen, and is presented live") {
  Driver driver({.lesson = "bounce-side", .page = 9});
  driver.workbench().hidden = false;
  driver.run(Do::Compare);
  driver.run(Do::Map);
  driver.run(Do::AddToDeck);
  const std::string second = driver.workbench().second_setup()->rule_id;
  app::open_page(driver.app(), driver.app().course.find("point-box"), 3);
  driver.run(Do::CodePanel);
  driver.run(Do::AddToDeck);
  driver.run(Do::CodePanel);
  const app::Deck deck = driver.app().deck.slides();
  CHECK(deck.at(0).compare == second);
  CHECK(deck.at(1).folded);
  CHECK(app::parse_deck(driver.app().files(), app::deck_text(deck), "a.deck") == deck);

  driver.run(Do::ShowDeck);
  driver.app().deck.choose(0);
  driver.click("present-deck");
  driver.settle();
  CHECK(driver.app().presenting());
  CHECK(driver.workbench().comparing());
  CHECK(driver.app().show_map);
  driver.key(ImGuiKey_PageDown);
  CHECK(driver.sees_part("only y"));
  CHECK(driver.workbench().hidden);
  CHECK_FALSE(driver.app().shows_code());
  driver.key(ImGuiKey_PageDown);
  CHECK(driver.sees("Code says: miss"));
  driver.key(ImGuiKey_PageDown);
  CHECK(driver.sees_part("the end of the deck"));
  driver.key(ImGuiKey_PageUp);
  CHECK(driver.app().lesson().id == "bounce-side");
  driver.key(ImGuiKey_Escape);
  CHECK_FALSE(driver.app().document.deck_slide);
}

TEST_CASE("a student's answer is shown without their name") {
  Driver driver({.lesson = "point-box"});
  const std::string code =
      "# By Ana Smith\ndef hits(bullet, alien):\n    \"\"\"ANA's\"\"\"\n    return banana\n";
  const TemporaryFolder folder;
  driver.run(Do::MarkFolder);
  driver.shell().drop(folder.write("smithana_12_345_a.py", code));
  while (!driver.app().class_marking.is_complete()) driver.settle();
  driver.settle();
  driver.click("show-answer");
  CHECK(driver.app().setup().code().text ==
        "# By *** ***\ndef hits(bullet, alien):\n    \"\"\"***'s\"\"\"\n    return banana\n");
  for (int screen = 0; screen < 2; ++screen) {
    driver.settle();
    CHECK(driver.sees_part("banana"));
    CHECK_FALSE(driver.sees_part("mith"));
    driver.run(Do::Present);
  }
}

TEST_CASE("a page shows its picture, also as a kept copy, and its link opens") {
  const lesson::DraftLesson draft;
  draft.replace("lesson.toml", "Squaring both",
                "![A board](pictures/board.png) See [more](https://a.org/b). Squaring both");
  std::filesystem::create_directory(draft.path() / "pictures");
  write_file(draft.path() / "pictures/board.png",
             exports::png_bytes(figure::Figure{{40, 20}, figure::Color::hex(0xFF0000)}).finish());
  Driver driver({.lesson = draft.path().string()});
  const auto pictures_shown = [&] {
    driver.settle();
    std::ptrdiff_t count = 0;
    for (const ui::PlacedFigure& placed : ui::surface().figures()) {
      count += std::ranges::count_if(placed.figure.items, [](const figure::Item& item) {
        return std::holds_alternative<figure::Picture>(item);
      });
    }
    return count;
  };
  CHECK(pictures_shown() == 1);
  driver.click("link 1 https://a.org/b");
  CHECK(driver.opened_url == "https://a.org/b");

  const app::LessonCopy copy = app::copy_of(driver.app().files(), driver.app().lesson());
  app::open_page(driver.app(), app::keep_lesson(driver.app().store->storage(), copy), 0);
  CHECK(pictures_shown() == 1);
  // A link has no room for it, so its description stands in.
  const app::LessonCopy linked = app::lesson_from_text(app::lesson_as_text(copy));
  app::open_page(driver.app(), app::keep_lesson(driver.app().store->storage(), linked), 0);
  CHECK(pictures_shown() == 0);
  CHECK(driver.sees_part("A board"));
}

}  // namespace hitbox::test
