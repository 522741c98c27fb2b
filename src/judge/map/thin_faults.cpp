#include "judge/map/thin_faults.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

// A wrong cell is part of an area if some block of 3 by 3 wrong cells holds it: the "opening" of
// mathematical morphology. Those left over are joined along rows and columns.

namespace hitbox::judge {
namespace {

class FaultGrid {
 public:
  FaultGrid(std::span<const MapCell> cells, const Sampling& sampling)
      : sampling_(sampling),
        columns_(static_cast<int>(sampling.xs.size())),
        rows_(static_cast<int>(sampling.ys.size())),
        kinds_(cells.size()) {
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      if (!cells[cell].differs) continue;
      kinds_[cell] = Kind::Thin;
      wrong_.push_back({static_cast<int>(cell % columns_), static_cast<int>(cell / columns_)});
    }
  }

  MapFaults faults() {
    MapFaults found;
    for (const Cell cell : wrong_) found.has_areas |= mark_block_round(cell);
    mark_tips();
    for (const Cell cell : wrong_) {
      if (!is_thin(cell)) continue;
      bool is_alone = true;
      for (const Cell way : {Cell{1, 0}, Cell{0, 1}}) {
        const bool follows = is_thin({cell.column - way.column, cell.row - way.row});
        const Cell last = follows ? cell : end_of_run(cell, way);
        if (last != cell) found.lines.push_back(geometry::Segment::between(at(cell), at(last)));
        is_alone = is_alone && !follows && last == cell;
      }
      if (is_alone) found.points.push_back(at(cell));
    }
    return found;
  }

 private:
  enum class Kind : std::uint8_t { Right, Thin, InArea };

  struct Cell {
    int column = 0;
    int row = 0;
    friend bool operator==(Cell, Cell) = default;
  };

  /// An area that the map's edge cuts off is taken to go on past it.
  Kind& nearest(int column, int row) {
    return kinds_[std::clamp(row, 0, rows_ - 1) * columns_ + std::clamp(column, 0, columns_ - 1)];
  }

  bool mark_block_round(Cell middle) {
    const auto of_block = [&](int index) -> Kind& {
      return nearest(middle.column + index % 3 - 1, middle.row + index / 3 - 1);
    };
    for (int index = 0; index < 9; ++index) {
      if (of_block(index) == Kind::Right) return false;
    }
    for (int index = 0; index < 9; ++index) of_block(index) = Kind::InArea;
    return true;
  }

  /// The sharp tip of an area is too narrow for a block, and is no fault of its own.
  void mark_tips() {
    constexpr int reach = 4;
    constexpr int side = 2 * reach + 1;
    std::vector<Cell> tips;
    for (const Cell cell : wrong_) {
      bool is_tip = false;
      for (int index = 0; is_thin(cell) && !is_tip && index < side * side; ++index) {
        is_tip = nearest(cell.column + index % side - reach, cell.row + index / side - reach) ==
                 Kind::InArea;
      }
      if (is_tip) tips.push_back(cell);
    }
    for (const Cell tip : tips) nearest(tip.column, tip.row) = Kind::InArea;
  }

  bool is_thin(Cell cell) const {
    return 0 <= cell.column && cell.column < columns_ && 0 <= cell.row && cell.row < rows_ &&
           kinds_[cell.row * columns_ + cell.column] == Kind::Thin;
  }

  Cell end_of_run(Cell cell, Cell way) const {
    while (is_thin({cell.column + way.column, cell.row + way.row})) {
      cell = {cell.column + way.column, cell.row + way.row};
    }
    return cell;
  }

  Vec2 at(Cell cell) const { return sampling_.center_at(cell.column, cell.row); }

  const Sampling& sampling_;
  int columns_;
  int rows_;
  std::vector<Kind> kinds_;
  std::vector<Cell> wrong_;
};

}  // namespace

MapFaults faults_among(std::span<const MapCell> cells, const Sampling& sampling) {
  return FaultGrid(cells, sampling).faults();
}

}  // namespace hitbox::judge
