#pragma once

#include <optional>
#include <span>
#include <string>

#include "geometry/contact.hpp"
#include "lesson/arguments.hpp"
#include "lesson/lesson.hpp"
#include "scene/scene.hpp"
#include "script/datum.hpp"

namespace hitbox::lesson {

/// What geometry says of a scene.
struct Truth {
  /// In the form of a rule's result. Missing when the rule has no truth query, or there are too
  /// many pairs to list or pixels to count.
  std::optional<script::Datum> answer;
  /// The closest that the first argument's bodies now come to the second's; for pairs, to each
  /// other.
  geometry::Contact contact = geometry::Contact::Apart;
  /// The mover was inside already, so the side in the answer is only the smallest overlap's.
  bool no_entry_side = false;

  bool only_touching() const { return contact == geometry::Contact::Touching; }
};

/// The arguments must be for parameters that suit the query, as those of a loaded rule do.
Truth truth_of(TruthQuery query, const scene::Scene& scene, std::span<const Argument> arguments);

/// What the query needs, if these parameters do not suit it.
std::optional<std::string> unmet_need(TruthQuery query, std::span<const Parameter> parameters);

}  // namespace hitbox::lesson
