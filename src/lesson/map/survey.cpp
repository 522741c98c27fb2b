#include "lesson/map/survey.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <future>
#include <thread>
#include <utility>

namespace hitbox::lesson {
namespace {

constexpr unsigned most_map_threads = 8;
constexpr int most_map_cells_a_side = 2048;
/// For a whole map, a few seconds. Past it, the cells stay as coarse as they are.
constexpr script::Work map_work_limit = 4 * script::Limits{}.work;
/// Positions are multiples of this, so that rounding never sets code and geometry at odds.
constexpr double position_grain = 1.0 / 256;

/// A map's cells along one axis.
struct MapAxis {
  double start = 0;
  double length = 0;
  int count = 0;

  /// Cells of a whole size, each centred on a place where a sprite of this size can be centred.
  MapAxis on_whole_pixels(double sprite_size) const {
    const double cell = std::max(1.0, std::ceil(length / count));
    const double shift = (sprite_size - cell) / 2;
    const double first = std::floor(start - shift) + shift;
    const int cells = static_cast<int>(std::ceil((start + length - first) / cell));
    return {first, cells * cell, cells};
  }

  /// For each cell, the position of a body whose centre is `offset` from its position.
  std::vector<double> positions(double offset) const {
    std::vector<double> found(count);
    for (int cell = 0; cell < count; ++cell) {
      const double exact = start + (cell + 0.5) * length / count - offset;
      found[cell] = std::round(exact / position_grain) * position_grain;
    }
    return found;
  }
};

}  // namespace

Survey::Survey(const Setup& setup, const MapRequest& request) {
  try {
    judge_.emplace(setup, request.body);
  } catch (const Error& fault) {
    error_ = fault;
  }
  lay_out(setup.scene, request);
  if (judge_ && !cells_.empty()) stride_ = std::bit_ceil(std::max(xs_.size(), ys_.size()));
}

void Survey::lay_out(const scene::Scene& scene, const MapRequest& request) {
  const Rect& asked = request.area;
  MapAxis across{asked.x, asked.w, std::clamp(request.columns, 1, most_map_cells_a_side)};
  MapAxis down{asked.y, asked.h, std::clamp(request.rows, 1, most_map_cells_a_side)};
  const geometry::Shape shape = judge_ ? scene.bodies[body()].shape : geometry::Shape();
  const Rect box = geometry::bounds(shape);
  if (std::holds_alternative<geometry::Sprite>(shape)) {
    across = across.on_whole_pixels(box.w);
    down = down.on_whole_pixels(box.h);
  }
  const Vec2 offset = box.center() - geometry::position(shape);
  area_ = {across.start, down.start, across.length, down.length};
  xs_ = across.positions(offset.x);
  ys_ = down.positions(offset.y);
  cells_.resize(xs_.size() * ys_.size());
}

void Survey::advance(script::Work budget) {
  const script::Work given = budget;
  try {
    judge_cells(budget);
  } catch (const Error& limit) {
    error_ = limit;
    stride_ = 0;
  }
  work_ += given - budget;
  if (!finished() && work_ > map_work_limit) {
    is_coarse_ = true;
    stride_ = 0;
  }
}

void Survey::judge_cells(script::Work& budget) {
  while (!finished() && budget > 0) {
    if (!std::exchange(is_judging_, true)) judge_->start({xs_[column_], ys_[row_]});
    const std::optional<MapCell> cell = judge_->advance(budget);
    if (!cell) return;
    is_judging_ = false;
    fill(*cell);
    move_on();
  }
}

void Survey::fill(MapCell cell) {
  const std::size_t width = std::min(stride_, xs_.size() - column_);
  for (std::size_t row = row_; row < std::min(row_ + stride_, ys_.size()); ++row) {
    std::fill_n(&cells_[row * xs_.size() + column_], width, cell);
  }
}

void Survey::move_on() {
  do {
    row_ += stride_;
    if (row_ < ys_.size()) continue;
    row_ = 0;
    column_ += stride_;
    if (column_ < xs_.size()) continue;
    column_ = 0;
    judged_ = cells_.size() / stride_ / stride_;
    stride_ /= 2;
    if (is_fine_pass()) judge_->rely_on(*judge_);
  } while (stride_ > 0 && ((column_ | row_) & stride_) == 0);
}

void Survey::finish(const Setup& setup) {
  constexpr script::Work slice = 100'000;
  // Slow code goes on pass by pass, so that the map is even wherever its limit stops it.
  const auto is_known_to_be_quick = [&] {
    return is_fine_pass() && std::cmp_less(2 * work_ / judged_ * cells_.size(), map_work_limit);
  };
  while (!finished() && !is_known_to_be_quick()) advance(slice);
  if (!finished()) finish_in_parallel(setup);
}

/// Judges the column's cells that no complete pass has, and tells whether the budget was enough.
bool Survey::judge_column(PositionJudge& judge, std::size_t column, script::Work& budget) {
  for (std::size_t row = 0; row < ys_.size(); ++row) {
    if (((column | row) & (2 * stride_ - 1)) == 0) continue;
    judge.start({xs_[column], ys_[row]});
    const std::optional<MapCell> cell = judge.advance(budget);
    if (!cell || budget <= 0) return false;
    cells_[row * xs_.size() + column] = *cell;
  }
  return true;
}

void Survey::finish_in_parallel(const Setup& setup) {
  const unsigned count = std::clamp(std::thread::hardware_concurrency(), 1U, most_map_threads);
  // In bands, so that two threads seldom write to one line of the cache.
  constexpr std::size_t band = 8;
  std::atomic<std::size_t> next_column = 0;
  const auto judge_bands = [&](const Setup& own) {
    // Made on a new thread, so that what it writes does not lie among what the others read.
    PositionJudge judge(own, body());
    judge.rely_on(*judge_);
    script::Work budget = map_work_limit - work_;
    for (std::size_t first = 0; (first = next_column.fetch_add(band)) < xs_.size();) {
      for (std::size_t column = first; column < std::min(first + band, xs_.size()); ++column) {
        if (!judge_column(judge, column, budget)) return false;
      }
    }
    return true;
  };
  std::vector<std::future<bool>> workers;
  workers.reserve(count);
  while (workers.size() < count) workers.push_back(std::async(judge_bands, setup));
  for (std::future<bool>& worker : workers) {
    try {
      if (!worker.get()) is_coarse_ = true;
    } catch (const Error& limit) {
      error_ = limit;
      next_column = xs_.size();
    }
  }
  stride_ = 0;
}

}  // namespace hitbox::lesson
