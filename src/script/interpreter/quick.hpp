#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>

#include "script/runtime/fields.hpp"
#include "script/runtime/numbers.hpp"
#include "script/runtime/value.hpp"
#include "script/syntax/tree.hpp"

// The common cases of instructions. Each gives false, having changed nothing, for any other case.

namespace hitbox::script::quick {

inline bool set(Value& to, const Value& from) {
  copy_value(to, from);
  return true;
}

inline bool both(Type type, const Value& a, const Value& b) { return a.is(type) && b.is(type); }

/// Gives an int or a float as a float, if that loses nothing.
inline bool read_float(const Value& value, double& number) {
  if (value.is(Type::Float)) {
    number = value.as_float();
    return true;
  }
  number = static_cast<double>(value.as_int());
  return value.is(Type::Int) && numbers::fits_float(value.as_int());
}

template <typename Arithmetic>
bool calculate(Value& to, const Value& a, const Value& b) {
  if (both(Type::Int, a, b)) {
    std::int64_t whole = 0;
    return Arithmetic::of(a.as_int(), b.as_int(), whole) && set(to, Value::integer(whole));
  }
  double x = 0;
  double y = 0;
  return read_float(a, x) && read_float(b, y) && Arithmetic::of(x, y, x) && set(to, Value::real(x));
}

/// `//` or `%`. For floats, only a modest one by a whole number, which needs no `fmod`.
template <typename Arithmetic>
bool divide_whole(Value& to, const Value& a, const Value& b) {
  if (both(Type::Int, a, b)) return calculate<Arithmetic>(to, a, b);
  double x = 0;
  double y = 0;
  if (!read_float(a, x) || !read_float(b, y)) return false;
  const auto whole_part = [](double n) {
    return static_cast<double>(static_cast<std::int64_t>(n));
  };
  const bool in_range = std::abs(x) < 0x1p50 && x != 0 && 1 <= y && y < 0x1p50;
  if (!in_range || whole_part(y) != y) return false;
  double times = whole_part(x / y);
  if (times * y > x) times -= 1;  // The product is exact.
  return set(to, Value::real(std::is_same_v<Arithmetic, numbers::Modulo> ? x - times * y : times));
}

inline bool divide(Value& to, const Value& a, const Value& b) {
  double x = 0;
  double y = 0;
  return read_float(a, x) && read_float(b, y) && y != 0 && set(to, Value::real(x / y));
}

template <typename Test>
bool test_numbers(bool& truth, const Value& a, const Value& b) {
  if (both(Type::Int, a, b)) {
    truth = Test{}(a.as_int(), b.as_int());
    return true;
  }
  double x = 0;
  double y = 0;
  if (!read_float(a, x) || !read_float(b, y)) return false;
  truth = Test{}(x, y);
  return true;
}

template <typename Test>
bool compare_by(Value& to, const Value& a, const Value& b) {
  bool truth = false;
  return test_numbers<Test>(truth, a, b) && set(to, Value::boolean(truth));
}

inline bool compare(syntax::CompareOperator op, Value& to, const Value& a, const Value& b) {
  switch (op) {
    case syntax::CompareOperator::Less: return compare_by<std::less<>>(to, a, b);
    case syntax::CompareOperator::LessEqual: return compare_by<std::less_equal<>>(to, a, b);
    case syntax::CompareOperator::Greater: return compare_by<std::less<>>(to, b, a);
    case syntax::CompareOperator::GreaterEqual: return compare_by<std::less_equal<>>(to, b, a);
    case syntax::CompareOperator::Equal: return compare_by<std::equal_to<>>(to, a, b);
    case syntax::CompareOperator::NotEqual: return compare_by<std::not_equal_to<>>(to, a, b);
    case syntax::CompareOperator::Is: return set(to, Value::boolean(a.same(b)));
    case syntax::CompareOperator::IsNot: return set(to, Value::boolean(!a.same(b)));
    default: return false;
  }
}

inline bool test_equal(bool& truth, const Value& a, const Value& b) {
  if (!both(Type::String, a, b)) return test_numbers<std::equal_to<>>(truth, a, b);
  truth = a.bits == b.bits;
  return truth || a.as<String>().hash != b.as<String>().hash;
}

template <typename Operation>
bool on_bits(Value& to, const Value& a, const Value& b) {
  return both(Type::Int, a, b) && set(to, Value::integer(Operation{}(a.as_int(), b.as_int())));
}

inline bool truncate(Value& to, const Value& a) {
  if (a.is(Type::Int)) return set(to, a);
  return a.is(Type::Float) && std::abs(a.as_float()) < 0x1p62 &&
         set(to, Value::integer(static_cast<std::int64_t>(a.as_float())));
}

/// The second if it beats the first, as `min` and `max` have it.
template <typename Beats>
bool pick(Value& to, const Value& a, const Value& b) {
  bool second_wins = false;
  return test_numbers<Beats>(second_wins, b, a) && set(to, second_wins ? b : a);
}

inline bool negate(Value& to, const Value& a) {
  if (a.is(Type::Float)) return set(to, Value::real(-a.as_float()));
  return a.is(Type::Int) && calculate<numbers::Subtract>(to, Value::integer(0), a);
}

inline bool absolute(Value& to, const Value& a) {
  if (a.is(Type::Float)) return set(to, Value::real(std::abs(a.as_float())));
  return a.is(Type::Int) && (a.as_int() >= 0 ? set(to, a) : negate(to, a));
}

/// Null unless it is a list or tuple with that index.
inline Value* item(const Value& whole, const Value& index) {
  if (!whole.is_sequence() || !index.is(Type::Int)) return nullptr;
  const Buffer<Value>& items = items_of(whole);
  if (index.bits < items.size) return &items[index.bits];
  return index.bits + items.size < items.size ? &items[index.bits + items.size] : nullptr;
}

/// The value in a small dict of this very key, such as a literal string; else null.
inline const Value* entry(const Value& dict, const Value& key) {
  constexpr std::uint32_t most_searched = 8;
  const Buffer<Table::Pair>& pairs = dict.as<Table>().pairs;
  if (pairs.size > most_searched) return nullptr;
  for (const Table::Pair& pair : pairs) {
    if (pair.key.same(key)) return &pair.value;
  }
  return nullptr;
}

inline bool set_item(const Value& whole, const Value& index, const Value& value) {
  Value* place = item(whole, index);
  return place != nullptr && whole.is(Type::List) && !whole.as<Object>().frozen &&
         set(*place, value);
}

/// What a dot gives, if that takes no call and makes nothing; else null.
inline const Value* field(Runtime& runtime, const Value& object, SymbolId symbol) {
  const auto of_class = [symbol](const Class& type) {
    const Value& shared = type.items[symbol];
    return shared.is_set() && !shared.is(Type::Closure) ? &shared : nullptr;
  };
  if (object.is(Type::Instance)) [[likely]] {
    const Value* own = own_field(object.as<Instance>(), symbol);
    return own != nullptr ? own : of_class(*object.as<Instance>().of);
  }
  if (object.is(Type::Host)) [[likely]]
    return runtime.host.quick_field(object, symbol);
  if (object.is(Type::Class)) return of_class(object.as<Class>());
  return object.is(Type::Module) ? built_in_member(runtime, object, symbol) : nullptr;
}

inline bool set_field(const Value& object, SymbolId symbol, const Value& value) {
  if (!object.is(Type::Instance)) return false;
  const auto& instance = object.as<Instance>();
  const std::uint32_t slot = instance.slots[symbol];
  return slot < instance.items.size && set(instance.items[slot], value);
}

inline bool append(const Value& list, const Value& value) {
  if (!list.is(Type::List) || list.as<Object>().frozen) return false;
  Buffer<Value>& items = items_of(list);
  if (items.size == items.capacity) return false;
  return set(items[items.size++], value);
}

/// The function behind `object.name(...)`, if it is a method of the object's class.
inline const Value* method(const Value& object, SymbolId symbol) {
  if (!object.is(Type::Instance) || own_field(object.as<Instance>(), symbol) != nullptr) {
    return nullptr;
  }
  return &object.as<Instance>().of->items[symbol];
}

inline bool start_range(Value* state, const Value* arguments, std::size_t count) {
  if (count > 2 || !both(Type::Int, arguments[0], arguments[count - 1])) return false;
  const std::int64_t start = count == 1 ? 0 : arguments[0].as_int();
  std::int64_t length = 0;
  return numbers::Subtract::of(arguments[count - 1].as_int(), start, length) &&
         set(state[0], Value::integer(start)) && set(state[1], Value::integer(length)) &&
         set(state[2], Value::integer(1));
}

}  // namespace hitbox::script::quick
