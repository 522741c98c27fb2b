#pragma once

#include <cstdint>
#include <deque>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "script/runtime/value.hpp"
#include "script/trace.hpp"
#include "script/tracing/history.hpp"

namespace hitbox::script {

/// A value and how it was made, in 24 bytes.
struct OriginRecord {
  /// As in a `Value`; but for a collection or an object, an index into `Recording::histories`, and
  /// for a string or anything else that is kept as text, into `Recording::texts`.
  std::uint64_t bits = 0;
  syntax::NodeId node = syntax::no_node;
  /// What these are depends on the operation:
  ///   Field: the object's origin, and the field.      Item: the whole's origin, and the index.
  ///   Row: the row's origin, and the object.          Pixel: the `Row`, and the column's origin.
  ///   Unary and Binary: the operands.
  ///   Comparison: the two operands; or for a chain, as for Counter.
  ///   Counter and Builtin: an index into `Recording::operands`, and any name's text.
  std::uint32_t first = 0;
  std::uint32_t second = 0;
  ModuleId module = main_module;
  Type type : 8 = Type::None;
  Operation operation = Operation::Given;

  std::size_t index() const { return static_cast<std::size_t>(bits); }
};

struct FrameRecord : Frame {
  static constexpr std::size_t unended = ~std::size_t{0};  ///< As its `last_step`.

  History variables;
};

/// The names of a class and of its objects' cells.
struct Layout {
  SymbolId name = 0;
  std::vector<SymbolId> fields;
};

/// What a `Trace` reads. A dict has two cells for each pair, and a removed item has no origin.
struct Recording {
  explicit Recording(Program traced) : program(std::move(traced)) {}

  std::vector<OriginId> operand_list(std::uint32_t index) const {
    const auto list = operands.begin() + index;
    return {list + 1, list + 1 + *list};
  }
  std::vector<OriginId> compared(const OriginRecord& comparison) const {
    if (comparison.second == no_origin) return operand_list(comparison.first);
    return {comparison.first, comparison.second};
  }

  Program program;
  std::vector<Step> steps;
  std::deque<FrameRecord> frames;
  std::deque<OriginRecord> origins{OriginRecord{}};
  std::deque<OriginId> operands{0};  ///< Lists, each of which starts with its length.
  std::deque<History> histories{History{}};
  History globals;
  std::vector<Layout> layouts;
  std::deque<std::string> texts{""};
  std::vector<Change> changes;
  bool truncated = false;

  mutable std::once_flag grouping;
  mutable std::vector<StepGroup> groups;
};

}  // namespace hitbox::script
