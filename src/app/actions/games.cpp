#include "app/actions/games.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/actions/documents.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/pages.hpp"
#include "base/assert.hpp"
#include "base/indices.hpp"
#include "reading/deciding_step.hpp"

namespace hitbox::app {
namespace {

/// Often enough for the numbers and the page's task to follow a running game, and still be read.
constexpr double longest_workbench_age = 0.25;

bool is_here(const App& app) {
  return app.game && !std::holds_alternative<GameSession::Away>(app.game->mode);
}

std::pair<std::string, std::string> code_of(const lesson::Setup& setup) {
  return {setup.rule_id, setup.code().text};
}

void stop_running_or_inspecting(GameSession& game) {
  if (game.is_running() || game.inspection() != nullptr) game.mode = GameSession::Paused{};
}

void start_afresh(GameSession& game, const lesson::Setup& setup) {
  game.play = game::Play(setup);
  game.code = code_of(setup);
  game.frame_on_workbench = game.play.frames().back();
  stop_running_or_inspecting(game);
}

/// Takes up what the user has done to the workbench's code and scene.
void follow_workbench(App& app) {
  GameSession& game = *app.game;
  const lesson::Setup& setup = app.setup();
  const bool recoded = std::exchange(game.code, code_of(setup)) != code_of(setup);
  const bool moved = setup.scene != game.frame_on_workbench->scene();
  if (moved && setup.scene == app.workbench.home && !app.workbench.dragging())
    return start_afresh(game, setup);
  if (recoded) game.play.set_code(setup);
  if (moved || (recoded && !game.is_running())) stop_running_or_inspecting(game);
  if (!moved) return;
  game.moved_by_hand = true;
  game.play.set_scene(setup.scene);
  game.frame_on_workbench = game.play.frames().back();
}

void put_frame_on_workbench(App& app) {
  GameSession& game = *app.game;
  game.frame_on_workbench = game.play.frames()[game.play.now() - game.play.first()];
  game.moved_by_hand = false;
  const scene::Scene frame = game.frame_on_workbench->scene();
  if (frame.bodies.size() != app.workbench.scene().bodies.size()) app.workbench.select({});
  supply_scene(
      app, [&] { app.workbench.edit_scene([&](scene::Scene& scene) { scene = frame; }, "game"); });
  app.workbench.go_to(0);
}

/// Gives false if the frame needs more time.
bool go_on_a_frame(GameSession& game, GameSession::Running& running, Clock::time_point until) {
  game::Play& play = game.play;
  if (running.replaying && play.can_replay()) {
    play.go_to(play.now() + 1);
    return true;
  }
  const game::Keys keys = game.by_itself ? game::Keys{.automatic = true} : running.pressed;
  const auto advance = [&](Work budget) { return play.advance(keys, budget); };
  if (!work_for_a_slice(advance, until - Clock::now())) return false;
  running.pressed = running.held;
  return true;
}

/// Gives how soon the next frame is due, unless the game has stopped.
std::optional<double> run_for(GameSession& game, GameSession::Running& running, double seconds) {
  running.workbench_age += seconds;
  const double rate = game::frames_per_second * game.options.speed;
  return running.pace.run(seconds, rate, slice_of_frame, [&](Clock::time_point until) {
    if (!go_on_a_frame(game, running, until)) return Pace::Frame::Unfinished;
    const bool stops = game.play.error() || game.is_over() || running.one_frame ||
                       stops_at(game.play.frame(), game.options.pause);
    return stops ? Pace::Frame::Last : Pace::Frame::Made;
  });
}

/// Null unless it is on show.
OwnPlay* own_play(const App& app) { return shows_own_game(app) ? &app.own_game->play : nullptr; }

std::optional<double> tick_own_game(App& app, double seconds) {
  OwnPlay& play = app.own_game->play;
  if (play.is_playing() && (!shows_own_game(app) || app.screen == Screen::Blank)) play.pause();
  if (!shows_own_game(app)) return std::nullopt;
  std::optional<double> wait = 0;
  app.perform([&](App&) { wait = play.tick(seconds); });
  return wait;
}

/// Shows another page, and keeps the game to come back to.
void show_page_keeping_game(App& app, const lesson::Opened& opened) {
  GameSession game = std::move(*app.game);
  std::optional<Visit> visit = app.document.visit;
  if (visit) visit->uses_own_code = true;
  show_page(app, opened, {.visit = visit});
  app.game = std::move(game);
}

void return_to_game(App& app) {
  if (!app.game) return;
  const auto [page, runs_learners_code] = std::get<GameSession::Away>(app.game->mode);
  leave_code(app);
  lesson::Opened opened{page, scene::SceneFile()};
  if (runs_learners_code) opened.setup.edited = app.progress.code(page);
  show_page_keeping_game(app, opened);
  app.game->mode = GameSession::Paused{};
  // What the game imports may have been edited, which following the workbench would not notice.
  if (app.setup().course.has_edits() || page.course.has_edits()) app.game->code = {"", ""};
}

}  // namespace

void open_game(App& app) {
  const lesson::Page* page = app.setup().page();
  if (page == nullptr || !page->play) return app.game.reset();
  app.game = GameSession{game::Play(app.setup()), *page->play, code_of(app.setup())};
  if (auto rule = game::featured_rule(app.setup()))
    app.game->featured = std::make_shared<judge::Run>(*std::move(rule));
  if (shows_game(app)) app.workbench.go_to(0);
}

reading::Moment listed_moment(const App& app) {
  if (const OwnPlay* own = own_play(app); own != nullptr && own->explanation() != nullptr) {
    const auto& run = own->explanation()->run;
    return {run, std::min(own->inquiry()->step, run->step_count())};
  }
  if (shows_own_game(app)) return app.workbench.moment();
  if (is_inspecting(app)) return app.game->inspection()->moment();
  return shows_field(app) && app.game->featured ? reading::Moment{app.game->featured}
                                                : app.workbench.moment();
}

bool shows_lesson_game(const App& app) {
  return is_here(app) && !shows_own_game(app) &&
         !std::holds_alternative<GameSession::OnStage>(app.game->mode) && !app.workbench.hidden &&
         app.screen != Screen::Contents && game::can_play(app.setup());
}

bool shows_game(const App& app) { return shows_own_game(app) || shows_lesson_game(app); }

bool shows_field(const App& app) {
  if (const OwnPlay* own = own_play(app)) return own->explanation() == nullptr;
  return shows_lesson_game(app) && app.game->inspection() == nullptr;
}

bool is_inspecting(const App& app) { return shows_game(app) && !shows_field(app); }

bool is_resting(const App& app) {
  const OwnPlay* own = own_play(app);
  return shows_field(app) && !transport(app).is_running &&
         !(own != nullptr ? own->is_steering() : app.game->steering);
}

bool is_scene_from_play(const App& app) {
  return is_here(app) && !app.game->moved_by_hand && game::can_play(app.setup());
}

void toggle_game(App& app) {
  if (!is_here(app)) return after_saving(app, return_to_game);
  const bool to_stage = shows_game(app);
  app.game->mode = GameSession::Paused{};
  app.workbench.hidden = false;
  app.workbench.compare_with({});
  put_frame_on_workbench(app);
  if (!to_stage) return;
  app.game->mode = GameSession::OnStage{};
  app.workbench.work();
  app.workbench.go_to_end();
  app.workbench.view = diagram::fitted_view(app.workbench.run());
}

std::optional<double> tick_game(App& app, double seconds) {
  if (app.own_game) {
    const std::optional<double> wait = tick_own_game(app, seconds);
    if (shows_own_game(app)) return wait;
  }
  if (!is_here(app)) return std::nullopt;
  if (!shows_game(app) || app.screen == Screen::Blank) pause_game(app);
  if (!game::can_play(app.setup())) return std::nullopt;
  follow_workbench(app);
  GameSession& game = *app.game;
  if (auto* call = std::get_if<Inspection>(&game.mode); call != nullptr && !call->run->finished()) {
    const bool ended = work_for_a_slice([call](Work budget) { return call->run->advance(budget); });
    if (ended && call->step == std::numeric_limits<std::size_t>::max())
      call->step = reading::deciding_step(*call->run);
    return 0;
  }
  if (auto* running = std::get_if<GameSession::Running>(&game.mode)) {
    const std::optional<double> wait = run_for(game, *running, seconds);
    if (wait && running->workbench_age >= longest_workbench_age) {
      running->workbench_age = 0;
      put_frame_on_workbench(app);
    }
    if (wait) return wait;
    pause_game(app);
  }
  if (game.frame_on_workbench.get() == &game.play.frame()) return std::nullopt;
  put_frame_on_workbench(app);
  return 0;
}

void pause_game(App& app) {
  if (app.game && app.game->is_running()) app.game->mode = GameSession::Paused{};
  if (app.own_game && app.own_game->play.is_playing()) app.own_game->play.pause();
}

Transport transport(const App& app) {
  if (const OwnPlay* own = own_play(app)) {
    return {own->first(),      own->now(),     own->last(), own->is_running(),
            own->is_playing(), own->is_over(), own->speed,  own->hitboxes};
  }
  if (!app.game) return {};
  const GameSession& game = *app.game;
  return {game.play.first(), game.play.now(), game.play.last(),   game.is_running(),
          game.is_playing(), game.is_over(),  game.options.speed, game.options.hitboxes};
}

std::vector<TimelineMark> timeline_marks(const App& app) {
  std::vector<TimelineMark> marks;
  if (const OwnPlay* own = own_play(app)) {
    for (const replay::Finding& finding : own->game().findings()) {
      if (finding.frame >= own->first()) marks.push_back({finding.frame, true});
    }
    return marks;
  }
  for (const game::FramePointer& frame : app.game->play.frames()) {
    if (stops_at(*frame, lesson::PauseOn::Collision))
      marks.push_back({frame->number, stops_at(*frame, lesson::PauseOn::Disagreement)});
  }
  return marks;
}

void set_game_speed(App& app, double speed) {
  (shows_own_game(app) ? app.own_game->play.speed : app.game->options.speed) = speed;
}

void toggle_hitboxes(App& app) {
  bool& shown = shows_own_game(app) ? app.own_game->play.hitboxes : app.game->options.hitboxes;
  shown = !shown;
}

Rect inspected_view(const App& app) {
  const OwnPlay* own = own_play(app);
  return own != nullptr ? own->explanation()->view : app.game->inspection()->collision.view();
}

void set_running(App& app, bool running) {
  if (OwnPlay* own = own_play(app)) {
    own->stop_asking();
    return running ? own->run() : own->pause();
  }
  HITBOX_ASSERT(is_here(app));
  if (!running) return stop_running_or_inspecting(*app.game);
  if (app.game->is_over()) restart_game(app);
  app.game->mode = GameSession::Running{};
  app.workbench.select({});
}

void restart_game(App& app) {
  if (OwnPlay* own = own_play(app)) return own->restart();
  leave_scene(app);
  app.workbench.reset();
  app.workbench.select({});
  app.workbench.go_to(0);
  start_afresh(*app.game, app.setup());
}

void go_to_frame(App& app, std::size_t number) {
  if (OwnPlay* own = own_play(app)) return own->go_to(number);
  set_running(app, false);
  app.game->play.go_to(number);
}

void step_frame(App& app) {
  if (OwnPlay* own = own_play(app)) return own->step_frame();
  HITBOX_ASSERT(!app.game->is_over());
  app.game->mode = GameSession::Running{.one_frame = true};
  app.workbench.select({});
}

void set_by_itself(App& app, bool by_itself) {
  app.game->by_itself = by_itself;
  app.game->play.forget_future();
}

void set_game_options(App& app, const lesson::PagePlay& options) { app.game->options = options; }

void hold_keys(App& app, const game::Keys& keys) {
  if (!shows_lesson_game(app)) return;  // A key of the same frame may have put it away.
  GameSession& game = *app.game;
  const bool any_key = keys.left || keys.right || keys.up || keys.down;
  game.steering = any_key && (game.is_playing() || game.steering);
  if (!game.is_playing()) return;
  auto& running = std::get<GameSession::Running>(game.mode);
  if (keys != game::Keys{}) game.by_itself = running.replaying = false;
  // A tap between two slow frames still counts.
  const game::Keys earlier = std::exchange(running.pressed, keys);
  running.pressed.up = keys.up || earlier.up;
  running.pressed.fire = keys.fire || earlier.fire;
  running.held = keys;
}

void inspect(App& app, std::size_t collision) {
  set_running(app, false);
  const std::vector<game::Collision>& collisions = app.game->play.frame().findings.collisions;
  if (collision >= collisions.size()) return;
  app.game->mode = Inspection{collisions[collision]};
  app.workbench.select({});
}

void go_to_step_of_call(App& app, std::size_t step) {
  if (OwnPlay* own = own_play(app)) return own->go_to_step(step);
  if (auto* inspection = std::get_if<Inspection>(&app.game->mode)) inspection->step = step;
}

std::vector<std::size_t> ranked_collisions(const GameSession& game) {
  const std::vector<game::Collision>& collisions = game.play.frame().findings.collisions;
  std::vector<std::size_t> order = indices(collisions.size());
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) {
    return std::pair(collisions[index].wrong, collisions[index].fresh);
  });
  return order;
}

void send_to_lesson(App& app) {
  const game::Collision& collision = app.game->inspection()->collision;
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
  const GameSession::Away away{
      setup, app.progress.code(setup).value_or(setup.starting_code()).text == setup.code().text};
  after_saving(app, [opened, away](App& same) {
    if (!same.game) return;
    show_page_keeping_game(same, opened);
    same.game->mode = away;
  });
}

game::Sight present_sight(const GameSession& game) {
  const game::Play& play = game.play;
  return {frames_up_to(play.frames(), play.now() - play.first()), game.options.hitboxes,
          game.options.trails, !game.is_running()};
}

}  // namespace hitbox::app
