#pragma once

#include <string>

#include "tasks/starter/plan.hpp"

namespace hitbox::tasks {

/// A class for each shape in the plan, which has only what the code and the game use.
std::string pygame_classes(const StarterPlan& plan);
std::string pygame_class_name(const StarterPlan& plan, geometry::ShapeKind kind);
/// The constants for the colours of its bodies.
std::string pygame_colors(const StarterPlan& plan);
/// The lines that make a variable for each parameter.
std::string pygame_bodies(const StarterPlan& plan);

}  // namespace hitbox::tasks
