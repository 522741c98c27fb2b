#include <array>
#include <cmath>

#include "base/utf8.hpp"
#include "script/library/library.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/formatting.hpp"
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
    items = kept_items(runtime, arguments).items.span();
  } else if (arguments.given("default") != nullptr) {
    fail("{}() takes `default` only with one list. Remove it.", name);
  }
  if (items.empty()) {
    if (const Value* fallback = arguments.given("default")) return *fallback;
    fail(Fault::Kind::Value,
         "{}() is given nothing to choose from. Check for that first, or add `default=`.", name);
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

Value builtin_iter(Runtime& runtime, const Arguments& arguments) {
  if (arguments[0].is(Type::Iterator, Type::Generator)) return arguments[0];
  return make_iterator(runtime, Iterator::Kind::Plain, arguments.positional);
}

Value builtin_next(Runtime& runtime, const Arguments& arguments) {
  if (!arguments[0].is(Type::Iterator, Type::Generator)) {
    fail_on(runtime, arguments[0], "next() needs a generator, or what iter(...) gives");
  }
  std::int64_t position = 0;
  const Value item = next_item(runtime, arguments[0], position);
  if (item.is_set()) return item;
  if (arguments.size() == 1)
    fail(Fault::Kind::StopIteration, "there is no next item. Give next() a default, such as None.");
  return arguments[1];
}

Value builtin_sum(Runtime& runtime, const Arguments& arguments) {
  const Value* start = arguments.optional(1, "start");
  Value total = start != nullptr ? *start : Value::integer(0);
  if (total.is(Type::String)) fail("sum() cannot join strings. Use \"\".join(...).");
  Value error = Value::integer(0);
  if (arguments[0].is(Type::Iterator, Type::Generator)) kept_items(runtime, arguments);
  for_each_item(runtime, arguments[0],
                [&](const Value& item) { add_to_sum(runtime, total, error, item); });
  return end_sum(total, error);
}

bool is_true_item(const Value& item) {
  if (has_trait(item, traits::truth)) throw NeedsMethods{};
  return truthy(item);
}

Value builtin_any(Runtime& runtime, const Arguments& arguments) {
  return Value::boolean(any_item(runtime, arguments[0], is_true_item));
}

Value builtin_all(Runtime& runtime, const Arguments& arguments) {
  return Value::boolean(
      !any_item(runtime, arguments[0], [](const Value& item) { return !is_true_item(item); }));
}

Value builtin_sorted(Runtime& runtime, const Arguments& arguments) {
  Sequence& list = collect(runtime, Value::of(&kept_items(runtime, arguments)));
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
  if (!is_character_code(code)) fail(Fault::Kind::Value, "no character has the number {}.", code);
  std::string text;
  append_utf8(text, static_cast<char32_t>(code));
  return runtime.string(text);
}

template <Type Kind>
Value builtin_wrapper(Runtime& runtime, const Arguments& arguments) {
  return Value::of(&runtime.sequence(Kind, arguments.positional));
}

Value builtin_format(Runtime& runtime, const Arguments& arguments) {
  const auto spec = arguments.size() > 1 ? need_string(runtime, arguments[1], "format()") : "";
  return runtime.string(format_field(runtime, arguments[0], 0, spec));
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
    {"abs", 1, 1, builtin_abs, {}, "__abs__"},
    {"all", 1, 1, builtin_all, {}, "_all"},
    {"any", 1, 1, builtin_any, {}, "_any"},
    {"bool", 0, 1, builtin_bool, {}, "_bool"},
    {"callable", 1, 1, callable},
    {"chr", 1, 1, builtin_chr},
    {"classmethod", 1, 1, builtin_wrapper<Type::ClassMethod>},
    {"constrain", 3, 3, builtin_constrain},
    {"dict", 0, 1, builtin_dict, {"*"}, "_with_items"},
    {"dist", 4, 4, builtin_dist},
    {"divmod", 2, 2, builtin_divmod, {}, "__divmod__"},
    {"enumerate", 1, 2, builtin_enumerate, {"start"}, "_enumerate"},
    {"float", 0, 1, to_float, {}, "__float__"},
    {"format", 1, 2, builtin_format},
    {"int", 0, 1, to_int, {}, "__int__"},
    {"isinstance", 2, 2, isinstance},
    {"issubclass", 2, 2, issubclass},
    {"iter", 1, 1, builtin_iter, {}, "_iter"},
    {"len", 1, 1, builtin_len, {}, "__len__"},
    {"list", 0, 1, builtin_sequence<Type::List>, {}, "_with_items"},
    {"max", 1, Native::any_number, builtin_extreme<true>, {"key", "default"}, "_max"},
    {"min", 1, Native::any_number, builtin_extreme<false>, {"key", "default"}, "_min"},
    {"next", 1, 2, builtin_next, {}, "_next"},
    {"ord", 1, 1, builtin_ord},
    {"pow", 2, 2, builtin_pow, {}, "_pow"},
    {"print", 0, Native::any_number, builtin_print, {"sep", "end", "flush"}},
    {"property", 0, 4, property, {"fget", "fset", "doc"}},
    {"range", 1, 3, builtin_range},
    {"repr", 1, 1, builtin_repr},
    {"reversed", 1, 1, builtin_reversed, {}, "_reversed"},
    {"round", 1, 2, round, {"ndigits"}, "__round__"},
    {"set", 0, 1, builtin_set, {}, "_with_items"},
    {"sorted", 1, 1, builtin_sorted, {"key", "reverse"}, "_sorted"},
    {"staticmethod", 1, 1, builtin_wrapper<Type::StaticMethod>},
    {"str", 0, 1, builtin_str},
    {"sum", 1, 2, builtin_sum, {"start"}, "_sum"},
    {"super", 0, 2, super},
    {"tuple", 0, 1, builtin_sequence<Type::Tuple>, {}, "_with_items"},
    {"type", 1, 1, type},
    {"vars", 1, 1, vars},
    {"zip", 0, Native::any_number, builtin_zip, {"strict"}, "_zip"},
});

}  // namespace

Sequence& kept_items(Runtime& runtime, const Arguments& arguments) {
  Value& source = arguments[0];
  if (source.is_sequence()) return source.as<Sequence>();
  Sequence& items = collect(runtime, source);
  if (source.is(Type::Iterator, Type::Generator)) source = Value::of(&items);
  return items;
}

std::span<const Native> builtins() { return builtin_table; }

}  // namespace hitbox::script::library
