#pragma once

#include <vector>

#include "base/assert.hpp"
#include "diagram/marks.hpp"
#include "diagram/stage.hpp"

namespace hitbox::diagram {

/// Labels are placed in this order, so an earlier one never moves for a later one.
enum class Rank { Index, Name, Measure, Current, Extra };

/// A label that wants a place on the stage.
struct LabelRequest {
  Pill pill;
  Rect subject;  ///< What it speaks of. A label that ends up far from it gets a line to it.
  std::vector<Vec2> spots;  ///< Centres to try, best first, before searching outwards.
  Rank rank = Rank::Measure;
  bool optional = false;  ///< It is dropped when none of its spots is free.
  Focus focus;
  std::optional<Rect> may_cover;  ///< The body that this label is meant to lie on.
  std::string owner;  ///< The part of the figure that it belongs to, if not one of its own.
};

/// Centres that put something of `size` just outside `rect`: above, below, right and left.
std::vector<Vec2> spots_around(const Rect& rect, Vec2 size, double gap);

/// Places labels so that none covers another or leaves the bounds. It is the greedy method for
/// labelling maps (see Christensen, Marks and Shieber, "An Empirical Study of Algorithms for
/// Point-Feature Label Placement", 1995): in order of rank, each takes the best of its spots that
/// is still free, or else searches outwards in rings. The result depends only on the requests, and
/// a label slides along the edge rather than jump, so labels do not jitter.
class LabelPlacer {
 public:
  explicit LabelPlacer(const Rect& bounds) : bounds_(bounds) {}

  void request(LabelRequest label) {
    HITBOX_ASSERT(!label.spots.empty());
    requests_.push_back(std::move(label));
  }
  /// Labels keep off this area where they can.
  void avoid(const Rect& area) { avoided_.push_back(area); }
  void avoid_line(Vec2 from, Vec2 to);
  /// Labels always keep off this area.
  void reserve(const Rect& area) { taken_.push_back(area); }

  /// Draws the labels, and adds them to the stage's labels and targets.
  void place_all(Stage& stage, const Style& style);

 private:
  std::optional<Rect> find_place(const LabelRequest& label) const;
  std::optional<Rect> free_place(const LabelRequest& label, Vec2 center, Vec2 size,
                                 bool fussy) const;
  bool covers_something(const LabelRequest& label, const Rect& place) const;
  std::optional<Rect> search(const LabelRequest& label, int rings, bool fussy) const;

  Rect bounds_;
  std::vector<LabelRequest> requests_;
  std::vector<Rect> avoided_;
  std::vector<Rect> taken_;
};

}  // namespace hitbox::diagram
