// Answers the benchmarks' questions that no command of the program can. Each prints two numbers.
//   engine_probe trace FILE            seconds to record a trace of its `run()`, and its steps
//   engine_probe map LESSON X Y W H    seconds to finish a verdict map of that area, and its hits
//   engine_probe rewind GAME KEYS      most seconds to step into a frame of three minutes' play,
//   and frames engine_probe body CONFIG LESSON PAGE [SCENE]      where the first body is in a 1080p
//   window engine_probe slider CONFIG LESSON PAGE [SCENE]    where the stepper's slider is
//   engine_probe background CONFIG LESSON PAGE        a point of the stage that is clear of bodies
//   engine_probe clicks CONFIG LESSON PAGE NAME...    where to click on these in turn, a line each

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <exception>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "app/actions/pages.hpp"
#include "game/game_request.hpp"
#include "judge/map/verdict_map.hpp"
#include "platform/desktop/desktop.hpp"
#include "replay/explanation.hpp"
#include "script/machine.hpp"
#include "ui/shell.hpp"

namespace hitbox::bench {
namespace {

using Clock = std::chrono::steady_clock;
using Words = std::span<const std::string>;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

void time_trace(const std::string& file) {
  const lesson::Source code = lesson::read_code(*platform::files_on_disk(), file);
  const script::Data no_arguments;
  const auto start = Clock::now();
  const script::Program program(code);
  script::Machine machine(program, nullptr, {.traced = true});
  machine.start(program.entry("run", 0), no_arguments);
  while (!machine.run(script::Limits{}.work)) {
  }
  const double seconds = seconds_since(start);
  if (machine.outcome().error) throw Error(machine.outcome().error->what());
  if (machine.trace()->truncated()) throw Error("the trace is not whole");
  fmt::println("{} {}", seconds, machine.trace()->steps().size());
}

void time_rewinding(Words words) {
  const auto files = platform::files_on_disk();
  const game::KeyScript keys = game::read_keys(*files, {.keys = words[1]});
  replay::Game game(replay::read_game_file(files, words[0]));
  while (game.last() < replay::Game::most_frames && !game.has_ended()) {
    Work budget = script::Limits{}.work;
    game.advance(keys.input_at(game.last() + 1), budget);
    game.look_for_findings(budget);
  }
  double most = 0;
  // Backwards, so that each starts from a checkpoint.
  constexpr std::size_t stride = 37;
  for (std::size_t frame = game.last(); frame > stride; frame -= stride) {
    const auto start = Clock::now();
    replay::explain(game, {}, frame, {}).finish();
    most = std::max(most, seconds_since(start));
  }
  fmt::println("{} {}", most, game.last());
}

void time_map(Words words) {
  const lesson::Course course;
  const auto setup = lesson::Setup::of_lesson(course, course.open(words[0]));
  const Rect area{std::stod(words[1]), std::stod(words[2]), std::stod(words[3]),
                  std::stod(words[4])};
  const auto start = Clock::now();
  judge::VerdictMap map(setup, {.area = area});
  map.complete(platform::desktop().jobs->threads()).finish();
  const double seconds = seconds_since(start);
  if (map.error() || map.is_coarse()) throw Error("the map is not whole");
  fmt::println("{} {}", seconds, std::ranges::count_if(map.cells(), [](judge::MapCell cell) {
                 return cell.answer != judge::MapAnswer::Miss;
               }));
}

Rect area_of(std::string_view name) {
  const auto& landmarks = ui::surface().landmarks();
  const auto found = std::ranges::find_last_if(landmarks, [&](const ui::Landmark& each) {
    return each.name.id == name || each.name.text == name;
  });
  if (found.empty()) throw Error(fmt::format("{} is not showing", name));
  return found.front().area;
}

/// Of those that are in sight.
Vec2 first_body(const app::App& app, const ui::Shell& shell) {
  for (const scene::Body& body : app.workbench.scene().bodies) {
    const Vec2 place = shell.stages().main().to_window(geometry::bounds(body.shape).center());
    if (area_of("Stage").grown(-40).contains(place)) return place;
  }
  throw Error("no body is in sight");
}

void click_on(std::string_view name, ui::Shell& shell) {
  const Vec2 point = area_of(name).center();
  fmt::println("{:.0f} {:.0f}", point.x, point.y);
  ImGuiIO& io = ImGui::GetIO();
  io.AddMousePosEvent(static_cast<float>(point.x), static_cast<float>(point.y));
  for (const bool down : {true, false}) io.AddMouseButtonEvent(ImGuiMouseButton_Left, down);
  for (int frame = 0; frame < 8; ++frame) shell.frame();
}

void locate(std::string_view what, Words words) {
  lesson::Request request{.lesson = words[1], .page = std::stoi(words[2])};
  if (words.size() > 3 && what != "clicks") request.scene = words[3];
  app::App app = app::start_app(request, {platform::files_on_disk(), words[0]});
  ui::Shell shell{app::Controller(app)};
  ImGuiIO& io = ImGui::GetIO();
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  io.DisplaySize = {1920, 1080};
  for (int frame = 0; frame < 3 || app.workbench.busy(); ++frame) shell.frame();
  if (what == "clicks") {
    for (const std::string& name : words.subspan(3)) click_on(name, shell);
    return;
  }
  const Vec2 point = what == "body"     ? first_body(app, shell)
                     : what == "slider" ? area_of("Steps").center()
                                        : area_of("Stage").corner() + Vec2{70, 130};
  fmt::println("{} {}", point.x, point.y);
}

void answer(Words words) {
  if (words.size() == 2 && words[0] == "trace") return time_trace(words[1]);
  if (words.size() == 3 && words[0] == "rewind") return time_rewinding(words.subspan(1));
  if (words.size() == 6 && words[0] == "map") return time_map(words.subspan(1));
  if (words.size() >= 4) return locate(words[0], words.subspan(1));
  throw Error("the questions are listed at the top of engine_probe.cpp");
}

}  // namespace
}  // namespace hitbox::bench

int main(int argc, char** argv) try {
  hitbox::bench::answer(std::vector<std::string>(argv + 1, argv + argc));
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
