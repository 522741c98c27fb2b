#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "judge/map/plateau.hpp"
#include "judge/map/verdict_map.hpp"
#include "judge/standard.hpp"
#include "lesson/arguments.hpp"
#include "scene/code/call.hpp"

namespace hitbox::judge {

/// Remembers a map's cells by plateau. Where the code and the model both go just as they did, and
/// geometry gives the same answer, the judge can only rule as it did.
class PlateauMemo {
 public:
  PlateauMemo(const Routine& code, const Standard& standard, const scene::Scene& scene,
              std::size_t body);

  std::optional<MapCell> recall(Vec2 position, Work& budget);
  /// Takes note of a cell that was judged with no need of a tie or of rounding.
  void learn(Vec2 position, MapCell cell, Work& budget);

 private:
  struct Known {
    Plateau plateau;
    std::optional<script::Datum> truth;
    MapCell cell;
  };

  std::optional<script::Datum> truth_at(Vec2 position);

  const lesson::TruthQuery* query_;
  std::size_t body_;
  double margin_;
  scene::Scene scene_;
  geometry::Shape at_origin_;
  std::vector<lesson::Argument> arguments_;
  std::vector<scene::Call>
      traced_;                ///< The code and the model; empty if either cannot be followed.
  std::vector<Known> known_;  ///< The last to be used comes first.
  int cells_to_pass_ = 0;     ///< Before the next try, after one that failed.
  int patience_ = 1;
};

}  // namespace hitbox::judge
