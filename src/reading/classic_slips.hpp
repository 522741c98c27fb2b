#pragma once

#include <string>

#include "script/trace.hpp"

namespace hitbox::reading {

/// If this step of JavaScript or Java does what beginners do not expect of it, a sentence that says
/// what, and how to write what they meant. Else nothing.
std::string classic_slip(const script::Trace& trace, const script::Step& step);

/// A sentence, if Java's division of whole numbers dropped a fraction on the way to the step's
/// value. That is often meant, so it is worth saying only of code that is known to be wrong.
std::string whole_division(const script::Trace& trace, const script::Step& step);

}  // namespace hitbox::reading
