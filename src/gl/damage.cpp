#include "gl/damage.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <string_view>
#include <utility>

namespace hitbox::gl {
namespace {

constexpr double tile_side = 32;
/// Drawing a few unchanged tiles costs less than another rectangle does.
constexpr int widest_gap = 2;

int tile_at(double position) { return static_cast<int>(position / tile_side); }
int tiles_up_to(double position) { return static_cast<int>(std::ceil(position / tile_side)); }

/// Adds a part of a row of tiles, to the rectangle above it if that is just as wide.
void add_run(std::vector<Rect>& areas, const Rect& run) {
  const auto above = std::ranges::find_if(areas, [&](const Rect& area) {
    return area.bottom() == run.y && area.x == run.x && area.w == run.w;
  });
  if (above == areas.end()) return areas.push_back(run);
  above->h += run.h;
}

}  // namespace

Look Look::with(std::span<const std::byte> bytes) const {
  const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  return with(std::uint64_t{std::hash<std::string_view>{}(text)});
}

void Damage::begin(Vec2 size) {
  if (std::exchange(size_, size) != size) forget();
  columns_ = tiles_up_to(size.x);
  rows_ = tiles_up_to(size.y);
  std::swap(tiles_, tiles_before_);
  tiles_.assign(static_cast<std::size_t>(columns_) * rows_, {});
}

void Damage::note(const Rect& area, Look look) {
  const Rect seen = area.clipped(Rect::between({}, size_));
  if (seen.w == 0 || seen.h == 0) return;
  const int right = std::min(tiles_up_to(seen.right()), columns_);
  const int bottom = std::min(tiles_up_to(seen.bottom()), rows_);
  for (int row = tile_at(seen.y); row < bottom; ++row) {
    for (int column = tile_at(seen.x); column < right; ++column) {
      Look& tile = tiles_[static_cast<std::size_t>(row) * columns_ + column];
      tile = tile.with(look);
    }
  }
}

bool Damage::has_changed(int column, int row) const {
  const std::size_t index = static_cast<std::size_t>(row) * columns_ + column;
  return tiles_before_.empty() || tiles_[index] != tiles_before_[index];
}

std::vector<Rect> Damage::changed() const {
  std::vector<Rect> areas;
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      if (!has_changed(column, row)) continue;
      const int first = column;
      for (int next = first + 1; next < columns_ && next <= column + widest_gap + 1; ++next) {
        if (has_changed(next, row)) column = next;
      }
      const Rect run = Rect::between(Vec2{1.0 * first, 1.0 * row} * tile_side,
                                     Vec2{column + 1.0, row + 1.0} * tile_side);
      add_run(areas, run.clipped(Rect::between({}, size_)));
    }
  }
  return areas;
}

}  // namespace hitbox::gl
