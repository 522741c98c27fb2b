#include "script/runtime/conversion.hpp"

#include <algorithm>
#include <array>

#include "base/items.hpp"
#include "script/runtime/big_ints.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/printing.hpp"
#include "script/runtime/table.hpp"

namespace hitbox::script {
namespace {

/// In the order of `Collection::Kind`.
constexpr std::array collection_types{Type::List, Type::Tuple, Type::Set, Type::Dict};

Value collection_value(Runtime& runtime, const Collection& collection) {
  const Type type = collection_types.at(static_cast<int>(collection.kind));
  const Data& items = collection.items;
  if (type == Type::List || type == Type::Tuple) {
    Sequence& sequence = runtime.sequence(type);
    runtime.heap.reserve(sequence.items, items.size());
    for (const Datum& item : items) runtime.heap.push(sequence.items, to_value(runtime, item));
    return Value::of(&sequence);
  }
  auto& table = runtime.heap.make<Table>(type);
  for (std::size_t index = 0; index < items.size(); ++index) {
    const Value key = to_value(runtime, items[index]);
    put(runtime, table, key,
        type == Type::Dict ? to_value(runtime, items.at(++index)) : Value::none());
  }
  return Value::of(&table);
}

Value record_value(Runtime& runtime, const Record& record) {
  const Value object = Value::of(&make_instance(runtime, make_class(runtime, object_symbol)));
  for (const auto& [name, value] : record.fields) {
    const auto symbol = runtime.program.symbol_named(name);
    if (symbol) set_field(runtime, object, *symbol, to_value(runtime, value));
  }
  return object;
}

class DatumCopier {
 public:
  explicit DatumCopier(Runtime& runtime) : runtime_(runtime) {}

  Datum copy(const Value& value) {
    count(datum_bytes);
    if (value.is(Type::String)) {
      count(text_of(value).size());
      return {std::string(text_of(value))};
    }
    if (value.type <= Type::Host) return shown_datum(runtime_.program, value);
    if (value.is(Type::BigInt)) {
      count(4 * big::work_of_digits(value));
      return {BigInteger{excerpt(runtime_, value)}};
    }
    if (value.is_pixels()) return copy(as_list_if_pixels(runtime_, value));
    if (!value.has_parts()) return {Opaque{excerpt(runtime_, value)}};
    if (std::ranges::contains(open_, value.bits)) return {Opaque{"..."}};
    open_.push_back(value.bits);
    check_nesting(static_cast<int>(open_.size()));
    Datum datum = value.is(Type::Instance) ? copy_fields(value.as<Instance>()) : copy_items(value);
    open_.pop_back();
    return datum;
  }

 private:
  // Not `sizeof`, which would make the work differ between a browser and a desktop.
  static constexpr std::size_t datum_bytes = 64;
  static constexpr std::size_t name_bytes = 32;

  void count(std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > runtime_.limits.memory) runtime_.heap.fail();
    runtime_.charge(bytes / 4);
  }

  Datum copy_items(const Value& value) {
    Collection collection{collection_kind(value.type)};
    if (value.is_sequence()) {
      collection.items.reserve(std::min<std::size_t>(items_of(value).size, megabyte));
      for (const Value& item : items_of(value)) collection.items.push_back(copy(item));
    } else {
      for_each_pair(runtime_, value.as<Table>(), [&](const Table::Pair& pair) {
        collection.items.push_back(copy(pair.key));
        if (value.is(Type::Dict)) collection.items.push_back(copy(pair.value));
      });
    }
    return {std::move(collection)};
  }

  Datum copy_fields(const Instance& instance) {
    Record record{runtime_.name_of(instance.of->name), {}};
    for (std::uint32_t slot = 0; slot < instance.items.size; ++slot) {
      const std::string& name = runtime_.name_of(instance.of->fields[slot]);
      count(name_bytes + name.size());
      if (instance.items[slot].is_set())
        record.fields.push_back({name, copy(instance.items[slot])});
    }
    return {std::move(record)};
  }

  Runtime& runtime_;
  std::size_t bytes_ = 0;
  std::vector<std::uint64_t> open_;  ///< The collections that are being copied.
};

}  // namespace

Value to_value(Runtime& runtime, const Datum& datum) {
  if (const Value value = immediate_value(datum); value.is_set()) return value;
  if (const auto* text = datum.get_if<std::string>()) return runtime.string(*text);
  if (const auto* many = datum.get_if<Collection>()) return collection_value(runtime, *many);
  if (const auto* record = datum.get_if<Record>()) return record_value(runtime, *record);
  const auto* number = datum.get_if<BigInteger>();
  return number != nullptr ? big::from_text(runtime, number->text) : Value::none();
}

Datum to_datum(Runtime& runtime, const Value& value) {
  if (value.type <= Type::Host) return shown_datum(runtime.program, value);
  if (value.is(Type::String) && value.as<String>().marked) return {std::string(text_of(value))};
  return DatumCopier(runtime).copy(value);
}

Datum immediate_datum(const Value& value) {
  switch (value.type) {
    case Type::Bool: return {value.bits != 0};
    case Type::Int: return {value.as_int()};
    case Type::Float: return {value.as_float()};
    case Type::Host: return {HostObject{value.host_index()}};
    default: return {None{value.same(Value::undefined())}};
  }
}

Datum shown_datum(const Compiled& program, const Value& value) {
  const bool has_only_floats =
      program.modules[main_module].language == syntax::Language::JavaScript;
  return immediate_datum(has_only_floats && value.is(Type::Float) ? whole_or_float(value.as_float())
                                                                  : value);
}

Value immediate_value(const Datum& datum) {
  if (const auto* object = datum.get_if<HostObject>())
    return Value::tagged(Type::Host, object->index);
  if (const auto* truth = datum.get_if<bool>()) return Value::boolean(*truth);
  if (const auto* whole = datum.get_if<std::int64_t>()) return Value::integer(*whole);
  if (const auto* real = datum.get_if<double>()) return Value::real(*real);
  return datum.is<None>() ? Value::none() : Value{};
}

Collection::Kind collection_kind(Type type) {
  return *find_index<Collection::Kind>(collection_types, type);
}

}  // namespace hitbox::script
