#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "script/runtime/runtime.hpp"

namespace hitbox::script {

/// Where a loop over the value starts. Fails if it has no items to loop over.
std::int64_t first_position(const Runtime& runtime, const Value& source);
/// `next_item` for all but a list or a tuple.
Value next_made_item(Runtime& runtime, const Value& source, std::int64_t& position);

/// Gives the item at `position` and moves that on; or Unset at the end. Throws `Detour` for a
/// generator that has yet to run.
inline Value next_item(Runtime& runtime, const Value& source, std::int64_t& position) {
  if (!source.is_sequence()) return next_made_item(runtime, source, position);
  return std::cmp_less(position, items_of(source).size) ? items_of(source)[position++] : Value{};
}

/// Throws `Detour` if the value is a generator that has yet to run to its end.
void require_finished(const Value& source, const Value& into = {});

/// Tests items until one passes, and tells whether one did. After a detour it carries on from the
/// item that a generator had reached.
template <typename Test>
bool any_item(Runtime& runtime, const Value& source, const Test& test) {
  constexpr std::size_t item_work = 6;
  for (std::int64_t position = first_position(runtime, source);;) {
    runtime.charge(item_work);
    const Value item = next_item(runtime, source, position);
    if (!item.is_set()) return false;
    if (test(item)) return true;
  }
}

template <typename Visit>
void for_each_item(Runtime& runtime, const Value& source, const Visit& visit) {
  require_finished(source);
  any_item(runtime, source, [&](const Value& item) {
    visit(item);
    return false;
  });
}

inline void append(Runtime& runtime, Sequence& list, const Value& item) {
  runtime.heap.make_room(list.items, 1);
  copy_value(list.items[list.items.size++], item);
  runtime.edited(list, list.items.size - 1, list.items.size);
}
/// To a list, a set, or a tuple that is being made.
void add_item(Runtime& runtime, const Value& collection, const Value& item);
void extend(Runtime& runtime, Sequence& list, const Value& source);
/// A new list or tuple of the items.
Sequence& collect(Runtime& runtime, const Value& source, Type type = Type::List);
/// A grid or a row of pixels as a frozen list; anything else as it is.
inline Value as_list_if_pixels(Runtime& runtime, const Value& value) {
  if (!value.is_pixels()) return value;
  Sequence& list = collect(runtime, value);
  list.frozen = true;
  return Value::of(&list);
}

/// Fills `targets`, of which number `starred` takes a list of what is over, unless it is -1.
void unpack(Runtime& runtime, const Value& source, std::span<Value> targets, int starred);

/// What `range` makes of one to three arguments. The result is not on the heap.
Range range_from(const Runtime& runtime, std::span<const Value> arguments);
/// How many of start, start + step and so on come before `stop`.
std::int64_t range_length(std::int64_t start, std::int64_t stop, std::int64_t step);
Value range_value(Runtime& runtime, const Range& range);

inline std::uint64_t distance_between(std::int64_t a, std::int64_t b) {
  return static_cast<std::uint64_t>(std::max(a, b)) - static_cast<std::uint64_t>(std::min(a, b));
}

Value make_iterator(Runtime& runtime, Iterator::Kind kind, std::span<const Value> sources,
                    std::int64_t count = 0);

}  // namespace hitbox::script
