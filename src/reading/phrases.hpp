#pragma once

#include <span>
#include <string>

#include "base/words.hpp"
#include "reading/measure.hpp"
#include "script/datum.hpp"
#include "views/language.hpp"

/// The words for bodies, places and values that sentences and labels share.
namespace hitbox::reading {

/// "the ball", but "a" and "coin3".
std::string body_phrase(const scene::Body& body);

/// "the ball's right edge", or nothing for a coordinate that has no such name.
std::string coordinate_phrase(const Coordinate& coordinate, const scene::Scene& scene);

/// A value as the language would spell it, with bodies by name, and cut short if it is long.
std::string value_text(const script::Datum& value, const scene::Scene& scene,
                       views::Language language = views::Language::Pseudocode,
                       int decimals = usual_decimals);

/// The decimals that tell apart all the numbers in these values.
int decimals_among(std::span<const script::Datum> values);

/// An operator as the language would spell it.
std::string_view operator_text(script::syntax::CompareOperator op, views::Language language);

/// With a capital, if it starts with "the". Names from the code keep their case.
std::string capitalized(std::string text);

}  // namespace hitbox::reading
