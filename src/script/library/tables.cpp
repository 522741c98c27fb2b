#include <array>

#include "script/library/library.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/operators.hpp"
#include "script/runtime/table.hpp"

// The methods of dicts and sets.

namespace hitbox::script::library {
namespace {

Table& own_table(const Arguments& arguments) { return arguments[0].as<Table>(); }

Value default_argument(const Arguments& arguments) {
  return arguments.size() > 2 ? arguments[2] : Value::none();
}

Value table_clear(Runtime& runtime, const Arguments& arguments) {
  clear_table(runtime, own_table(arguments));
  return Value::none();
}

Value table_copy(Runtime& runtime, const Arguments& arguments) {
  return Value::of(&copy_table(runtime, own_table(arguments)));
}

Value table_pop_newest(Runtime& runtime, const Arguments& arguments) {
  if (own_table(arguments).count == 0)
    fail(Fault::Kind::Key, "this is empty, so there is nothing to pop.");
  const Table::Pair pair = pop_pair(runtime, own_table(arguments));
  return arguments[0].is(Type::Set) ? pair.key : runtime.pair(pair.key, pair.value);
}

Value dict_get(Runtime& runtime, const Arguments& arguments) {
  const Table::Pair* pair = find_pair(runtime, own_table(arguments), arguments[1]);
  return pair != nullptr ? pair->value : default_argument(arguments);
}

Value dict_setdefault(Runtime& runtime, const Arguments& arguments) {
  if (const Table::Pair* pair = find_pair(runtime, own_table(arguments), arguments[1]))
    return pair->value;
  put(runtime, own_table(arguments), arguments[1], default_argument(arguments));
  return default_argument(arguments);
}

/// A set's `remove` too, since its values are None.
Value dict_pop(Runtime& runtime, const Arguments& arguments) {
  const Value value = erase_key(runtime, own_table(arguments), arguments[1]);
  if (value.is_set()) return value;
  if (arguments.size() < 3) fail_missing_key(runtime, arguments[1]);
  return arguments[2];
}

Value dict_update(Runtime& runtime, const Arguments& arguments) {
  update_dict(runtime, own_table(arguments), arguments, 1);
  return Value::none();
}

template <View::Kind Kind>
Value dict_view(Runtime& runtime, const Arguments& arguments) {
  auto& view = runtime.heap.make<View>(Type::View);
  view.kind = Kind;
  view.table = &own_table(arguments);
  return Value::of(&view);
}

Value set_add(Runtime& runtime, const Arguments& arguments) {
  put(runtime, own_table(arguments), arguments[1]);
  return Value::none();
}

Value set_discard(Runtime& runtime, const Arguments& arguments) {
  erase_key(runtime, own_table(arguments), arguments[1]);
  return Value::none();
}

template <syntax::BinaryOperator Operator, bool InPlace = false>
Value set_combined(Runtime& runtime, const Arguments& arguments) {
  for (const Value& other : arguments.positional) require_finished(other);
  const Value result = InPlace ? arguments[0] : table_copy(runtime, arguments);
  for (const Value& other : arguments.positional.subspan(1)) {
    binary(runtime, Operator, result, Value::of(&set_of(runtime, other)), true);
  }
  return InPlace ? Value::none() : result;
}

template <syntax::CompareOperator Operator>
Value set_compared(Runtime& runtime, const Arguments& arguments) {
  return Value::boolean(
      compare(runtime, Operator, arguments[0], Value::of(&set_of(runtime, arguments[1]))));
}

Value set_isdisjoint(Runtime& runtime, const Arguments& arguments) {
  return Value::boolean(!any_item(runtime, arguments[1], [&](const Value& item) {
    return find_pair(runtime, own_table(arguments), item) != nullptr;
  }));
}

constexpr auto dict_table = std::to_array<Native>({
    {"get", 2, 3, dict_get},
    {"setdefault", 2, 3, dict_setdefault},
    {"pop", 2, 3, dict_pop},
    {"popitem", 1, 1, table_pop_newest},
    {"update", 1, 2, dict_update, {"*"}, "_with_items"},
    {"keys", 1, 1, dict_view<View::Kind::Keys>},
    {"values", 1, 1, dict_view<View::Kind::Values>},
    {"items", 1, 1, dict_view<View::Kind::Items>},
    {"clear", 1, 1, table_clear},
    {"copy", 1, 1, table_copy},
});

constexpr auto set_table = std::to_array<Native>({
    {"add", 2, 2, set_add},
    {"remove", 2, 2, dict_pop},
    {"discard", 2, 2, set_discard},
    {"pop", 1, 1, table_pop_newest},
    {"clear", 1, 1, table_clear},
    {"copy", 1, 1, table_copy},
    {"union",
     1,
     Native::any_number,
     set_combined<syntax::BinaryOperator::BitOr>,
     {},
     "_with_items"},
    {"intersection",
     1,
     Native::any_number,
     set_combined<syntax::BinaryOperator::BitAnd>,
     {},
     "_with_items"},
    {"difference",
     1,
     Native::any_number,
     set_combined<syntax::BinaryOperator::Subtract>,
     {},
     "_with_items"},
    {"symmetric_difference", 2, 2, set_combined<syntax::BinaryOperator::BitXor>},
    {"update",
     1,
     Native::any_number,
     set_combined<syntax::BinaryOperator::BitOr, true>,
     {},
     "_with_items"},
    {"intersection_update", 1, Native::any_number,
     set_combined<syntax::BinaryOperator::BitAnd, true>},
    {"difference_update", 1, Native::any_number,
     set_combined<syntax::BinaryOperator::Subtract, true>},
    {"issubset", 2, 2, set_compared<syntax::CompareOperator::LessEqual>, {}, "_with_items"},
    {"issuperset", 2, 2, set_compared<syntax::CompareOperator::GreaterEqual>, {}, "_with_items"},
    {"isdisjoint", 2, 2, set_isdisjoint, {}, "_with_items"},
});

}  // namespace

void update_dict(Runtime& runtime, Table& dict, const Arguments& arguments, std::size_t first) {
  if (first < arguments.size() && arguments[first].is(Type::Dict)) {
    binary(runtime, syntax::BinaryOperator::BitOr, Value::of(&dict), arguments[first], true);
  } else if (first < arguments.size()) {
    // Held in a list, so that what has been read is still there if a pair needs a detour.
    arguments[first] = Value::of(&collect(runtime, arguments[first]));
    for (Value& item : items_of(arguments[first])) {
      std::array<Value, 2> pair;
      unpack(runtime, item, pair, -1);
      if (!item.is_sequence()) item = runtime.pair(pair[0], pair[1]);
      put(runtime, dict, pair[0], pair[1]);
    }
  }
  for (std::size_t index = 0; index < arguments.keywords.size(); ++index) {
    put(runtime, dict, runtime.string(arguments.keywords[index]), arguments.keyword_value(index));
  }
}

Table& set_of(Runtime& runtime, const Value& items) {
  auto& set = runtime.heap.make<Table>(Type::Set);
  for_each_item(runtime, items, [&](const Value& item) { put(runtime, set, item); });
  return set;
}

std::span<const Native> dict_methods() { return dict_table; }

std::span<const Native> set_methods() { return set_table; }

}  // namespace hitbox::script::library
