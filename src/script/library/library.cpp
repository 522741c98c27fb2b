#include "script/library/library.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <numbers>
#include <ranges>
#include <utility>

#include "base/items.hpp"
#include "base/words.hpp"
#include "script/runtime/faults.hpp"

namespace hitbox::script {
namespace {

constexpr auto math_constants = std::to_array<std::pair<std::string_view, double>>({
    {"pi", std::numbers::pi},
    {"tau", 2 * std::numbers::pi},
    {"e", std::numbers::e},
    {"inf", std::numeric_limits<double>::infinity()},
    {"nan", std::numeric_limits<double>::quiet_NaN()},
});

constexpr auto javascript_constants = std::to_array<std::pair<std::string_view, double>>({
    {"PI", std::numbers::pi},
    {"E", std::numbers::e},
    {"SQRT2", std::numbers::sqrt2},
    {"SQRT1_2", std::numbers::sqrt2 / 2},
    {"LN2", std::numbers::ln2},
    {"LN10", std::numbers::ln10},
});

std::span<const std::pair<std::string_view, double>> constants_of(Owner owner) {
  if (owner == Owner::Math) return math_constants;
  if (owner == Owner::JavaScriptMath) return javascript_constants;
  return {};
}

std::span<const Native> natives_of(Owner owner) {
  using namespace library;
  constexpr std::array by_owner{builtins,
                                internal_functions,
                                math_functions,
                                random_functions,
                                javascript_functions,
                                javascript_math,
                                string_methods,
                                list_methods,
                                tuple_methods,
                                dict_methods,
                                set_methods,
                                javascript_array_methods,
                                javascript_string_methods,
                                property_methods};
  return by_owner[std::to_underlying(owner)]();
}

}  // namespace

const Native* find_native(Owner owner, std::string_view name) {
  return find_item(natives_of(owner), name, &Native::name);
}

Owner owner_of(const Native& native) {
  for (std::size_t index = 0;; ++index) {
    const std::span<const Native> natives = natives_of(static_cast<Owner>(index));
    const std::less_equal<> at_most;
    if (at_most(&natives.front(), &native) && at_most(&native, &natives.back())) {
      return static_cast<Owner>(index);
    }
  }
}

Value library_member(Owner owner, std::string_view name) {
  for (const auto& [constant, number] : constants_of(owner)) {
    if (constant == name) return Value::real(number);
  }
  const Native* native = find_native(owner, name);
  return native != nullptr ? Value::of(native) : Value{};
}

std::vector<std::string> library_names(Owner owner) {
  std::vector<std::string> names = as_words(natives_of(owner), &Native::name);
  names.append_range(as_words(constants_of(owner) | std::views::keys));
  return names;
}

std::optional<Detour> foreseen_detour(const Native& native, const Arguments& arguments) {
  const std::size_t first = owner_of(native) >= Owner::String ? 1 : 0;
  if (first >= arguments.size()) return std::nullopt;
  const Value& source = arguments[first];
  if (!source.is(Type::Generator) || !source.as<Generator>().must_run_for_next())
    return std::nullopt;
  if (native.name == "next") return Detour{.subject = source, .one_item = true};
  if (native.name == "extend")
    return Detour{.subject = source, .into = Value::of(&need_changeable(arguments[0]))};
  if (native.name == "update" && arguments[0].is(Type::Set))
    return Detour{.subject = source, .into = arguments[0]};
  constexpr auto takers_of_all = "dict enumerate join list max min set sorted sum tuple update zip";
  return has_word(takers_of_all, native.name) ? std::optional(Detour{source}) : std::nullopt;
}

void check_arguments(const Native& native, const Arguments& arguments) {
  for (const std::string& keyword : arguments.keywords) {
    if (native.keywords[0] != "*" && !std::ranges::contains(native.keywords, keyword)) {
      fail("{}() has no parameter called `{}`.", native.name, keyword);
    }
  }
  const bool too_few = arguments.size() < native.least;
  if (!too_few && arguments.size() <= native.most) return;
  const int object = owner_of(native) >= Owner::String ? 1 : 0;
  const std::string_view bound = native.least == native.most ? ""
                                 : too_few                   ? "at least "
                                                             : "at most ";
  fail("{}() takes {}{}, but is given {}.", native.name, bound,
       counted(static_cast<int>(too_few ? native.least : native.most) - object, "argument"),
       arguments.size() - object);
}

}  // namespace hitbox::script
