#pragma once

#include <set>
#include <span>
#include <string>

#include "lesson/binding/binding.hpp"
#include "lesson/binding/notes.hpp"
#include "lesson/binding/outline.hpp"

namespace hitbox::lesson {

struct Adapter {
  std::string text;  ///< Its last statement is the function that takes the bodies.
  std::vector<Link> links;
  std::set<syntax::NodeId> left_out;  ///< Statements of the learner's.
  int fit = 0;                        ///< As a `Match` has it.
  /// Whether the function's parameters are given the bodies themselves; and in the page's order.
  bool passes_bodies = false;
  bool keeps_order = false;
  /// Whether anything else is given a part of a body.
  bool binds_more = false;
};

/// Throws an `Error` that says why, if the function cannot be bound.
Adapter write_adapter(const Outline& outline, syntax::NodeId function, const Signature& signature,
                      std::span<const BindingNote> notes);

}  // namespace hitbox::lesson
