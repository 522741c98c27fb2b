#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/paths.hpp"
#include "ui/panels/menu_bar.hpp"
#include "ui/shell.hpp"

namespace hitbox::test {

/// Uses the real interface as a person would, by input events, with no window. Anything that ImGui
/// reports as an error fails the test.
class Driver {
 public:
  /// With no `config` folder it has an empty one of its own.
  explicit Driver(const lesson::Request& request = {}, const std::filesystem::path& config = {},
                  Vec2 size = {1280, 720});

  app::App& app() { return app_; }
  app::Workbench& workbench() { return app_.workbench; }
  ui::Shell& shell() { return shell_; }
  const scene::Body& body(std::string_view name) const;
  Vec2 position(std::string_view name) const { return geometry::position(body(name).shape); }
  /// The result of the run on show, as Python prints it.
  std::string result() const;

  /// From now on it drops every request that would reach the user's own files or desktop.
  void seal() { sealed_ = true; }
  void frame(double seconds = 1.0 / 60);
  /// Draws frames until the runs, the marking and ImGui have all come to rest.
  void settle();
  void resize(Vec2 size);

  /// Whether the user can read this text.
  bool sees(std::string_view text) const;
  bool sees_part(std::string_view words) const;
  /// Whether a control is showing. Controls are found by their ids, never by their words.
  bool has(std::string_view id) const;
  Rect area_of(std::string_view id) const;
  /// Where a point of the scene is in the window.
  Vec2 on_stage(Vec2 point) const { return shell_.stages().main().to_window(point); }

  void move_to(Vec2 point);
  void press_button();
  void release_button();
  void click_at(Vec2 point);
  void click(std::string_view id) { click_at(area_of(id).center()); }
  void click(app::Do command) { click(ui::control_id(command)); }
  /// From the menu bar, for a command that is in no submenu.
  void choose(app::Do command);
  /// One of the choices of a dropdown, tabs or segments, by its index or enumerator.
  void pick(std::string_view control, auto choice) {
    if (has(control)) click(control);
    click(ui::choice_id(control, static_cast<std::size_t>(choice)));
  }
  /// Between two points of the scene, in a single jump.
  void drag(Vec2 from, Vec2 to);
  /// By its middle.
  void drag_body(std::string_view name, Vec2 by);
  void wheel(double notches);

  // A finger, as the page reports it.
  void finger_down(Vec2 point);
  /// In several steps, and then it rests there.
  void finger_to(Vec2 point);
  void finger_up();
  void tap_at(Vec2 point);
  /// Swipes the control into sight first, if need be.
  void tap(std::string_view id);
  void tap(app::Do command) { tap(ui::control_id(command)); }
  void swipe(Vec2 from, Vec2 to);
  void long_press(Vec2 point);

  void hold(ImGuiKeyChord modifiers, bool down);
  void key(ImGuiKeyChord chord);
  void type(const std::string& text);
  /// Replaces what a field holds.
  void fill(std::string_view field, const std::string& text);
  void run(app::Do command);
  /// Runs a command that asks for a file, and answers without opening the desktop's dialog.
  void run_with_file(app::Do command, const std::filesystem::path& path);

  std::string opened_url;  ///< The last that a browser was asked to open.

 private:
  platform::Platform sealable(platform::Platform platform);

  TemporaryFolder folder_;
  app::App app_;
  ui::Shell shell_{app::Controller(app_)};
  std::vector<std::string> errors_;
  Vec2 finger_;
  bool sealed_ = false;
};

/// A lesson's own scene and default rule, on no page, changed by these settings.
lesson::Request scene_of(std::string lesson, std::vector<std::string> settings);

/// The box ball (12, 27, 12, 12), moving by (6, -6), and brick (20, 14, 42, 20).
lesson::Request ball_and_brick();

/// A 4x2 alien at (-2, 4) and a 7x3 shield at (4, 4), on a page that keeps a drag's effects.
lesson::Request alien_and_shield();

/// The first page of a lesson that has a task of this kind.
lesson::Request page_with(const std::string& lesson, lesson::TaskKind kind);

}  // namespace hitbox::test
