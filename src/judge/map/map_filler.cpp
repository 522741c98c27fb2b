#include "judge/map/map_filler.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>

namespace hitbox::judge {
namespace {

constexpr int most_map_cells_a_side = 2048;
/// For a whole map, a few seconds. Past it, the cells stay as coarse as they are.
constexpr Work map_work_limit = 4 * script::Limits{}.work;

struct AwaitedCell {
  CellRunner& runner;
  std::optional<MapCell> cell;

  bool advance(Work& budget) { return (cell = runner.advance(budget)).has_value(); }
  MapCell take() const { return *cell; }
};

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

void MapFiller::advance(Work budget) {
  const Work given = budget;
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

void MapFiller::judge_cells(Work& budget) {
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

Job<Done> MapFiller::complete(const lesson::Setup& setup, platform::Threads threads) {
  constexpr Work slice = 100'000;
  // Slow code goes on pass by pass, so that the map is even wherever its limit stops it.
  const auto is_known_to_be_quick = [&] {
    return is_fine_pass() && std::cmp_less(2 * work_ / judged_ * cells_.size(), map_work_limit);
  };
  while (!finished() && !(threads.count > 0 && is_known_to_be_quick())) {
    co_await Spend{slice};
    advance(slice);
  }
  try {
    if (!finished()) co_await complete_on_threads(setup, threads);
  } catch (const Error& limit) {
    error_ = limit;
  }
  stride_ = 0;
  co_return {};
}

// The threads meet after each round of work, so that the job can be cancelled there.
Job<Done> MapFiller::complete_on_threads(const lesson::Setup& setup,
                                         const platform::Threads& threads) {
  constexpr Work round = 20'000'000;
  std::atomic<std::size_t> next_column = 0;
  std::vector<Job<Done>> shares;
  while (std::ssize(shares) < threads.count) shares.push_back(judge_columns(setup, next_column));
  for (; !shares.empty() && work_ <= map_work_limit; work_ += round) {
    co_await Spend{round};
    std::vector<platform::Thread> running;
    running.reserve(shares.size());
    for (Job<Done>& share : shares) {
      running.push_back(threads.start([&share] {
        Work budget = round;
        share.advance(budget);
      }));
    }
    running.clear();
    for (Job<Done>& share : shares) {
      if (share.has_ended()) share.take();
    }
    std::erase_if(shares, std::mem_fn(&Job<Done>::has_ended));
  }
  is_coarse_ = !shares.empty();
  co_return {};
}

/// Judges the cells that no complete pass has, in the columns that no other thread has taken.
Job<Done> MapFiller::judge_columns(lesson::Setup setup, std::atomic<std::size_t>& next_column) {
  // In bands, so that two threads seldom write to one line of the cache.
  constexpr std::size_t band = 8;
  // Made on a new thread, so that what it writes does not lie among what the others read.
  const auto runner = std::make_unique<CellRunner>(setup, body());
  const std::size_t width = sampling_.xs.size();
  for (std::size_t first = 0; (first = next_column.fetch_add(band)) < width;) {
    for (std::size_t column = first; column < std::min(first + band, width); ++column) {
      for (std::size_t row = 0; row < sampling_.ys.size(); ++row) {
        if (((column | row) & (2 * stride_ - 1)) == 0) continue;
        runner->start({sampling_.xs[column], sampling_.ys[row]});
        cells_[row * width + column] = co_await AwaitedCell{*runner};
      }
    }
  }
  co_return {};
}

}  // namespace hitbox::judge
