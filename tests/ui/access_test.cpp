#include <algorithm>
#include <functional>
#include <regex>
#include <set>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/actions/own_games.hpp"
#include "app/actions/pages.hpp"
#include "support/own_games.hpp"
#include "ui/access/mirror.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

/// Uses the interface as the page's mirror does: it reads the JSON, and sends actions.
class Listener {
 public:
  using Json = nlohmann::json;

  explicit Listener(const lesson::Request& request = {}, Vec2 size = {1280, 720})
      : driver(request, {}, size) {
    listen();
  }

  /// Lets everything settle, and gives what was announced.
  std::string listen() {
    do {
      driver.settle();
    } while (ui::outline().is_answering());
    const std::optional<std::string> text = mirror.update(driver.shell());
    if (!text) return {};
    tree = Json::parse(*text);
    std::string said;
    for (const Json& each : tree.value("say", Json::array()))
      said += (said.empty() ? "" : " ") + each.value("text", "");
    return said;
  }

  /// All that can be reached, in the order of reading.
  std::vector<Json> nodes() const {
    std::vector<Json> all;
    const std::function<void(const Json&)> gather = [&](const Json& list) {
      for (const Json& node : list) {
        if (node.value("covered", false)) continue;
        all.push_back(node);
        gather(node.value("children", Json::array()));
      }
    };
    gather(tree.at(tree.at("popups").empty() ? "page" : "popups"));
    return all;
  }

  std::string text() const {
    std::string all;
    for (const Json& node : nodes()) all += node.value("name", "") + "\n";
    return all;
  }

  /// The first of this kind whose name begins so.
  Json find(std::string_view kind, std::string_view name) const {
    for (const Json& node : nodes()) {
      if (node.at("kind") == kind && node.value("name", "").starts_with(name)) return node;
    }
    FAIL("no " << kind << " is called " << name << " in\n" << text());
    return {};
  }

  std::string act(const Json& action) {
    mirror.act(driver.shell(), action.dump());
    return listen();
  }
  std::string act(std::string_view verb, std::string_view kind, std::string_view name,
                  Json action = Json::object()) {
    action.update({{"do", verb}, {"key", find(kind, name).at("key")}});
    return act(action);
  }
  std::string press(std::string_view name, std::string_view kind = "button") {
    return act("press", kind, name);
  }

  Driver driver;
  ui::Mirror mirror;
  Json tree;
};

/// Whatever takes a click is there, once, under a name that is not an id.
void check_controls_are_named(const Listener& listener) {
  const std::regex id_like(R"(^[a-z]+(-[a-z0-9]+)+|^$|/\d+$|##|^(?!Move ).* field$)");
  std::set<std::string> keys;
  for (const Listener::Json& node : listener.nodes()) {
    if (!node.contains("key")) continue;
    CAPTURE(node.value("kind", ""), node.value("name", ""));
    CHECK(keys.insert(node.at("key")).second);
    CHECK_FALSE(std::regex_search(node.value("name", ""), id_like));
  }
  for (const ui::Landmark& each : ui::surface().landmarks()) {
    if (each.covered || each.role < ui::Role::Button) continue;
    CAPTURE(each.name.id);
    CHECK(keys.contains(fmt::format("control:{}", each.key)));
  }
  CHECK(keys.size() >= 2);
}

using Catch::Matchers::ContainsSubstring;

TEST_CASE("a listener plays their own game, picks two shapes, and hears why they did not hit") {
  Listener listener({}, GENERATE(Vec2{1280, 720}, Vec2{360, 740}));
  app::open_game_text(listener.driver.app(), std::string(sticky_game));
  listener.listen();
  check_controls_are_named(listener);
  CHECK(listener.tree.at("title") == "game.py");
  CHECK_THAT(listener.text(),
             ContainsSubstring("paddle is 80 by 20, with its top left at 160, 240."));
  CHECK_THAT(listener.press("Play or pause the game"), ContainsSubstring("Esc pauses"));
  listener.press("Play or pause the game");
  listener.press("Pick a shape");
  CHECK_THAT(listener.press("ball", "menuChoice"), ContainsSubstring("pick a second shape"));
  listener.press("Pick a shape");
  CHECK_THAT(listener.press("paddle", "menuChoice"), ContainsSubstring("Why no hit?"));
  check_controls_are_named(listener);
  CHECK_THAT(listener.text(), ContainsSubstring("if ball.colliderect(paddle):"));
}

