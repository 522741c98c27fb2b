#pragma once

#include <cstddef>
#include <limits>

#include "judge/run.hpp"

/// Ways of moving through a trace. A position is a count of steps done, as in `lesson::Moment`.
namespace hitbox::app {

enum class Leap {
  First,
  Back,
  Forward,
  Last,
  Over,
  Out,
  NextTurn,
  NextChange,
  NextKey,
  PreviousKey
};

/// Whether there is any way to go, in a trace of `count` steps.
inline bool can_leap(std::size_t position, std::size_t count, Leap leap) {
  return leap == Leap::First || leap == Leap::Back || leap == Leap::PreviousKey ? position > 0
                                                                                : position < count;
}
/// Where a leap from `position` lands: at the end, if there is nothing of the kind ahead. The run
/// must have a trace.
std::size_t leap_from(const judge::Run& run, std::size_t position, Leap leap);

/// A position described by its place in the code, so that another run can be shown at the same one.
class Bookmark {
 public:
  /// The end of any run.
  Bookmark() = default;
  Bookmark(const script::Trace& trace, std::size_t position);
  /// So many steps into any run.
  explicit Bookmark(std::size_t position) : position_(position) {}

  /// The same visit to the same code; failing that, its last visit; failing that, the same
  /// count of steps.
  std::size_t position_in(const script::Trace& trace) const;

 private:
  script::Step step_;
  std::size_t visit_ = 0;  ///< From 1; 0 if it is at no step.
  std::size_t position_ = std::numeric_limits<std::size_t>::max();
};

}  // namespace hitbox::app
