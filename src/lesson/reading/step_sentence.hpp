#pragma once

#include <string>

#include "lesson/reading/scope.hpp"

namespace hitbox::lesson {

/// The rule's own `#:` sentence for the scope's step, or else one made from its origins.
std::string step_sentence(const Scope& scope);

}  // namespace hitbox::lesson
