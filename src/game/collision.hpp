#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "base/plane.hpp"
#include "game/game_code.hpp"
#include "scene/code/call.hpp"

namespace hitbox::game {

/// One call of a rule during a frame, which found a hit or got something wrong.
struct Collision {
  std::shared_ptr<const lesson::Setup> rule;
  /// The bodies that it was given, as they were then, named as the rule's parameters.
  scene::Scene scene;
  std::string bodies;  ///< Those that it is about, by their names in the game: "ball and brick3".
  std::string answer;  ///< "left"
  Rect area;           ///< Round those bodies.
  bool wrong = false;  ///< Whether it disagrees with geometry, or with the exact rule.
  std::string objection;  ///< If it is wrong: "But it came in through the bottom."
  /// Whether it did not happen in the frame before too, as standing on a floor does.
  bool fresh = true;

  /// Runs that very call again, in the rule's own lesson.
  lesson::Setup setup() const;
  /// The part of the scene to look at.
  Rect view() const;
  /// "ball and brick3: left"
  std::string text() const;
};

/// What the rules were asked in one frame.
struct Findings {
  int tests = 0;                      ///< Calls of rules that called no other rule.
  std::vector<Collision> collisions;  ///< In the order that they were decided.
};

/// Reads them from the trace of a frame that has ended.
Job<Findings> findings_of(const GameCode& code, const scene::Call& frame);

}  // namespace hitbox::game
