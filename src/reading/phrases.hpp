#pragma once

#include <span>
#include <string>

#include "base/say.hpp"
#include "base/words.hpp"
#include "reading/measure.hpp"
#include "script/datum.hpp"
#include "views/language.hpp"

/// The words for bodies, places and values that sentences and labels share.
namespace hitbox::reading {

/// Where a phrase stands. "The" takes a capital at the opening; names from the code keep their
/// case.
enum class InSentence { Opening, Later };

/// "the ball", but "a" and "coin3".
std::string body_phrase(const scene::Body& body, InSentence place = InSentence::Later);

/// "the ball's right edge", or nothing for a coordinate that has no such name.
std::string coordinate_phrase(const Coordinate& coordinate, const scene::Scene& scene,
                              InSentence place = InSentence::Later);

/// "(3, −4)"
std::string place_text(Vec2 place);

/// "3 items", with those that a shortened copy leaves out.
std::string size_phrase(const script::Collection& collection);

/// Whether it is a list of several tuples of numbers, such as corners, which nobody would read.
bool is_bulky(const script::Datum& value);

/// A value as the language would spell it, with bodies by name, and cut short if it is long.
std::string value_text(const script::Datum& value, const scene::Scene& scene,
                       views::Language language = views::Language::Pseudocode,
                       int decimals = usual_decimals);

/// The decimals that tell apart all the numbers in these values.
int decimals_among(std::span<const script::Datum> values);

}  // namespace hitbox::reading
