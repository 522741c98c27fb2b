#include <algorithm>
#include <array>
#include <cmath>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "script/library/library.hpp"
#include "script/runtime/classes.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/runtime/items.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/java_operations.hpp"
#include "script/runtime/table.hpp"

// The methods that library/java/ declares without a body, and those that checked code calls for
// `new`, casts and `instanceof`. Types have been checked, but any argument may be null, and a raw
// list may hold anything.

namespace hitbox::script::library {
namespace {

using java::need_value;

double java_real(Runtime& runtime, const Value& value) {
  return need_number(runtime, need_value(runtime, value, "a number"), "this method");
}
std::int64_t java_whole(Runtime& runtime, const Value& value) {
  return need_int(runtime, need_value(runtime, value, "a number"), "this method");
}
std::string_view java_text(Runtime& runtime, const Value& value) {
  return need_string(runtime, need_value(runtime, value, "a String"), "this method");
}
Sequence& java_list(Runtime& runtime, const Value& value) {
  if (!need_value(runtime, value, "a list").is(Type::List))
    fail_on(runtime, value, "this needs a list");
  return need_changeable(value);
}
Table& java_table(Runtime& runtime, const Value& value) {
  if (!need_value(runtime, value, "a map or a set").is_table())
    fail_on(runtime, value, "this needs a map or a set");
  return value.as<Table>();
}

template <auto function>
Value of_real(Runtime& runtime, const Arguments& given) {
  return Value::real(function(java_real(runtime, given[0])));
}
template <auto function>
Value of_reals(Runtime& runtime, const Arguments& given) {
  return Value::real(function(java_real(runtime, given[0]), java_real(runtime, given[1])));
}

double java_power(double base, double exponent) {
  const bool has_none = std::isnan(exponent) || (std::abs(base) == 1 && std::isinf(exponent));
  return has_none ? std::numeric_limits<double>::quiet_NaN() : std::pow(base, exponent);
}

Value java_round(Runtime& runtime, const Arguments& given) {
  const double number = java_real(runtime, given[0]);
  const double below = std::floor(number);
  return Value::integer(java::truncated<std::int64_t>(number - below >= 0.5 ? below + 1 : below));
}

bool has_java_member(const Runtime& runtime, const Value& object, std::string_view name) {
  const auto symbol = runtime.program.symbol_named(name);
  return object.is(Type::Instance) && symbol &&
         class_member(*object.as<Instance>().of, *symbol).is_set();
}

bool is_body_of_shape(Runtime& runtime, int body, std::string_view shape) {
  const auto has = [&](std::string_view field) {
    try {
      const int id = runtime.host->field_id(body, field);
      id == runtime.host->grid_field() ? void(runtime.host->grid_size(body))
                                       : void(runtime.host->get(body, id));
      return true;
    } catch (const Error&) {
      return false;
    }
  };
  runtime.charge(400);
  if (shape == "Point") return !has("w") && !has("r") && !has("x2") && !has("points");
  if (shape == "TurnedBox") return has("angle");
  if (shape == "Sprite") return has("pixels");
  const auto* const field = shape == "Circle"    ? "r"
                            : shape == "Segment" ? "x2"
                            : shape == "Polygon" ? "points"
                                                 : "w";
  return shape == "Body" || (has_word("Box Circle Segment Polygon", shape) && has(field));
}

bool is_java_instance(Runtime& runtime, const Value& value, std::string_view type) {
  const auto is_among = [&](std::string_view names) {
    return type == "Object" || has_word(names, type);
  };
  switch (value.type) {
    case Type::None: return false;
    case Type::Bool: return is_among("Boolean Comparable");
    case Type::Int: return is_among("Integer Long Short Byte Character Number Comparable");
    case Type::Float: return is_among("Double Float Number Comparable");
    case Type::String: return is_among("String Comparable");
    case Type::Dict: return is_among("Map HashMap");
    case Type::Set: return is_among("Set HashSet Collection");
    case Type::Closure: return true;
    case Type::Host: return type == "Object" || is_body_of_shape(runtime, value.host_index(), type);
    case Type::Instance:
      return type == "Object" || has_java_member(runtime, value, fmt::format("is {}", type));
    default: return type.ends_with("[]") || is_among("List ArrayList Collection");
  }
}

std::string java_class_name(const Runtime& runtime, const Value& value) {
  if (value.is(Type::Instance)) return runtime.name_of(value.as<Instance>().of->name);
  return value.is(Type::String)  ? "String"
         : value.is(Type::Int)   ? "Integer"
         : value.is(Type::Float) ? "Double"
         : value.is(Type::Bool)  ? "Boolean"
         : value.is(Type::Host)  ? "Body"
         : value.is_sequence()   ? "ArrayList"
                                 : "Object";
}

Value java_cast(Runtime& runtime, const Arguments& given) {
  const std::string_view type = text_of(given[1]);
  if (given[0].is(Type::None) || is_java_instance(runtime, given[0], type)) return given[0];
  java::fail_as(
      runtime, "ClassCastException", "",
      fmt::format(
          "This is of the class `{}`, so it cannot be cast to `{}`. Check with `instanceof` first.",
          java_class_name(runtime, given[0]), type));
}

/// A lambda stands for an object of any interface that has one method.
Value java_method_of(Runtime& runtime, const Arguments& given) {
  if (need_value(runtime, given[0], "an object").is(Type::Closure)) return given[0];
  const std::string_view name = text_of(given[1]);
  if (!has_java_member(runtime, given[0], name)) fail_missing_member(runtime, given[0], name);
  return bound(runtime, find_member(runtime, given[0], *runtime.program.symbol_named(name)));
}

Value new_java_array(Runtime& runtime, const Value& filler, std::span<const Value> sizes) {
  if (sizes.empty()) return filler;
  const std::int64_t size = java_whole(runtime, sizes.front());
  if (size < 0) {
    java::fail_as(runtime, "NegativeArraySizeException", std::to_string(size),
                  fmt::format("An array cannot have {} items.", size));
  }
  runtime.charge(size + 8);
  Sequence& array = runtime.sequence(Type::List);
  runtime.heap.resize(array.items, size);
  for (Value& item : array.items) item = new_java_array(runtime, filler, sizes.subspan(1));
  return Value::of(&array);
}

/// The characters from `begin` on.
std::string_view java_text_from(Runtime& runtime, const Value& text, std::int64_t begin,
                                std::int64_t end) {
  const std::string_view bytes = java_text(runtime, text);
  const auto& string = text.as<String>();
  if (begin < 0 || end < begin || std::cmp_greater(end, string.length)) {
    java::fail_as(
        runtime, "StringIndexOutOfBoundsException", "",
        fmt::format("This reaches outside the String, whose length is {}.", string.length));
  }
  if (string.is_ascii()) return bytes.substr(as_size(begin), as_size(end - begin));
  runtime.charge(bytes.size());
  return first_characters(bytes, as_size(end))
      .substr(first_characters(bytes, as_size(begin)).size());
}

Value java_find(Runtime& runtime, const Arguments& given) {
  const std::string_view text = java_text(runtime, given[0]);
  const auto from =
      std::clamp<std::int64_t>(java_whole(runtime, given[2]), 0, given[0].as<String>().length);
  const std::size_t at = runtime.find_text(text, java_text(runtime, given[1]),
                                           java_text_from(runtime, given[0], 0, from).size());
  runtime.charge(text.size() / 4);
  return Value::integer(at == std::string_view::npos
                            ? -1
                            : static_cast<std::int64_t>(character_count(text.substr(0, at))));
}

template <typename Number>
Value parse_java_number(Runtime& runtime, const Arguments& given) {
  const std::string_view text = java_text(runtime, given[0]);
  runtime.charge(text.size());
  const auto number = parse_number<Number>(std::floating_point<Number> ? trimmed(text) : text);
  if (!number) {
    java::fail_as(runtime, "NumberFormatException", fmt::format("For input string: \"{}\"", text),
                  fmt::format("\"{}\" is not a number of this type.", first_characters(text, 60)));
  }
  return std::floating_point<Number> ? Value::real(static_cast<double>(*number))
                                     : Value::integer(static_cast<std::int64_t>(*number));
}

/// `equals` for all but the code's own objects, which are equal here only to themselves.
Value java_same_value(Runtime& runtime, const Arguments& given) {
  const bool are_alike = given[0].type == given[1].type;
  if (given[0].is(Type::Float) && are_alike) return Value::boolean(given[0].same(given[1]));
  return Value::boolean((are_alike || given[0].is_sequence()) &&
                        equal(runtime, given[0], given[1]));
}

Value java_key(Runtime& runtime, const Value& key) {
  if (has_java_member(runtime, key, "equals(Object)") || key.is(Type::List) || key.is_table())
    fail(Fault::Kind::Lack,
         "here a key is a number, a String, or an object with no `equals` of its own.");
  return key;
}

Value or_null(const Value& value) { return value.is_set() ? value : Value::none(); }

Value java_field_named(Runtime& runtime, const Arguments& given) {
  const auto symbol = runtime.program.symbol_named(text_of(given[1]));
  const Value* found =
      symbol && given[0].is(Type::Instance) ? own_field(given[0].as<Instance>(), *symbol) : nullptr;
  return found != nullptr ? *found : Value::none();
}

using R = Runtime&;
using A = const Arguments&;

constexpr auto java_natives = std::to_array<Native>({
    {"sqrt", 1, 1, of_real<[](double x) { return std::sqrt(x); }>},
    {"cbrt", 1, 1, of_real<[](double x) { return std::cbrt(x); }>},
    {"sin", 1, 1, of_real<[](double x) { return std::sin(x); }>},
    {"cos", 1, 1, of_real<[](double x) { return std::cos(x); }>},
    {"tan", 1, 1, of_real<[](double x) { return std::tan(x); }>},
    {"asin", 1, 1, of_real<[](double x) { return std::asin(x); }>},
    {"acos", 1, 1, of_real<[](double x) { return std::acos(x); }>},
    {"atan", 1, 1, of_real<[](double x) { return std::atan(x); }>},
    {"exp", 1, 1, of_real<[](double x) { return std::exp(x); }>},
    {"log", 1, 1, of_real<[](double x) { return std::log(x); }>},
    {"log10", 1, 1, of_real<[](double x) { return std::log10(x); }>},
    {"floor", 1, 1, of_real<[](double x) { return std::floor(x); }>},
    {"ceil", 1, 1, of_real<[](double x) { return std::ceil(x); }>},
    {"rint", 1, 1, of_real<[](double x) { return std::nearbyint(x); }>},
    {"atan2", 2, 2, of_reals<[](double y, double x) { return std::atan2(y, x); }>},
    {"hypot", 2, 2, of_reals<[](double x, double y) { return vector_length(std::array{x, y}); }>},
    {"copySign", 2, 2, of_reals<[](double x, double y) { return std::copysign(x, y); }>},
    {"pow", 2, 2, of_reals<java_power>},
    {"round", 1, 1, java_round},
    {"dist", 4, 4, [](R run, A given) {
       const auto along = [&](std::size_t axis) { return java_real(run, given[axis + 2]) - java_real(run, given[axis]); };
       return Value::real(vector_length(std::array{along(0), along(1)}));
     }},
    {"random", 0, 0, [](R run, A given) { return find_native(Owner::Random, "random")->run(run, given); }},

    {"new object", 1, 1, [](R run, A given) { return Value::of(&make_instance(run, given[0].as<Class>())); }},
    {"new array", 2, Native::any_number, [](R run, A given) { return new_java_array(run, given[0], given.positional.subspan(1)); }},
    {"instanceof", 2, 2, [](R run, A given) { return Value::boolean(is_java_instance(run, given[0], text_of(given[1]))); }},
    {"cast", 2, 2, java_cast},
    {"method of", 2, 2, java_method_of},
    {"not null", 1, 1, [](R run, A given) { return need_value(run, given[0], "a value"); }},
    {"lack", 1, 1, [](R, A given) -> Value { throw Fault(Fault::Kind::Lack, std::string(text_of(given[0]))); }},
    {"fail", 3, 3, [](R run, A given) -> Value { java::fail_as(run, text_of(given[0]), text_of(given[1]), text_of(given[2])); }},
    {"className", 1, 1, [](R run, A given) { return run.string(java_class_name(run, need_value(run, given[0], "an object"))); }},
    {"hasMember", 2, 2, [](R run, A given) { return Value::boolean(has_java_member(run, given[0], text_of(given[1]))); }},
    {"fieldNamed", 2, 2, java_field_named},
    {"sameValue", 2, 2, java_same_value},

    {"print", 1, 1, [](R run, A given) {
       std::array values{run.string(java::spelt(run, given[0])), run.string("")};
       const std::array<std::string, 1> keywords{"end"};
       return find_native(Owner::Builtins, "print")->run(run, {std::span(values).first(1), keywords});
     }},
    {"format", 2, 2, [](R run, A given) {
       return run.string(java::formatted(run, java_text(run, given[0]), collect(run, need_value(run, given[1], "an array")).items.span()));
     }},
    {"equals", 2, 2, [](R run, A given) {
       return Value::boolean(java_text(run, given[0]) == (given[1].is(Type::String) ? text_of(given[1]) : "") && given[1].is(Type::String));
     }},
    {"charAt", 2, 2, [](R run, A given) {
       const std::int64_t at = java_whole(run, given[1]);
       return Value::integer(first_character(java_text_from(run, given[0], at, at + 1)).code);
     }},
    {"substring", 3, 3, [](R run, A given) { return run.string(java_text_from(run, given[0], java_whole(run, given[1]), java_whole(run, given[2]))); }},
    {"indexOf", 3, 3, java_find},
    {"parseInt", 1, 1, parse_java_number<std::int32_t>},
    {"parseLong", 1, 1, parse_java_number<std::int64_t>},
    {"parseDouble", 1, 1, parse_java_number<double>},

    {"new ArrayList", 0, 0, [](R run, A) { return Value::of(&run.sequence(Type::List)); }},
    {"new HashSet", 0, 0, [](R run, A) { return Value::of(&run.heap.make<Table>(Type::Set)); }},
    {"new HashMap", 0, 0, [](R run, A) { return Value::of(&run.heap.make<Table>(Type::Dict)); }},
    {"copy", 1, 1, [](R run, A given) { return Value::of(&collect(run, need_value(run, given[0], "a collection"))); }},
    {"add", 2, 2, [](R run, A given) {
       const bool is_set = given[0].is(Type::Set);
       const bool is_new = !is_set || find_pair(run, given[0].as<Table>(), java_key(run, given[1])) == nullptr;
       is_set ? put(run, given[0].as<Table>(), given[1]) : append(run, java_list(run, given[0]), given[1]);
       return Value::boolean(is_new);
     }},
    {"insert", 3, 3, [](R run, A given) {
       Sequence& list = java_list(run, given[0]);
       if (java_whole(run, given[1]) != list.items.size) java::check_index(run, given[0], given[1], true);
       splice(run, list, as_size(given[1].bits), 0, {&given[2], 1});
       return Value::none();
     }},
    {"set", 3, 3, [](R run, A given) {
       java::check_index(run, given[0], given[1], true);
       const Value old = get_item(run, given[0], given[1]);
       set_item(run, given[0], given[1], given[2]);
       return old;
     }},
    {"remove", 2, 2, [](R run, A given) {
       if (given[0].is_table()) return or_null(erase_key(run, given[0].as<Table>(), java_key(run, given[1])));
       java::check_index(run, given[0], given[1], true);
       return delete_item(run, given[0], given[1]);
     }},
    {"clear", 1, 1, [](R run, A given) {
       given[0].is_table() ? clear_table(run, given[0].as<Table>())
                           : splice(run, java_list(run, given[0]), 0, java_list(run, given[0]).items.size, {});
       return Value::none();
     }},
    {"containsKey", 2, 2, [](R run, A given) { return Value::boolean(find_pair(run, java_table(run, given[0]), java_key(run, given[1])) != nullptr); }},
    {"get", 2, 2, [](R run, A given) {
       const Table::Pair* found = find_pair(run, java_table(run, given[0]), java_key(run, given[1]));
       return found != nullptr ? found->value : Value::none();
     }},
    {"put", 3, 3, [](R run, A given) {
       Table& map = java_table(run, given[0]);
       const Table::Pair* found = find_pair(run, map, java_key(run, given[1]));
       const Value old = found != nullptr ? found->value : Value::none();
       put(run, map, given[1], given[2]);
       return old;
     }},
});

}  // namespace

std::span<const Native> java_functions() { return java_natives; }

}  // namespace hitbox::script::library
