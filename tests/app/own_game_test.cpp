#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/earlier_versions.hpp"
#include "app/actions/exports.hpp"
#include "app/actions/games.hpp"
#include "app/actions/own_games.hpp"
#include "app/helpers.hpp"
#include "export/zip_writer.hpp"
#include "platform/memory_files.hpp"
#include "support/own_games.hpp"

namespace hitbox::test {
namespace {

using Fate = app::FindingGroup::Fate;

std::string with_change(std::string_view code, std::string_view from, std::string_view to) {
  std::string changed(code);
  REQUIRE(changed.contains(from));
  return changed.replace(changed.find(from), from.size(), to);
}

std::string mended_game() {
  return with_change(sticky_game, "dy = -dy", "dy = -abs(dy)\n        ball.bottom = paddle.top");
}

struct GameMaker {
  explicit GameMaker(std::string_view code = sticky_game) {
    write(code);
    app::open_path(app, "/games/pong.py");
    rest();
  }

  void write(std::string_view code) {
    files->place("/games/pong.py", std::string(code),
                 platform::MemoryFiles::Time(std::chrono::seconds(++saves)));
  }
  app::OwnPlay& play() const { return app.own_game->play; }
  void rest() {
    app::autosave(app);
    while (app::is_busy(app)) app::tick(app, 0.1);
    app::autosave(app);
  }
  void play_to(std::size_t frame, std::vector<std::string> keys = {}) {
    app::run_command(app, app::Do::RunGame);
    app::hold_input(app, {std::move(keys)});
    while (play().now() < frame && play().is_running()) app::tick(app, 1.0 / 60);
    app::hold_input(app, {});
    app::pause_game(app);
    rest();
  }
  void type(std::string code) {
    app::type_game_code(app, std::move(code));
    rest();
  }
  double x_of(std::string_view name) const {
    return play().game().frame(play().now())->find(play().game().shape_named(name).value())->x;
  }
  std::vector<Fate> fates() const { return transformed(play().groups(), &app::FindingGroup::fate); }

