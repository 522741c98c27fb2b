#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "script/runtime/value.hpp"

namespace hitbox::script {

struct Runtime;

/// Where a built-in function is found: on its own, in a module, or as a method of a type. Only
/// the modules in library/ can name those that are `Internal`.
enum class Owner : std::uint8_t {
  Builtins,
  Internal,
  Math,
  Random,
  JavaScript,
  JavaScriptMath,
  String,
  List,
  Tuple,
  Dict,
  Set,
  JavaScriptArray,
  JavaScriptString,
  Property
};
constexpr std::size_t owner_count = static_cast<std::size_t>(Owner::Property) + 1;

/// What a built-in function is called with. A method's object comes first.
struct Arguments {
  std::span<Value> positional;
  std::span<const std::string> keywords;  ///< Their values follow the positional ones.

  std::size_t size() const { return positional.size(); }
  Value& operator[](std::size_t index) const { return positional[index]; }
  Value& keyword_value(std::size_t index) const { return positional.data()[size() + index]; }

  /// Null if there is no such keyword.
  Value* given(std::string_view keyword) const;
  /// Null too if its value is None.
  Value* named(std::string_view keyword) const;
  /// Likewise for an argument that may also be given by position.
  Value* optional(std::size_t index, std::string_view keyword = {}) const;
};

/// A built-in function. It cannot call the code's own functions: see `Detour` and `NeedsMethods`.
struct Native {
  static constexpr std::size_t any_number = ~std::size_t{0};

  std::string_view name;
  std::size_t least = 0;  ///< Positional arguments, counting a method's object.
  std::size_t most = 0;
  Value (*run)(Runtime&, const Arguments&) = nullptr;
  /// The keywords that it takes, or "*" for any. For `key`, it is given the list of keys.
  std::array<std::string_view, 3> keywords{};
  /// What is called instead for an object with special methods: one of those, such as "__len__", or
  /// a function of library/builtins.py. "_with_items" is given this function first.
  std::string_view stand_in;
};

/// For `int`, `list` and the like.
std::optional<Type> type_made_by(const Native& native);
/// The name of the function that `type` gives for a value that is not an instance.
std::string_view type_name(Type type);
/// Whether it is such a function, or a name that only serves hints, as in `Pair = tuple[Box, Box]`.
bool is_type(const Value& value);

}  // namespace hitbox::script
