#include "script/runtime/faults.hpp"

#include <cmath>

#include "base/words.hpp"
#include "script/runtime/runtime.hpp"

namespace hitbox::script {

Fault::Fault(Kind of, std::string message, const Value& with)
    : Error(std::move(message)), kind(of), argument(with) {}

void fail_with(Fault::Kind kind, fmt::string_view format, fmt::format_args arguments) {
  std::string message = fmt::vformat(format, arguments);
  const std::size_t word_end = message.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (word_end > 0 && word_end < message.size() && message[word_end] == ' ')
    message[0] -= 'a' - 'A';
  throw Fault(kind, std::move(message));
}

std::string describe(const Runtime& runtime, const Value& value) {
  switch (value.type) {
    case Type::Bool: return "a bool";
    case Type::Int:
    case Type::BigInt: return "an int";
    case Type::Float: return "a float";
    case Type::Host: return fmt::format("`{}` itself", runtime.host->name(value.host_index()));
    case Type::Grid: return "a grid of pixels";
    case Type::GridRow: return "a row of pixels";
    case Type::Module: return "a module";
    case Type::String: return "a string";
    case Type::List: return "a list";
    case Type::Tuple: return "a tuple";
    case Type::Dict: return "a dict";
    case Type::Set: return "a set";
    case Type::Range: return "a range";
    case Type::View: return "a view of a dict";
    case Type::Iterator: return "an iterator";
    case Type::Generator: return "a generator";
    case Type::Native:
    case Type::Closure: return "a function";
    case Type::StaticMethod:
    case Type::ClassMethod:
    case Type::Method: return "a method";
    case Type::Property: return "a property";
    case Type::Super: return "super()";
    case Type::Class: return fmt::format("the class `{}`", runtime.name_of(value.as<Class>().name));
    case Type::Instance:
      return fmt::format("a `{}` object", runtime.name_of(value.as<Instance>().of->name));
    default: return "None";
  }
}

std::string_view likely_cause(const Value& value) {
  switch (value.type) {
    case Type::None: return " A function gives None when it ends without `return`.";
    case Type::Native:
    case Type::Closure:
    case Type::Method: return " To call it, put brackets after its name.";
    case Type::Host: return " Name one of its fields after a dot, such as `.x`.";
    case Type::View:
    case Type::Iterator:
    case Type::Generator: return " Put it in list(...) first.";
    default: return "";
  }
}

void fail_on(const Runtime& runtime, const Value& value, std::string_view need) {
  fail("{}, but this is {}.{}", need, describe(runtime, value), likely_cause(value));
}

std::string suggestion(std::string_view typed, std::span<const std::string> names) {
  const auto closest = closest_word(typed, names);
  return closest && *closest != typed ? fmt::format(" Did you mean `{}`?", *closest) : "";
}

void fail_overflow() {
  fail(Fault::Kind::Overflow,
       "this whole number is too large to count with: the limit is 64 bits, about 9.2e18.");
}

void check_nesting(int depth) {
  if (depth <= syntax::nesting_limit) return;
  throw LimitError(
      fmt::format("This data is nested more deeply than the limit of {}. Does a list hold itself?",
                  syntax::nesting_limit));
}

std::int64_t need_int(const Runtime& runtime, const Value& value, std::string_view user) {
  if (value.is_integral()) return value.as_int();
  if (unwrapped(value).is(Type::Int)) return unwrapped(value).as_int();
  if (value.is(Type::BigInt)) fail_overflow();
  if (value.is(Type::Float)) {
    fail("{} needs an int, but this is a float. Use int(...), or divide with // rather than /.",
         user);
  }
  fail_on(runtime, value, fmt::format("{} needs an int", user));
}

double need_number(const Runtime& runtime, const Value& value, std::string_view user) {
  if (!value.is_number()) fail_on(runtime, value, fmt::format("{} needs a number", user));
  if (value.is(Type::BigInt) && std::isinf(value.to_float()))
    fail(Fault::Kind::Overflow, "this whole number is too large for a float.");
  return value.to_float();
}

std::string_view need_string(const Runtime& runtime, const Value& value, std::string_view user) {
  if (!value.is(Type::String)) fail_on(runtime, value, fmt::format("{} needs a string", user));
  return text_of(value);
}

Sequence& need_changeable(const Value& list) {
  if (list.as<Object>().frozen) {
    fail("this list belongs to the scene and cannot be changed so. Copy it with list(...) first.");
  }
  return list.as<Sequence>();
}

}  // namespace hitbox::script
