#pragma once

#include <filesystem>

#include "ui/exporting/deck_dialog.hpp"
#include "ui/exporting/export_dialog.hpp"

namespace hitbox::ui {

/// The dialogs for getting pictures out, and an export's progress.
class ExportDialogs {
 public:
  explicit ExportDialogs(app::App& app) : app_(app) {}

  void open_dialog(app::Subject subject) { dialog_.open(std::move(subject)); }
  /// Saves every step as PowerPoint slides, asking nothing unless a file would be replaced.
  void export_steps(app::Subject subject);
  void add_to_deck(const app::Subject& subject) { deck_.add(deck_slide(subject)); }
  /// The subject gives the course, theme and language. A `file` replaces the working deck.
  void open_deck(const app::Subject& subject, const std::filesystem::path& file = {});

  bool is_open() const { return dialog_.is_open() || deck_.is_open(); }
  /// Call it in every frame, after the panels.
  void draw();

 private:
  app::App& app_;
  ExportDialog dialog_{app_};
  DeckDialog deck_{app_};
};

}  // namespace hitbox::ui
