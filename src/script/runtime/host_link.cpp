#include "script/runtime/host_link.hpp"

#include <bit>
#include <utility>

#include "base/items.hpp"
#include "script/runtime/conversion.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/runtime.hpp"

namespace hitbox::script {
namespace {

constexpr std::size_t pixel_write_work = 10;
constexpr std::size_t unsteady_read_work = 40;

}  // namespace

HostLink::HostLink(Runtime& runtime, Host* host, std::size_t symbol_count)
    : runtime_(runtime),
      host_(host),
      field_ids_(symbol_count, {-1, -1}),
      steady_ids_(symbol_count, Host::steady_fields) {}

int HostLink::field_id(int object, SymbolId symbol) {
  int& id = field_ids_[symbol][object < 0 ? 1 : 0];
  if (id < 0) {
    id = host_->field_id(object, runtime_.name_of(symbol));
    if (id < Host::steady_fields) steady_ids_[symbol] = static_cast<std::uint8_t>(id);
  }
  return id;
}

const Value* HostLink::read_number(int object, unsigned field) {
  if (field == Host::steady_fields) return nullptr;
  const double number = host_->number(object, static_cast<int>(field));
  if (std::isnan(number)) return nullptr;
  Memory& memory = memories_[object];
  memory.known |= 1U << field;
  return &(memory.values[field] = whole_or_float(number));
}

Value HostLink::read(int object, int field) {
  if (field == host_->grid_field()) {
    host_->grid_size(object);  // Throws if it has none.
    return Value::tagged(Type::Grid, object);
  }
  // Whether a field is read or remembered depends on earlier runs, so it must not count as work.
  const auto unmetered = runtime_.meter.unmetered();
  const Value value = to_value(runtime_, host_->get(object, field));
  if (value.is(Type::List)) value.as<Object>().frozen = true;
  return value;
}

Value HostLink::get(int object, int field) {
  if (field >= Host::steady_fields) {
    runtime_.charge(unsteady_read_work);
    return read(object, field);
  }
  if (std::cmp_greater_equal(object, memories_.size())) memories_.resize(object + 1);
  Memory& memory = memories_[object];
  if ((memory.known >> field & 1U) == 0) {
    memory.values[field] = read(object, field);
    memory.known |= 1U << field;
  }
  return memory.values[field];
}

void HostLink::set(int object, int field, const Value& value) {
  if (field == host_->grid_field()) return overwrite(get(object, field), value);
  const Datum datum = to_datum(runtime_, value);
  Value before;
  if (runtime_.journal != nullptr) {
    try {
      before = read(object, field);
    } catch (const Error&) {
      before = Value::none();  // It is new, or else `set` will say what is wrong.
    }
  }
  const auto [work, changed] = host_->set(object, field, datum);
  forget(object, changed);
  if (runtime_.journal != nullptr)
    runtime_.journal->fields.push_back({object, field, before, value});
  runtime_.meter.charge(work);
}

Value HostLink::call(SymbolId method, std::span<const Value> arguments) {
  const int object = arguments[0].host_index();
  const std::string& name = runtime_.name_of(method);
  if (const auto field = host_->field_of_getter(object, name)) {
    if (arguments.size() > 1) fail("{}() takes no arguments.", name);
    return get(object, *field);
  }
  const Data data =
      transformed(arguments.subspan(1), [&](const Value& it) { return to_datum(runtime_, it); });
  runtime_.meter.charge(host_->work_of_call());
  const Datum result = host_->call(object, name, data);
  forget(object);
  return to_value(runtime_, result);
}

std::int64_t HostLink::length(const Value& pixels) const {
  const Host::GridSize size = host_->grid_size(pixels.host_index());
  return pixels.is(Type::Grid) ? size.rows : size.columns;
}

Value HostLink::item(const Value& pixels, std::int64_t index) const {
  if (pixels.is(Type::Grid)) return Value::grid_row(pixels.host_index(), index);
  return Value::boolean(host_->pixel(pixels.host_index(), pixels.row(), static_cast<int>(index)));
}

void HostLink::set_item(const Value& pixels, std::int64_t index, const Value& value) {
  if (pixels.is(Type::Grid)) return overwrite(item(pixels, index), value);
  if (!value.is_integral()) {
    fail("a pixel is True or False, but this is {}.", describe(runtime_, value));
  }
  const bool lit = value.as_int() != 0;
  if (item(pixels, index).same(Value::boolean(lit))) return;
  const Journal::PixelWrite write{pixels.host_index(), pixels.row(), static_cast<int>(index), lit};
  host_->set_pixel(write.object, write.row, write.column, lit);
  if (runtime_.journal != nullptr) runtime_.journal->pixels.push_back(write);
}

void HostLink::overwrite(const Value& pixels, const Value& source) {
  const Buffer<Value>& items = collect(runtime_, source).items;
  if (std::cmp_not_equal(items.size, length(pixels))) {
    fail("pixels cannot change size: this needs {} items, not {}.", length(pixels), items.size);
  }
  // Rows are copied first, since they may be this grid's own in another order.
  for (Value& row : items) {
    if (row.is(Type::GridRow)) row = Value::of(&collect(runtime_, row));
  }
  runtime_.charge(std::uint64_t{items.size} * pixel_write_work);
  for (std::uint32_t index = 0; index < items.size; ++index) set_item(pixels, index, items[index]);
}

void HostLink::forget_all() {
  for (Memory& memory : memories_) memory.known = 0;
}

void HostLink::mark_values() const {
  for (const Memory& memory : memories_) {
    for (std::uint32_t rest = memory.known; rest != 0; rest &= rest - 1) {
      runtime_.heap.mark(memory.values[std::countr_zero(rest)]);
    }
  }
}

}  // namespace hitbox::script
