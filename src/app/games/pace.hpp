#pragma once

#include <algorithm>
#include <optional>

#include "app/workbench/live_run.hpp"

namespace hitbox::app {

/// Turns time into a game's frames. They are made when they are nearer to being due than not, so
/// that a display of the game's own rate gets exactly one each time, however its clock wobbles.
class Pace {
 public:
  enum class Frame { Made, Unfinished, Last };

  /// Calls `make(until)` for each frame that the time has earned, at `rate` a second. Gives how
  /// soon to call again, unless a frame was the last.
  std::optional<double> run(double seconds, double rate, Clock::duration time, const auto& make) {
    const auto until = Clock::now() + time;
    double credit = credit_ ? *credit_ + std::min(seconds, longest_tick) * rate : 1;
    while (credit >= 0.5 && Clock::now() < until) {
      const Frame frame = make(until);
      if (frame == Frame::Last) return std::nullopt;
      if (frame == Frame::Unfinished) break;
      --credit;
    }
    credit_ = std::min(credit, 1.0);
    return std::clamp((0.75 - credit) / rate, 0.0, longest_tick / 2);
  }

 private:
  /// A longer wait than this is a stall, which the game does not race to make up.
  static constexpr double longest_tick = 0.1;

  /// The part of a frame that time has earned. None until the clock has been read.
  std::optional<double> credit_;
};

}  // namespace hitbox::app
