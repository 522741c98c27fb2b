#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "script/trace.hpp"

namespace hitbox::script {

/// The past of a row of cells: a frame's variables, the globals, or a collection's items. It keeps
/// checkpoints, so that the time to read the row depends on its size and not on its age.
class History {
 public:
  /// As a cell: the row now has `value` cells.
  static constexpr std::uint32_t resized = ~0U;
  struct Edit {
    std::uint32_t step;  ///< The first at which it has happened.
    std::uint32_t cell;  ///< The row grows to hold it.
    OriginId value;
  };

  /// Edits come in order of step.
  void add(const Edit& edit);
  /// The latest.
  std::size_t size() const { return size_; }

  std::span<const Edit> edits_until(std::size_t step) const;
  std::vector<OriginId> cells_at(std::size_t step) const {
    return cells_after(edits_until(step).size());
  }

  std::uint32_t layout = 0;  ///< For an object, an index into `Recording::layouts`.

 private:
  struct Checkpoint {
    std::size_t edit_count = 0;
    std::vector<OriginId> cells;
  };

  std::vector<OriginId> cells_after(std::size_t edit_count) const;

  std::uint32_t size_ = 0;
  std::vector<Edit> edits_;
  std::vector<Checkpoint> checkpoints_;
};

}  // namespace hitbox::script
