#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace hitbox::geometry {

/// A grid of lit and unlit pixels. Copies share their storage until one of them is written.
class Pixels {
 public:
  Pixels() = default;
  Pixels(int columns, int rows, bool lit = false);
  /// From rows of `#` (lit) and `.`, which must all be as long as the first.
  explicit Pixels(std::span<const std::string> rows);

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  bool has(int column, int row) const {
    return 0 <= column && column < columns_ && 0 <= row && row < rows_;
  }
  /// False outside the grid.
  bool lit(int column, int row) const {
    return has(column, row) && (*cells_)[index(column, row)] != 0;
  }
  /// The pixel must be inside the grid.
  void set(int column, int row, bool lit);

  int lit_count() const;
  /// Row after row, 1 for lit and 0 for unlit.
  std::span<const std::uint8_t> cells() const;
  /// As rows of `#` and `.`.
  std::vector<std::string> text() const;

  friend bool operator==(const Pixels& a, const Pixels& b);

 private:
  std::size_t index(int column, int row) const {
    return static_cast<std::size_t>(row) * columns_ + column;
  }

  int columns_ = 0;
  int rows_ = 0;
  std::shared_ptr<std::vector<std::uint8_t>> cells_;
};

}  // namespace hitbox::geometry
