#include "script/runtime/table.hpp"

#include <algorithm>
#include <bit>

#include "base/assert.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/printing.hpp"

// Open addressing over an array of pairs that keeps their order, as in CPython's compact dicts.
// Each probe goes one further than the last, which visits every bucket of a power of two.
// Collisions are not counted as work, since hashes of objects differ from run to run; a run of them
// far longer than chance allows is.

namespace hitbox::script {
namespace {

constexpr std::size_t lookup_work = 16;
constexpr std::size_t probes_by_chance = 200;

/// The bucket that holds the key, or else the free one where it belongs. Unset is never held.
std::uint32_t& bucket_for(Runtime& runtime, const Table& table, const Value& key,
                          std::uint64_t hash) {
  const std::size_t mask = table.buckets.size - 1;
  for (std::size_t at = hash & mask, probes = 1;; at = (at + probes++) & mask) {
    std::uint32_t& bucket = table.buckets[at];
    if (bucket == 0) return bucket;
    if (bucket <= table.pairs.size && key.is_set()) {
      const Table::Pair& pair = table.pairs[bucket - 1];
      if (pair.hash == hash && matches(runtime, pair.key, key)) return bucket;
    }
    if (probes > probes_by_chance) runtime.charge(lookup_work);
  }
}

/// Drops removed pairs, and leaves room to grow.
void rebuild(Runtime& runtime, Table& table) {
  runtime.charge(table.pairs.size * lookup_work);
  if (table.count != table.pairs.size) {
    std::ignore = std::ranges::remove(table.pairs, Type::Unset,
                                      [](const Table::Pair& pair) { return pair.key.type; });
    table.pairs.size = table.count;
    runtime.edited(table);
  }
  const std::size_t size = std::bit_ceil(std::max<std::size_t>(8, table.count * std::size_t{3}));
  runtime.heap.reserve(table.buckets, size);
  table.buckets.size = 0;
  runtime.heap.resize(table.buckets, size);
  for (std::uint32_t index = 0; index < table.count; ++index) {
    bucket_for(runtime, table, {}, table.pairs[index].hash) = index + 1;
  }
  table.buckets_used = table.count;
  HITBOX_ASSERT(table.buckets_used * std::size_t{2} < table.buckets.size);
}

}  // namespace

void rehash(Runtime& runtime, Table& table) {
  std::ranges::fill(table.buckets, 0);
  for (std::uint32_t index = 0; index < table.pairs.size; ++index) {
    Table::Pair& pair = table.pairs[index];
    if (!pair.key.is_set()) continue;
    pair.hash = hash_of(runtime, pair.key);
    bucket_for(runtime, table, {}, pair.hash) = index + 1;
  }
}

Table::Pair* find_pair(Runtime& runtime, const Table& table, const Value& key) {
  runtime.charge(lookup_work);
  const std::uint64_t hash = hash_of(runtime, key);
  if (table.count == 0) return nullptr;
  const std::uint32_t bucket = bucket_for(runtime, table, key, hash);
  return bucket == 0 ? nullptr : &table.pairs[bucket - 1];
}

void put(Runtime& runtime, Table& table, const Value& key, const Value& value) {
  runtime.charge(lookup_work);
  const std::uint64_t hash = hash_of(runtime, key);
  std::uint32_t* bucket = table.buckets.size > 0 ? &bucket_for(runtime, table, key, hash) : nullptr;
  if (bucket != nullptr && *bucket != 0) {
    copy_value(table.pairs[*bucket - 1].value, value);
    return runtime.edited(table, *bucket - 1, *bucket);
  }
  // Only for a new key, since it moves pairs, and a loop over the table may set the keys that it
  // has.
  if (bucket == nullptr || table.buckets_used * std::size_t{2} >= table.buckets.size) {
    rebuild(runtime, table);
    bucket = &bucket_for(runtime, table, {}, hash);
  }
  runtime.heap.push(table.pairs, {key, value, hash});
  *bucket = table.pairs.size;
  ++table.count;
  ++table.buckets_used;
  runtime.edited(table, *bucket - 1, *bucket);
}

Value erase_key(Runtime& runtime, Table& table, Value key) {
  Table::Pair* pair = find_pair(runtime, table, key);
  if (pair == nullptr) return {};
  const Value value = pair->value;
  *pair = {};
  --table.count;
  const auto index = static_cast<std::size_t>(pair - table.pairs.data);
  runtime.edited(table, index, index + 1);
  return value;
}

Table::Pair pop_pair(Runtime& runtime, Table& table) {
  HITBOX_ASSERT(table.count > 0);
  while (!table.pairs[table.pairs.size - 1].key.is_set()) --table.pairs.size;
  --table.count;
  runtime.edited(table, table.pairs.size);
  return table.pairs[--table.pairs.size];
}

void clear_table(Runtime& runtime, Table& table) {
  table.pairs.size = table.buckets.size = table.count = table.buckets_used = 0;
  runtime.edited(table);
}

Table& copy_table(Runtime& runtime, const Table& table) {
  auto& copy = runtime.heap.make<Table>(table.type);
  runtime.heap.assign<Table::Pair>(copy.pairs, table.pairs.span());
  runtime.heap.assign<std::uint32_t>(copy.buckets, table.buckets.span());
  copy.count = table.count;
  copy.buckets_used = table.buckets_used;
  return copy;
}

void fail_missing_key(Runtime& runtime, const Value& key) {
  throw Fault(Fault::Kind::Key,
              fmt::format("The key {} is not there. Check with `in` first.", excerpt(runtime, key)),
              key);
}

}  // namespace hitbox::script
