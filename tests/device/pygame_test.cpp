#include <ranges>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "playing.hpp"
#include "support/process.hpp"

namespace hitbox::test {
namespace {

std::string device_file(const std::string& name) {
  return source_path("tests/device/" + name).string();
}

std::string printed_by_pygame(Command arguments) {
  const auto python = tools_prefix().parent_path() / "pygame/bin/python";
  arguments.insert(arguments.begin(), {"env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy",
                                       "PYGAME_HIDE_SUPPORT_PROMPT=1", python.string()});
  const Finished finished = run_program(arguments);
  INFO(finished.err);
  REQUIRE(finished.status == 0);
  return finished.out;
}

/// Reports the first few parts that differ.
void check_same_parts(std::string_view ours, std::string_view real, std::string_view separator) {
  const auto parts = [&](std::string_view text) {
    std::vector<std::string> all;
    for (const auto part : std::views::split(text, separator))
      all.emplace_back(std::string_view(part));
    return all;
  };
  const auto our_parts = parts(ours);
  const auto real_parts = parts(real);
  REQUIRE(real_parts.size() > 50);
  int faults = 0;
  for (std::size_t at = 1; at <= std::min(our_parts.size(), real_parts.size()) && faults < 3;
       ++at) {
    if (our_parts[at - 1] == real_parts[at - 1]) continue;
    ++faults;
    FAIL_CHECK("part " << at << "\nours: " << our_parts[at - 1]
                       << "\nreal: " << real_parts[at - 1]);
  }
  CHECK(our_parts.size() == real_parts.size());
}

}  // namespace

TEST_CASE("seeded scripts print what they do in real pygame") {
  const std::string name =
      GENERATE("rect", "vector", "color", "mask", "surface", "sprite", "event", "standard");
  INFO(name);
  const std::string code = read_file(device_file("scripts/_start.py")) +
                           read_file(device_file("scripts/" + name + ".py"));
  const TemporaryFolder folder;
  check_same_parts(Player(code).finish(), printed_by_pygame({folder.write("script.py", code)}),
                   "\n");
}

TEST_CASE("whole games draw the same shapes in every frame as in real pygame") {
  const std::string name = GENERATE("breakout", "platformer", "shooter", "snake", "catcher");
  INFO(name);
  const std::string game = device_file("games/" + name);
  auto player = std::make_unique<Player>(read_file(game + ".py"));
  std::string shapes;
  for (int frame = 0; const device::Input& input : inputs_of(read_file(game + ".keys"))) {
    // A copy must go on just as the original would.
    if (++frame % 97 == 0) player = std::make_unique<Player>(*player);
    player->play(input);
    if (player->process.has_ended()) FAIL(player->finish());
    shapes += player->shapes() + "end\n";
  }
  check_same_parts(
      shapes, printed_by_pygame({device_file("play_in_pygame.py"), game + ".py", game + ".keys"}),
      "end\n");
}

}  // namespace hitbox::test
