#include "playing.hpp"

#include "base/words.hpp"
#include "game/keys.hpp"
#include "support/paths.hpp"

namespace hitbox::test {

void play_to(replay::Game& game, std::size_t frame, const std::string& keys) {
  constexpr Work slice = 30'000;
  const game::KeyScript script(keys, "keys");
  Work budget = 0;
  while (game.last() < frame && !game.has_ended()) {
    game.advance(script.input_at(game.last() + 1), budget = slice);
    game.look_for_findings(budget = slice);
  }
  while (!game.look_for_findings(budget = slice)) {
  }
}

std::unique_ptr<replay::Game> played_code(const std::string& code, std::size_t frames,
                                          const std::string& keys) {
  auto game = std::make_unique<replay::Game>(replay::GameFile{{"game.py", code}});
  play_to(*game, frames, keys);
  return game;
}

std::unique_ptr<replay::Game> played_file(const std::string& path, std::size_t frames) {
  const auto& files = disk();
  platform::Path file = source_path("tests/" + path);
  auto game = std::make_unique<replay::Game>(replay::read_game_file(files, file));
  file.replace_extension("keys");
  play_to(*game, frames, files->exists(file) ? files->read(file) : "");
  return game;
}

replay::Explanation why(const replay::Game& game, std::size_t frame, const std::string& first,
                        const std::string& second) {
  const replay::Pair pair{game.shape_named(first).value(), game.shape_named(second).value()};
  return explain(game, {}, frame, pair).finish();
}

std::vector<std::string> names_in(const replay::Game& game, std::size_t frame) {
  return as_words(game.scene(frame).bodies, &scene::Body::name);
}

}  // namespace hitbox::test
