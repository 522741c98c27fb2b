#pragma once

#include <array>
#include <map>
#include <string>

namespace hitbox::scene {
class Toml;
}

namespace hitbox::lesson {

enum class PauseOn { Nothing, Collision, Disagreement };

constexpr std::array game_speeds{1.0 / 6, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

/// How a page plays its lesson's game: `play` in lesson.toml.
struct PagePlay {
  PauseOn pause = PauseOn::Nothing;
  double speed = 1;  ///< One of `game_speeds`.
  bool hitboxes = false;
  bool trails = false;
  std::map<std::string, std::string> imports;  ///< By a lesson's id, the rule that it gives.
  std::string lists;  ///< An imported lesson, whose rule is listed in place of the page's own.
  std::string stub;   ///< If the learner has an answer to this stub, it runs in place of the rule.
};

/// From a table. Throws `Error`.
PagePlay read_page_play(const scene::Toml& table);

}  // namespace hitbox::lesson
