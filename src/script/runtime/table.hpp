#pragma once

#include "script/runtime/runtime.hpp"

// Dicts and sets. In a set, every value is None.

namespace hitbox::script {

/// Null if the key is not there. The pointer lasts until the next `put`.
Table::Pair* find_pair(Runtime& runtime, const Table& table, const Value& key);
void put(Runtime& runtime, Table& table, const Value& key, const Value& value = Value::none());
/// Gives the value that the key had, or Unset if it was not there.
Value erase_key(Runtime& runtime, Table& table, Value key);
/// Removes and gives the newest pair of a table that is not empty.
Table::Pair pop_pair(Runtime& runtime, Table& table);
void clear_table(Runtime& runtime, Table& table);
/// For when its keys have moved, since an object's hash is its address. Pairs keep their places.
void rehash(Runtime& runtime, Table& table);
Table& copy_table(Runtime& runtime, const Table& table);
[[noreturn]] void fail_missing_key(Runtime& runtime, const Value& key);

/// `visit` may erase from the table, but not add to it.
template <typename Visit>
void for_each_pair(Runtime& runtime, const Table& table, const Visit& visit) {
  runtime.charge(table.pairs.size);
  for (const Table::Pair& pair : table.pairs) {
    if (pair.key.is_set()) visit(pair);
  }
}

}  // namespace hitbox::script
