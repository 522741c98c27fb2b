#pragma once

#include "script/datum.hpp"
#include "script/runtime/runtime.hpp"

namespace hitbox::script {

/// A record becomes an object with those of its fields that the code mentions.
Value to_value(Runtime& runtime, const Datum& datum);
/// Fails if the copy would be too large or too deep.
Datum to_datum(Runtime& runtime, const Value& value);

/// The copy of None, a bool, a number or a host object.
Datum immediate_datum(const Value& value);
/// Likewise, but in a JavaScript program a whole number is an int.
Datum shown_datum(const Compiled& program, const Value& value);
/// The other way round. Unset for anything else.
Value immediate_value(const Datum& datum);
Collection::Kind collection_kind(Type type);

}  // namespace hitbox::script
