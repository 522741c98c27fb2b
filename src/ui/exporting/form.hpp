#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "app/exporting/recipe.hpp"

namespace hitbox::ui {

/// The options of an export, as controls.
class ExportForm {
 public:
  /// Starts from what is on screen. The format, layout and size stay as they were last left.
  void start(const app::Subject& subject);
  void start_for_deck(diagram::ThemeName theme, views::Language language);
  void choose_content(app::Content content) { recipe_.content = content; }
  void choose_format(exports::Format format) { format_ = format; }

  void draw();

  /// With whatever does not apply to the present content and format left out.
  app::Recipe recipe() const;
  exports::Format format() const { return format_; }

 private:
  void draw_content();
  void draw_format();
  void draw_size();
  void draw_switches();

  app::Recipe recipe_;
  exports::Format format_ = exports::Format::Png;
  std::vector<app::Content> contents_;  ///< Those on offer; none for a deck.
  std::size_t step_count_ = 0;
  bool own_size_ = false;
};

/// Starts a line of a form with its label.
void form_label(std::string_view text);

}  // namespace hitbox::ui
