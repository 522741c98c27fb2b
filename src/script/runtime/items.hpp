#pragma once

#include <cstdint>
#include <span>

#include "script/runtime/runtime.hpp"

// What square brackets do.

namespace hitbox::script {

std::int64_t length_of(const Runtime& runtime, const Value& value);
/// Where an index points among `length` items, counting back from the end if it is negative. If it
/// is out of range, the answer is `length` or more.
inline std::uint64_t position_among(std::uint64_t index, std::uint64_t length) {
  if (index < length) [[likely]]
    return index;
  return static_cast<std::int64_t>(index) < 0 ? index + length : index;
}

Value get_item(Runtime& runtime, const Value& whole, const Value& index);
void set_item(Runtime& runtime, const Value& whole, const Value& index, const Value& item);
/// Gives the item that was removed.
Value delete_item(Runtime& runtime, const Value& whole, const Value& index);

/// The start, stop and step of a slice, each of which may be None.
using SliceBounds = std::span<const Value, 3>;
Value get_slice(Runtime& runtime, const Value& whole, SliceBounds bounds);
void set_slice(Runtime& runtime, const Value& whole, SliceBounds bounds, const Value& source);
void delete_slice(Runtime& runtime, const Value& whole, SliceBounds bounds);

/// Puts `items`, which are not the list's own, in the place of `count` items from `first`.
void splice(Runtime& runtime, Sequence& list, std::size_t first, std::size_t count,
            std::span<const Value> items);

}  // namespace hitbox::script
