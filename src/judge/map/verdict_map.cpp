#include "judge/map/verdict_map.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <utility>

#include "base/items.hpp"
#include "base/words.hpp"
#include "judge/map/cell_runner.hpp"
#include "judge/map/thin_faults.hpp"

// The cells are filled in passes. Each judges every `stride`th cell that no earlier pass has, and
// copies it over the square of cells that it stands for.

namespace hitbox::judge {
namespace {

constexpr int most_map_cells_a_side = 2048;
/// For a whole map, a few seconds. Past it, the cells stay as coarse as they are.
constexpr Work map_work_limit = 4 * script::Limits{}.work;

std::vector<std::string> imported_texts(const lesson::Setup& setup) {
  try {
    return as_words(setup.program().modules().subspan(1), &script::syntax::Module::source);
  } catch (const Error& error) {
    return {error.what()};
  }
}

bool same_but_for_position(scene::Body a, scene::Body b) {
  geometry::move(a.shape, -geometry::position(a.shape));
  geometry::move(b.shape, -geometry::position(b.shape));
  return a == b;
}

}  // namespace

std::string_view label_of(MapAnswer answer) {
  constexpr std::array labels{"not known", "miss", "hit",    "hits several", "left",
                              "right",     "top",  "bottom", "other",        "error"};
  return labels.at(std::to_underlying(answer));
}

VerdictMap::VerdictMap(const lesson::Setup& setup, const MapRequest& request)
    : setup_(setup), request_(request), imports_(imported_texts(setup)) {
  try {
    runner_ = std::make_unique<CellRunner>(setup, request.body);
    body_ = runner_->body();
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

VerdictMap::VerdictMap(VerdictMap&&) noexcept = default;
VerdictMap& VerdictMap::operator=(VerdictMap&&) noexcept = default;
VerdictMap::~VerdictMap() = default;

bool VerdictMap::suits(const lesson::Setup& setup, const MapRequest& request) const {
  const lesson::Setup& own = setup_;
  const std::vector<scene::Body>& bodies = setup.scene.bodies;
  if (request != request_ || setup.lesson != own.lesson || setup.rule_id != own.rule_id ||
      setup.function() != own.function() || setup.code().text != own.code().text ||
      setup.scene.state != own.scene.state || bodies.size() != own.scene.bodies.size()) {
    return false;
  }
  for (std::size_t index = 0; index < bodies.size(); ++index) {
    const scene::Body& known = own.scene.bodies[index];
    if (bodies[index] != known &&
        (index != body() || !same_but_for_position(bodies[index], known))) {
      return false;
    }
  }
  return imported_texts(setup) == imports_;
}

std::vector<MapAnswer> VerdictMap::answers() const {
  unsigned seen = 0;
  for (const MapCell cell : cells()) seen |= 1U << std::to_underlying(cell.answer);
  std::vector<MapAnswer> found;
  for (seen &= ~1U; seen != 0; seen &= seen - 1) {
    found.push_back(static_cast<MapAnswer>(std::countr_zero(seen)));
  }
  return found;
}

bool VerdictMap::advance(Work budget) {
  if (finished()) return true;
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
  if (finished()) faults_ = faults_among(cells_, sampling_);
  return finished();
}

void VerdictMap::judge_cells(Work& budget) {
  while (!finished() && budget > 0) {
    if (!std::exchange(is_judging_, true))
      runner_->start({sampling_.xs[column_], sampling_.ys[row_]});
    if (!runner_->advance(budget)) return;
    is_judging_ = false;
    fill(runner_->take());
    move_on();
  }
}

void VerdictMap::fill(MapCell cell) {
  const std::size_t width = std::min(stride_, sampling_.xs.size() - column_);
  for (std::size_t row = row_; row < std::min(row_ + stride_, sampling_.ys.size()); ++row) {
    std::fill_n(&cells_[row * sampling_.xs.size() + column_], width, cell);
  }
}

void VerdictMap::move_on() {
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

Job<Done> VerdictMap::complete(platform::Threads threads) {
  constexpr Work slice = 100'000;
  constexpr std::size_t fair_sample = 2'000;
  // Slow code goes on pass by pass, so that the map is even wherever its limit stops it.
  const auto is_known_to_be_quick = [&] {
    return judged_ >= fair_sample &&
           std::cmp_less(2 * work_ / judged_ * cells_.size(), map_work_limit);
  };
  while (!finished() && (threads.count == 0 || !is_known_to_be_quick())) {
    co_await Spend{slice};
    advance(slice);
  }
  try {
    if (!finished()) co_await complete_on_threads(threads);
  } catch (const Error& limit) {
    error_ = limit;
  }
  stride_ = 0;
  faults_ = faults_among(cells_, sampling_);
  co_return {};
}

// The threads meet after each round of work, so that the job can be cancelled there.
Job<Done> VerdictMap::complete_on_threads(const platform::Threads& threads) {
  constexpr Work round = 20'000'000;
  std::atomic<std::size_t> next_column = 0;
  std::vector<Job<Done>> shares;
  while (std::ssize(shares) < threads.count) shares.push_back(judge_columns(setup_, next_column));
  for (; !shares.empty() && work_ <= map_work_limit; work_ += round) {
    co_await Spend{round};
    // The threads are joined as they are dropped, at the end of this statement.
    transformed(shares, [&](Job<Done>& share) {
      return threads.start([&share, budget = round]() mutable { share.advance(budget); });
    });
    for (Job<Done>& share : shares) {
      if (share.has_ended()) share.take();
    }
    std::erase_if(shares, std::mem_fn(&Job<Done>::has_ended));
  }
  is_coarse_ = !shares.empty();
  co_return {};
}

/// Judges the cells that no complete pass has, in the columns that no other thread has taken.
Job<Done> VerdictMap::judge_columns(lesson::Setup setup, std::atomic<std::size_t>& next_column) {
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
        cells_[row * width + column] = co_await *runner;
      }
    }
  }
  co_return {};
}

}  // namespace hitbox::judge
