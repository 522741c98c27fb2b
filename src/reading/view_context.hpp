#pragma once

#include "lesson/setup.hpp"
#include "views/listing.hpp"

namespace hitbox::reading {

/// What the JavaScript and C++ views need to know of a setup. The program must outlive it.
views::Context view_context(const lesson::Setup& setup, const script::Program& program);

}  // namespace hitbox::reading