TEST_CASE("every control of every screen, menu and dialog is mirrored with a name") {
  const Vec2 size = GENERATE(Vec2{1280, 720}, Vec2{360, 740});
  for (const char* lesson : {"bounce-side", "breakout"}) {
    Listener listener({.lesson = lesson}, size);
    using enum app::Do;
    for (const app::Do id : {Variables, Compare, EditCode, Contents, Present, Keys, About, Export,
                             ShowDeck, EditTitles, BodyDetails, MarkFolder, EarlierVersions}) {
      CAPTURE(size.x, lesson, command(id).title);
      listener.driver.workbench().select(0);
      if (!command(id).available(listener.driver.app())) continue;
      listener.driver.run(id);
      listener.listen();
      check_controls_are_named(listener);
      if (listener.tree.at("popups").empty()) listener.driver.run(id);
      listener.act({{"do", "close"}});
      CHECK(listener.tree.at("popups").empty());
    }
    for (const Listener::Json& node : listener.nodes()) {
      if (!node.contains("expanded") || node.contains("disabled")) continue;
      CAPTURE(size.x, lesson, node.value("name", ""));
      listener.act({{"do", "press"}, {"key", node.at("key")}});
      REQUIRE(listener.tree.at("popups").size() == 1);
      check_controls_are_named(listener);
      listener.act({{"do", "close"}});
    }
  }
}

TEST_CASE("a page is read from its menus to its stepper, with its Markdown as structure") {
  const Listener listener(page_with("point-box", lesson::TaskKind::Predict));
  std::vector<std::string> regions;
  for (const Listener::Json& node : listener.nodes()) {
    if (node.at("kind") == "region") regions.push_back(node.at("name"));
  }
  CHECK(regions == std::vector<std::string>{"Menus", "Lesson", "Task", "Stage", "Code",
                                            "Rule and numbers", "Steps"});
  CHECK(listener.find("heading", "First, check x").at("key") == "start");
  CHECK(listener.find("code", "x_inside").at("name") == "x_inside");
  CHECK_THAT(listener.text(), !ContainsSubstring("`"));
}

TEST_CASE("a hidden outcome is in no part of the mirror, until it has been predicted") {
  int asked = 0;
  const std::regex outcome(
      R"(Code says: [^?]|\(gives |It is overlapping|is clear of|The code (gives|takes|leaves))");
  for (const char* id : {"point-box", "bounce-side", "shield-erosion"}) {
    Listener listener({.lesson = id});
    const lesson::LessonPointer lesson = listener.driver.app().setup().lesson;
    for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
      const auto& task = lesson->pages[page].task;
      if (!task || task->kind != lesson::TaskKind::Predict) continue;
      CAPTURE(id, page);
      open_page(listener.driver.app(), lesson, page);
      const std::string said = listener.listen();
      CHECK_FALSE(std::regex_search(said + listener.text(), outcome));
      CHECK_THAT(listener.press("Reveal"), ContainsSubstring("Code says: "));
      CHECK(std::regex_search(listener.text(), outcome));
      ++asked;
    }
  }
  CHECK(asked >= 10);
}

TEST_CASE("a move, a step, a hint and a turn of the page are each announced once") {
  Listener listener(scene_of("point-box", {"bullet.x=14", "bullet.y=5", "alien.x=0", "alien.y=0",
                                           "alien.w=16", "alien.h=16"}));
  CHECK(listener.act("key", "body", "Move bullet", {{"text", "Shift+Right"}}) ==
        "The bullet is at (24, 5). The bullet is clear of the alien. It is 8 to the right, and "
        "between "
        "the top and bottom edges. Code says: miss. Geometry agrees.");
  CHECK_FALSE(listener.mirror.update(listener.driver.shell()));

  CHECK(listener.press("To the start") == "Nothing has run yet. Step forward to start.");
  const std::string step = listener.press("One step forward");
  CHECK(listener.driver.workbench().step() == 1);
  CHECK(listener.driver.sees(step));
  CHECK_THAT(listener.act("set", "slider", "Steps", {{"number", 1e6}}),
             ContainsSubstring("Code says: miss."));
  CHECK_THAT(listener.act("set", "numberField", "bullet.x", {{"text", "3"}}),
             ContainsSubstring("Code says: hit."));

  open_page(listener.driver.app(), listener.driver.app().setup().lesson, 1);
  CHECK_THAT(listener.listen(), ContainsSubstring("page 2 of "));
  CHECK(listener.tree.at("focus") == "start");
  CHECK_THAT(listener.press("Hint"), Catch::Matchers::StartsWith("Hint: "));
  CHECK(listener.listen().empty());
}

TEST_CASE("nothing is announced until a drag ends") {
  Listener listener(ball_and_brick());
  Driver& driver = listener.driver;
  driver.move_to(driver.on_stage({14, 37}));
  driver.press_button();
  driver.move_to(driver.on_stage({4, 37}));
  CHECK(listener.listen().empty());
  driver.release_button();
  CHECK_THAT(listener.listen(), ContainsSubstring("The ball is at (2, 27)."));
}

TEST_CASE("code is written through the mirror, and its errors are told by line") {
  Listener listener(page_with("point-box", lesson::TaskKind::Write));
  const auto write = [&](const std::string& body) {
    return listener.act("set", "editor", "Your code",
                        {{"text", "def hits(bullet, alien):\n" + body}});
  };
  CHECK_THAT(write("    return (\n"), ContainsSubstring("Line 2: "));
  CHECK(listener.find("editor", "Your code").at("faulty") == true);
  CHECK_THAT(write("    return (alien.left <= bullet.x < alien.right\n"
                   "            and alien.top <= bullet.y < alien.bottom)\n"),
             ContainsSubstring("The error is gone."));
  CHECK_THAT(listener.act({{"do", "key"}, {"text", "Ctrl+Enter"}}), ContainsSubstring("Done"));
}

