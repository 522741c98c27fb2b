#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "script/syntax/language.hpp"

namespace hitbox::ui {

/// Both ends are byte offsets between characters. The cursor is the end that moves.
struct Selection {
  std::size_t anchor = 0;
  std::size_t cursor = 0;

  std::size_t low() const { return std::min(anchor, cursor); }
  std::size_t high() const { return std::max(anchor, cursor); }
  bool empty() const { return anchor == cursor; }
  friend bool operator==(const Selection&, const Selection&) = default;
};

enum class Motion { Left, Right, WordLeft, WordRight, LineStart, LineEnd, TextStart, TextEnd };

/// Code being edited: UTF-8 text, a selection and undo. Text that comes in has its line ends made
/// "\n" and the tabs of its indents made spaces.
class TextModel {
 public:
  explicit TextModel(std::string_view text = {});

  const std::string& text() const { return text_; }
  const Selection& selection() const { return selection_; }
  std::string selected_text() const;

  /// It decides how lines are indented, and how they are made comments.
  script::syntax::Language language() const { return language_; }
  void set_language(script::syntax::Language language) { language_ = language; }

  void select(Selection selection);
  /// With `extend`, the anchor stays where it is.
  void move(Motion motion, bool extend);
  Selection word_at(std::size_t byte) const;
  /// With its line end.
  Selection line_at(std::size_t byte) const;

  /// Replaces the selection. A word typed without a break is one undo.
  void type(std::string_view characters);
  void paste(std::string_view text);
  /// Removes the selection, or else the text that the motion would pass over. Going left within an
  /// indent removes a level of it.
  void erase(Motion motion);
  /// Starts a line with the indent that the code is likely to want next.
  void new_line();
  /// Goes to the next tab stop, or moves all the selected lines in.
  void indent();
  void outdent();
  void toggle_comment();
  /// Takes another text, as one undo, keeping the cursor near where it was.
  void replace_all(std::string_view text);

  void undo();
  void redo();

 private:
  struct Edit {
    std::size_t at = 0;
    std::string removed;
    std::string inserted;
    Selection before;
    Selection after;
  };

  std::size_t target_of(Motion motion) const;
  std::size_t line_begin(std::size_t byte) const;
  std::size_t line_end(std::size_t byte) const;
  std::size_t indent_end(std::size_t byte) const;
  Selection selected_lines() const;
  void replace(Selection range, std::string inserted);
  /// Rewrites each selected line with `change(line)`, which may alter only its start.
  template <typename Change>
  void change_lines(const Change& change);

  bool has_braces() const { return language_ != script::syntax::Language::Python; }
  std::size_t indent_size() const { return has_braces() ? 2 : 4; }

  script::syntax::Language language_{};
  std::string text_;
  Selection selection_;
  std::vector<Edit> done_;
  std::vector<Edit> undone_;
  bool typing_ = false;  ///< Whether more typing joins the last edit.
};

}  // namespace hitbox::ui
