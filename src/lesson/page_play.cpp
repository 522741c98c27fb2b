#include "lesson/page_play.hpp"

#include <algorithm>
#include <cmath>

#include "scene/toml.hpp"

namespace hitbox::lesson {

PagePlay read_page_play(const scene::Toml& table) {
  using Words = std::initializer_list<std::string_view>;
  table.allow(Words{"pause", "speed", "hitboxes", "trails", "imports", "lists", "stub"}, "play");
  PagePlay play{.lists = table.text_or("lists"), .stub = table.text_or("stub")};
  if (const scene::Toml* pause = table.find("pause")) {
    play.pause = static_cast<PauseOn>(pause->choice(Words{"nothing", "collision", "disagreement"}));
  }
  if (const scene::Toml* speed = table.find("speed")) {
    const auto near = std::ranges::find_if(
        game_speeds, [&](double known) { return std::abs(known - speed->number()) < 0.01; });
    if (near == game_speeds.end()) speed->fail("speed must be 0.17, 0.25, 0.5, 1, 2, 4, 8 or 16");
    play.speed = *near;
  }
  if (const scene::Toml* hitboxes = table.find("hitboxes")) play.hitboxes = hitboxes->truth();
  if (const scene::Toml* trails = table.find("trails")) play.trails = trails->truth();
  if (const scene::Toml* imports = table.find("imports")) {
    for (const scene::Toml& rule : imports->members())
      play.imports.emplace(rule.key(), rule.text());
  }
  return play;
}

}  // namespace hitbox::lesson
