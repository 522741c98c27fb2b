#pragma once

#include <array>
#include <string>
#include <vector>

#include "lesson/binding/notes.hpp"
#include "lesson/binding/uses.hpp"
#include "lesson/lesson.hpp"

// Python expressions for the parts of a body. In them a body is `$name`, since what it must be
// called depends on where the expression ends up.

namespace hitbox::lesson {

using ExpressionPair = std::array<std::string, 2>;

struct BodyParts {
  explicit BodyParts(const Parameter& parameter);

  std::string body;
  geometry::ShapeKind shape;
  /// Whether it is taken as its bounding box, so that a circle's `x` is its left edge.
  bool as_box = false;

  std::string field(std::string_view name) const;
  /// For a coordinate, a velocity along one axis, a size, or `alive`.
  std::string number(const Meaning& meaning) const;
  /// Its place, its size or its velocity.
  ExpressionPair pair(const Meaning& meaning) const;
  /// What its items mean, for code that unpacks it or indexes it.
  std::vector<Meaning> layout(const Outline& outline, const Use& use) const;
};

/// How near the bodies' centres must come.
std::string reach_of(std::span<const Parameter> parameters);

/// With each `$` as the prefix.
std::string with_bodies_as(std::string_view expression, std::string_view prefix);
bool mentions_body(std::string_view expression, std::string_view body);

/// The note's value, or its items if it is a tuple. Throws `Error` unless it is made only of
/// bodies, their fields and numbers, by arithmetic: a note must not do the function's work.
std::vector<std::string> expressions_in(const BindingNote& note,
                                        std::span<const Parameter> parameters);

}  // namespace hitbox::lesson
