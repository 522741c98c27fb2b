#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "diagram/camera.hpp"
#include "diagram/focus.hpp"
#include "diagram/theme.hpp"
#include "reading/snapshot.hpp"

namespace hitbox::judge {
class VerdictMap;
}

namespace hitbox::diagram {

/// Something on the stage that can be dragged.
struct Handle {
  enum class Kind {
    Body,
    Resize,    ///< A box's corner or edge, told by `side`.
    Radius,    ///< On a circle's rim.
    Vertex,    ///< A polygon's point, or a segment's end (0 or 1), told by `vertex`.
    Rotate,    ///< Turns a polygon about `anchor`.
    Velocity,  ///< Dragged to the point p, it makes the velocity (p - anchor) / `gain`.
  };

  Kind kind = Kind::Body;
  std::size_t body = 0;
  Vec2 position;  ///< Where it is, in the scene's units.
  Vec2 side;      ///< -1 for left or top, 1 for right or bottom, 0 where that axis stays.
  std::size_t vertex = 0;
  Vec2 anchor;
  double gain = 1;  ///< Negative where the handle is the tail of the arrow.
};

struct StageOptions {
  Rect area;  ///< In the figure, for the verdict, the rulers and the plot.
  Rect view;  ///< See `Camera`, and `fitted_view`.
  Style style;
  Focus focus;
  /// It is outlined, and its handles are drawn.
  std::optional<std::size_t> selected;
  const judge::VerdictMap* map = nullptr;
  /// Kept free at the right of the verdict, for a button.
  double reserved_width = 0;
  /// Leaves out the verdict, the rulers and all text, for a small picture.
  bool thumbnail = false;
  /// A finger reaches further than a mouse, and takes only the handles that are drawn.
  bool by_finger = false;
  /// Lets a small stage give the plot more room: it may lose its rulers, and then the remark.
  bool compact = false;
  /// Where the first body moves, a time in its move: see `move_times`. Else the direction of a
  /// torch, in whole turns.
  std::optional<double> dial;
  /// Shows nothing outside a view that cuts through a body, though the area has room for more.
  bool crops = false;
  bool is_live = false;                          ///< Its dial can be dragged, and says so.
  const scene::PenStroke* wet_stroke = nullptr;  ///< One that is still being drawn.
};

/// Something on the stage that sets `StageOptions::dial` when it is dragged.
struct Dial {
  Rect area;
  std::function<double(Vec2)> value_at;
};

/// A piece of text on the stage.
struct Label {
  Rect area;
  std::string text;
};

struct Stage {
  figure::Figure figure;  ///< With no background, and as large as `area`'s far corner.
  Camera camera;          ///< Its area is the plot.
  std::vector<Target> targets;
  std::vector<Label> labels;
  std::optional<Dial> dial;
  Rect key;                ///< Empty if it has none.
  int dropped_labels = 0;  ///< Those that should have been drawn, but for which there was no room.
};

Stage draw_stage(const reading::Moment& moment, const StageOptions& options);

/// The camera that `draw_stage` will use.
Camera stage_camera(const reading::Givens& given, const StageOptions& options);

/// From when to when the first body's move can be watched, in moves. The run is at 0. Nothing if
/// the stage shows no move.
std::optional<std::pair<double, double>> move_times(const judge::Run& run);

/// The view that shows a run's bodies with room for their overlays: the page's own, if it has one
/// that holds them. It is the same at every step. A map needs room for the first body all round the
/// others.
Rect fitted_view(const reading::Givens& given, bool with_map = false);

/// What a press at `pointer` would grab. Handles have a larger reach than they are drawn.
std::optional<Handle> handle_at(const judge::Run& run, const StageOptions& options,
                                const Camera& camera, Vec2 pointer);

/// A body's colour, on the stage and in the code.
figure::Color body_color(const reading::Givens& given, std::size_t body, const Theme& colors);

}  // namespace hitbox::diagram
