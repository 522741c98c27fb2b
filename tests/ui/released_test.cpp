// The files in released/ are as version 0.1.0 wrote them, and those in released/0.2.0/ as that
// version did. Never change them.

#include <set>

#include <catch2/catch_test_macros.hpp>

#include "app/actions/documents.hpp"
#include "app/actions/earlier_versions.hpp"
#include "app/exporting/recipe.hpp"
#include "support/paths.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

struct ReleasedConfig : TemporaryFolder {
  ReleasedConfig() { std::filesystem::copy(source_path("tests/ui/released"), path()); }
};

void check_released_moment(const scene::SceneFile& moment) {
  CHECK(moment.lesson == "shield-erosion");
  CHECK(moment.page == 0);
  CHECK(moment.rule == "erase-box");
  CHECK(moment.step == 3);
  CHECK(moment.view == Rect{-1.75, 0, 17.5, 10});
  CHECK(moment.title == "Week 1: \"\" <b>");
  CHECK(moment.caption == "It's a caption → #1");
  CHECK(moment.code.value().starts_with("from hitbox import Box, Sprite\n"));
  CHECK(moment.code.value().ends_with("    )\n# mine"));
  REQUIRE(moment.scene.bodies.size() == 2);
  CHECK(geometry::position(moment.scene.bodies[0].shape) == Vec2{3, 3});
  CHECK(std::get<geometry::Sprite>(moment.scene.bodies[1].shape).pixels.text() ==
        std::vector<std::string>{"..####.", "#######", "##...##"});
}

TEST_CASE("the settings and the last place of the first release open whole") {
  const ReleasedConfig config;
  Driver driver({}, config.path());
  app::autosave(driver.app());
  CHECK_FALSE(driver.app().notice);

  const std::string file = "/tmp/year-9/week 1.toml";
  const app::Settings stored{.theme = diagram::ThemeName::Dark,
                             .language = views::Language::Python,
                             .zoom = 1.1,
                             .speed = 4,
                             .show_text = false,
                             .show_notes = true,
                             .show_variables = true,
                             .has_dragged = true,
                             .recent = {file},
                             .scene_file = file,
                             .unsaved = true,
                             .scene_fingerprint = std::string(app::no_fingerprint)};
  CHECK(driver.app().settings == stored);
  CHECK(app::window_title(driver.app()) == "*week 1.toml - Hitbox Lab");
  check_released_moment(app::whole_moment(driver.app()));
}

TEST_CASE("all that 0.2.0 set aside is among the earlier versions, and comes back") {
  const TemporaryFolder config;
  std::filesystem::copy(source_path("tests/ui/released/0.2.0"), config.path(),
                        std::filesystem::copy_options::recursive);
  Driver driver({.lesson = "coins"}, config.path());
  app::App& app = driver.app();
  std::set<std::string> found;
  for (const app::EarlierVersion& version : app::earlier_versions(app)) {
    app::get_back(app, version);
    if (version.kind == app::WorkKind::Code)
      found.insert(app.lesson().id + app.setup().code().text);
    if (version.kind == app::WorkKind::Scene) found.insert(app.document.title);
    if (version.kind == app::WorkKind::Deck) found.insert(app.deck.slides().at(0).moment.lesson);
  }
  CHECK(found == std::set<std::string>{"box-box# replaced", "box-box# other window", "Not saved",
                                       "box-box"});
}

TEST_CASE("a deck of the first release opens whole") {
  const app::Deck deck = app::read_deck(*disk(), source_path("tests/ui/released/working.deck"));
  REQUIRE(deck.size() == 4);
  for (std::size_t index = 0; index < deck.size(); ++index) {
    CHECK(deck[index].question == (index == 0));
    CHECK(deck[index].map == (index == 1));
  }
  CHECK(deck[1].moment.step == 16);
  CHECK_FALSE(deck[2].moment.step);
  check_released_moment(deck[3].moment);

  const exports::Sequence slides = app::slide_source(lesson::Course(disk()), deck, {})({}).finish();
  for (std::size_t index = 0; index < 3; ++index)
    CHECK_FALSE(slides.draw(index).finish().title.text.empty());
  CHECK(slides.draw(3).finish().caption.text == "It's a caption → #1");
}

}  // namespace
}  // namespace hitbox::test
