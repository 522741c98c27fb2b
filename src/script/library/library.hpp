#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "script/runtime/runtime.hpp"

namespace hitbox::script {

/// Null if there is none.
const Native* find_native(Owner owner, std::string_view name);
Owner owner_of(const Native& native);

/// A function or constant of the built-ins, `math` or `random`. Unset if there is none.
Value library_member(Owner owner, std::string_view name);
std::vector<std::string> library_names(Owner owner);

/// The detour through a generator that the function is sure to need, if it is one of the usual
/// ones. Throwing it takes forty times as long.
std::optional<Detour> foreseen_detour(const Native& native, const Arguments& arguments);

/// Throws `Error` unless the function takes arguments like these.
void check_arguments(const Native& native, const Arguments& arguments);

}  // namespace hitbox::script

/// The tables of built-in functions, and what they share.
namespace hitbox::script::library {

std::span<const Native> builtins();
std::span<const Native> internal_functions();
std::span<const Native> property_methods();
std::span<const Native> math_functions();
std::span<const Native> random_functions();
std::span<const Native> string_methods();
std::span<const Native> list_methods();
std::span<const Native> tuple_methods();
std::span<const Native> dict_methods();
std::span<const Native> set_methods();
std::span<const Native> javascript_functions();
std::span<const Native> javascript_math();
std::span<const Native> javascript_array_methods();
std::span<const Native> javascript_string_methods();

// Conversions between numbers and text.
Value to_int(Runtime& runtime, const Arguments& arguments);
Value to_float(Runtime& runtime, const Arguments& arguments);
Value round(Runtime& runtime, const Arguments& arguments);

// Types, classes and their members.
Value isinstance(Runtime& runtime, const Arguments& arguments);
Value issubclass(Runtime& runtime, const Arguments& arguments);
Value callable(Runtime& runtime, const Arguments& arguments);
Value type(Runtime& runtime, const Arguments& arguments);
Value super(Runtime& runtime, const Arguments& arguments);
Value vars(Runtime& runtime, const Arguments& arguments);
Value property(Runtime& runtime, const Arguments& arguments);

/// The items of a first argument. One that reading uses up is replaced by a list of them, in case
/// of `NeedsMethods`.
Sequence& kept_items(Runtime& runtime, const Arguments& arguments);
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
