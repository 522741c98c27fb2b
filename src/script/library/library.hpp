#pragma once

#include <span>

#include "script/library/native.hpp"
#include "script/runtime/runtime.hpp"

// The tables of built-in functions, and what they share.

namespace hitbox::script::library {

std::span<const Native> builtins();
std::span<const Native> math_functions();
std::span<const Native> random_functions();
std::span<const Native> string_methods();
std::span<const Native> list_methods();
std::span<const Native> tuple_methods();
std::span<const Native> dict_methods();
std::span<const Native> set_methods();

// Conversions between numbers and text.
Value to_int(Runtime& runtime, const Arguments& arguments);
Value to_float(Runtime& runtime, const Arguments& arguments);
Value round(Runtime& runtime, const Arguments& arguments);

/// Sorts as the `key` and `reverse` among the arguments say.
void sort_list(Runtime& runtime, Sequence& list, const Arguments& arguments);
/// The keys that the interpreter has worked out for these items, or else the items.
std::span<const Value> keys_for(std::span<const Value> items, const Arguments& arguments);
/// What `dict.update` does with the arguments from `first` on.
void update_dict(Runtime& runtime, Table& dict, const Arguments& arguments, std::size_t first);
Table& set_of(Runtime& runtime, const Value& items);
/// The length of a vector, rounded as closely as Python's.
double vector_length(std::span<const double> parts);

}  // namespace hitbox::script::library
