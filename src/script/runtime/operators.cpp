#include "script/runtime/operators.hpp"

#include <cmath>

#include "script/runtime/big_ints.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/formatting.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/numbers.hpp"
#include "script/runtime/table.hpp"

namespace hitbox::script {
namespace {

using syntax::BinaryOperator;

[[noreturn]] void fail_division() {
  fail(Fault::Kind::ZeroDivision,
       "this divides by zero. Check that the number is not 0 before dividing by it.");
}

Value combine_ints(Runtime& runtime, BinaryOperator op, const Value& left, const Value& right) {
  if (op >= BinaryOperator::ShiftLeft && right.to_float() < 0)
    fail(Fault::Kind::Value, "a shift cannot be by a negative count.");
  Value result;
  if (!left.is_integral() || !right.is_integral() ||
      !numbers::calculate(op, Value::integer(left.as_int()), Value::integer(right.as_int()),
                          result)) {
    return big::combine(runtime, op, left, right);
  }
  const bool is_logic = BinaryOperator::BitAnd <= op && op <= BinaryOperator::BitXor;
  if (is_logic && left.type == right.type) result.type = left.type;  // `True & True` is a bool.
  return result;
}

/// Unset if the operator does not suit these values; and likewise below.
Value combine_numbers(Runtime& runtime, BinaryOperator op, const Value& left, const Value& right) {
  const bool divides = numbers::has_remainder(op) || op == BinaryOperator::Divide;
  if (divides && right.to_float() == 0) fail_division();
  if (left.is_any_int() && right.is_any_int() &&
      (op != BinaryOperator::Power || right.to_float() >= 0))
    return combine_ints(runtime, op, left, right);
  const double a = need_number(runtime, left, spelling(op));
  const double b = need_number(runtime, right, spelling(op));
  if (numbers::has_remainder(op)) runtime.meter.charge(numbers::work_of_remainder(a, b));
  double result = 0;
  if (numbers::calculate(op, a, b, result)) return Value::real(result);
  if (op != BinaryOperator::Power) return {};
  if (a == 0) fail_division();
  if (std::isnan(result))
    fail(Fault::Kind::Value, "a negative number has no real root. Check its sign first.");
  fail(Fault::Kind::Overflow, "this power is too large for a float.");
}

template <typename T>
void repeat_items(Heap& heap, Buffer<T>& items, std::int64_t times) {
  const std::size_t size = items.size;
  if (times <= 0 || size == 0) {
    items.size = 0;
    return;
  }
  heap.require(times);
  heap.resize(items, size * times, items[0]);
  if (size == 1) return;
  for (std::size_t index = size; index < items.size; ++index) items[index] = items[index - size];
}

Value repeated(Runtime& runtime, const Value& value, std::int64_t times, bool in_place) {
  if (value.is(Type::String)) {
    auto& result = runtime.heap.make<String>(Type::String);
    runtime.heap.assign<char>(result.bytes, text_of(value));
    repeat_items(runtime.heap, result.bytes, times);
    runtime.charge(result.bytes.size);
    result.seal();
    return Value::of(&result);
  }
  if (!value.is_sequence()) return {};
  Sequence& result = in_place && value.is(Type::List)
                         ? need_changeable(value)
                         : runtime.sequence(value.type, items_of(value).span());
  repeat_items(runtime.heap, result.items, times);
  runtime.charge(result.items.size);
  runtime.edited(result);
  return Value::of(&result);
}

Value concatenated(Runtime& runtime, const Value& left, const Value& right, bool in_place) {
  if (in_place && left.is(Type::List)) {
    Sequence& list = need_changeable(left);
    require_finished(right, left);
    extend(runtime, list, right);
    return left;
  }
  if (left.type != right.type) return {};
  if (left.is(Type::String)) {
    runtime.heap.require(text_of(left).size() + text_of(right).size());
    return runtime.string(std::string(text_of(left)).append(text_of(right)));
  }
  if (!left.is_sequence()) return {};
  Sequence& result = runtime.sequence(left.type);
  runtime.heap.reserve(result.items, std::size_t{items_of(left).size} + items_of(right).size);
  extend(runtime, result, left);
  extend(runtime, result, right);
  return Value::of(&result);
}

Value combine_tables(Runtime& runtime, BinaryOperator op, const Value& left, const Value& right,
                     bool in_place) {
  const bool suits_sets = op == BinaryOperator::Subtract || op == BinaryOperator::BitAnd ||
                          op == BinaryOperator::BitXor;
  if (op != BinaryOperator::BitOr && !(suits_sets && left.is(Type::Set))) return {};
  Table& result = in_place ? left.as<Table>() : copy_table(runtime, left.as<Table>());
  const Table& other = left.same(right) ? copy_table(runtime, result) : right.as<Table>();
  if (op == BinaryOperator::BitAnd) {
    for_each_pair(runtime, result, [&](const Table::Pair& pair) {
      if (find_pair(runtime, other, pair.key) == nullptr) erase_key(runtime, result, pair.key);
    });
    return Value::of(&result);
  }
  for_each_pair(runtime, other, [&](const Table::Pair& pair) {
    const bool erased =
        op != BinaryOperator::BitOr && erase_key(runtime, result, pair.key).is_set();
    if (!erased && op != BinaryOperator::Subtract) put(runtime, result, pair.key, pair.value);
  });
  return Value::of(&result);
}

Value combine(Runtime& runtime, BinaryOperator op, const Value& left, const Value& right,
              bool in_place) {
  if (left.is_number() && right.is_number()) return combine_numbers(runtime, op, left, right);
  if (op == BinaryOperator::Add) return concatenated(runtime, left, right, in_place);
  if (op == BinaryOperator::Multiply && right.is_any_int()) {
    return repeated(runtime, left, need_int(runtime, right, "`*`"), in_place);
  }
  if (op == BinaryOperator::Multiply && left.is_any_int()) {
    return repeated(runtime, right, need_int(runtime, left, "`*`"), false);
  }
  if (op == BinaryOperator::Modulo && left.is(Type::String)) {
    return runtime.string(percent_format(runtime, text_of(left), unwrapped(right)));
  }
  if (op == BinaryOperator::BitOr && (is_type(left) || left.is(Type::Class))) {
    return Value::tagged(Type::Module, hints_module);
  }
  if (left.is_table() && left.type == right.type) {
    return combine_tables(runtime, op, left, right, in_place);
  }
  return {};
}

std::string_view operator_advice(BinaryOperator op, const Value& left, const Value& right) {
  if (op == BinaryOperator::Add && left.is(Type::String) != right.is(Type::String) &&
      (left.is_number() || right.is_number())) {
    return " Turn the number into text with str(...), or use an f-string.";
  }
  if (left.is_number() && right.is_number()) {
    if (op == BinaryOperator::BitXor) return " For a power, write **.";
    if (op == BinaryOperator::BitAnd) return " To join conditions, write `and`.";
    if (op == BinaryOperator::BitOr) return " To join conditions, write `or`.";
  }
  if (op == BinaryOperator::Add && left.is(Type::List)) return " To add one item, use append.";
  if (left.is(Type::Instance) || right.is(Type::Instance)) return " Work on its fields instead.";
  return likely_cause(likely_cause(left).empty() ? right : left);
}

}  // namespace

Value binary(Runtime& runtime, BinaryOperator op, Value left, Value right, bool in_place) {
  left = as_list_if_pixels(runtime, left);
  right = as_list_if_pixels(runtime, right);
  const Value result = combine(runtime, op, left, right, in_place);
  if (result.is_set()) return result;
  if (has_methods(left) || has_methods(right)) throw NeedsMethods{};
  fail_to_combine(runtime, op, left, right);
}

void fail_to_combine(const Runtime& runtime, BinaryOperator op, const Value& left,
                     const Value& right) {
  fail("`{}` cannot be used on {} and {}.{}", spelling(op), describe(runtime, left),
       describe(runtime, right), operator_advice(op, left, right));
}

Value unary(Runtime& runtime, syntax::UnaryOperator op, const Value& operand) {
  using syntax::UnaryOperator;
  if (op == UnaryOperator::Not) return Value::boolean(!truthy(operand));
  const bool negates = op == UnaryOperator::Negate;
  if (operand.is_any_int()) {
    return combine_ints(runtime,
                        op == UnaryOperator::Plus ? BinaryOperator::Add : BinaryOperator::Subtract,
                        Value::integer(op == UnaryOperator::Invert ? -1 : 0), operand);
  }
  if (op == UnaryOperator::Invert) fail_on(runtime, operand, "`~` needs an int");
  const double number = need_number(runtime, operand, negates ? "`-`" : "`+`");
  return Value::real(negates ? -number : number);
}

/// What each addition rounds away is found exactly, and kept apart until the end. This is
/// Neumaier's form of Kahan's compensated summation, which CPython has used since 3.12.
void add_to_sum(Runtime& runtime, Value& total, Value& error, const Value& item) {
  if (total.is(Type::Int) && item.is_integral()) {
    total = combine_ints(runtime, BinaryOperator::Add, total, item);
    return;
  }
  if (!total.is(Type::Float) || !item.is_number()) {
    total = binary(runtime, BinaryOperator::Add, total, item);
    return;
  }
  const double before = total.as_float();
  const double added = need_number(runtime, item, "sum()");
  const double after = before + added;
  const double lost =
      std::abs(before) >= std::abs(added) ? before - after + added : added - after + before;
  total = Value::real(after);
  error = Value::real(error.to_float() + lost);
}

Value end_sum(const Value& total, const Value& error) {
  const double lost = error.to_float();
  return lost != 0 && std::isfinite(lost) ? Value::real(total.as_float() + lost) : total;
}

Value truncated(Runtime& runtime, double number) {
  if (!std::isfinite(number))
    fail(std::isnan(number) ? Fault::Kind::Value : Fault::Kind::Overflow,
         "{} cannot be made into an int.", number);
  if (!numbers::fits_int(number)) return big::from_float(runtime, number);
  return Value::integer(static_cast<std::int64_t>(number));
}

}  // namespace hitbox::script
