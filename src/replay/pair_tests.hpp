#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "replay/frame_trace.hpp"

namespace hitbox::replay {

/// Two of a `FrameTrace`'s actors.
using ActorPair = std::array<std::uint32_t, 2>;

/// A run of comparisons that asks whether two shapes hit, and what it found.
struct PairTest {
  enum class Answer : std::uint8_t {
    Partial,  ///< Nothing that it compared is apart, but it did not look at both axes.
    Miss,
    Hit,
  };

  Answer answer = Answer::Partial;
  std::vector<std::size_t> steps;  ///< Indexes in the trace.
  std::size_t deciding = 0;        ///< One of those.
  /// What the deciding one is about. Nothing for a distance, or for pixels.
  std::optional<reading::Axis> axis;
  bool by_pixels = false;  ///< Their boxes overlap, and a mask decided.
  /// It has the form of a collision test, as steering towards a thing does not.
  bool is_thorough = false;
  /// A hit would be a miss if they were far apart, in any direction; or a miss would be a hit if
  /// one were on top of the other.
  bool is_about_touching = false;
  Vec2 scroll;  ///< From the code's coordinates to the screen's.
  /// For each of the pair, the actors that the same numbers place: the parts of one thing.
  std::array<std::vector<std::uint32_t>, 2> parts;
};

/// Finds the comparisons that involve two shapes, and reads each by experiment: it is worked out
/// again from its origins with one shape put on top of the other, and then far off.
class PairTests {
 public:
  /// The trace must outlive it.
  explicit PairTests(const FrameTrace& traced);

  /// Each pair that is compared, with the lower actor first.
  std::vector<ActorPair> pairs() const;
  /// In order.
  std::vector<PairTest> of(ActorPair pair) const;
  /// The one that says most: a miss by pixels, else a hit, else the last thorough miss, else any.
  std::optional<PairTest> decisive(ActorPair pair) const;

 private:
  struct Comparison {
    std::size_t step = 0;
    std::vector<script::OriginId> coordinates;  ///< That went into it.
  };
  class Reader;

  void gather(script::OriginId id, std::size_t step, std::vector<script::OriginId>& found,
              int& allowance) const;

  const FrameTrace& traced_;
  std::vector<Comparison> comparisons_;
  std::map<ActorPair, std::vector<std::size_t>> by_pair_;  ///< Indexes into those.
};

}  // namespace hitbox::replay