TEST_CASE("a control that is out of sight can be pressed, and comes into sight with the focus") {
  Listener listener({.lesson = "point-box"});
  listener.press("All lessons");
  listener.press("Every lesson", "radio");
  const std::string last = listener.driver.app().course.lessons().back()->title;
  CHECK_FALSE(listener.find("button", last).contains("area"));
  listener.act("focus", "button", last);
  CHECK(listener.find("button", last).contains("area"));

  const std::string first = listener.driver.app().course.lessons().at(1)->title;
  CHECK_FALSE(listener.find("button", first).contains("area"));
  listener.press(first);
  CHECK(listener.driver.app().lesson().title == first);
}

TEST_CASE("the paths, the symptoms and the search can be heard and worked") {
  Listener listener({.lesson = "point-box"});
  listener.press("All lessons");
  CHECK(listener.find("radio", "The core").at("checked") == true);
  CHECK(listener.find("heading", "What is your game doing?").at("level") == 3);
  CHECK(listener.find("button", "The ball sticks").at("name") ==
        "The ball sticks to the paddle: see Breakout, page 8");
  CHECK(listener.act("set", "textField", "Search all pages", {{"text", "coyote"}}) ==
        "Found 1 page.");
  check_controls_are_named(listener);
  CHECK_THAT(listener.text(), ContainsSubstring("A kind lie: Platformer, page 12. It is called"));
  listener.act("enter", "textField", "Search all pages");
  CHECK(listener.driver.app().lesson().id == "platformer");
}

TEST_CASE("menus, lists and forms work by requests, and what they cover is out of reach") {
  Listener listener({.lesson = "point-box"});
  listener.press("View");
  listener.press("Theme", "menuItem");
  CHECK(listener.tree.at("popups").size() == 2);
  listener.press("Dark", "menuItem");
  CHECK(listener.driver.app().settings.theme == diagram::ThemeName::Dark);
  CHECK(listener.tree.at("popups").empty());

  listener.press("Speed: ");
  listener.press("4×", "menuChoice");
  CHECK(listener.driver.app().settings.speed == 4);
  listener.press("Python", "radio");
  CHECK(listener.find("radio", "Python").at("checked") == true);

  listener.driver.run(app::Do::EditTitles);
  listener.listen();
  for (const ui::Landmark& each : ui::surface().landmarks()) {
    if (each.name.id == "bullet.x") CHECK(each.visible == Rect{});
    if (each.role == ui::Role::TextField) CHECK(each.visible == each.area);
  }
  listener.act("set", "textField", "Title", {{"text", "<b>é</b>"}});
  listener.act("enter", "textField", "Title");
  CHECK(listener.driver.app().popup == app::Popup::None);
  CHECK(listener.find("heading", "<b>é</b>").at("key") == "start");
}

TEST_CASE("an action that makes no sense does nothing") {
  Listener listener(page_with("point-box", lesson::TaskKind::Predict));
  const Listener::Json before = listener.tree;
  for (const char* json :
       {"", "[]", R"({"do": 7})", R"({"do": "press"})", R"({"do": "press", "key": "control:99"})",
        R"({"do": "close"})", R"({"do": "press", "key": "command:9999"})"}) {
    listener.mirror.act(listener.driver.shell(), json);
  }
  listener.press("One step forward");  // It is greyed.
  CHECK(listener.tree == before);
}

TEST_CASE("the mirror of a crowd, or of long code, stays small") {
  Listener listener({.lesson = "many-bodies",
                     .scene = source_path("lessons/many-bodies/scenes/two-thousand.toml"),
                     .rule = "grid"});
  CHECK(listener.driver.workbench().scene().bodies.size() >= 2000);
  CHECK(listener.tree.dump().size() < 60'000);

  std::string code = listener.driver.app().setup().code().text;
  for (int index = 0; index < 1000; ++index)
    code += fmt::format("def f{}():\n    return 1\n", index);
  listener.driver.workbench().set_code(lesson::Source{"long.py", code});
  listener.listen();
  CHECK_THAT(listener.text(), ContainsSubstring("200 lines round this step"));
  CHECK(listener.tree.dump().size() < 100'000);
}

TEST_CASE("single-letter keys can be turned off, and the others go on working") {
  Driver driver({.lesson = "point-box"});
  driver.run(app::Do::LetterKeys);
  driver.key(ImGuiKey_N);
  driver.type("]");
  CHECK(driver.app().setup().page_index == 0);
  CHECK(driver.app().settings.speed == 1);
  driver.key(ImGuiMod_Ctrl | ImGuiKey_PageDown);
  CHECK(driver.app().setup().page_index == 1);
  CHECK_FALSE(
      app::parse_settings(settings_text(driver.app().settings), "settings.toml").letter_keys);

  driver.run(app::Do::LetterKeys);
  driver.key(ImGuiKey_N);
  CHECK(driver.app().setup().page_index == 2);
}

}  // namespace
}  // namespace hitbox::test
