#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "replay/frame.hpp"
#include "replay/tracker.hpp"

namespace hitbox::replay {

/// A frame that may hold a finding. Only its trace can tell whether the code compares the shapes.
struct Suspect {
  enum class Sign : std::uint8_t {
    Crossed,   ///< The pair changed sides.
    Trembled,  ///< They stayed overlapped while one turned back again and again.
    Sank,      ///< One came to lie deep in the other.
    Reacted,   ///< A line ran that had not in the frame before. There is no pair.
  };

  Sign sign{};
  std::size_t frame = 0;
  Pair pair{};
  std::uint64_t habit = 0;  ///< The same for suspects that are alike.
};

/// Whether the smaller lies mostly inside the larger.
bool lies_deep(const Rect& a, const Rect& b);

/// Watches untraced frames for what is worth tracing. A trace costs twenty frames, so a habit that
/// keeps proving innocent is looked at less and less often.
class Suspects {
 public:
  /// `stepped` is the process's.
  void watch(const Frame& frame, std::span<const std::uint8_t> stepped, const Tracker& tracker);
  void forget_after(std::size_t frame);

  /// Those of the next frame that has any, in no order; or none.
  std::vector<Suspect> take();
  /// Its habit is to be looked at every time.
  void convict(const Suspect& suspect) { habits_[suspect.habit].innocent = 0; }

 private:
  struct Motion {
    Rect bounds;
    Vec2 move;
    Vec2 heading;  ///< The last move along each axis that was not 0.
    std::size_t seen = 0;
    int age = 0;
    bool is_steady = false;  ///< It was not put somewhere else, as in wrapping round the screen.
    bool has_turned = false;
  };
  struct Overlap {
    std::size_t began = 0;  ///< A frame.
    std::size_t seen = 0;   ///< This and the next count frames that draw.
    std::size_t last_turn = 0;
    std::size_t turning_since = 0;  ///< A frame.
    int turns = 0;
    bool was_deep = false;
  };
  struct Habit {
    std::uint32_t innocent = 0;
  };
  struct Swept {
    Rect bounds;
    ShapeId shape;
    bool moves;
  };

  void follow(const device::Mark& mark, Vec2 screen);
  void watch_pair(ShapeId a, ShapeId b, std::size_t frame, const Tracker& tracker);
  void watch_lines(std::span<const std::uint8_t> stepped, std::size_t frame);
  void suspect(const Suspect& suspect);

  std::size_t drawn_ = 1;        ///< Counts the frames that have drawn any shape.
  std::vector<Motion> motions_;  ///< By shape.
  std::vector<Swept> swept_;
  std::map<Pair, Overlap> overlaps_;
  std::vector<std::uint8_t> stepped_;
  std::map<std::uint64_t, Habit> habits_;
  std::deque<Suspect> waiting_;
};

}  // namespace hitbox::replay
