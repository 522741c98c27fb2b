#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "script/host.hpp"
#include "script/runtime/value.hpp"

namespace hitbox::script {

struct Runtime;

/// An int if the number is whole, else a float.
inline Value whole_or_float(double number) {
  constexpr double largest_exact = 0x1p53;
  if (!(std::abs(number) <= largest_exact)) return Value::real(number);
  const auto whole = static_cast<std::int64_t>(number);
  return static_cast<double>(whole) == number ? Value::integer(whole) : Value::real(number);
}

/// A run's way to its `Host`. It remembers the fields that it has read.
class HostLink {
 public:
  HostLink(Runtime& runtime, Host* host, std::size_t symbol_count);

  Host* operator->() const { return host_; }

  /// The field, if it is remembered or is a number; else null. Never throws.
  [[gnu::always_inline]] const Value* quick_field(const Value& object, SymbolId symbol) {
    const auto index = static_cast<std::size_t>(object.bits);
    if (index >= memories_.size()) return nullptr;
    const unsigned field = steady_ids_[symbol];
    Memory& memory = memories_[index];
    if ((memory.known >> field & 1U) != 0) return &memory.values[field];
    return read_number(object.host_index(), field);
  }

  int field_id(int object, SymbolId symbol);
  Value get(int object, int field);
  void set(int object, int field, const Value& value);
  /// The object comes first among the arguments.
  Value call(SymbolId method, std::span<const Value> arguments);

  /// Of a grid or one of its rows.
  std::int64_t length(const Value& pixels) const;
  /// The index must be within the length.
  Value item(const Value& pixels, std::int64_t index) const;
  void set_item(const Value& pixels, std::int64_t index, const Value& value);
  /// Copies a list of the same length over a grid or a row.
  void overwrite(const Value& pixels, const Value& source);

  /// For when the host has changed by itself.
  void forget(int object, Host::FieldSet fields = Host::all_fields) {
    if (static_cast<std::size_t>(object) < memories_.size()) memories_[object].known &= ~fields;
  }
  void forget_all();
  Host::FieldSet remembered(int object) const {
    return static_cast<std::size_t>(object) < memories_.size() ? memories_[object].known : 0;
  }
  void mark_values() const;

 private:
  struct Memory {
    alignas(sizeof(Value)) Host::FieldSet known = 0;  ///< Aligned, to make the size a power of two.
    std::array<Value, Host::steady_fields> values;
  };

  const Value* read_number(int object, unsigned field);
  Value read(int object, int field);

  Runtime& runtime_;
  Host* host_;
  /// By symbol, and then by whether the object's index is below 0; -1 until asked for.
  std::vector<std::array<int, 2>> field_ids_;
  std::vector<std::uint8_t> steady_ids_;  ///< By symbol; or `steady_fields`, which is never known.
  std::vector<Memory> memories_;          ///< By object.
};

}  // namespace hitbox::script
