#include <array>
#include <cmath>

#include "base/utf8.hpp"
#include "script/library/library.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/items.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/operators.hpp"
#include "script/runtime/printing.hpp"

namespace hitbox::script::library {
namespace {

Value builtin_abs(Runtime& runtime, const Arguments& arguments) {
  const Value& number = arguments[0];
  if (!number.is_any_int()) return Value::real(std::abs(need_number(runtime, number, "abs()")));
  using syntax::UnaryOperator;
  return unary(runtime, number.to_float() < 0 ? UnaryOperator::Negate : UnaryOperator::Plus,
               number);
}

template <bool Largest>
Value builtin_extreme(Runtime& runtime, const Arguments& arguments) {
  constexpr std::string_view name = Largest ? "max" : "min";
  std::span<const Value> items = arguments.positional;
  if (arguments.size() == 1) {
    const Value& source = arguments[0];
    if (source.is_number()) fail("{}() needs two numbers or more, or a list.", name);
    items = (source.is_sequence() ? source.as<Sequence>() : collect(runtime, source)).items.span();
  } else if (arguments.given("default") != nullptr) {
    fail("{}() takes `default` only with one list. Remove it.", name);
  }
  if (items.empty()) {
    if (const Value* fallback = arguments.given("default")) return *fallback;
    fail("{}() is given nothing to choose from. Check for that first, or add `default=`.", name);
  }
  const std::span<const Value> keys = keys_for(items, arguments);
  if (keys.size() > 2) runtime.charge(keys.size() * 4);
  const Value* best = keys.data();
  for (const Value& key : keys.subspan(1)) {
    if (Largest ? less(runtime, *best, key) : less(runtime, key, *best)) best = &key;
  }
  return items[best - keys.data()];
}

Value builtin_len(Runtime& runtime, const Arguments& arguments) {
  return Value::integer(length_of(runtime, arguments[0]));
}

Value builtin_range(Runtime& runtime, const Arguments& arguments) {
  return range_value(runtime, range_from(runtime, arguments.positional));
}

Value builtin_enumerate(Runtime& runtime, const Arguments& arguments) {
  const Value* start = arguments.optional(1, "start");
  return make_iterator(runtime, Iterator::Kind::Enumerate, arguments.positional.first(1),
                       start != nullptr ? need_int(runtime, *start, "enumerate()") : 0);
}

Value builtin_zip(Runtime& runtime, const Arguments& arguments) {
  const Value* strict = arguments.named("strict");
  const auto kind =
      strict != nullptr && truthy(*strict) ? Iterator::Kind::StrictZip : Iterator::Kind::Zip;
  return make_iterator(runtime, kind, arguments.positional);
}

Value builtin_reversed(Runtime& runtime, const Arguments& arguments) {
  Value source = arguments[0];
  if (source.is(Type::Set)) fail("a set has no order to reverse. Use sorted(..., reverse=True).");
  if (source.is(Type::Dict, Type::View)) source = Value::of(&collect(runtime, source));
  return make_iterator(runtime, Iterator::Kind::Reversed, {&source, 1}, length_of(runtime, source));
}

Value builtin_next(Runtime& runtime, const Arguments& arguments) {
  if (!arguments[0].is(Type::Iterator, Type::Generator)) {
    fail_on(runtime, arguments[0], "next() needs a generator, such as `(x for x in items)`");
  }
  std::int64_t position = 0;
  const Value item = next_item(runtime, arguments[0], position);
  if (item.is_set()) return item;
  if (arguments.size() == 1) fail("there is no next item. Give next() a default, such as None.");
  return arguments[1];
}

Value builtin_sum(Runtime& runtime, const Arguments& arguments) {
  const Value* start = arguments.optional(1, "start");
  Value total = start != nullptr ? *start : Value::integer(0);
  if (total.is(Type::String)) fail("sum() cannot join strings. Use \"\".join(...).");
  Value error = Value::integer(0);
  for_each_item(runtime, arguments[0],
                [&](const Value& item) { add_to_sum(runtime, total, error, item); });
  return end_sum(total, error);
}

Value builtin_any(Runtime& runtime, const Arguments& arguments) {
  return Value::boolean(any_item(runtime, arguments[0], truthy));
}

Value builtin_all(Runtime& runtime, const Arguments& arguments) {
  return Value::boolean(
      !any_item(runtime, arguments[0], [](const Value& item) { return !truthy(item); }));
}

Value builtin_sorted(Runtime& runtime, const Arguments& arguments) {
  Sequence& list = collect(runtime, arguments[0]);
  sort_list(runtime, list, arguments);
  return Value::of(&list);
}

Value builtin_bool(Runtime& /*runtime*/, const Arguments& arguments) {
  return Value::boolean(arguments.size() > 0 && truthy(arguments[0]));
}

Value builtin_str(Runtime& runtime, const Arguments& arguments) {
  return runtime.string(arguments.size() > 0 ? str_of(runtime, arguments[0]) : "");
}

Value builtin_repr(Runtime& runtime, const Arguments& arguments) {
  return runtime.string(repr_of(runtime, arguments[0]));
}

template <Type Kind>
Value builtin_sequence(Runtime& runtime, const Arguments& arguments) {
  return Value::of(arguments.size() > 0 ? &collect(runtime, arguments[0], Kind)
                                        : &runtime.sequence(Kind));
}

Value builtin_dict(Runtime& runtime, const Arguments& arguments) {
  auto& dict = runtime.heap.make<Table>(Type::Dict);
  update_dict(runtime, dict, arguments, 0);
  return Value::of(&dict);
}

Value builtin_set(Runtime& runtime, const Arguments& arguments) {
  return Value::of(arguments.size() > 0 ? &set_of(runtime, arguments[0])
                                        : &runtime.heap.make<Table>(Type::Set));
}

Value builtin_print(Runtime& runtime, const Arguments& arguments) {
  const auto text_named = [&](std::string_view keyword, std::string_view otherwise) {
    const Value* given = arguments.named(keyword);
    return given != nullptr ? need_string(runtime, *given, "print()") : otherwise;
  };
  std::string line;
  const auto add = [&](std::string_view text) {
    runtime.charge(10 + 2 * text.size());
    const std::size_t most = runtime.limits.memory / 16;
    if (runtime.output.size() + line.size() + text.size() > most) {
      throw LimitError(
          fmt::format("This code has printed more than the limit of {} MB. Is there a "
                      "loop that never ends?",
                      most / megabyte));
    }
    line += text;
  };
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (index > 0) add(text_named("sep", " "));
    add(str_of(runtime, arguments[index]));
  }
  add(text_named("end", "\n"));
  runtime.charge(400);
  runtime.output += line;
  return Value::none();
}

Value builtin_divmod(Runtime& runtime, const Arguments& arguments) {
  const Value quotient =
      binary(runtime, syntax::BinaryOperator::FloorDivide, arguments[0], arguments[1]);
  return runtime.pair(quotient,
                      binary(runtime, syntax::BinaryOperator::Modulo, arguments[0], arguments[1]));
}

Value builtin_pow(Runtime& runtime, const Arguments& arguments) {
  return binary(runtime, syntax::BinaryOperator::Power, arguments[0], arguments[1]);
}

Value builtin_ord(Runtime& runtime, const Arguments& arguments) {
  const std::string_view text = need_string(runtime, arguments[0], "ord()");
  if (arguments[0].as<String>().length != 1) fail("ord() needs exactly one character.");
  return Value::integer(first_character(text).code);
}

Value builtin_chr(Runtime& runtime, const Arguments& arguments) {
  const std::int64_t code = need_int(runtime, arguments[0], "chr()");
  if (!is_character_code(code)) fail("no character has the number {}.", code);
  std::string text;
  append_utf8(text, static_cast<char32_t>(code));
  return runtime.string(text);
}

bool is_instance(const Runtime& runtime, const Value& value, const Value& type) {
  if (type.is(Type::Class))
    return value.is(Type::Instance) && value.as<Instance>().of == &type.as<Class>();
  if (type.is(Type::Module))
    fail("this type only serves hints. To tell shapes apart, read `.shape`.");
  const auto made = type.is(Type::Native) ? type_made_by(type.as<Native>()) : std::nullopt;
  if (!made) fail_on(runtime, type, "isinstance() needs a class or a type such as `int`");
  return value.is(*made) || (made == Type::Int && value.is_any_int()) ||
         (made == Type::List && value.is_pixels());
}

Value builtin_isinstance(Runtime& runtime, const Arguments& arguments) {
  const auto fits = [&](const Value& type) { return is_instance(runtime, arguments[0], type); };
  return Value::boolean(arguments[1].is(Type::Tuple) ? any_item(runtime, arguments[1], fits)
                                                     : fits(arguments[1]));
}

Value builtin_dist(Runtime& runtime, const Arguments& arguments) {
  const auto number = [&](std::size_t index) {
    return need_number(runtime, arguments[index], "dist()");
  };
  return Value::real(vector_length(std::array{number(0) - number(2), number(1) - number(3)}));
}

Value builtin_constrain(Runtime& runtime, const Arguments& arguments) {
  if (less(runtime, arguments[0], arguments[1])) return arguments[1];
  return less(runtime, arguments[2], arguments[0]) ? arguments[2] : arguments[0];
}

constexpr auto builtin_table = std::to_array<Native>({
    {"abs", 1, 1, builtin_abs},
    {"all", 1, 1, builtin_all},
    {"any", 1, 1, builtin_any},
    {"bool", 0, 1, builtin_bool},
    {"chr", 1, 1, builtin_chr},
    {"constrain", 3, 3, builtin_constrain},
    {"dict", 0, 1, builtin_dict, {"*"}},
    {"dist", 4, 4, builtin_dist},
    {"divmod", 2, 2, builtin_divmod},
    {"enumerate", 1, 2, builtin_enumerate, {"start"}},
    {"float", 0, 1, to_float},
    {"int", 0, 1, to_int},
    {"isinstance", 2, 2, builtin_isinstance},
    {"len", 1, 1, builtin_len},
    {"list", 0, 1, builtin_sequence<Type::List>},
    {"max", 1, Native::any_number, builtin_extreme<true>, {"key", "default"}},
    {"min", 1, Native::any_number, builtin_extreme<false>, {"key", "default"}},
    {"next", 1, 2, builtin_next},
    {"ord", 1, 1, builtin_ord},
    {"pow", 2, 2, builtin_pow},
    {"print", 0, Native::any_number, builtin_print, {"sep", "end", "flush"}},
    {"range", 1, 3, builtin_range},
    {"repr", 1, 1, builtin_repr},
    {"reversed", 1, 1, builtin_reversed},
    {"round", 1, 2, round, {"ndigits"}},
    {"set", 0, 1, builtin_set},
    {"sorted", 1, 1, builtin_sorted, {"key", "reverse"}},
    {"str", 0, 1, builtin_str},
    {"sum", 1, 2, builtin_sum, {"start"}},
    {"tuple", 0, 1, builtin_sequence<Type::Tuple>},
    {"zip", 0, Native::any_number, builtin_zip, {"strict"}},
});

}  // namespace

std::span<const Native> builtins() { return builtin_table; }

}  // namespace hitbox::script::library
