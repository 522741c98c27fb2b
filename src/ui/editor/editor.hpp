#pragma once

#include <optional>
#include <string>

#include "ui/editor/picture.hpp"

namespace hitbox::ui {

/// The code editor. Make a new one for another file, so that undo starts afresh.
///
/// A click gives it the keys, and Esc or a click elsewhere takes them away. While it has them,
/// `ImGuiIO::WantTextInput` is set. It leaves PageUp, PageDown and the function keys alone. For
/// fingers it adds a row of the symbols that a phone's keyboard hides, and a menu at a long press.
class Editor {
 public:
  /// Shows `text` in an area of the current ImGui window, and gives the new text if the user
  /// changed it in this frame. A text that is neither the last one shown nor the last one given, as
  /// after restoring a rule, replaces the editor's as one undo.
  std::optional<std::string> draw(const std::string& text, const Rect& area,
                                  const diagram::Style& style, const EditorMarks& marks);

  void focus();
  void blur() { focused_ = false; }
  bool has_focus() const { return focused_; }

 private:
  void follow(const std::string& text);
  void lay_out(double em, double width);
  void handle_pointer(const Rect& area, double height);
  void handle_finger(const Rect& area, bool on_page);
  void draw_menu();
  void draw_symbol_keys(const Rect& row);
  void copy(bool cut);
  void paste();
  void handle_requests();
  void select_to(TextCell cell);
  void handle_keys();
  void handle_motions();
  void handle_shortcuts();
  void move_by_row(bool down, bool extend);
  void reveal(std::size_t byte, double height);
  void claim_keys(const Rect& page) const;
  void handle_error_strip(const Error& error, const Rect& strip);

  std::optional<std::string> known_;  ///< The text as the caller last had it.
  TextModel model_;
  TextLayout layout_{"", 0};
  EditorGrid grid_;
  bool focused_ = false;
  /// The column that going up and down aims for, and the cursor for which that holds.
  int aimed_column_ = 0;
  std::optional<std::size_t> aiming_from_;
  std::optional<Selection> grabbed_;  ///< What the press that began a drag selected.
  int followed_line_ = 0;
  double shown_height_ = 0;
  int shown_in_frame_ = 0;
};

}  // namespace hitbox::ui
