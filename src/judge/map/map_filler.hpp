#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "judge/map/cell_runner.hpp"
#include "judge/map/sampling.hpp"
#include "judge/map/verdict_map.hpp"

namespace hitbox::judge {

/// Fills the cells of a `VerdictMap`, in passes. Each judges every `stride`th cell that no earlier
/// pass has, and copies it over the square of cells that it stands for.
class MapFiller {
 public:
  MapFiller(const lesson::Setup& setup, const MapRequest& request);

  void advance(Work budget);
  /// The setup is the one that it was made from.
  Job<Done> complete(const lesson::Setup& setup, platform::Threads threads);

  bool finished() const { return stride_ == 0; }
  bool is_coarse() const { return is_coarse_; }
  const std::optional<Error>& error() const { return error_; }
  std::size_t body() const { return runner_ ? runner_->body() : 0; }
  const Sampling& sampling() const { return sampling_; }
  int columns() const { return static_cast<int>(sampling_.xs.size()); }
  int rows() const { return static_cast<int>(sampling_.ys.size()); }
  std::span<const MapCell> cells() const { return cells_; }

 private:
  bool is_fine_pass() const { return judged_ >= cells_for_a_fair_sample; }

  void judge_cells(Work& budget);
  void fill(MapCell cell);
  void move_on();
  Job<Done> complete_on_threads(const lesson::Setup& setup, const platform::Threads& threads);
  Job<Done> judge_columns(lesson::Setup setup, std::atomic<std::size_t>& next_column);

  static constexpr std::size_t cells_for_a_fair_sample = 2'000;

  std::optional<CellRunner> runner_;
  std::optional<Error> error_;
  bool is_coarse_ = false;

  Sampling sampling_;
  std::vector<MapCell> cells_;

  std::size_t stride_ = 0;  ///< 0 once it has ended.
  std::size_t column_ = 0;
  std::size_t row_ = 0;
  std::size_t judged_ = 0;  ///< In passes that are complete.
  bool is_judging_ = false;
  Work work_ = 0;
};

}  // namespace hitbox::judge
