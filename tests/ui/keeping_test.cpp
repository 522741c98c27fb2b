#include "app/actions/keeping.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <fmt/format.h>

#include "app/actions/attempts.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/earlier_versions.hpp"
#include "app/actions/pages.hpp"
#include "support/paths.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

TEST_CASE("a saved scene's edit outlasts a look at another rule, and quitting asks") {
  const TemporaryFolder folder;
  Driver driver({.lesson = "box-box", .page = 5});
  const std::string rule = driver.app().setup().rule_id;
  driver.run_with_file(app::Do::SaveScene, folder / "a.toml");
  app::type_code(driver.app(), "# mine");
  app::choose_rule(driver.app(), rule == "one-edge" ? "four-edges" : "one-edge");
  app::choose_rule(driver.app(), rule);
  CHECK(driver.app().setup().code().text == "# mine");
  driver.run(app::Do::Quit);
  CHECK(driver.sees("Save this scene?"));
}

TEST_CASE("typing in someone else's scene is kept, and leaves the learner's own code alone") {
  const TemporaryFolder folder;
  Driver driver(scene_of("box-box", {"a.x=1"}));
  app::type_code(driver.app(), "# theirs");
  driver.run_with_file(app::Do::SaveScene, folder / "a.toml");
  app::type_code(driver.app(), "# mine");
  app::leave_unsaved(driver.app(), [&](app::App& app) { app::open_path(app, folder / "a.toml"); });
  app::type_code(driver.app(), "# theirs, changed");
  app::autosave(driver.app());
  CHECK(driver.app().progress.code(driver.app().setup()).value().text == "# mine");
  CHECK(std::ranges::any_of(driver.app().store->versions(), [&](const store::Version& version) {
    return driver.app().store->text_of(version) == "# theirs, changed";
  }));
}

TEST_CASE("saving over comments or a change from outside asks, and keeps the old file") {
  const TemporaryFolder folder;
  const std::string plain = scene::scene_file_text(app::whole_moment(Driver().app()));
  const bool commented = GENERATE(false, true);
  const std::string theirs = (commented ? "# Week 1\n" : "caption = '#1'\n") + plain;
  const std::string path = folder.write("a.toml", commented ? theirs : plain);
  Driver driver({.lesson = path});
  write_file(path, theirs);
  driver.run(app::Do::SaveScene);
  CHECK(driver.sees_part(commented ? "has comments" : "changed since you opened it"));
  driver.click("keep");
  CHECK(read_file(path) == theirs);
  driver.run(app::Do::SaveScene);
  driver.click("replace");
  CHECK(read_file(path) != theirs);
  CHECK(driver.app().store->text_of(driver.app().store->versions().at(0)) == theirs);
  driver.run(app::Do::SaveScene);
  CHECK_FALSE(driver.has("replace"));

  const std::string deck = folder.write("a.deck", "format = 1\n");
  driver.app().deck.open(deck);
  CHECK(driver.app().deck.warning_for(deck).empty());
  write_file(deck, commented ? "# Week 1\n" : "\n");
  CHECK(driver.app().deck.warning_for(deck).contains(commented ? "comments" : "changed"));
}

TEST_CASE("a file whose name is not UTF-8 is saved, and is open at the next start") {
  const TemporaryFolder folder;
  const std::string path = folder / "caf\xE9 100%.toml";
  {
    Driver driver({}, folder.path());
    driver.run_with_file(app::Do::SaveScene, path);
    app::autosave(driver.app());
  }
  Driver driver({}, folder.path());
  CHECK(driver.app().document.file == path);
  CHECK(app::window_title(driver.app()) == "caf\uFFFD 100%.toml - Hitbox Lab");
}

TEST_CASE("a title that is typed over is kept") {
  Driver driver;
  for (const char* title : {"First", "Second"}) {
    driver.run(app::Do::EditTitles);
    driver.fill("Title field", title);
    driver.click("done");
  }
  app::leave_work(driver.app());
  app::get_back(driver.app(), app::earlier_versions(driver.app()).back());
  CHECK(driver.app().document.title == "First");
}

TEST_CASE("a failed check's verdict goes when the code changes") {
  Driver driver(page_with("point-box", lesson::TaskKind::Write));
  driver.run(app::Do::MarkCode);
  REQUIRE_FALSE(driver.app().attempt.feedback.value().correct);
  app::type_code(driver.app(), "# Another try");
  driver.settle();
  CHECK_FALSE(driver.app().attempt.feedback);
}

TEST_CASE("a game plays by the answer that was passed, until the rule itself is edited") {
  const std::string id = GENERATE("bounce-side", "point-box", "shield-erosion");
  const std::string game = id == "bounce-side" ? "breakout" : "invaders";
  Driver driver(page_with(id, lesson::TaskKind::Write));
  app::App& app = driver.app();
  const std::string answer = app.setup().rule().code.text + "# mine\n";
  const auto in_game = [&] {
    app::open_page(app, app.course.find(game), 0);
    while (!app.game) app::turn_page(app, 1);
    return app.setup().course.imported_code(id).value().text;
  };
  app::type_code(app, answer);
  CHECK(in_game() != answer);
  app::open_request(app, page_with(id, lesson::TaskKind::Write));
  driver.run(app::Do::MarkCode);
  CHECK(in_game() == answer);
  app::show_page(app, {lesson::Setup::of_lesson(app.course, app.course.find(id))});
  app::type_code(app, answer + "# later\n");
  CHECK(in_game().ends_with("# later\n"));
}

}  // namespace
}  // namespace hitbox::test
