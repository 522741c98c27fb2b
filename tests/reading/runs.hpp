#pragma once

#include <limits>
#include <string>
#include <vector>

#include "judge/run.hpp"
#include "reading/moment.hpp"

namespace hitbox::test {

/// A lesson's own scene with some settings, run under one of its rules or under other code.
struct Trial {
  std::string lesson;
  std::vector<std::string> settings;
  std::string rule;
  std::string code;

  std::shared_ptr<const judge::Run> run() const {
    lesson::Request request{.lesson = lesson, .settings = settings};
    if (!rule.empty()) request.rule = rule;
    lesson::Setup setup = lesson::open_request(lesson::Course(), request).setup;
    if (!code.empty()) setup.edited = lesson::Source{"mine.py", code};
    return judge::finished_run(std::move(setup));
  }
  reading::Moment at(std::size_t step) const { return {run(), step}; }
  reading::Moment at_end() const { return at(std::numeric_limits<std::size_t>::max()); }
};

/// The ball is 4 deep from the left, 50 from the right, 25 from the top and 7 from the bottom.
inline Trial ball_in_brick(std::string code = {}) {
  return {"bounce-side",
          {"ball.x=12", "ball.y=27", "ball.w=12", "ball.h=12", "ball.vx=6", "ball.vy=-6",
           "brick.x=20", "brick.y=14", "brick.w=42", "brick.h=20"},
          {},
          std::move(code)};
}

}  // namespace hitbox::test
