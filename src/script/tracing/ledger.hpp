#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "script/runtime/runtime.hpp"
#include "script/tracing/recording.hpp"

namespace hitbox::script {

/// Writes values into a recording, and from then on follows the changes to their items.
class Ledger {
 public:
  Ledger(const Runtime& runtime, Recording& recording) : runtime_(runtime), recording_(recording) {}

  /// Gives the value a new origin, made as `how` says.
  [[gnu::always_inline]] OriginId stamp(Value& value, OriginRecord how) {
    value.origin = add(value, how);
    if (!unwritten_.empty()) write_unwritten();
    return value.origin;
  }
  /// Its origin, which is `Given` if it had none.
  OriginId origin_of(Value& value) {
    return value.origin != no_origin ? value.origin : stamp_given(value);
  }
  /// The origin of a tuple of these, which the run itself did not make.
  OriginId tuple_of(std::span<Value> items, Site site);
  std::uint32_t operand_list(std::span<const OriginId> operands);
  /// The index of a text that lasts as long as the program.
  std::uint32_t lasting_text(std::string_view text);

  void write(History& history, std::size_t cell, OriginId value);
  /// Catches up with a change to a collection or an object.
  void follow(const Journal::Edit& edit);

  /// Counts other memory that the recording has taken.
  void count(std::size_t bytes) { bytes_ += bytes; }
  bool is_full() const { return bytes_ > runtime_.limits.memory / 4 * 3; }

 private:
  struct Unwritten {
    Object* object;
    OriginId origin;
  };

  OriginId stamp_given(Value& value);

  [[gnu::always_inline]] OriginId add(const Value& value, OriginRecord how) {
    how.type = value.type;
    how.bits = value.type <= Type::Host ? value.bits : payload_of(value);
    return append(how);
  }
  [[gnu::always_inline]] OriginId append(const OriginRecord& record) {
    // Field by field, for the same reason as `copy_value`.
    recording_.origins.emplace_back(record.bits, record.node, record.first, record.second,
                                    record.module, record.type, record.operation);
    count(sizeof(OriginRecord));
    return next_origin_++;
  }
  std::uint64_t payload_of(const Value& value);
  std::uint32_t add_text(std::string text);
  void write_items(const Journal::Edit& edit, OriginId whole);
  void write_unwritten();
  void note_layout(const Instance& instance, History& history);

  const Runtime& runtime_;
  Recording& recording_;
  OriginId next_origin_ = no_origin + 1;
  std::size_t bytes_ = 0;
  std::vector<Unwritten> unwritten_;  ///< Newly met, with items yet to be written.
  std::unordered_map<const void*, std::uint32_t> lasting_texts_;
};

}  // namespace hitbox::script
