#include "script/library/library.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <numbers>
#include <utility>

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

std::span<const Native> natives_of(Owner owner) {
  switch (owner) {
    case Owner::Builtins: return library::builtins();
    case Owner::Math: return library::math_functions();
    case Owner::Random: return library::random_functions();
    case Owner::String: return library::string_methods();
    case Owner::List: return library::list_methods();
    case Owner::Tuple: return library::tuple_methods();
    case Owner::Dict: return library::dict_methods();
    case Owner::Set: break;
  }
  return library::set_methods();
}

}  // namespace

const Native* find_native(Owner owner, std::string_view name) {
  const std::span<const Native> natives = natives_of(owner);
  const auto found = std::ranges::find(natives, name, &Native::name);
  return found == natives.end() ? nullptr : &*found;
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
  if (owner == Owner::Math) {
    for (const auto& [constant, number] : math_constants) {
      if (constant == name) return Value::real(number);
    }
  }
  const Native* native = find_native(owner, name);
  return native != nullptr ? Value::of(native) : Value{};
}

std::vector<std::string> library_names(Owner owner) {
  std::vector<std::string> names;
  for (const Native& native : natives_of(owner)) names.emplace_back(native.name);
  if (owner != Owner::Math) return names;
  for (const auto& [name, number] : math_constants) names.emplace_back(name);
  return names;
}

std::optional<Detour> foreseen_detour(const Native& native, const Arguments& arguments) {
  constexpr auto takers_of_all =
      std::to_array<std::string_view>({"dict", "enumerate", "join", "list", "max", "min", "set",
                                       "sorted", "sum", "tuple", "update", "zip"});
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
  return std::ranges::contains(takers_of_all, native.name) ? std::optional(Detour{source})
                                                           : std::nullopt;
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
