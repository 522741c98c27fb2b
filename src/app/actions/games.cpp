#include "app/actions/games.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/actions/documents.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/pages.hpp"

namespace hitbox::app {
namespace {

/// A longer wait than this is a stall, which the game does not race to make up.
constexpr double longest_tick = 0.1;
/// Often enough for the numbers and the page's task to follow a running game, and still be read.
constexpr double longest_bench_age = 0.25;

bool is_here(const App& app) { return app.game && app.game->visit == app.visit; }

void start_afresh(GameSession& game) {
  game.play = game::Play(game.setup);
  game.frame_on_workbench = game.play.frames().back();
  game.running = false;
  game.inspection.reset();
}

/// Takes up what the user has done to the workbench's code and scene.
void follow_workbench(App& app) {
  GameSession& game = *app.game;
  const lesson::Setup& setup = app.setup();
  if (!game::can_play(setup)) {
    game.running = false;
    return;
  }
  const bool recoded =
      setup.rule_id != game.setup.rule_id || setup.code().text != game.setup.code().text;
  const bool moved = setup.scene != game.setup.scene;
  if (!recoded && !moved) return;
  game.setup = setup;
  game.inspection.reset();
  if (moved && setup.scene == app.workbench.home && !app.dragging) return start_afresh(game);
  if (recoded) game.play.set_code(setup);
  if (!moved) return;
  game.running = false;
  game.moved_by_hand = true;
  game.play.set_scene(setup.scene);
  game.frame_on_workbench = game.play.frames().back();
}

void put_frame_on_workbench(App& app) {
  GameSession& game = *app.game;
  game.frame_on_workbench = game.play.frames()[game.play.now() - game.play.first()];
  game.workbench_age = 0;
  game.moved_by_hand = false;
  game.setup.scene = game.frame_on_workbench->scene();
  if (game.setup.scene.bodies.size() != app.workbench.scene().bodies.size())
    app.workbench.select({});
  supply_scene(app, [&] {
    app.workbench.edit_scene([&](scene::Scene& scene) { scene = game.setup.scene; }, "game");
  });
  app.workbench.go_to(0);
}

/// Gives false if the frame needs more time.
bool go_on_a_frame(GameSession& game, Clock::time_point until) {
  game::Play& play = game.play;
  if (game.replaying && play.can_replay()) {
    play.go_to(play.now() + 1);
    return true;
  }
  const game::Keys keys = game.by_itself ? game::Keys{.automatic = true} : game.pressed;
  while (!play.advance(keys, work_between_looks_at_clock)) {
    if (Clock::now() >= until) return false;
  }
  game.pressed = game.held;
  return true;
}

/// Frames are made when they are nearer to being due than not, so that a display of the game's own
/// rate gets exactly one each time, however its clock wobbles.
double run_for(GameSession& game, double seconds) {
  const double rate = game::frames_per_second * game.options.speed;
  const auto until = Clock::now() + slice_of_frame;
  double credit = game.credit ? *game.credit + std::min(seconds, longest_tick) * rate : 1;
  while (credit >= 0.5 && game.running && Clock::now() < until && go_on_a_frame(game, until)) {
    --credit;
    const game::Frame& frame = game.play.frame();
    game.running = !game.play.error() && !game::is_over(frame.state) && !game.one_frame &&
                   !stops_at(frame, game.options.pause);
  }
  game.credit = std::min(credit, 1.0);
  return std::max(0.0, (0.75 - credit) / rate);
}

/// Shows another page, and keeps the game to come back to.
void show_page_keeping_game(App& app, const lesson::Opened& opened) {
  GameSession game = std::move(*app.game);
  show_page(app, opened);
  app.game = std::move(game);
}

void return_to_game(App& app) {
  if (!app.game) return;
  const lesson::Setup setup = app.game->setup;
  leave_code(app);
  lesson::Opened opened{setup, scene::SceneFile()};
  if (app.game->runs_learners_code) opened.setup.edited = app.progress.code(setup);
  show_page_keeping_game(app, opened);
  GameSession& game = *app.game;
  const bool edited = app.setup().course.has_edits() || setup.course.has_edits() ||
                      app.setup().code().text != setup.code().text;
  game.visit = app.visit;
  game.setup = app.setup();
  game.inspection.reset();
  if (edited) game.play.set_code(game.setup);
}

}  // namespace

void open_game(App& app) {
  const lesson::Page* page = app.setup().page();
  if (page == nullptr || !page->play) return app.game.reset();
  app.game = GameSession{app.setup(), *page->play, app.visit};
  app.game->frame_on_workbench = app.game->play.frames().back();
  if (shows_game(app)) app.workbench.go_to(0);
}

bool shows_game(const App& app) {
  return is_here(app) && app.game->shown && !app.workbench.hidden &&
         app.screen != Screen::Contents && game::can_play(app.setup());
}

bool is_scene_from_play(const App& app) {
  return is_here(app) && !app.game->moved_by_hand && game::can_play(app.setup());
}

void toggle_game(App& app) {
  if (!is_here(app)) return after_saving(app, return_to_game);
  GameSession& game = *app.game;
  game.shown = !shows_game(app);
  game.running = false;
  game.inspection.reset();
  app.workbench.hidden = false;
  app.workbench.compare_with({});
  put_frame_on_workbench(app);
  if (game.shown) return;
  app.workbench.work();
  app.workbench.go_to_end();
  app.workbench.view = diagram::fitted_view(app.workbench.run());
}

std::optional<double> tick_game(App& app, double seconds) {
  if (!is_here(app)) return std::nullopt;
  follow_workbench(app);
  GameSession& game = *app.game;
  if (!game::can_play(app.setup())) return std::nullopt;
  if (!shows_game(app) || app.blanked) game.running = false;
  if (game.running) {
    const double wait = run_for(game, seconds);
    game.workbench_age += seconds;
    if (game.running && game.workbench_age >= longest_bench_age) put_frame_on_workbench(app);
    if (game.running) return wait;
  }
  if (game.frame_on_workbench.get() == &game.play.frame()) return std::nullopt;
  put_frame_on_workbench(app);
  return 0;
}

void set_running(App& app, bool running) {
  if (running && game::is_over(app.game->play.frame().state)) restart_game(app);
  GameSession& game = *app.game;
  game.running = running;
  game.one_frame = false;
  game.replaying = true;
  game.credit.reset();
  game.pressed = game.held = {};
  game.inspection.reset();
  if (running) app.workbench.select({});
}

void restart_game(App& app) {
  leave_scene(app);
  app.workbench.reset();
  app.workbench.select({});
  app.workbench.go_to(0);
  app.game->setup = app.setup();
  start_afresh(*app.game);
}

void go_to_frame(App& app, std::size_t number) {
  set_running(app, false);
  app.game->play.go_to(number);
}

void step_frame(App& app) {
  if (game::is_over(app.game->play.frame().state)) return;
  set_running(app, true);
  app.game->one_frame = true;
}

void set_by_itself(App& app, bool by_itself) {
  app.game->by_itself = by_itself;
  app.game->play.forget_future();
}

void hold_keys(App& app, const game::Keys& keys) {
  GameSession& game = *app.game;
  const bool any_key = keys.left || keys.right || keys.up || keys.down;
  const bool playing = game.running && !game.one_frame;
  game.steering = any_key && (playing || game.steering);
  if (!playing) return;
  if (keys != game::Keys{}) game.by_itself = game.replaying = false;
  // A tap between two slow frames still counts.
  const game::Keys earlier = std::exchange(game.pressed, keys);
  game.pressed.up = keys.up || earlier.up;
  game.pressed.fire = keys.fire || earlier.fire;
  game.held = keys;
}

void inspect(App& app, std::size_t collision) {
  set_running(app, false);
  const std::vector<game::Collision>& collisions = app.game->play.frame().findings.collisions;
  if (collision >= collisions.size()) return;
  const auto run = judge::finished_run(collisions[collision].setup());
  app.game->inspection = {collisions[collision], {run, run->step_count()}};
  app.workbench.select({});
}

std::optional<std::size_t> best_collision(const GameSession& game) {
  const std::vector<game::Collision>& collisions = game.play.frame().findings.collisions;
  if (collisions.empty()) return std::nullopt;
  const auto worth = [](const game::Collision& each) { return std::pair(each.wrong, each.fresh); };
  return std::ranges::max_element(collisions, {}, worth) - collisions.begin();
}

void send_to_lesson(App& app) {
  const game::Collision& collision = app.game->inspection->collision;
  lesson::Opened opened{collision.setup(), scene::SceneFile{.view = collision.view()}};
  opened.saved->caption = fmt::format("From frame {} of “{}”. Press Game to go back.",
                                      app.game->play.now(), app.lesson().title);
  // An answer opens on its task's page, so that what is done to it there reaches the game.
  const auto work = app.progress.imported_work(app.setup(), opened.setup.lesson);
  if (work && work->code().text == opened.setup.code().text &&
      work->rule_id == opened.setup.rule_id)
    opened.setup.page_index = work->page_index;
  leave_code(app);
  const lesson::Setup& setup = app.setup();
  app.game->runs_learners_code =
      app.progress.code(setup).value_or(setup.original_code()).text == setup.code().text;
  after_saving(app, [opened](App& same) {
    if (same.game) show_page_keeping_game(same, opened);
  });
}

game::Sight present_sight(const GameSession& game) {
  const game::Play& play = game.play;
  return {frames_up_to(play.frames(), play.now() - play.first()), game.options.hitboxes,
          game.options.trails, !game.running};
}

}  // namespace hitbox::app
