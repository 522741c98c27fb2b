#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <imgui.h>

#include "base/plane.hpp"
#include "diagram/camera.hpp"
#include "reading/moment.hpp"

namespace hitbox::ui {

/// What a control is called. ImGui and the tests know it by its `id`, which no change of wording
/// touches, and the user reads its `text`.
struct Name {
  Name(std::string_view own_id, std::string_view own_text) : id(own_id), text(own_text) {}
  /// For a control that shows no words, or only the user's or a lesson's.
  // NOLINTNEXTLINE(*-explicit-*)
  Name(const std::convertible_to<std::string_view> auto& both) : Name(both, both) {}

  std::string id;
  std::string text;
};

/// What a landmark is to one who cannot see it.
enum class Role {
  Decoration,  ///< Nothing: what it shows is said in some other way.

  Text,
  Label,  ///< It names the control that follows.
  Heading,
  Prose,  ///< Its text is Markdown.
  Progress,
  Stage,    ///< Of its `moment`, or with none a game's field.
  Listing,  ///< Of its `moment`.

  Button,  ///< A switch, if it has `checked`.
  Checkbox,
  Radio,   ///< One of tabs or segments, whose name is its `value`.
  Option,  ///< A row of a list.
  MenuItem,
  Menu,  ///< It opens a popup, as a dropdown does.
  Slider,
  NumberField,
  TextField,
  Editor,
  ScrollBar,

  // These hold other landmarks.
  Window,  ///< One of ImGui's, which means nothing to the user.
  Region,
  Popup,
  Dialog,
};

/// A part of what a frame shows: a control, a picture, a piece of text or a group of them.
struct Landmark {
  Name name;  ///< Text has no id.
  Rect area;
  Role role = Role::Decoration;
  /// The part of `area` that can be pointed at. It is empty if all is scrolled out of sight, or if
  /// a popup that does not hold it is open.
  Rect visible;
  bool showing = true;  ///< Whether it is one of `Surface::landmarks`.

  ImGuiID key = 0;  ///< The same in every frame, and 0 for text.
  ImGuiID window = 0;
  std::optional<std::size_t> parent;  ///< In `Surface::outline`.
  bool covered = false;               ///< By a popup, so that it takes no input.

  bool enabled = true;
  bool typing = false;  ///< Whether a field or an editor has ImGui's keys.
  bool news = false;    ///< Whether its text, or any that it holds, is read out when it appears.
  std::optional<bool> checked;
  std::optional<bool> expanded;
  std::string value;
  std::string more_text;  ///< What else is written on it.
  std::string hint;       ///< Its tooltip, or its key.

  /// Of a slider or a progress bar. An editor's `now` is its cursor, in bytes.
  struct Range {
    double least = 0;
    double most = 0;
    double now = 0;
  } range;

  std::optional<reading::Moment> moment;
  diagram::Camera camera;  ///< A stage's, to a picture whose corner is at `origin`.
  Vec2 origin;
};

/// What is asked of a control without the pointer, and so even while it is out of sight.
struct Request {
  enum class Kind { Focus, Press, Set, Enter, Scroll };

  Kind kind = Kind::Press;
  ImGuiID key = 0;
  std::string text;   ///< What to set a field or an editor to.
  double number = 0;  ///< What to set a slider to, or how many lines to scroll down.
  /// An editor's selection, in bytes.
  std::size_t anchor = 0;
  std::size_t cursor = 0;
  /// If there is one, no control is asked: this is done when the request's turn comes.
  std::function<void()> action;
};

}  // namespace hitbox::ui
