#pragma once

#include <map>
#include <optional>
#include <span>

#include "lesson/binding/uses.hpp"
#include "lesson/lesson.hpp"

namespace hitbox::lesson {

/// What a value is to be made from: one of the lesson's parameters, and what part of that.
struct Target {
  std::optional<std::size_t> parameter;
  Meaning meaning;
};

/// Which of the page's bodies each of a function's inputs belongs to.
struct Match {
  std::map<const Use*, Target> targets;
  int fit = 0;  ///< How well what it does with them suits their shapes.
};

/// It goes by names, then by what is done with each input, and else by the usual order. It never
/// looks at a result. Nothing, if the inputs do not make up the bodies that the page has.
std::optional<Match> match_inputs(const Outline& outline, syntax::NodeId function, const Uses& uses,
                                  std::span<const Parameter> parameters);

/// Whether the code treats it as something that has a place.
bool has_a_place(const Outline& outline, const Use& use);
/// And not of numbers.
bool is_a_list_of_things(const Use& use);
bool is_used_as_vector(const Use& use);

}  // namespace hitbox::lesson
