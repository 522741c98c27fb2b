#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/plane.hpp"
#include "judge/map/sampling.hpp"
#include "lesson/setup.hpp"
#include "platform/jobs.hpp"
#include "script/outcome.hpp"

namespace hitbox::judge {

class CellRunner;

/// The kind of answer that code gives at one position.
enum class MapAnswer : std::uint8_t {
  Unknown,  ///< Not worked out yet.
  Miss,     ///< None, False, 0 or an empty list.
  Hit,      ///< True, a number or a list of one.
  Several,  ///< A list of more.
  Left,     ///< A side's name, alone or in a tuple.
  Right,
  Top,
  Bottom,
  Other,
  Failed,  ///< The code stops with an error there.
};

/// For a legend: "miss", "hit", "hits several", "left" and so on.
std::string_view label_of(MapAnswer answer);

struct MapCell {
  MapAnswer answer = MapAnswer::Unknown;
  /// Whether the judge finds a fault in a run there.
  bool differs = false;
  friend bool operator==(MapCell, MapCell) = default;
};

/// The shapes of what a map found wrong, as places of the body's centre.
struct MapFaults {
  bool has_areas = false;
  // Those too thin to be hatched.
  std::vector<geometry::Segment> lines;
  std::vector<Vec2> points;
};

struct MapRequest {
  Rect area;  ///< In the scene's units.
  int columns = 480;
  int rows = 270;
  /// The one that moves, as an index in the scene. If none, the function's first.
  std::optional<std::size_t> body;
  friend bool operator==(const MapRequest&, const MapRequest&) = default;
};

/// What a setup's code would answer with the centre of one body's bounds in each cell
/// of a grid. It starts coarse and is refined in slices. Use it on one thread at a time. Nothing
/// here throws: code that cannot run makes a map that is finished, with an error.
class VerdictMap {
 public:
  VerdictMap(const lesson::Setup& setup, const MapRequest& request);
  VerdictMap(VerdictMap&&) noexcept;
  VerdictMap& operator=(VerdictMap&&) noexcept;
  ~VerdictMap();

  /// Whether it is the map of these too. Dragging its own body does not change a map.
  bool suits(const lesson::Setup& setup, const MapRequest& request) const;

  /// Does about `budget` more work, and tells whether the map is finished.
  bool advance(Work budget);
  /// Does all that is left, on all of these threads.
  Job<Done> complete(platform::Threads threads = {});
  bool finished() const { return stride_ == 0; }

  /// The area asked for, with as many cells; except that a sprite's cells lie on whole pixels.
  const Rect& area() const { return sampling_.area; }
  int columns() const { return static_cast<int>(sampling_.xs.size()); }
  int rows() const { return static_cast<int>(sampling_.ys.size()); }
  /// Row after row. Until a cell is worked out, it is a copy of one near it.
  std::span<const MapCell> cells() const { return cells_; }
  /// The one place in a cell at which it is judged: see `sample`.
  Vec2 center_at(int column, int row) const { return sampling_.center_at(column, row); }
  std::size_t body() const { return body_; }

  /// The answers found so far, in order.
  std::vector<MapAnswer> answers() const;
  bool any_differs() const { return std::ranges::any_of(cells_, &MapCell::differs); }
  /// Empty until it is finished.
  const MapFaults& faults() const { return faults_; }
  /// Why it ended early, if it did. It ends at the first run that reaches a limit.
  const std::optional<Error>& error() const { return error_; }
  /// Whether it ended before the finest cells, since the code is too slow for them all.
  bool is_coarse() const { return is_coarse_; }

 private:
  void judge_cells(Work& budget);
  void fill(MapCell cell);
  void move_on();
  Job<Done> complete_on_threads(const platform::Threads& threads);
  Job<Done> judge_columns(lesson::Setup setup, std::atomic<std::size_t>& next_column);

  lesson::Setup setup_;
  MapRequest request_;
  std::vector<std::string> imports_;    ///< The code that the setup's imports.
  std::unique_ptr<CellRunner> runner_;  ///< Null if the code cannot run.
  std::size_t body_ = 0;
  Sampling sampling_;
  std::vector<MapCell> cells_;
  MapFaults faults_;
  std::optional<Error> error_;
  bool is_coarse_ = false;

  std::size_t stride_ = 0;  ///< 0 once it has ended.
  std::size_t column_ = 0;
  std::size_t row_ = 0;
  std::size_t judged_ = 0;  ///< In passes that are complete.
  bool is_judging_ = false;
  Work work_ = 0;
};

}  // namespace hitbox::judge
