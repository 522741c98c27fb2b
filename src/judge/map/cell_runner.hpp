#pragma once

#include <cstddef>
#include <optional>

#include "judge/judge.hpp"
#include "judge/map/plateau_memo.hpp"
#include "judge/map/verdict_map.hpp"

namespace hitbox::judge {

/// Has a setup's code judged again and again, with one body in different places. It leaves out only
/// work whose outcome is certain.
class CellRunner {
 public:
  /// Throws `Error` if the code does not compile or the scene does not fit it.
  CellRunner(const lesson::Setup& setup, std::optional<std::size_t> body);

  std::size_t body() const { return body_; }

  /// `position` is for `geometry::position`. It is quickest to go down columns: most code that
  /// finds a gap across never looks at y, and then one run serves for all that is far from other
  /// bodies.
  void start(Vec2 position);
  /// Throws `Error` if the code reaches a limit.
  bool advance(Work& budget);
  MapCell take() const { return cell_; }

 private:
  CellRunner(const lesson::Setup& setup, std::optional<std::size_t> body, const Routine& code);

  std::size_t body_;
  Judge judge_;
  PlateauMemo memo_;
  /// With the body's position outside this, it cannot meet another, so geometry has one answer.
  Rect near_;
  lesson::Truth far_truth_;

  Vec2 position_;
  bool is_far_ = false;
  bool is_judging_ = false;
  bool serves_column_ =
      false;  ///< Whether the last cell is that of all the far ones in its column.
  MapCell cell_;
};

}  // namespace hitbox::judge
