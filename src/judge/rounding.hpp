#pragma once

#include "scene/scene.hpp"
#include "script/trace.hpp"

namespace hitbox::judge {

/// Of the numbers that some code works with.
struct Precision {
  int unrounded_bits;        ///< A fraction that needs no more has hardly been rounded.
  double whole_numbers_end;  ///< Beyond this, they are rounded too.
  double one_rounding;       ///< As a share of the number.
  double hair;               ///< Far more than any rounding, and far less than anyone can see.
};

/// That of doubles, unless it is Java with a use for `float`.
Precision precision_of(const script::Program& program);

/// Whether the run took a decision that exact arithmetic might have taken the other way. A number
/// such as 3.14159 in the code is taken to be right only to within `tolerance` of its size.
bool hangs_on_rounding(const script::Trace& trace, double tolerance);

/// Whether a body has a number, such as 0.1, that binary cannot hold.
bool has_rounded_numbers(const scene::Scene& scene);

}  // namespace hitbox::judge
