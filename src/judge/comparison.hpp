#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "geometry/sides.hpp"
#include "judge/standard.hpp"
#include "lesson/arguments.hpp"
#include "scene/code/call.hpp"

// How results and effects are compared. In each, numbers may differ by the standard's tolerance, or
// by `slack` if that is more.

namespace hitbox::judge {

/// What should happen in one scene. It refers to what its maker holds.
struct Expected {
  const script::Datum* result = nullptr;  ///< Null if any will do.
  bool by_geometry = false;               ///< Whether `result` is geometry's, or the model's.
  bool changes_nothing = false;
  /// How the bodies should end. Null if that is not known, or is known by `changes_nothing` alone.
  const scene::Scene* after = nullptr;
  std::span<const std::size_t> removed;  ///< From their lists, in order.
};

/// The side that a value names, alone or in a pair such as `(t, side)`.
std::optional<geometry::Side> side_in(const script::Datum& value);

/// As Python's `==`, except that a list may stand for a tuple, and pairs may come in any order.
bool same_answer(const script::Datum& got, const script::Datum& wanted, const Standard& standard,
                 double slack = 0);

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

/// A call that has ended, and what it was given.
struct Attempt {
  const scene::Call& call;
  const script::Data& given;
  std::span<const lesson::Argument> arguments;
};

/// The first way in which the bodies end otherwise than they should.
std::optional<EffectDifference> effect_difference(const Attempt& got, const Expected& wanted,
                                                  const Standard& standard, double slack = 0);

/// "ball.vx ends as 6, but should be −6."
std::string describe(const EffectDifference& difference, const scene::Scene& scene);

}  // namespace hitbox::judge
