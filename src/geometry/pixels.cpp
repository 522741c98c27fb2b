#include "geometry/pixels.hpp"

#include <algorithm>

#include "base/assert.hpp"

namespace hitbox::geometry {

Pixels::Pixels(int columns, int rows, bool lit)
    : columns_(columns),
      rows_(rows),
      cells_(std::make_shared<std::vector<std::uint8_t>>(index(0, rows), lit)) {}

Pixels::Pixels(std::span<const std::string> rows)
    : Pixels(rows.empty() ? 0 : static_cast<int>(rows[0].size()), static_cast<int>(rows.size())) {
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      (*cells_)[index(column, row)] = rows[row].at(column) == '#';
    }
  }
}

void Pixels::set(int column, int row, bool lit) {
  HITBOX_ASSERT(has(column, row));
  if (this->lit(column, row) == lit) return;
  if (cells_.use_count() > 1) cells_ = std::make_shared<std::vector<std::uint8_t>>(*cells_);
  (*cells_)[index(column, row)] = lit;
}

int Pixels::lit_count() const { return static_cast<int>(std::ranges::count(cells(), 1)); }

std::span<const std::uint8_t> Pixels::cells() const {
  if (!cells_) return {};
  return *cells_;
}

std::vector<std::string> Pixels::text() const {
  std::vector<std::string> lines(rows_, std::string(columns_, '.'));
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      if (lit(column, row)) lines[row][column] = '#';
    }
  }
  return lines;
}

bool operator==(const Pixels& a, const Pixels& b) {
  return a.columns_ == b.columns_ &&
         (a.cells_ == b.cells_ || std::ranges::equal(a.cells(), b.cells()));
}

}  // namespace hitbox::geometry
