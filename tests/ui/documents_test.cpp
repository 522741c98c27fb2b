#include "app/actions/documents.hpp"

#include <chrono>
#include <random>

#include <catch2/catch_test_macros.hpp>

#include "export/png.hpp"
#include "lesson/new_lesson.hpp"
#include "support/paths.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

using app::Do;

/// As another editor would, and so that even a coarse clock shows it.
void save_from_outside(const std::filesystem::path& path, std::string_view text) {
  const auto before = std::filesystem::last_write_time(path);
  write_file(path, text);
  std::filesystem::last_write_time(path, before + std::chrono::seconds(2));
}

figure::Figure slide_on_show(const app::App& app) {
  return figure::flatten(
      diagram::draw_slide(app::present_shot(app), {.language = app.settings.language}).finish());
}

TEST_CASE("the first start hints at dragging, and the next is where the user was") {
  const TemporaryFolder config;
  scene::SceneFile moment;
  {
    Driver driver({}, config.path());
    CHECK(driver.app().lesson().id == "point-box");
    CHECK(driver.sees_part("Drag the bullet, and watch the code"));
    driver.click(Do::NextPage);
    driver.drag_body("bullet", {2, 1});
    driver.key(ImGuiKey_PageUp);
    driver.key(ImGuiMod_Ctrl | ImGuiKey_Equal);
    driver.pick("Language", views::Language::Python);
    driver.run(Do::DarkTheme);
    app::autosave(driver.app());
    moment = app::whole_moment(driver.app());
  }
  Driver driver({}, config.path());
  CHECK(app::whole_moment(driver.app()) == moment);
  CHECK(driver.app().settings.zoom == 1.1);
  CHECK(ui::surface().theme_name() == diagram::ThemeName::Dark);
  CHECK_FALSE(driver.sees_part("and watch the code"));
  CHECK(driver.workbench().can_reset());
}

TEST_CASE("damaged settings are set aside, not overwritten") {
  const TemporaryFolder config;
  config.write("settings.toml", "zoom = [");
  config.write("last-scene.toml", "format = 99");
  Driver driver({}, config.path());
  app::autosave(driver.app());
  store::WorkStore& store = *driver.app().store;
  CHECK(store.text_of(store.versions().at(0)) == "format = 99");
  CHECK(store.text_of(store.versions().at(1)) == "zoom = [");
  CHECK(driver.app().notice.value().fault);
}

TEST_CASE("a saved scene reopens as the same figure") {
  const TemporaryFolder folder;
  std::mt19937 random(7);
  for (const std::string id :
       {"point-box", "coins", "bounce-side", "shield-erosion", "polygon-polygon"}) {
    CAPTURE(id);
    const std::string path = folder / (id + " é.toml");
    figure::Figure saved;
    {
      Driver driver({.lesson = id});
      driver.workbench().hidden = false;
      driver.key(ImGuiKey_Tab);
      for (int nudge = 0; nudge < 3; ++nudge)
        driver.run(random() % 2 == 0 ? Do::NudgeRight : Do::NudgeDown);
      driver.run(Do::ZoomOut);
      driver.workbench().go_to(random() % driver.workbench().step_count());
      driver.choose(Do::EditTitles);
      driver.fill("Title field", "<b>&\"é→");
      driver.click("done");
      driver.run_with_file(Do::SaveScene, path);
      CHECK_FALSE(app::has_unsaved_work(driver.app()));
      saved = slide_on_show(driver.app());
    }
    Driver driver;
    driver.shell().drop(path);
    driver.settle();
    CHECK(driver.sees("<b>&\"é→"));
    CHECK((slide_on_show(driver.app()) == saved));
    CHECK(driver.app().settings.recent == std::vector{path});
  }
}

