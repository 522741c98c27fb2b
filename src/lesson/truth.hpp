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
  /// If not empty, why no one answer is right here. Then there is none, and no code is at fault.
  std::string_view left_open;

  bool only_touching() const { return contact == geometry::Contact::Touching; }
};

/// What a function gives back.
enum class AnswerForm {
  Any,
  YesOrNo,
  Bodies,
  Side,
  TimeAndSide,
  PixelCount,
  Pairs,
  Time,
  Cell,
  Depth
};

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
  Space space = Space::World;  ///< Of the first body.

  bool has_answer() const { return form != AnswerForm::Any; }
  /// Whether a result tells of a hit, as even a time of 0 does.
  bool is_hit(const script::Datum& result) const {
    return result.truthy() || (form == AnswerForm::Time && result.number().has_value());
  }
};

/// How a camera's part of the world lies on a screen.
struct Viewport {
  Rect camera;
  Rect screen;
  bool y_up = false;  ///< Whether the world's y grows up the screen.

  /// From the third argument and any fourth. With no fourth, the screen is the camera's size, at 0.
  static std::optional<Viewport> of(const scene::Scene& scene, std::span<const Argument> arguments,
                                    bool y_up);
  Vec2 to_world(Vec2 on_screen) const;
  Vec2 to_screen(Vec2 in_world) const;
  Rect to_screen(const Rect& in_world) const {
    return Rect::between(to_screen(in_world.corner()), to_screen(in_world.far_corner()));
  }
};

/// The first is "none", which has no answer.
std::span<const TruthQuery> truth_queries();

}  // namespace hitbox::lesson
