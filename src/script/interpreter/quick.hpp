#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "script/runtime/comparison.hpp"
#include "script/runtime/fields.hpp"
#include "script/runtime/items.hpp"
#include "script/runtime/numbers.hpp"

// Picks out the cases of instructions that cannot fail, make nothing and count no work of their
// own. Each gives false, having changed nothing, for any other case.

namespace hitbox::script::quick {

/// Copies what was found, if anything was.
inline bool fetch(const Value* found, Value& to) {
  return found != nullptr && set_value(to, *found);
}

template <typename Test>
bool compare_by(const Value& a, const Value& b, Value& to) {
  bool truth = false;
  return numbers::compare<Test>(a, b, truth) && set_value(to, Value::boolean(truth));
}

inline bool compare(syntax::CompareOperator op, const Value& a, const Value& b, Value& to) {
  switch (op) {
    using enum syntax::CompareOperator;
    case Less: return compare_by<std::less<>>(a, b, to);
    case LessEqual: return compare_by<std::less_equal<>>(a, b, to);
    case Greater: return compare_by<std::less<>>(b, a, to);
    case GreaterEqual: return compare_by<std::less_equal<>>(b, a, to);
    case Equal: return compare_by<std::equal_to<>>(a, b, to);
    case NotEqual: return compare_by<std::not_equal_to<>>(a, b, to);
    case Is: return set_value(to, Value::boolean(a.same(b)));
    case IsNot: return set_value(to, Value::boolean(!a.same(b)));
    default: return false;
  }
}

inline bool test_equal(const Value& a, const Value& b, bool& truth) {
  return a.is(Type::String) && b.is(Type::String) ? strings_compare_at_a_glance(a, b, truth)
                                                  : numbers::compare<std::equal_to<>>(a, b, truth);
}

inline bool truncate(const Value& a, Value& to) {
  if (a.is(Type::Int)) return set_value(to, a);
  return a.is(Type::Float) && numbers::fits_int(a.as_float()) &&
         set_value(to, Value::integer(static_cast<std::int64_t>(a.as_float())));
}

inline bool round_down(const Value& a, Value& to) {
  double number = 0;
  if (!numbers::read_float(a, number) || !numbers::fits_int(number)) return false;
  // `std::floor` would be a call, on the oldest processors that we build for.
  const auto whole = static_cast<double>(static_cast<std::int64_t>(number));
  return set_value(to, Value::real(std::copysign(whole > number ? whole - 1 : whole, number)));
}

/// The second if it beats the first, as `min` and `max` have it.
template <typename Beats>
bool pick(const Value& a, const Value& b, Value& to) {
  bool second_wins = false;
  return numbers::compare<Beats>(b, a, second_wins) && set_value(to, second_wins ? b : a);
}

/// As JavaScript has them, where NaN wins and 0 is more than -0.
template <typename Beats>
bool pick_strictly(const Value& a, const Value& b, Value& to) {
  bool wins = false;
  if (!numbers::compare<Beats>(b, a, wins)) return false;
  if (wins || a.same(b)) return set_value(to, wins ? b : a);
  return numbers::compare<Beats>(a, b, wins) && wins && set_value(to, a);
}

/// The cases in which a remainder with the sign of `a` is Python's too.
inline bool truncated_remainder(const Value& a, const Value& b, Value& to) {
  double x = 0;
  double y = 0;
  return numbers::read_float(a, x) && numbers::read_float(b, y) && x > 0 &&
         numbers::divides_simply(x, y) && set_value(to, Value::real(numbers::divide(x, y).rest));
}

inline bool negate(const Value& a, Value& to) {
  if (a.is(Type::Float)) return set_value(to, Value::real(-a.as_float()));
  return numbers::calculate(syntax::BinaryOperator::Subtract, Value::integer(0), a, to);
}

inline bool absolute(const Value& a, Value& to) {
  if (a.is(Type::Float)) return set_value(to, Value::real(std::abs(a.as_float())));
  return a.is(Type::Int) && (a.as_int() >= 0 ? set_value(to, a) : negate(a, to));
}

/// Null unless it is a list or tuple with that index.
inline Value* item(const Value& whole, const Value& index) {
  if (!whole.is_sequence() || !index.is(Type::Int)) return nullptr;
  const std::uint64_t position = position_among(index.bits, items_of(whole).size);
  return position < items_of(whole).size ? &items_of(whole)[position] : nullptr;
}

/// Of a list or a tuple; or in a small dict, the value of this very key, such as a literal string.
inline bool get_item(const Value& whole, const Value& index, Value& to) {
  if (!whole.is(Type::Dict)) return fetch(item(whole, index), to);
  constexpr std::uint32_t most_searched = 8;
  const Buffer<Table::Pair>& pairs = whole.as<Table>().pairs;
  if (pairs.size > most_searched) return false;
  for (const Table::Pair& pair : pairs) {
    if (pair.key.same(index)) return set_value(to, pair.value);
  }
  return false;
}

/// As JavaScript has it, where an index is a float and does not count back from the end.
inline Value* element(const Value& whole, const Value& index) {
  double at = 0;
  if (!whole.is_sequence() || !numbers::read_float(index, at)) return nullptr;
  const bool is_within = at >= 0 && at < items_of(whole).size;
  if (!is_within) return nullptr;
  const auto position = static_cast<std::uint32_t>(at);
  return position == at ? &items_of(whole)[position] : nullptr;
}

inline bool is_changeable(const Value& list) {
  return list.is(Type::List) && !list.as<Object>().frozen;
}

inline bool set_item(const Value& whole, const Value& index, const Value& value) {
  Value* place = is_changeable(whole) ? item(whole, index) : nullptr;
  return place != nullptr && set_value(*place, value);
}

inline bool set_element(const Value& whole, const Value& index, const Value& value) {
  Value* place = is_changeable(whole) ? element(whole, index) : nullptr;
  return place != nullptr && set_value(*place, value);
}

inline bool append(const Value& list, const Value& value) {
  if (!is_changeable(list) || items_of(list).size >= items_of(list).capacity) return false;
  return set_value(items_of(list)[items_of(list).size++], value);
}

inline bool get_field(Runtime& runtime, const Value& object, SymbolId symbol, Value& to) {
  if (object.is(Type::Instance)) [[likely]] {
    if (fetch(own_field(object.as<Instance>(), symbol), to)) [[likely]]
      return true;
  } else if (object.is(Type::Host)) [[likely]] {
    return fetch(runtime.host.quick_field(object, symbol), to);
  }
  const KeptMember member = kept_member(runtime, object, symbol);
  return !member.is_method && member.value != nullptr && !member.value->is_descriptor() &&
         set_value(to, *member.value);
}

inline bool set_field(const Value& object, SymbolId symbol, const Value& value) {
  if (!object.is(Type::Instance)) return false;
  const auto& instance = object.as<Instance>();
  const std::uint32_t slot = instance.table[symbol].slot;
  return slot < instance.items.size && set_value(instance.items[slot], value);
}

inline bool count_up(Value& counter, const Value& limit, bool is_by_length) {
  double at = 0;
  double end = 0;
  if (is_by_length ? !limit.is_sequence() : !numbers::read_float(limit, end)) return false;
  if (is_by_length) end = items_of(limit).size;
  if (!numbers::read_float(counter, at) || !(at + 1 < end)) return false;
  return set_value(
      counter, counter.is(Type::Int) ? Value::integer(counter.as_int() + 1) : Value::real(at + 1));
}

inline bool check_length(const Value* loop, Value& length, bool is_first) {
  if (!loop[0].is_sequence()) return true;
  const std::uint32_t size = items_of(loop[0]).size;
  return is_first ? set_value(length, Value::integer(size))
                  : size == length.bits || size == loop[1].bits;
}

inline bool start_range(const Value* arguments, std::size_t count, Value* state) {
  if (count > 2 || !arguments[0].is(Type::Int) || !arguments[count - 1].is(Type::Int)) return false;
  const std::int64_t start = count == 1 ? 0 : arguments[0].as_int();
  std::int64_t length = 0;
  return !__builtin_sub_overflow(arguments[count - 1].as_int(), start, &length) &&
         set_value(state[0], Value::integer(start)) &&
         set_value(state[1], Value::integer(length)) && set_value(state[2], Value::integer(1));
}

}  // namespace hitbox::script::quick
