#pragma once

#include <algorithm>

#include "judge/judge.hpp"

namespace hitbox::tasks {

/// What starting and judging one scene costs, besides running the code.
constexpr Work scene_cost = 2'000;

/// A judge at work, with a count of all that it has done, which gives up if the code is still
/// running at `limit`.
struct Metered {
  judge::Judge& judge;
  Work& spent;
  Work limit;
  bool has_ended = false;

  bool advance(Work& budget) {
    const Work given = judge.is_on_appeal() ? budget : std::min(budget, limit - spent);
    Work left = given;
    has_ended = judge.advance(left);
    spent += given - left;
    budget -= given - left;
    return has_ended || (spent >= limit && !judge.is_on_appeal());
  }
  bool take() const { return has_ended; }
};

}  // namespace hitbox::tasks
