#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "app/workbench/live_map.hpp"
#include "diagram/stage.hpp"
#include "ui/panels/context.hpp"
#include "ui/panels/easing.hpp"

namespace hitbox::ui {

/// A stage that can be dragged on, zoomed and panned.
class StageView {
 public:
  explicit StageView(const char* name) : name_(name) {}

  /// Issues what the pointer does. It comes before anything is drawn, so that the frame in which
  /// a body moves shows the run that follows from it.
  void handle_pointer(Context& context, const reading::Moment& moment);
  /// `reserved_width` is left free at the right of the verdict.
  void draw(Context& context, const reading::Moment& moment, const Rect& area,
            const diagram::Style& style, double reserved_width = 0);
  /// Forgets the stage, in a frame that does not show it.
  void put_away() { shown_ = false; }

  /// Where a point of the scene is in the window.
  Vec2 to_window(Vec2 point) const { return corner_ + camera_.to_picture(point); }

 private:
  struct Grab {
    diagram::Handle handle;
    Vec2 from;  ///< Where it was pressed, in the scene.
    scene::Body body;
    scene::Body latest;
    double clearance = 0;  ///< How far it is to rise above a finger, in pixels.
  };
  struct Pan {
    bool moved = false;
    bool by_right_button = false;
    std::optional<std::size_t> body;  ///< Under the pointer, for the menu of a right click.
    Vec2 from;
  };
  struct Stroke {
    Vec2 from;
    bool lit;
  };

  void press(Context& context, const reading::Moment& moment, Vec2 at);
  void pull(Context& context, Vec2 at);
  void pull(Context& context, Grab& grab, Vec2 at);
  void release(Context& context);
  void pinch(Context& context);
  void ask_for_menu(Context& context, Vec2 at) const;
  void hover(Context& context, const reading::Moment& moment, Vec2 at);

  void keep_selected_in_sight(Context& context);
  const judge::VerdictMap* refined_map(const App& app, const reading::Moment& moment);

  const char* name_;
  bool shown_ = false;
  std::size_t visit_ = 0;
  Vec2 corner_;
  diagram::StageOptions options_;
  diagram::Camera camera_;
  app::LiveMap map_;
  Easing easing_;
  std::optional<diagram::Dial> dial_;
  /// The selected body and its bounds, as they last were with the hand at rest.
  std::optional<std::pair<std::size_t, Rect>> at_rest_;
  std::vector<diagram::Target> targets_;
  std::optional<std::size_t> selected_before_press_;
  /// The scene as a finger found it, and when, in case that finger turns out to be half of a pinch.
  std::optional<std::pair<scene::Scene, double>> before_touch_;
  std::variant<std::monostate, Grab, Pan, Stroke, diagram::Dial, scene::PenStroke> gesture_;
};

}  // namespace hitbox::ui