  int saves = 0;
  std::shared_ptr<platform::MemoryFiles> files = std::make_shared<platform::MemoryFiles>();
  app::App app = app::start_app({}, {.files = files});
};

TEST_CASE("Play starts an own game whose first frame is not yet made") {
  GameMaker maker;
  maker.play().restart();
  app::run_command(maker.app, app::Do::RunGame);
  CHECK(maker.play().is_playing());
}

TEST_CASE("an own game plays at the speed that it asks for, whatever the display's") {
  const double display = GENERATE(30.0, 60.0, 144.0);
  const int rate = GENERATE(4, 10, 60);
  GameMaker maker(with_change(clicking_game, "tick(10)", fmt::format("tick({})", rate)));
  maker.play_to(4);
  const double asked = maker.play().game().frame(4)->screen.frames_per_second;
  CHECK(std::abs(asked - rate) < 0.05 * rate);
  app::Pace pace;
  int frames = 0;
  const auto make = [&](auto) {
    ++frames;
    return app::Pace::Frame::Made;
  };
  // As the window does, it sleeps for as long as it is told, and then waits for the display.
  double seconds = 0;
  for (double slept = 0; (seconds += slept) < 5;) {
    const double wait = pace.run(slept, rate, std::chrono::hours(1), make).value();
    slept = std::max(1.0, std::ceil(wait * display)) / display;
  }
  CHECK(std::abs(frames - 5 * rate) <= 1);
}

TEST_CASE("a tap between two frames counts once, and a paused game needs no more time") {
  GameMaker maker(clicking_game);
  maker.play_to(2);
  app::set_running(maker.app, true);
  app::hold_input(maker.app, {{"x"}, {30, 40}, 1});
  app::hold_input(maker.app, {{}, {30, 40}});
  while (maker.play().now() < 6) app::tick(maker.app, 0.05);
  CHECK(maker.play().game().inputs().at(3) == device::Input{{"x"}, {30, 40}, 1});
  CHECK(maker.play().game().inputs().at(4) == device::Input{{}, {30, 40}});
  app::go_to_frame(maker.app, 2);
  CHECK(maker.play().printed().empty());
  app::go_to_frame(maker.app, 3);
  CHECK(maker.play().printed().contains("click (30, 40)"));
  maker.rest();
  CHECK_FALSE(app::tick(maker.app, 1));
}

TEST_CASE("after a rewind an own game replays, until a key takes over") {
  GameMaker maker;
  maker.play_to(60);
  REQUIRE(maker.play().groups().size() == 1);
  app::go_to_frame(maker.app, 1);
  maker.play_to(5);
  CHECK(maker.play().last() == 60);
  maker.play_to(10, {"left"});
  CHECK(maker.play().last() == 10);
  CHECK(maker.x_of("paddle") == 160 - 5 * 4);
  CHECK(maker.play().groups().empty());
}

TEST_CASE("changed code gets the same keys, and each finding is gone, still there or new") {
  GameMaker maker;
  maker.play_to(2, {"left"});
  maker.play_to(70);
  app::go_to_frame(maker.app, 50);
  REQUIRE(maker.fates() == std::vector{Fate::Untried});

  maker.type("# Mine\n" + std::string(sticky_game));
  CHECK(maker.fates() == std::vector{Fate::Still});

  // Neither half-typed code loses the keys, nor passes for a cure.
  maker.type(with_change(sticky_game, "dy = -dy", "dy = -abs("));
  CHECK(maker.play().refusal());
  CHECK_FALSE(command(app::Do::RunGame).available(maker.app));
  maker.type(with_change(sticky_game, "ball.x += dx", "ball.x += d"));
  CHECK(maker.play().game().error());
  CHECK(maker.fates() == std::vector{Fate::Unreached});

  maker.type(mended_game());
  CHECK(maker.fates() == std::vector{Fate::Gone});
  CHECK(maker.play().now() == 50);
  CHECK(maker.play().last() == 70);
  CHECK(maker.x_of("paddle") == 156);

  maker.play_to(75);
  maker.type(std::string(sticky_game));
  CHECK(maker.fates() == std::vector{Fate::New});
}

TEST_CASE("like findings are told together") {
  const auto told = [](std::vector<std::size_t> frames) {
    return app::repeats_text({.frames = std::move(frames)});
  };
  CHECK(told({7}).empty());
  CHECK(told({7, 18}) == "The same in frame 18.");
  CHECK(told({7, 18, 29, 40}) == "The same in frames 18, 29 and 40.");
  CHECK(told({7, 18, 29, 40, 51, 62}) == "The same in frames 18, 29, 40 and 2 more.");
}

TEST_CASE("what was being asked is asked again of changed code") {
  GameMaker maker;
  maker.play_to(60);
  const replay::Finding finding = maker.play().groups().at(0).first;
  app::explain_finding(maker.app, finding);
  maker.rest();
  maker.type(mended_game());
  REQUIRE(app::is_inspecting(maker.app));
  CHECK(maker.play().inquiry()->frame == finding.tested_in);
  CHECK(app::listed_moment(maker.app).run->setup().code().text == mended_game());
}

TEST_CASE("changes to an own game are never lost") {
  GameMaker maker;
  app::App& app = maker.app;
  maker.play_to(60);
  maker.type(mended_game());
  CHECK(app::window_title(app) == "*pong.py - Hitbox Lab");

  SECTION("saving writes the file, and keeps what it held") {
    app::run_command(app, app::Do::SaveGame);
    maker.rest();
    CHECK(maker.files->read("/games/pong.py") == mended_game());
    CHECK(app::window_title(app) == "pong.py - Hitbox Lab");
    CHECK(has_version_with(app, "dy = -dy"));
    CHECK(maker.fates() == std::vector{Fate::Gone});
  }
  SECTION("quitting, closing and pasting all ask first") {
    app.platform.clipboard.copy(std::string(clicking_game));
    app::run_command(app, GENERATE(app::Do::Quit, app::Do::CloseGame, app::Do::PasteGame));
    REQUIRE(app.save_question);
    CHECK(app.own_game->code().text == mended_game());
    app::answer_save_question(app, app::SaveAnswer::DoNotSave);
    CHECK((app.quitting || !app.own_game || app.own_game->code().text == clicking_game));
    CHECK(has_version_with(app, "-abs(dy)"));
    CHECK(maker.files->read("/games/pong.py") == sticky_game);
  }
  SECTION("another editor's save is read, and ours can be had back") {
    maker.write("# Theirs\n" + std::string(sticky_game));
    maker.rest();
    CHECK(app.own_game->code().text.starts_with("# Theirs"));
    CHECK(maker.fates() == std::vector{Fate::Still});
    CHECK(notice_in(app).contains("Earlier versions"));
    app::get_back(app, app::earlier_versions(app).at(0));
    CHECK(app.own_game->code().text == mended_game());
  }
  SECTION("after a crash, opening the game says where they are") {
    app::App next = app::start_app({}, {.files = maker.files});
    app::open_path(next, "/games/pong.py");
    CHECK(notice_in(next).contains("had not saved"));
    app::get_back(next, app::earlier_versions(next).at(0));
    CHECK(next.own_game->code().text == mended_game());
  }
}

TEST_CASE("a game is told from a function and a lesson, in a file, a folder or a zip") {
  GameMaker maker;
  app::App& app = maker.app;
  const std::map<std::string, std::string> texts{
      {"mine/helpers.py", "def hits(bullet, alien):\n    return True  # not pygame.display\n"},
      {"mine/main.py", std::string(clicking_game)},
      {"mine/old/big.py", std::string(sticky_game)}};
  const auto file = maker.files->create("/mine.zip");
  exports::ZipWriter zip(*file);
  for (const auto& [name, text] : texts) {
    maker.files->place("/" + name, text, {});
    zip.add(name, text);
  }
  zip.finish();
  file->commit();

  app::drop_path(app, GENERATE("/mine", "/mine.zip", "/mine/main.py"));
  REQUIRE(app.shows_own_game());
  CHECK(app.own_game->code().text == clicking_game);

  app::open_lesson(app, app.course.first());
  app::drop_path(app, "/mine/helpers.py");
  CHECK_FALSE(app.shows_own_game());
  CHECK(app.setup().code().text == texts.at("mine/helpers.py"));
  maker.files->place("/mine/lesson.toml", "", {});
  CHECK_FALSE(app::find_game(maker.files, "/mine"));
}

TEST_CASE("the keys that a game reads are found in its code") {
  CHECK(app::keys_read_by("if k[K_SPACE] or k[pygame.K_r] or k[pygame.K_LEFT]:  # K_UP\n"
                          "    BLOCK_s = k[K_ESCAPE] or k[K_LSHIFT] or k[K_LEFT]") ==
        std::vector<std::string>{"left", "r", "left shift", "space"});
}

TEST_CASE("an own game offers only the exports and commands that it can do") {
  using enum app::Content;
  GameMaker maker;
  maker.play_to(30);
  app::run_command(maker.app, app::Do::Export);
  CHECK(maker.app.export_plan.contents == std::vector{Moment, Play});
  CHECK(maker.app.export_plan.name == "pong");
  CHECK(app::subject_on_screen(maker.app).recording->frames == 30);
  app::close_popup(maker.app);

  app::run_command(maker.app, app::Do::StepIntoFrame);
  maker.rest();
  app::run_command(maker.app, app::Do::Export);
  CHECK(maker.app.export_plan.contents == std::vector{Moment, KeySteps, Steps, Range});
  CHECK(maker.app.export_plan.options.style.language == views::Language::Python);
  for (const app::Do id : {app::Do::Share, app::Do::AddToDeck, app::Do::Map, app::Do::SaveScene,
                           app::Do::Undo, app::Do::NextPage, app::Do::SetHomework})
    CHECK_FALSE(command(id).available(maker.app));
}

}  // namespace
}  // namespace hitbox::test
