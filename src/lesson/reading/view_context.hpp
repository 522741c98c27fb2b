#pragma once

#include "lesson/setup.hpp"
#include "views/listing.hpp"

namespace hitbox::lesson {

/// What the JavaScript and C++ views need to know of a setup. The program must outlive it.
views::Context view_context(const Setup& setup, const script::Program& program);

}  // namespace hitbox::lesson
