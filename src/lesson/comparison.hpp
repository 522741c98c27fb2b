#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "lesson/lesson.hpp"
#include "scene/code/call.hpp"
#include "script/datum.hpp"

namespace hitbox::lesson {

/// As Python's `==`, except that a list may stand for a tuple, numbers may differ by rounding, and
/// pairs may come in any order.
bool same_answer(TruthQuery query, const script::Datum& a, const script::Datum& b);

/// The bodies that a finished call took out of the lists that it was given, in order.
std::vector<std::size_t> removed_bodies(const scene::Call& call, const script::Data& given);

/// One way in which a body ends otherwise than it should.
struct EffectDifference {
  std::size_t body = 0;
  /// A field of the scene file. It is "alive" too where a body was wrongly taken out of its list:
  /// that and clearing `alive` both take it out of play, so either may stand for the other.
  std::string field;
  script::Datum got;  ///< For "pixels", how many are lit.
  script::Datum wanted;
  bool removed = false;  ///< Whether the code took the body out of its list.
  /// For "pixels": the first that differs, and whether the code left it lit.
  int column = 0;
  int row = 0;
  bool lit = false;
};

/// How the bodies end after a call.
struct Effects {
  const scene::Scene& scene;
  std::vector<std::size_t> removed;
};

std::optional<EffectDifference> first_difference(const Effects& got, const Effects& wanted);

/// "ball.vx ends as 6, but should be −6."
std::string describe(const EffectDifference& difference, const scene::Scene& scene);

}  // namespace hitbox::lesson