TEST_CASE("a scene that is open at the next start follows its file") {
  const TemporaryFolder config;
  const std::string path = config / "mine.toml";
  const auto shove_ball = [](Driver& driver) {
    driver.run(Do::NextBody);
    driver.run(Do::ShoveLeft);
  };
  {
    Driver driver(ball_and_brick(), config.path());
    driver.run_with_file(Do::SaveSceneAs, path);
    driver.run(Do::First);
    app::autosave(driver.app());
  }
  SECTION("if that is unchanged, the step stays") {
    CHECK(Driver({}, config.path()).workbench().step() == 0);
  }
  SECTION("if that was changed elsewhere, the old copy is not there to be saved over it") {
    {
      Driver elsewhere({.lesson = path});
      shove_ball(elsewhere);
      elsewhere.run(Do::SaveScene);
    }
    Driver driver({}, config.path());
    CHECK(driver.position("ball").x == 2);
    CHECK_FALSE(app::has_unsaved_work(driver.app()));
  }
  SECTION("unsaved changes stay, and Reset goes to what was saved") {
    {
      Driver driver({}, config.path());
      shove_ball(driver);
      app::autosave(driver.app());
    }
    Driver driver({}, config.path());
    CHECK(driver.position("ball").x == 2);
    driver.run(Do::Reset);
    CHECK(driver.position("ball").x == 12);
  }
}

TEST_CASE("an answer is still kept as the learner's after its scene has been saved") {
  const TemporaryFolder config;
  const lesson::Request page = page_with("point-box", lesson::TaskKind::Write);
  const auto write = [&](Driver& driver, const std::string& value) {
    app::type_code(driver.app(), "def hits(a, b):\n    return " + value);
    app::autosave(driver.app());
    CHECK(tasks::Progress(std::make_shared<store::WorkStore>(on_disk(config.path())))
              .code(driver.app().setup())
              .value()
              .text.ends_with(value));
  };
  {
    Driver driver(page, config.path());
    write(driver, "1");
    driver.run_with_file(Do::SaveScene, config / "mine.toml");
    write(driver, "2");
  }
  Driver driver({}, config.path());
  write(driver, "3");
  CHECK(app::has_unsaved_work(driver.app()));
}

TEST_CASE("a scene that was built stays on its page") {
  const TemporaryFolder config;
  {
    Driver driver({.lesson = "coins"}, config.path());
    driver.run(Do::AddBox);
    app::autosave(driver.app());
  }
  SECTION("it outlives a crash, and a turn of the page") {
    Driver driver({}, config.path());
    CHECK(driver.body("box").group == "coins");
    driver.click(Do::NextPage);
    CHECK(driver.app().setup().page_index == 1);
    driver.click(Do::PreviousPage);
    CHECK(driver.body("box").group == "coins");
  }
  SECTION("even when another lesson is opened next") {
    app::autosave(Driver({.lesson = "box-box"}, config.path()).app());
    CHECK(Driver({.lesson = "coins"}, config.path()).body("box").group == "coins");
  }
}

TEST_CASE("bodies are duplicated, reordered and deleted, but not those the rule needs") {
  Driver driver({.lesson = "coins"});
  const std::size_t count = driver.workbench().scene().bodies.size();
  driver.key(ImGuiKey_Tab);
  driver.key(ImGuiKey_Delete);
  CHECK(driver.sees_part("The rule needs tank"));
  driver.key(ImGuiKey_Tab);
  const std::string coin = driver.workbench().scene().bodies[1].name;
  driver.key(ImGuiMod_Ctrl | ImGuiKey_D);
  CHECK(driver.workbench().scene().bodies.size() == count + 1);
  driver.key(ImGuiMod_Ctrl | ImGuiKey_UpArrow);
  CHECK(driver.workbench().scene().bodies[2].name == coin);

  driver.run(Do::BodyDetails);
  driver.fill("Name field", coin);
  driver.click("ok");
  CHECK(driver.sees_part("already a body called"));
  driver.fill("Name field", "gem");
  driver.click("ok");
  CHECK(driver.workbench().run().before().bodies[1].name == "gem");
  driver.key(ImGuiKey_Delete);
  CHECK(driver.workbench().scene() == driver.workbench().home);
}

