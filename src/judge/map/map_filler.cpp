#include "judge/map/map_filler.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <future>
#include <thread>
#include <utility>

namespace hitbox::judge {
namespace {

constexpr unsigned most_map_threads = 8;
constexpr int most_map_cells_a_side = 2048;
/// For a whole map, a few seconds. Past it, the cells stay as coarse as they are.
constexpr script::Work map_work_limit = 4 * script::Limits{}.work;

}  // namespace

MapFiller::MapFiller(const lesson::Setup& setup, const MapRequest& request) {
  try {
    runner_.emplace(setup, request.body);
  } catch (const Error& fault) {
    error_ = fault;
  }
  const auto count = [](int asked) { return std::clamp(asked, 1, most_map_cells_a_side); };
  const scene::Scene lone_point{{scene::Body{}}};
  sampling_ = sample(runner_ ? setup.scene : lone_point, body(), request.area,
                     count(request.columns), count(request.rows));
  cells_.resize(sampling_.xs.size() * sampling_.ys.size());
  if (runner_ && !cells_.empty()) stride_ = std::bit_ceil<std::size_t>(std::max(columns(), rows()));
}

void MapFiller::advance(script::Work budget) {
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

void MapFiller::judge_cells(script::Work& budget) {
  while (!finished() && budget > 0) {
    if (!std::exchange(is_judging_, true))
      runner_->start({sampling_.xs[column_], sampling_.ys[row_]});
    const std::optional<MapCell> cell = runner_->advance(budget);
    if (!cell) return;
    is_judging_ = false;
    fill(*cell);
    move_on();
  }
}

void MapFiller::fill(MapCell cell) {
  const std::size_t width = std::min(stride_, sampling_.xs.size() - column_);
  for (std::size_t row = row_; row < std::min(row_ + stride_, sampling_.ys.size()); ++row) {
    std::fill_n(&cells_[row * sampling_.xs.size() + column_], width, cell);
  }
}

void MapFiller::move_on() {
  do {
    row_ += stride_;
    if (row_ < sampling_.ys.size()) continue;
    row_ = 0;
    column_ += stride_;
    if (column_ < sampling_.xs.size()) continue;
    column_ = 0;
    judged_ = cells_.size() / stride_ / stride_;
    stride_ /= 2;
  } while (stride_ > 0 && ((column_ | row_) & stride_) == 0);
}

void MapFiller::finish(const lesson::Setup& setup) {
  constexpr script::Work slice = 100'000;
  // Slow code goes on pass by pass, so that the map is even wherever its limit stops it.
  const auto is_known_to_be_quick = [&] {
    return is_fine_pass() && std::cmp_less(2 * work_ / judged_ * cells_.size(), map_work_limit);
  };
  while (!finished() && !is_known_to_be_quick()) advance(slice);
  if (!finished()) finish_in_parallel(setup);
}

/// Judges the column's cells that no complete pass has, and tells whether the budget was enough.
bool MapFiller::judge_column(CellRunner& runner, std::size_t column, script::Work& budget) {
  for (std::size_t row = 0; row < sampling_.ys.size(); ++row) {
    if (((column | row) & (2 * stride_ - 1)) == 0) continue;
    runner.start({sampling_.xs[column], sampling_.ys[row]});
    const std::optional<MapCell> cell = runner.advance(budget);
    if (!cell || budget <= 0) return false;
    cells_[row * sampling_.xs.size() + column] = *cell;
  }
  return true;
}

void MapFiller::finish_in_parallel(const lesson::Setup& setup) {
  const unsigned count = std::clamp(std::thread::hardware_concurrency(), 1U, most_map_threads);
  // In bands, so that two threads seldom write to one line of the cache.
  constexpr std::size_t band = 8;
  std::atomic<std::size_t> next_column = 0;
  const auto judge_bands = [&](const lesson::Setup& own) {
    // Made on a new thread, so that what it writes does not lie among what the others read.
    CellRunner runner(own, body());
    script::Work budget = map_work_limit - work_;
    for (std::size_t first = 0; (first = next_column.fetch_add(band)) < sampling_.xs.size();) {
      for (std::size_t column = first; column < std::min(first + band, sampling_.xs.size());
           ++column) {
        if (!judge_column(runner, column, budget)) return false;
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
      next_column = sampling_.xs.size();
    }
  }
  stride_ = 0;
}

}  // namespace hitbox::judge
