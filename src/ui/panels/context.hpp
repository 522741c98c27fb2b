#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "app/commands/controller.hpp"
#include "diagram/focus.hpp"
#include "ui/widgets/controls.hpp"

namespace hitbox::ui {

using app::App;
using app::Do;

/// The id of a command's buttons and menu items.
std::string control_id(Do id);
/// Whether a command is on, if it is a switch.
std::optional<bool> switch_state(const app::Command& command, const App& app);

enum class Tab { Lesson, Code, Numbers, Game };

/// A panel's way to the app, and to what the other panels light.
class Context : public app::Controller {
 public:
  explicit Context(app::Controller controller) : Controller(std::move(controller)) {}

  /// Buttons that issue a command. They are greyed when it is not available, filled when it is a
  /// switch that is on, and have its title and key as their tooltip.
  void button(Do id, std::string_view text, ButtonStyle style = {});
  void button(Do id, Icon icon, ButtonStyle style = {});

  /// What the pointer is over, on the stage or in the code, for both to light.
  const diagram::Focus& focus() const { return focus_; }
  void hover(diagram::Focus focus) { hovered_ = std::move(focus); }
  void end_frame();

  /// The point of the scene that the body menu is about, and the body that was selected then.
  struct MenuSpot {
    Vec2 point;
    std::optional<std::size_t> body;
  };
  std::optional<MenuSpot> menu_spot;
  /// What shows beside the stage, where there is room for only one of them.
  Tab tab = Tab::Lesson;

 private:
  ButtonStyle styled_for(Do id, ButtonStyle style) const;

  diagram::Focus focus_;
  diagram::Focus hovered_;
};

/// A part of the window that lays out controls, clips them and scrolls.
class Panel {
 public:
  /// `padding` is before the zoom.
  Panel(const char* name, const Rect& area, Vec2 padding = {}, ImGuiWindowFlags flags = 0);
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
  ~Panel();
};

constexpr ImGuiWindowFlags no_scrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// An ImGui window that is nothing but this area. `ImGui::End` ends it.
void begin_bare_window(const char* name, const Rect& area, ImGuiWindowFlags flags);

/// Fills an area with an opaque colour, far more cheaply than a box would on software OpenGL.
void fill_area(const Rect& area, figure::Color color);
/// Hairlines along one edge of an area.
void rule_above(const Rect& area);
void rule_left_of(const Rect& area);

/// Says that `area` shows a moment, or with none the game's field. The camera's picture has its
/// corner at `origin`.
void mark_stage(std::string_view name, const Rect& area, std::optional<reading::Moment> moment,
                const diagram::Camera& camera, Vec2 origin = {});
void mark_listing(std::string_view name, const Rect& area, const reading::Moment& moment);

/// Markdown from the lesson on show, as an item as wide as the line.
void prose(const App& app, std::string_view markdown, double em = 15);

/// A message for plain text: the code that it puts between backticks gets quotation marks.
std::string with_quotes(std::string_view message);

// Each takes a strip off one side of `area`, and gives the strip.
Rect cut_top(Rect& area, double height);
Rect cut_bottom(Rect& area, double height);
Rect cut_left(Rect& area, double width);
Rect cut_right(Rect& area, double width);

}  // namespace hitbox::ui
