#include "script/runtime/java_operations.hpp"

#include <utility>

#include "script/runtime/faults.hpp"
#include "script/runtime/items.hpp"

namespace hitbox::script::java {

void fail_as(Runtime& runtime, std::string_view exception, std::string_view detail,
             std::string_view explanation) {
  const bool has_vowel = std::string_view("AEIOU").contains(exception.front());
  throw Fault(
      Fault::Kind::Runtime,
      fmt::format("{} Java calls this {} `{}`.", explanation, has_vowel ? "an" : "a", exception),
      runtime.string(fmt::format("{}:{}", exception, detail)));
}

Value need_value(Runtime& runtime, const Value& value, std::string_view wanted) {
  if (!value.is(Type::None)) return value;
  fail_as(runtime, "NullPointerException", "",
          fmt::format("This is null, but {} is needed. Give it a value first.", wanted));
}

void check_for_null(Runtime& runtime, const Instruction& instruction, const Value* registers) {
  const Op op = instruction.op;
  if (op == Op::Len || op == Op::Iterate)
    need_value(runtime, registers[instruction.b], "an array, a list or a String");
  if (op != Op::GetField && op != Op::SetField && op != Op::CallMethod) return;
  if (!registers[instruction.b + (op == Op::CallMethod ? 1 : 0)].is(Type::None)) return;
  const std::string_view member = std::cmp_equal(instruction.d, append_symbol)
                                      ? std::string_view("add")
                                      : runtime.name_of(instruction.d);
  fail_as(runtime, "NullPointerException", "",
          fmt::format("This is null, so it has no `{}`. Give it an object first, with `new`.",
                      member.substr(0, member.find('('))));
}

Value calculated(Runtime& runtime, std::uint8_t flag, const Value& left, const Value& right) {
  if (type_in(flag) == Primitive::Object) {
    const std::string first = spelt(runtime, left);
    const std::string second = spelt(runtime, right);
    runtime.heap.require(first.size() + second.size());
    return runtime.string(first + second);
  }
  for (const Value& side : {left, right}) {
    if (!need_value(runtime, side, "a number").is(Type::Int, Type::Float))
      fail_on(runtime, side, "a number is needed here");
  }
  // Code that was written for whole numbers may have been bound to bodies that have fractions.
  const Operator op = operator_in(flag);
  const bool divides = op == Operator::Divide || op == Operator::Remainder;
  if (!divides || right.to_float() != 0) {
    if ((op > Operator::Remainder && op < Operator::Min) || op == Operator::Invert)
      fail("this has a fraction, so it has no bits to work on.");
    const double result = calculate(op, left.to_float(), right.to_float());
    return Value::real(op == Operator::Divide ? std::trunc(result) : result);
  }
  fail_as(runtime, "ArithmeticException", "/ by zero", "A whole number cannot be divided by zero.");
}

Value converted(Runtime& runtime, std::uint8_t flag, const Value& value) {
  if (change_in(flag) == Change::Spell)
    return value.is(Type::String) ? value : runtime.string(spelt(runtime, value, type_in(flag)));
  fail_on(runtime, need_value(runtime, value, "a number"), "a number is needed here");
}

void check_index(Runtime& runtime, const Value& whole, const Value& index, bool is_list) {
  const std::int64_t length =
      length_of(runtime, need_value(runtime, whole, is_list ? "a list" : "an array"));
  const std::int64_t at = need_int(runtime, need_value(runtime, index, "an index"), "an index");
  if (0 <= at && at < length) return;
  const std::string_view kind = is_list ? "list" : "array";
  fail_as(runtime, is_list ? "IndexOutOfBoundsException" : "ArrayIndexOutOfBoundsException",
          fmt::format("Index {} out of bounds for length {}", at, length),
          length == 0 ? fmt::format("This {} is empty, so it has no item {}.", kind, at)
                      : fmt::format("This {} has no item {}: its indexes go from 0 to {}.", kind,
                                    at, length - 1));
}

void fail_changed_in_loop(Runtime& runtime) {
  fail_as(runtime, "ConcurrentModificationException", "",
          "This loop's list had an item added or removed while the loop ran. Loop over a copy, or "
          "count down from the last index.");
}

}  // namespace hitbox::script::java
