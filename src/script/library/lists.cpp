#include <algorithm>
#include <bit>
#include <vector>

#include "base/indices.hpp"
#include "script/library/library.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/items.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/printing.hpp"

namespace hitbox::script::library {
namespace {

/// A position for inserting or searching, which is never out of range.
std::size_t clamped_position(const Runtime& runtime, const Value& index, std::int64_t length) {
  const std::int64_t given = need_int(runtime, index, "an index");
  return as_size(std::clamp<std::int64_t>(given < 0 ? given + length : given, 0, length));
}

Value list_append(Runtime& runtime, const Arguments& arguments) {
  append(runtime, need_changeable(arguments[0]), arguments[1]);
  return Value::none();
}

Value list_extend(Runtime& runtime, const Arguments& arguments) {
  Sequence& list = need_changeable(arguments[0]);
  require_finished(arguments[1], arguments[0]);
  extend(runtime, list, arguments[1]);
  return Value::none();
}

Value list_insert(Runtime& runtime, const Arguments& arguments) {
  Sequence& list = need_changeable(arguments[0]);
  splice(runtime, list, clamped_position(runtime, arguments[1], list.items.size), 0,
         {&arguments[2], 1});
  return Value::none();
}

Value list_pop(Runtime& runtime, const Arguments& arguments) {
  if (items_of(arguments[0]).size == 0)
    fail(Fault::Kind::Index, "this list is empty, so there is nothing to pop.");
  return delete_item(runtime, arguments[0],
                     arguments.size() > 1 ? arguments[1] : Value::integer(-1));
}

Value list_index(Runtime& runtime, const Arguments& arguments) {
  const Buffer<Value>& items = items_of(arguments[0]);
  const auto bound = [&](std::size_t index, std::size_t otherwise) {
    return index < arguments.size() ? clamped_position(runtime, arguments[index], items.size)
                                    : otherwise;
  };
  for (std::size_t index = bound(2, 0), end = bound(3, items.size); index < end; ++index) {
    runtime.charge(4);
    if (matches(runtime, items[index], arguments[1]))
      return Value::integer(static_cast<std::int64_t>(index));
  }
  if (arguments[1].is(Type::List)) {
    fail(Fault::Kind::Value,
         "this takes one item, but is given a list. Loop over that list, and take one at a time.");
  }
  fail(Fault::Kind::Value, "{} is not in this list. Check with `in` first.",
       excerpt(runtime, arguments[1]));
}

Value list_remove(Runtime& runtime, const Arguments& arguments) {
  delete_item(runtime, arguments[0], list_index(runtime, arguments));
  return Value::none();
}

Value list_count(Runtime& runtime, const Arguments& arguments) {
  std::int64_t count = 0;
  for_each_item(runtime, arguments[0],
                [&](const Value& item) { count += matches(runtime, item, arguments[1]) ? 1 : 0; });
  return Value::integer(count);
}

Value list_clear(Runtime& runtime, const Arguments& arguments) {
  Sequence& list = need_changeable(arguments[0]);
  list.items.size = 0;
  runtime.edited(list);
  return Value::none();
}

Value list_copy(Runtime& runtime, const Arguments& arguments) {
  return Value::of(&collect(runtime, arguments[0]));
}

Value list_reverse(Runtime& runtime, const Arguments& arguments) {
  Sequence& list = need_changeable(arguments[0]);
  runtime.charge(list.items.size);
  std::ranges::reverse(list.items);
  runtime.edited(list);
  return Value::none();
}

Value list_sort(Runtime& runtime, const Arguments& arguments) {
  sort_list(runtime, need_changeable(arguments[0]), arguments);
  return Value::none();
}

constexpr auto list_table = std::to_array<Native>({
    {"append", 2, 2, list_append},
    {"extend", 2, 2, list_extend, {}, "_with_items"},
    {"insert", 3, 3, list_insert},
    {"pop", 1, 2, list_pop},
    {"remove", 2, 2, list_remove, {}, "_remove"},
    {"clear", 1, 1, list_clear},
    {"index", 2, 4, list_index, {}, "_index"},
    {"count", 2, 2, list_count, {}, "_count"},
    {"copy", 1, 1, list_copy},
    {"reverse", 1, 1, list_reverse},
    {"sort", 1, 1, list_sort, {"key", "reverse"}, "_sort"},
});

constexpr auto tuple_table = std::to_array<Native>({
    {"index", 2, 4, list_index, {}, "_index"},
    {"count", 2, 2, list_count, {}, "_count"},
});

}  // namespace

std::span<const Value> keys_for(std::span<const Value> items, const Arguments& arguments) {
  const Value* keys = arguments.named("key");
  if (keys == nullptr) return items;
  if (items_of(*keys).size != items.size())
    fail(Fault::Kind::Value, "the `key` function must not change the list.");
  return items_of(*keys).span();
}

void sort_list(Runtime& runtime, Sequence& list, const Arguments& arguments) {
  const std::span<const Value> keys = keys_for(list.items.span(), arguments);
  runtime.charge(keys.size() * (8 + 6 * std::bit_width(keys.size())));
  const Value* reverse = arguments.named("reverse");
  const bool backward = reverse != nullptr && truthy(*reverse);
  auto order = indices<std::uint32_t>(keys.size());
  std::ranges::stable_sort(order, [&](std::uint32_t first, std::uint32_t second) {
    return less(runtime, keys[backward ? second : first], keys[backward ? first : second]);
  });
  const std::vector<Value> items(list.items.begin(), list.items.end());
  std::ranges::transform(order, list.items.begin(),
                         [&](std::uint32_t index) { return items[index]; });
  runtime.edited(list);
}

std::span<const Native> list_methods() { return list_table; }

std::span<const Native> tuple_methods() { return tuple_table; }

}  // namespace hitbox::script::library
