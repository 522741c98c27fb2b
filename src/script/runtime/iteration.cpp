#include "script/runtime/iteration.hpp"

#include <utility>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/items.hpp"
#include "script/runtime/table.hpp"

namespace hitbox::script {
namespace {

// A position in a table holds the table's count above the index, so that a change is noticed.
std::int64_t first_position_in(const Table& table) { return std::int64_t{table.count} << 32; }

Value next_in_table(Runtime& runtime, const Table& table, View::Kind kind, std::int64_t& position) {
  if (std::cmp_not_equal(position >> 32, table.count)) {
    fail(Fault::Kind::Runtime,
         "a dict or set cannot change size while a loop goes over it. Loop over list(...) of it.");
  }
  while (std::cmp_less(position & 0xFFFF'FFFF, table.pairs.size)) {
    const Table::Pair& pair = table.pairs[static_cast<std::uint32_t>(position++)];
    runtime.charge(1);
    if (!pair.key.is_set()) continue;
    if (kind == View::Kind::Items) return runtime.pair(pair.key, pair.value);
    return kind == View::Kind::Keys ? pair.key : pair.value;
  }
  return {};
}

Value next_in_string(Runtime& runtime, std::string_view text, std::int64_t& position) {
  if (std::cmp_greater_equal(position, text.size())) return {};
  const std::string_view character = first_characters(text.substr(as_size(position)), 1);
  position += std::ssize(character);
  return runtime.string(character);
}

Value next_from_source(Runtime& runtime, Iterator& iterator, std::size_t source) {
  Value& stored = iterator.items[2 * source + 1];
  std::int64_t position = stored.as_int();
  const Value item = next_item(runtime, iterator.items[2 * source], position);
  stored = Value::integer(position);
  return item;
}

Value next_reversed(Runtime& runtime, Iterator& iterator) {
  const Value& source = iterator.items[0];
  std::int64_t position = --iterator.count;
  if (position < 0) return {};
  return source.is(Type::String) ? get_item(runtime, source, Value::integer(position))
                                 : next_item(runtime, source, position);
}

Value next_enumerated(Runtime& runtime, Iterator& iterator) {
  const Value item = next_from_source(runtime, iterator, 0);
  if (!item.is_set()) return {};
  if (iterator.count == INT64_MAX) fail_overflow();
  return runtime.pair(Value::integer(iterator.count++), item);
}

/// Fails unless every source ends where this one has.
void check_even_ends(Runtime& runtime, Iterator& zip, std::size_t ended) {
  bool is_even = ended == 0;
  for (std::size_t source = 1; is_even && source < zip.items.size / 2; ++source) {
    is_even = !next_from_source(runtime, zip, source).is_set();
  }
  if (!is_even)
    fail(Fault::Kind::Value, "zip() is strict here, and its arguments differ in length.");
}

Value next_zipped(Runtime& runtime, Iterator& iterator) {
  Sequence& tuple = runtime.heap.make_tuple(iterator.items.size / 2);
  for (std::size_t source = 0; source < tuple.items.size; ++source) {
    copy_value(tuple.items[source], next_from_source(runtime, iterator, source));
    if (tuple.items[source].is_set()) continue;
    if (iterator.kind == Iterator::Kind::StrictZip) check_even_ends(runtime, iterator, source);
    return {};
  }
  return Value::of(&tuple);
}

Value advance(Runtime& runtime, Iterator& iterator) {
  if (iterator.items.size == 0) return {};
  if (iterator.kind == Iterator::Kind::Plain) return next_from_source(runtime, iterator, 0);
  if (iterator.kind == Iterator::Kind::Enumerate) return next_enumerated(runtime, iterator);
  if (iterator.kind == Iterator::Kind::Reversed) return next_reversed(runtime, iterator);
  return next_zipped(runtime, iterator);
}

Value next_in_backlog(Generator& generator) {
  if (generator.must_run_for_next()) throw Detour{Value::of(&generator), {}, true};
  return generator.has_backlog() ? generator.backlog->items[generator.served++] : Value{};
}

}  // namespace

std::int64_t first_position(const Runtime& runtime, const Value& source) {
  switch (source.type) {
    case Type::Dict:
    case Type::Set: return first_position_in(source.as<Table>());
    case Type::View: return first_position_in(*source.as<View>().table);
    case Type::Grid:
    case Type::GridRow:
    case Type::String:
    case Type::List:
    case Type::Tuple:
    case Type::Range:
    case Type::Iterator:
    case Type::Generator: return 0;
    case Type::Int:
    case Type::BigInt:
      fail("an int has no items to go through. To count up to it, use range(...).");
    default: fail_on(runtime, source, "this needs something with items, such as a list");
  }
}

Value next_made_item(Runtime& runtime, const Value& source, std::int64_t& position) {
  switch (source.type) {
    case Type::Range: {
      const auto& range = source.as<Range>();
      return position < range.length ? Value::integer(range.at(position++)) : Value{};
    }
    case Type::Dict:
    case Type::Set: return next_in_table(runtime, source.as<Table>(), View::Kind::Keys, position);
    case Type::View:
      return next_in_table(runtime, *source.as<View>().table, source.as<View>().kind, position);
    case Type::String: return next_in_string(runtime, text_of(source), position);
    case Type::Iterator: {
      const Value item = advance(runtime, source.as<Iterator>());
      if (!item.is_set()) items_of(source).size = 0;  // It stays ended even if its source grows.
      return item;
    }
    case Type::Generator: return next_in_backlog(source.as<Generator>());
    default:
      return position < runtime.host.length(source) ? runtime.host.item(source, position++)
                                                    : Value{};
  }
}

void require_finished(const Value& source, const Value& into) {
  if (!source.is(Type::Generator) || source.as<Generator>().resume_at == nullptr) return;
  throw Detour{.subject = source, .into = into};
}

void add_item(Runtime& runtime, const Value& collection, const Value& item) {
  if (collection.is(Type::Set)) return put(runtime, collection.as<Table>(), item);
  append(runtime, collection.as<Sequence>(), item);
}

void extend(Runtime& runtime, Sequence& list, const Value& source) {
  const std::uint32_t old_size = list.items.size;
  if (source.is_sequence()) {
    const std::uint32_t count = items_of(source).size;
    runtime.charge(count);
    runtime.heap.make_room(list.items, count);
    std::copy_n(items_of(source).data, count, list.items.end());
    list.items.size += count;
  } else {
    if (source.is(Type::Range)) runtime.heap.make_room(list.items, source.as<Range>().length);
    for_each_item(runtime, source, [&](const Value& item) { runtime.heap.push(list.items, item); });
  }
  runtime.edited(list, old_size);
}

Sequence& collect(Runtime& runtime, const Value& source, Type type) {
  if (source.is_sequence()) return runtime.sequence(type, items_of(source).span());
  Sequence& result = runtime.sequence(type);
  extend(runtime, result, source);
  return result;
}

void unpack(Runtime& runtime, const Value& source, std::span<Value> targets, int starred) {
  if (source.is_number() || source.is(Type::None, Type::Host)) {
    fail_on(runtime, source,
            fmt::format("this needs {} to unpack", counted(std::ssize(targets), "value")));
  }
  const std::span<const Value> items =
      (source.is_sequence() ? source.as<Sequence>() : collect(runtime, source)).items.span();
  const std::size_t needed = targets.size() - (starred < 0 ? 0 : 1);
  if (starred < 0 ? items.size() != needed : items.size() < needed) {
    fail(Fault::Kind::Value, "this needs {}{} to unpack, but is given {}.",
         starred < 0 ? "" : "at least ", counted(static_cast<long long>(needed), "value"),
         items.size());
  }
  if (starred < 0) {
    std::ranges::copy(items, targets.begin());
    return;
  }
  const std::size_t over = items.size() - needed;
  std::ranges::copy(items.first(starred), targets.begin());
  targets[starred] = Value::of(&runtime.sequence(Type::List, items.subspan(starred, over)));
  std::ranges::copy(items.subspan(starred + over), targets.begin() + starred + 1);
}

std::int64_t range_length(std::int64_t start, std::int64_t stop, std::int64_t step) {
  if (step > 0 ? start >= stop : start <= stop) return 0;
  const std::uint64_t length = (distance_between(start, stop) - 1) / distance_between(0, step) + 1;
  if (!std::in_range<std::int64_t>(length)) fail_overflow();
  return static_cast<std::int64_t>(length);
}

Range range_from(const Runtime& runtime, std::span<const Value> arguments) {
  const auto argument = [&](std::size_t index) {
    return need_int(runtime, arguments[index], "range()");
  };
  Range range;
  if (arguments.size() > 1) range.start = argument(0);
  range.stop = argument(arguments.size() > 1 ? 1 : 0);
  if (arguments.size() > 2) range.step = argument(2);
  if (range.step == 0) fail(Fault::Kind::Value, "the step of range() cannot be 0.");
  range.length = range_length(range.start, range.stop, range.step);
  return range;
}

Value range_value(Runtime& runtime, const Range& range) {
  auto& made = runtime.heap.make<Range>(Type::Range);
  made = {static_cast<Object&>(made), range.start, range.stop, range.step, range.length};
  return Value::of(&made);
}

Value make_iterator(Runtime& runtime, Iterator::Kind kind, std::span<const Value> sources,
                    std::int64_t count) {
  auto& iterator = runtime.heap.make<Iterator>(Type::Iterator);
  iterator.kind = kind;
  iterator.count = count;
  runtime.heap.reserve(iterator.items, 2 * sources.size());
  for (const Value& source : sources) {
    require_finished(source);
    if (source.is(Type::Iterator)) {
      iterator.depth = std::max(iterator.depth, source.as<Iterator>().depth + 1);
    }
    runtime.heap.push(iterator.items, source);
    runtime.heap.push(iterator.items, Value::integer(first_position(runtime, source)));
  }
  check_nesting(iterator.depth);
  return Value::of(&iterator);
}

}  // namespace hitbox::script
