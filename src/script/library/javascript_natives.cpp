#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "script/javascript/inspection.hpp"
#include "script/javascript/members.hpp"
#include "script/javascript/values.hpp"
#include "script/library/library.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/runtime/items.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/table.hpp"

// JavaScript's built-in functions that must be quick, or that library/javascript/ is built on. Each
// takes any number of arguments, as JavaScript's do.

namespace hitbox::script::library {
namespace {
namespace js {

using namespace javascript;  // NOLINT(google-build-using-namespace): all of this file is that.

/// Reads the arguments of one call. Those that are left out are `undefined`.
struct Given {
  Runtime& runtime;
  const Arguments& all;

  Value operator[](std::size_t index) const {
    return index < all.size() ? all[index] : Value::undefined();
  }
  double number(std::size_t index) const {
    const Value value = (*this)[index];
    return value.is(Type::Float) ? value.as_float() : to_number(runtime, value);
  }
  std::string text(std::size_t index) const { return to_text(runtime, (*this)[index]); }
  /// Among `length` items, counting back from the end if it is negative.
  std::size_t position(std::size_t index, std::size_t length, std::size_t otherwise = 0) const {
    if (is_undefined((*this)[index])) return otherwise;
    const double at = std::trunc(number(index));
    const auto end = static_cast<double>(length);
    return std::isnan(at) ? 0
                          : static_cast<std::size_t>(std::clamp(at < 0 ? at + end : at, 0., end));
  }
  /// The first, which a method that has been parted from its object may not have been given.
  Value own(bool (*is_right)(const Value&)) const {
    if (!is_right((*this)[0]))
      fail("this method cannot be used on {}.", in_words(runtime, (*this)[0]));
    return all[0];
  }
  std::span<const Value> items() const {
    return items_of(as_list_if_pixels(runtime, own(is_array))).span();
  }
  Sequence& list() const { return changeable(own(is_array)); }
  std::string_view string() const {
    return text_of(own([](const Value& it) { return it.is(Type::String); }));
  }
  Table& table() const {
    return own([](const Value& it) { return it.is_table(); }).as<Table>();
  }
  Value key() const {
    if (!(*this)[1].is_table() && !(*this)[1].is(Type::List)) return (*this)[1];
    fail(Fault::Kind::Lack,
         "here {} cannot be a key. JavaScript would not find it by what it holds: join that into "
         "a string.",
         in_words(runtime, all[1]));
  }
};

template <auto Function>
constexpr Native native(std::string_view name) {
  return {name, 0, Native::any_number, [](Runtime& runtime, const Arguments& arguments) -> Value {
            using Result = decltype(Function(Given{runtime, arguments}));
            const Result result = Function(Given{runtime, arguments});
            if constexpr (std::same_as<Result, Value>) {
              return result;
            } else if constexpr (std::same_as<Result, bool>) {
              return Value::boolean(result);
            } else if constexpr (std::is_arithmetic_v<Result>) {
              return Value::real(static_cast<double>(result));
            } else {
              return runtime.string(result);
            }
          }};
}

template <auto Function>
constexpr Native of_number(std::string_view name) {
  return native<[](const Given& given) -> double { return Function(given.number(0)); }>(name);
}

/// With a sign of 1 the greatest, and with -1 the least.
template <int Sign>
double extreme(const Given& given) {
  double best = -Sign * std::numeric_limits<double>::infinity();
  given.runtime.charge(given.all.size());
  for (std::size_t index = 0; index < given.all.size(); ++index) {
    const double next = given.number(index);
    if (std::isnan(next) || Sign * next > Sign * best ||
        (next == best && std::signbit(next) == (Sign < 0)))
      best = next;
  }
  return best;
}

double hypotenuse(const Given& given) {
  std::vector<double> sides;
  sides.reserve(given.all.size());
  for (std::size_t index = 0; index < given.all.size(); ++index)
    sides.push_back(given.number(index));
  given.runtime.charge(10 * sides.size());
  return vector_length(sides);
}

double rounded(double x) {
  const double below = std::floor(x);
  return std::copysign(x - below >= 0.5 ? below + 1 : below, x);
}

constexpr auto math_table = std::to_array<Native>({
    of_number<[](double x) { return std::abs(x); }>("abs"),
    of_number<[](double x) { return std::floor(x); }>("floor"),
    of_number<[](double x) { return std::ceil(x); }>("ceil"),
    of_number<[](double x) { return std::trunc(x); }>("trunc"),
    of_number<rounded>("round"),
    of_number<[](double x) { return x > 0   ? 1
                                    : x < 0 ? -1
                                            : x; }>("sign"),
    of_number<[](double x) { return std::sqrt(x); }>("sqrt"),
    of_number<[](double x) { return std::cbrt(x); }>("cbrt"),
    of_number<[](double x) { return std::sin(x); }>("sin"),
    of_number<[](double x) { return std::cos(x); }>("cos"),
    of_number<[](double x) { return std::tan(x); }>("tan"),
    of_number<[](double x) { return std::asin(x); }>("asin"),
    of_number<[](double x) { return std::acos(x); }>("acos"),
    of_number<[](double x) { return std::atan(x); }>("atan"),
    of_number<[](double x) { return std::exp(x); }>("exp"),
    of_number<[](double x) { return std::log(x); }>("log"),
    of_number<[](double x) { return std::log2(x); }>("log2"),
    of_number<[](double x) { return std::log10(x); }>("log10"),
    native<[](const Given& it) { return std::atan2(it.number(0), it.number(1)); }>("atan2"),
    native<[](const Given& it) {
      return calculate(it.runtime, syntax::BinaryOperator::Power, Value::real(it.number(0)),
                       Value::real(it.number(1)));
    }>("pow"),
    native<extreme<-1>>("min"),
    native<extreme<1>>("max"),
    native<hypotenuse>("hypot"),
    native<[](const Given& it) {
      return find_native(Owner::Random, "random")->run(it.runtime, {});
    }>("random"),
});

Value array_of(Runtime& runtime, std::span<const Value> items) {
  return Value::of(&runtime.sequence(Type::List, items));
}

std::size_t array_push(const Given& given) {
  Sequence& list = given.list();
  for (const Value& item : given.all.positional.subspan(1)) append(given.runtime, list, item);
  return list.items.size;
}

template <int Index>
Value array_take(const Given& given) {
  if (given.list().items.size == 0) return Value::undefined();
  return delete_item(given.runtime, given[0], Value::integer(Index));
}

Value array_splice(const Given& given) {
  Sequence& list = given.list();
  const std::size_t first = given.position(1, list.items.size);
  const std::size_t left = given.all.size() < 2 ? 0 : list.items.size - first;
  const std::size_t count = given.all.size() < 3  ? left
                            : given.number(2) > 0 ? given.position(2, left)
                                                  : 0;
  const Value removed = array_of(given.runtime, list.items.span().subspan(first, count));
  splice(given.runtime, list, first, count,
         given.all.positional.subspan(std::min(given.all.size(), 3UZ)));
  return removed;
}

Value array_slice(const Given& given) {
  const auto items = given.items();
  const std::size_t first = given.position(1, items.size());
  const std::size_t end = std::max(first, given.position(2, items.size(), items.size()));
  return array_of(given.runtime, items.subspan(first, end - first));
}

double array_index(const Given& given) {
  const auto items = given.items();
  for (std::size_t at = given.position(2, items.size()); at < items.size(); ++at) {
    given.runtime.charge(4);
    if (holds(given.runtime, syntax::CompareOperator::Is, items[at], given[1]))
      return static_cast<double>(at);
  }
  return -1;
}

constexpr auto array_table = std::to_array<Native>({
    native<array_push>("push"),
    native<array_take<-1>>("pop"),
    native<array_take<0>>("shift"),
    native<array_splice>("splice"),
    native<array_slice>("slice"),
    native<array_index>("indexOf"),
    native<[](const Given& it) {
      return joined(it.runtime, it.own(is_array), is_undefined(it[1]) ? "," : it.text(1));
    }>("join"),
});

/// The bytes from that character on.
std::string_view from_character(const Given& given, std::size_t count) {
  const std::string_view text = given.string();
  if (given[0].as<String>().is_ascii()) return text.substr(count);
  given.runtime.charge(count);
  return text.substr(first_characters(text, count).size());
}

std::size_t string_length(const Given& given) {
  return given.string().empty() ? 0 : given[0].as<String>().length;
}

std::string_view string_slice(const Given& given) {
  const std::size_t length = string_length(given);
  const std::size_t first = given.position(1, length);
  return first_characters(from_character(given, first),
                          std::max(first, given.position(2, length, length)) - first);
}

double string_index(const Given& given) {
  const std::size_t first = given.number(2) > 0 ? given.position(2, string_length(given)) : 0;
  const std::string_view rest = from_character(given, first);
  const std::size_t found = given.runtime.find_text(rest, given.text(1));
  if (found == std::string_view::npos) return -1;
  return static_cast<double>(first + character_count(rest.substr(0, found)));
}

/// One that Python has too.
Value string_method(const Given& given, std::string_view name) {
  Value text = given.runtime.string(given.string());
  return find_native(Owner::String, name)->run(given.runtime, {{&text, 1}, {}});
}

constexpr auto string_table = std::to_array<Native>({
    native<string_slice>("slice"),
    native<string_index>("indexOf"),
    native<[](const Given& it) { return string_method(it, "upper"); }>("toUpperCase"),
    native<[](const Given& it) { return string_method(it, "lower"); }>("toLowerCase"),
    native<[](const Given& it) { return string_method(it, "strip"); }>("trim"),
    native<[](const Given& it) { return string_method(it, "lstrip"); }>("trimStart"),
    native<[](const Given& it) { return string_method(it, "rstrip"); }>("trimEnd"),
});

/// Unlike `printf`, it takes a number that is exactly halfway away from zero.
std::string fixed(const Given& given) {
  const double number = given.number(0);
  const auto places = static_cast<int>(given.position(1, 100));
  if (!(std::abs(number) < 1e21)) return javascript_number(number);
  given.runtime.charge(200);
  const double halves = std::ldexp(std::abs(number), places + 1);
  const bool is_halfway = std::fmod(halves, 2) == 1;
  const double size = is_halfway ? std::nextafter(std::abs(number), HUGE_VAL) : std::abs(number);
  return fmt::format("{}{:.{}f}", number < 0 ? "-" : "", size, places);
}

Value keys_of(const Given& given) {
  Sequence& keys = given.runtime.sequence(Type::List);
  for (const std::string& key : own_keys(given.runtime, given[0]))
    append(given.runtime, keys, given.runtime.string(key));
  return Value::of(&keys);
}

Value print_line(const Given& given) {
  Value text = given.runtime.string(given.string());
  return find_native(Owner::Builtins, "print")->run(given.runtime, {{&text, 1}, {}});
}

Value blank_object(const Given& given) {
  Class* type = class_of(given.runtime, given[0]);
  if (type == nullptr) fail(Fault::Kind::Lack, "here this needs a `prototype`.");
  return Value::of(&make_instance(given.runtime, *type));
}

/// A global of the code that the library serves.
Value own_global(const Given& given) {
  const auto slot = given.runtime.program.global_named(main_module, given.string());
  return slot && given.runtime.globals[*slot].is_set() ? given.runtime.globals[*slot]
                                                       : Value::undefined();
}

/// Copies the fields of the second to the first, without those that the rest name.
Value copy_fields(const Given& given) {
  for (const std::string& name : own_keys(given.runtime, given[1])) {
    const auto is_named = [&](const Value& it) { return to_text(given.runtime, it) == name; };
    if (std::ranges::any_of(given.all.positional.subspan(2), is_named)) continue;
    const Value key = given.runtime.string(name);
    const Value value = item_of(given.runtime, given[1], key);
    if (value.is_set() && !value.is(Type::Property)) put_item(given.runtime, given[0], key, value);
  }
  return given[0];
}

constexpr auto internal_table = std::to_array<Native>({
    native<[](const Given& it) { return type_word(it[0]); }>("typeof"),
    native<[](const Given& it) { return is_instance_of(it.runtime, it[0], it[1]); }>("instanceof"),
    native<[](const Given& it) {
      return static_cast<std::uint32_t>(to_int32(it.number(0))) >> (to_int32(it.number(1)) & 31);
    }>(">>>"),
    native<[](const Given& it) -> Value {
      fail("`{}` is a `const`, so it cannot be given another value. Declare it with `let`.",
           it.text(0));
    }>("const"),
    native<[](const Given& it) -> Value { throw Fault(Fault::Kind::Lack, it.text(0)); }>("_lack"),
    native<[](const Given& it) { return library_member(Owner::JavaScript, it.string()); }>(
        "_native"),
    native<[](const Given& it) {
      return vector_length(std::array{it.number(2) - it.number(0), it.number(3) - it.number(1)});
    }>("dist"),
    native<[](const Given& it) {
      return std::max(std::min(it.number(0), it.number(2)), it.number(1));
    }>("constrain"),
    native<[](const Given& it) {
      const Value member = is_nullish(it[0]) ? Value{} : item_of(it.runtime, it[0], it[1]);
      return member.is(Type::Property) ? items_of(member)[0] : Value::none();
    }>("_getter"),
    native<copy_fields>("_copyFields"),
    native<keys_of>("_keys"),
    native<blank_object>("_blank"),
    native<own_global>("_ownGlobal"),
    native<print_line>("_print"),
    native<fixed>("_fixed"),
    native<[](const Given& it) { return inspected(it.runtime, it[0]); }>("_inspect"),
    native<[](const Given& it) { return is_array(it[0]); }>("_isArray"),
    native<[](const Given& it) {
      const std::string text = it.text(0);
      std::string_view rest = text;
      return take_number(rest);
    }>("parseFloat"),
    native<[](const Given& it) {
      return it.string().empty() ? 0 : std::uint32_t{first_character(it.string()).code};
    }>("_code"),
    native<[](const Given& it) {
      std::string text;
      const std::int32_t code = to_int32(it.number(0));
      append_utf8(text, is_character_code(code) ? code : '?');
      return text;
    }>("_character"),
    native<[](const Given& it) {
      return Value::of(&it.runtime.heap.make<Table>(is_truthy(it[0]) ? Type::Dict : Type::Set));
    }>("_table"),
    native<[](const Given& it) { return find_pair(it.runtime, it.table(), it.key()) != nullptr; }>(
        "_has"),
    native<[](const Given& it) {
      const Table::Pair* pair = find_pair(it.runtime, it.table(), it.key());
      return pair != nullptr ? pair->value : Value::undefined();
    }>("_get"),
    native<[](const Given& it) {
      put(it.runtime, it.table(), it.key(), it[2]);
      return it[0];
    }>("_put"),
    native<[](const Given& it) { return erase_key(it.runtime, it.table(), it.key()).is_set(); }>(
        "_erase"),
});

}  // namespace js
}  // namespace

std::span<const Native> javascript_functions() { return js::internal_table; }
std::span<const Native> javascript_math() { return js::math_table; }
std::span<const Native> javascript_array_methods() { return js::array_table; }
std::span<const Native> javascript_string_methods() { return js::string_table; }

}  // namespace hitbox::script::library