TEST_CASE("a right click on a body offers what can be done to it") {
  Driver driver(ball_and_brick());
  driver.move_to(driver.on_stage({55, 18}));
  for (const bool down : {true, false}) {
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Right, down);
    driver.settle();
  }
  driver.settle();
  driver.click(Do::Duplicate);
  REQUIRE(driver.workbench().scene().bodies.size() == 3);
  CHECK(driver.workbench().scene().bodies.back().name.starts_with("brick"));
  driver.click("body-menu");
  driver.click(ui::menu_id(Do::AddPoint));
  driver.click(Do::AddCircle);
  CHECK(driver.workbench().scene().bodies.back().name == "circle");
}

TEST_CASE("a sprite is painted, and imported from a PNG by its alpha") {
  Driver driver(alien_and_shield());
  const auto rows = [&] {
    return std::get<geometry::Sprite>(driver.body("shield").shape).pixels.text();
  };
  driver.click_at(driver.on_stage({7.5, 5.5}));
  driver.choose(Do::Paint);
  driver.drag({5.5, 5.5}, {9.5, 5.5});
  driver.drag({7.5, 6.5}, {7.5, 6.5});
  CHECK(rows() == std::vector<std::string>{".#####.", "#.....#", "##.#.##"});

  const TemporaryFolder folder;
  const figure::Color black = figure::Color::hex(0);
  write_file(
      folder / "a.png",
      exports::png_bytes(figure::Image{2, 2, {black, {}, black.faded(0.2), black}}).finish());
  driver.shell().drop(folder / "a.png");
  CHECK(rows() == std::vector<std::string>{"#.", ".#"});
}

TEST_CASE("a bad file dropped on the window is named, and changes nothing") {
  const TemporaryFolder folder;
  Driver driver;
  const scene::SceneFile before = app::whole_moment(driver.app());
  for (const char* name : {"a.toml", "b.png", "c.docx"}) {
    driver.shell().drop(folder.write(name, "[[body"));
    driver.settle();
    CHECK(driver.sees_part(name));
  }
  CHECK(app::whole_moment(driver.app()) == before);
}

TEST_CASE("code from a file is followed, and its last good picture stays") {
  const TemporaryFolder folder;
  const std::string path = folder.write("mine.py", "def hits(a, b):\n    return 1\n");
  Driver driver({.lesson = "point-box", .code = path});
  const auto save = [&](std::string_view text) {
    save_from_outside(path, text);
    CHECK(app::autosave(driver.app()));
    driver.settle();
  };
  save("def hits(a, b):\n    return 2\n");
  CHECK(driver.result() == "2");
  CHECK_FALSE(app::autosave(driver.app()));
  save("def hits(a, b)\n    return 3\n");
  CHECK(driver.result() == "2");
  CHECK(driver.sees_part("Line 1"));
}

TEST_CASE("a lesson from a folder is read again when it is saved") {
  const TemporaryFolder folder;
  lesson::write_new_lesson(*disk(), folder / "mine");
  const std::string path = folder / "mine/lesson.toml";
  Driver driver({.lesson = folder / "mine"});
  driver.click(Do::NextPage);
  const std::string title = driver.app().setup().page()->title;
  std::string text = read_file(path);

  save_from_outside(path, text + "[[");
  CHECK(app::autosave(driver.app()));
  driver.settle();
  CHECK(driver.sees_part("lesson.toml:"));
  CHECK(driver.sees(title));

  save_from_outside(path, text.replace(text.find(title), title.size(), "A better title"));
  CHECK(app::autosave(driver.app()));
  driver.settle();
  CHECK(driver.sees("A better title"));
}

}  // namespace
}  // namespace hitbox::test
