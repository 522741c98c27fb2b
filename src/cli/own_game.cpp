#include "cli/own_game.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/words.hpp"
#include "cli/json.hpp"
#include "reading/narration.hpp"
#include "replay/explanation.hpp"

namespace hitbox::cli {
namespace {

Json finding_json(const replay::Game& game, const replay::Finding& finding) {
  return {
      {"frame", finding.frame},
      {"kind", name_of(finding.kind)},
      {"shapes", Json::array({game.name_of(finding.shapes[0]), game.name_of(finding.shapes[1])})},
      {"line", finding.line},
      {"sentence", finding.sentence}};
}

Json why_json(const replay::Game& game, std::string_view names) {
  const replay::Explanation why =
      explain(game, course_on_disk(), game.last(), pair_named(game, names)).finish();
  Json steps = Json::array();
  for (const std::size_t step : why.run->recorded()->key_steps)
    steps.push_back(reading::sentence(reading::Moment{why.run, step}));
  return {{"question", why.run->recorded()->headline},
          {"answer", why.run->recorded()->remark},
          {"steps", steps}};
}

void print_own_game_json(const replay::Game& game, const Json& why) {
  Json json{{"frames", game.last()},
            {"output", game.output()},
            {"error", game.error() ? Json(game.error()->what()) : Json()},
            {"shapes", Json::array()},
            {"findings", Json::array()}};
  for (const scene::Body& body : game.scene(game.last()).bodies) {
    Json shape{{"name", body.name}, {"shape", name_of(kind_of(body.shape))}};
    shape.update(body_json(body));
    json["shapes"].push_back(std::move(shape));
  }
  for (const replay::Finding& finding : game.findings())
    json["findings"].push_back(finding_json(game, finding));
  if (!why.is_null()) json["why"] = why;
  print_json(json);
}

void print_own_game(const replay::Game& game, const Json& why) {
  const auto frames = static_cast<long long>(game.last());
  const char* outcome = game.error() ? "The game stopped after" : "The game ended after";
  fmt::println("{} {}.", game.has_ended() ? outcome : "Played", counted(frames, "frame"));
  for (const replay::Finding& finding : game.findings()) {
    fmt::println("Frame {}, line {}: {}. {}", finding.frame, finding.line, title_of(finding.kind),
                 finding.sentence);
  }
  if (why.is_null()) return;
  fmt::println("{} {}", why["question"].get<std::string>(), why["answer"].get<std::string>());
  for (const Json& step : why["steps"]) fmt::println("  {}", step.get<std::string>());
}

}  // namespace

std::unique_ptr<replay::Game> played_own_game(const lesson::Request& request,
                                              const game::GameRequest& asked,
                                              const std::function<void(std::string_view)>& print) {
  if (request.page || request.scene || request.rule || request.code || !request.settings.empty() ||
      !asked.imports.empty()) {
    throw Error("your own game takes none of --page, --scene, --rule, --code, --set or --import");
  }
  const auto files = platform::files_on_disk();
  const std::size_t frames = game::checked_frames(asked);
  const game::KeyScript keys = game::read_keys(*files, asked);
  auto game = std::make_unique<replay::Game>(replay::read_game_file(files, request.lesson));
  constexpr Work plenty = Work{1} << 40;
  while (game->last() < frames && !game->has_ended()) {
    const std::size_t printed = game->output().size();
    Work budget = plenty;
    game->advance(keys.input_at(game->last() + 1), budget);
    if (print && game->output().size() > printed)
      print(std::string_view(game->output()).substr(printed));
    game->look_for_findings(budget = plenty);
  }
  return game;
}

replay::Pair pair_named(const replay::Game& game, std::string_view names) {
  const std::vector<std::string> both = ids_in(names);
  if (both.size() != 2 || both[0] == both[1])
    throw Error("--why needs the names of two shapes, as in --why ball,paddle");
  const std::size_t last = game.last();
  replay::Pair pair{};
  for (std::size_t side = 0; side < pair.size(); ++side) {
    const replay::ShapeId shape = game.shape_named(both[side]).value_or(replay::no_shape);
    if (last == 0 || (!game.body(last, shape) && !game.body(last - 1, shape))) {
      const auto drawn = as_words(game.scene(last).bodies, &scene::Body::name);
      throw Error(fmt::format("frame {} draws nothing called \"{}\"{}", last, both[side],
                              drawn.empty() ? "" : "; " + offer(both[side], drawn)));
    }
    pair.at(side) = shape;
  }
  return pair;
}

Status play_own_game(const lesson::Request& request, const game::GameRequest& asked,
                     const std::optional<std::string>& why, bool as_json) {
  const auto game = played_own_game(request, asked, [as_json](std::string_view text) {
    if (!as_json) fmt::print("{}", text);
  });
  const Json reason = why && !game->error() ? why_json(*game, *why) : Json();
  as_json ? print_own_game_json(*game, reason) : print_own_game(*game, reason);
  return game->error() ? code_failed(*game->error()) : Status::Done;
}

}  // namespace hitbox::cli
