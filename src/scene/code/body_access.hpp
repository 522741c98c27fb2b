#pragma once

#include <string_view>

#include "scene/code/field.hpp"
#include "scene/scene.hpp"
#include "script/datum.hpp"

// A body's fields as code sees them. Faults throw `Error`, and change nothing.

namespace hitbox::scene {

/// NaN unless the body has that field and it is a number. Every shape has edges and a centre, and
/// all but points and segments have the width and height of their bounds.
double number_of(const Body& body, Field field);

/// Not for `Field::Pixels` of a sprite, nor for `Field::Rect`.
script::Datum read_field(const Body& body, Field field);
void write_field(Body& body, Field field, const script::Datum& value);

[[noreturn]] void fail_no_field(const Body& body, std::string_view name);

}  // namespace hitbox::scene
