#include "cli/play.hpp"

#include <memory>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/words.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/own_game.hpp"
#include "game/frame_loop.hpp"

namespace hitbox::cli {
namespace {

struct PlayChoices {
  lesson::Request request;
  game::GameRequest game;
  std::optional<std::string> why;
  bool collisions = false;
  bool json = false;
};

struct Played {
  scene::Scene scene;
  std::size_t frames = 0;
  std::optional<std::size_t> ended;  ///< The frame at which the game was won or lost.
  Json collisions = Json::array();
  std::optional<Error> error;
};

Json collision_json(std::size_t frame, const game::Collision& collision) {
  return {{"frame", frame},
          {"lesson", collision.rule->lesson->id},
          {"rule", collision.rule->rule_id},
          {"bodies", collision.bodies},
          {"result", collision.answer},
          {"agrees", !collision.wrong}};
}

void play_frames(const game::OpenedGame& game, const PlayChoices& choices, Played& played) {
  game::FrameLoop loop(game::GameCode(game.setup),
                       choices.collisions ? judge::Tracing::On : judge::Tracing::Off);
  while (played.frames < game.frames && !game::is_over(played.scene.state)) {
    loop.begin(std::move(played.scene), game.keys.at(played.frames));
    finish(loop);
    fmt::print(choices.json ? stderr : stdout, "{}", loop.outcome().output);
    played.error = loop.outcome().error;
    if (choices.collisions) {
      for (const game::Collision& collision : loop.take_findings().collisions) {
        played.collisions.push_back(collision_json(played.frames + 1, collision));
      }
    }
    played.scene = loop.take_scene();
    if (played.error) return;
    ++played.frames;
  }
  if (game::is_over(played.scene.state)) played.ended = played.frames;
  played.frames = game.frames;  // A game that is over stays as it is.
}

Json state_json(const scene::State& state) {
  Json::object_t json;
  json.reserve(state.size());
  for (const auto& [name, value] : state) {
    json.emplace_back(name, std::visit([](const auto& held) { return Json(held); }, value));
  }
  return json;
}

void print_played_json(const Played& played, bool with_collisions) {
  const Json state = state_json(played.scene.state);
  Json json{{"frames", played.frames},
            {"score", state.contains("score") ? state["score"] : Json(0)},

            {"state", state}};
  if (played.ended) json["ended"] = *played.ended;
  if (with_collisions) json["collisions"] = played.collisions;
  if (played.error) json["error"] = played.error->what();
  print_json_opening(json, played.scene);
  fmt::println("}}");
}

void print_played(const Played& played) {
  for (const Json& each : played.collisions) {
    fmt::println("{:>6}  {}: {}  ({}){}", each["frame"].get<std::size_t>(),
                 each["bodies"].get<std::string>(), each["result"].get<std::string>(),
                 each["rule"].get<std::string>(), each["agrees"].get<bool>() ? "" : "  WRONG");
  }
  const Json state = state_json(played.scene.state);
  const auto frames = static_cast<long long>(played.ended.value_or(played.frames));
  fmt::println("{} {}.", played.ended ? "The game ended after" : "Played",
               counted(frames, "frame"));
  for (const char* name : {"score", "lives", "label", "message"}) {
    if (!state.contains(name)) continue;
    const Json& value = state[name];
    fmt::println("{}: {}", name, value.is_string() ? value.get<std::string>() : value.dump());
  }
}

Status play_game(const PlayChoices& choices) {
  if (replay::is_game_file(choices.request.lesson)) {
    if (choices.collisions)
      throw Error("--collisions is for a lesson's game; your own has its findings listed");
    return play_own_game(choices.request, choices.game, choices.why, choices.json);
  }
  if (choices.why) throw Error("--why is for a game of your own, as in `hitbox play pong.py`");
  const game::OpenedGame game = open_game(course_on_disk(), choices.request, choices.game);
  Played played{game.setup.scene};
  try {
    play_frames(game, choices, played);
  } catch (const Error& error) {
    played.error = error;
  }
  choices.json ? print_played_json(played, choices.collisions) : print_played(played);
  return played.error ? code_failed(*played.error) : Status::Done;
}

}  // namespace

std::vector<Option> game_options(game::GameRequest& request) {
  return {{"--frames", &request.frames, "Play this many frames of the game, at 60 a second", "N"},
          {"--keys", &request.keys,
           "Press the keys in this file, which has lines such as \"30 left fire\"; without it the "
           "game plays itself",
           "FILE"},
          {"--import", &request.imports,
           "Have the game import this rule or file for a lesson, as in bounce-side=by-path",
           "LESSON=CODE"}};
}

Command play_command() {
  const auto choices = std::make_shared<PlayChoices>();
  std::vector<Option> options = input_options(choices->request);
  options.append_range(game_options(choices->game));
  std::ranges::find(options, "--frames", &Option::names)->required = true;
  options.push_back({"--collisions", &choices->collisions, "List each collision as it is decided"});
  options.front().help = "A lesson's id or folder, a saved scene, or your own game";
  options.push_back({"--why", &choices->why,
                     "In your own game's last frame, say why these two shapes did or did not hit",
                     "A,B"});
  options.push_back({"--json", &choices->json, "Print one JSON object"});
  return {"play", "Play a lesson's game, or your own, with no display", options,
          [choices] { return play_game(*choices); }};
}

}  // namespace hitbox::cli
