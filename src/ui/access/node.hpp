#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/widgets/landmark.hpp"

namespace hitbox::ui {

/// A part of the interface as a screen reader meets it. web/mirror.js makes an element of each.
struct Node {
  enum class Kind {
    // Text.
    Heading,
    Paragraph,
    List,
    NumberedList,
    Item,
    Quote,
    CodeBlock,
    Words,
    Code,
    Strong,
    Emphasis,
    Progress,
    // Groups.
    Group,
    Region,
    Dialog,
    Menu,
    RadioGroup,
    // Controls.
    Button,
    Checkbox,
    Radio,
    MenuItem,
    MenuChoice,
    Slider,
    NumberField,
    TextField,
    Editor,
    Scroller,
    Body,   ///< Arrow keys move it.
    Field,  ///< A game's: it takes the keys that steer.
  };

  Kind kind = Kind::Paragraph;
  std::string name;  ///< Or its text, if it is text and has no children.
  std::vector<Node> children;
  /// What `Mirror::act` knows it by, for as long as it is on the screen. Most text has none.
  std::string key;
  Rect area;  ///< In the window. It is empty for what is out of sight, or is not drawn at all.

  std::string hint;
  std::string value;
  Landmark::Range range;
  int level = 0;  ///< A heading's.
  bool enabled = true;
  bool covered = false;  ///< A dialog or a menu that another lies over.
  bool current = false;  ///< The line of the step on show.
  bool faulty = false;
  std::optional<bool> checked;
  std::optional<bool> expanded;
};

/// All that is on the screen, in the order of reading.
struct Tree {
  std::string title;
  std::vector<Node> page;
  std::vector<Node> popups;  ///< From the lowest. While there are any, the page takes no input.

  std::string typing;             ///< The key of the field that has ImGui's keys, if one has.
  std::vector<std::string> news;  ///< The texts that are read out when they appear.
};

// A key is one of these and then a number, or a body's name.
constexpr std::string_view control_key = "control:";
constexpr std::string_view command_key = "command:";
constexpr std::string_view body_key = "body:";
/// The key of a game's field.
constexpr std::string_view field_key = "field";
/// The key of the heading at which to start reading a page.
constexpr std::string_view start_key = "start";

}  // namespace hitbox::ui
