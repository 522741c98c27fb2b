#include "app/actions/keeping.hpp"

#include <array>
#include <random>
#include <utility>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <fmt/format.h>

#include "app/actions/documents.hpp"
#include "app/actions/earlier_versions.hpp"
#include "app/actions/pages.hpp"
#include "app/commands/commands.hpp"
#include "app/files/overwriting.hpp"

namespace hitbox::test {
namespace {

/// Works at random in two copies of the program, and notes all that it types, arranges and
/// collects.
class RandomWorker {
 public:
  explicit RandomWorker(int seed) : random_(seed) {
    for (auto& copy : copies_) copy.emplace(app::start_app({.lesson = "box-box"}, platform_));
  }

  void act() {
    using app::Do;
    if (below(12) == 0) turn_ = 1 - turn_;
    switch (below(16)) {
      case 0:
      case 1:
      case 2: type(); break;
      case 3: arrange(); break;
      case 4: app().deck.add({{.lesson = "coins", .title = new_words()}}); break;
      case 5: decks.push_back(app().deck.slides()), app().deck.change({}); break;
      case 6: app::choose_rule(app(), pick(app().setup().fitting_rules())->id); break;
      case 7: open_a_page(); break;
      case 8: app::run_command(app(), pick(std::vector{Do::RestoreCode, Do::Reset})); break;
      case 9: app::run_command(app(), pick(std::vector{Do::Undo, Do::Undo, Do::Redo})); break;
      case 10:
        app::save_scene_as(app()), std::exchange(app().file_request, {})->then(a_file());
        break;
      case 11: app().perform([&](app::App& same) { app::open_path(same, a_file()); }); break;
      case 12: get_one_back(); break;
      case 13: restart(below(2) == 0 ? "" : "point-box"); break;
      default: app::autosave(app());
    }
    if (app().save_question)
      app::leave_unsaved(app(), std::exchange(app().save_question, {})->then);
  }

  /// Gets back every version in a new copy, and strikes off what that puts on the page.
  void strike_off_what_comes_back() {
    for (turn_ = 0; turn_ < copies_.size(); ++turn_) restart("coins");
    turn_ = 0;
    for (const app::EarlierVersion& version : app::earlier_versions(app())) {
      app::get_back(app(), version);
      std::erase(codes, app().setup().code().text);
      std::erase(scenes, app().workbench.scene());
      std::erase(decks, app().deck.slides());
    }
    app().deck.refresh();
    std::erase(decks, app::Deck());
    std::erase(decks, last_deck_);
  }

  std::vector<std::string> codes;
  std::vector<scene::Scene> scenes;
  std::vector<app::Deck> decks;

 private:
  app::App& app() { return *copies_.at(turn_); }
  std::size_t below(std::size_t limit) { return random_() % limit; }
  template <typename Item>
  Item pick(const std::vector<Item>& items) {
    return items[below(items.size())];
  }
  std::string new_words() {
    return fmt::format("# {0} words that were never typed before {0}", ++count_);
  }
  std::string a_file() {
    return platform_.files->known_folders().front().path / fmt::format("{}.toml", below(2));
  }

  /// Wipes the code, and types another a few keys at a time.
  void type() {
    const std::string text = new_words();
    app::type_code(app(), "");
    for (std::size_t length = 1; length < text.size(); length += 9) {
      app::type_code(app(), text.substr(0, length));
      if (below(3) == 0) app::autosave(app());
    }
    app::type_code(app(), text);
    codes.push_back(text);
  }

  /// Moves a body, and then leaves the scene in one of several ways.
  void arrange() {
    app().workbench.select(0);
    app::run_command(app(), pick(std::vector{app::Do::ShoveLeft, app::Do::Duplicate}));
    app().workbench.edit_scene([&](scene::Scene& scene) { scene.bodies[0].velocity.x = ++count_; });
    scenes.push_back(app().workbench.scene());
    const std::size_t way = below(4);
    if (way == 0) return open_a_page();
    if (way == 1) return restart("point-box");
    app::run_command(app(), way == 2 ? app::Do::Reset : app::Do::Undo);
  }

  void open_a_page() {
    const auto lesson = app().course.find(pick<std::string>({"box-box", "point-box", "sandbox"}));
    app::open_page(app(), lesson, below(lesson->pages.size()));
  }

  void get_one_back() {
    app::leave_work(app());
    const std::vector<app::EarlierVersion> versions = app::earlier_versions(app());
    if (!versions.empty()) app::get_back(app(), pick(versions));
  }

  void restart(const std::string& lesson) {
    app::autosave(app());
    copies_.at(turn_).emplace(app::start_app({.lesson = lesson}, platform_));
    app().deck.refresh();
    last_deck_ = app().deck.slides();
  }

  std::mt19937 random_;
  platform::Platform platform_;
  std::array<std::optional<app::App>, 2> copies_;
  std::size_t turn_ = 0;
  int count_ = 0;
  app::Deck last_deck_;  ///< It is in use at the end, so it is no earlier version.
};

TEST_CASE("whatever was typed, arranged or collected in random work can be got back") {
  const int seed = GENERATE(1, 2, 3, 4);
  CAPTURE(seed);
  RandomWorker worker(seed);
  for (int action = 0; action < 300; ++action) worker.act();
  REQUIRE(worker.codes.size() > 30);
  REQUIRE(worker.scenes.size() > 5);
  REQUIRE(worker.decks.size() > 5);
  worker.strike_off_what_comes_back();
  CHECK(worker.codes.empty());
  CHECK(worker.scenes.empty());
  CHECK(worker.decks.empty());
}

TEST_CASE("typing makes one version, and erasing it key by key does not lose it") {
  app::App app = app::start_app({.lesson = "box-box"}, platform::Platform());
  std::string text;
  const auto type = [&] {
    app::type_code(app, text);
    app::autosave(app);
  };
  for (; text.size() < 100; type()) text += 'x';
  CHECK(app.store->versions().size() == 1);
  for (; !text.empty(); type()) text.pop_back();
  REQUIRE(app.store->versions().size() == 2);
  CHECK(app.store->text_of(app.store->versions().back()) == std::string(100, 'x'));
}

TEST_CASE("a dragged scene outlasts another lesson, and a sandbox a restart too") {
  const std::string id = GENERATE("sandbox", "point-box");
  const auto storage = platform::Platform();
  app::App app = app::start_app({.lesson = id}, storage);
  app::run_command(app, app::Do::NextBody);
  app::run_command(app, app::Do::ShoveLeft);
  const scene::Scene arranged = app.workbench.scene();
  for (const std::string& next : {std::string("coins"), id})
    app::open_lesson(app, app.course.find(next));
  CHECK(app.workbench.scene() == arranged);
  CHECK((app::start_app({.lesson = id}, storage).workbench.scene() == arranged) ==
        (id == "sandbox"));
  app::run_command(app, app::Do::Reset);
  app::autosave(app);
  CHECK_FALSE(app::start_app({.lesson = id}, storage).workbench.can_reset());
}

TEST_CASE("a # in a string is no comment") {
  for (const std::string toml : {R"(a = "\"#")", R"(a = ['\', '#'])", "a = '''\n'#'''''",
                                 "a = \"\"\"\n\"#\\\"\"\"#\"\"\"", R"(a = ["", "#"])"}) {
    CAPTURE(toml);
    CHECK_FALSE(app::has_comments(toml));
    CHECK(app::has_comments(toml + " # It's one"));
  }
}

}  // namespace
}  // namespace hitbox::test
