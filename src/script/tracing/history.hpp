#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "script/trace.hpp"

namespace hitbox::script {

/// The past of a row of cells: a frame's variables, the globals, or a collection's items. It keeps
/// checkpoints, so that the time to read depends on how many cells are read, and not on the row's
/// age or length.
class History {
 public:
  /// As a cell: the row now has `value` cells.
  static constexpr std::uint32_t resized = ~0U;
  struct Edit {
    std::uint32_t step;  ///< The first at which it has happened.
    std::uint32_t cell;  ///< The row grows to hold it.
    OriginId value;
  };

  /// The first cells of the row, and how many it has in all.
  struct Front {
    std::vector<OriginId> cells;
    std::size_t size = 0;
  };

  /// Edits come in order of step.
  void add(const Edit& edit);
  /// The latest.
  std::size_t size() const { return size_; }

  std::span<const Edit> edits_until(std::size_t step) const;
  std::vector<OriginId> cells_at(std::size_t step) const { return front_at(step, all_cells).cells; }
  Front front_at(std::size_t step, std::size_t most_cells) const {
    return front_after(edits_until(step).size(), most_cells);
  }
  /// Whether a cell was ever emptied, as deleting from a dict or a set does.
  bool has_gaps() const { return has_gaps_; }

  std::uint32_t layout = 0;  ///< For an object, an index into `Recording::layouts`.

 private:
  static constexpr std::size_t all_cells = ~std::size_t{0};
  /// Most checkpoints of a long row keep only this many cells.
  static constexpr std::size_t front_cells = 2 * Trace::shown_items;

  struct Checkpoint {
    std::size_t edit_count = 0;
    Front front;
    std::size_t whole_count = 0;  ///< The `edit_count` of the latest that has every cell.
  };

  const Checkpoint& checkpoint_before(std::size_t edit_count) const;
  Front front_after(std::size_t edit_count, std::size_t most_cells) const;

  std::uint32_t size_ : 31 = 0;
  bool has_gaps_ : 1 = false;
  std::vector<Edit> edits_;
  std::vector<Checkpoint> checkpoints_;
};

}  // namespace hitbox::script
