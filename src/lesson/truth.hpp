#pragma once

#include <optional>
#include <span>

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

/// What a function gives back.
enum class AnswerForm { Any, YesOrNo, Bodies, Side, TimeAndSide, PixelCount, Pairs };

/// Which move of the first body a question is about.
enum class Move { None, Last, Next };

/// A question that geometry can answer, to judge a rule by.
struct TruthQuery {
  std::string_view name;  ///< In lesson.toml.
  AnswerForm form = AnswerForm::Any;
  Move move = Move::None;
  /// What the parameters must be, in words and as a test.
  std::string_view need;
  bool (*suits)(std::span<const Parameter> parameters) = nullptr;
  /// The arguments are for parameters that suit it, as those of a loaded rule do.
  Truth (*ask)(const scene::Scene& scene, std::span<const Argument> arguments) = nullptr;

  bool has_answer() const { return form != AnswerForm::Any; }
};

/// The first is "none", which has no answer.
std::span<const TruthQuery> truth_queries();

}  // namespace hitbox::lesson
