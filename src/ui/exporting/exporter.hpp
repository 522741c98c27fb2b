#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <string>

#include "app/exporting/subject.hpp"
#include "gl/clipboard.hpp"
#include "ui/exporting/deck_dialog.hpp"
#include "ui/exporting/export_dialog.hpp"
#include "ui/exporting/job.hpp"

namespace hitbox::ui {

/// All that the window offers for getting pictures out. Nothing here blocks or throws: work is done
/// in the background, and how it went is told through `notify`, on the window's own thread.
class Exporter {
 public:
  Exporter(Notify notify, app::WorkingDeck& deck);

  void open_dialog(app::Subject subject);
  /// Saves every step as PowerPoint slides, asking nothing unless a file would be replaced.
  void export_steps(app::Subject subject);
  void copy_picture(app::Subject subject);
  void add_to_deck(const app::Subject& subject);
  /// The subject gives the course, theme and language. A `file` replaces the working deck.
  void open_deck(const app::Subject& subject, const std::filesystem::path& file = {});

  /// Whether one of its dialogs is showing.
  bool is_open() const { return dialog_.is_open() || deck_.is_open(); }
  bool is_working() const { return job_ || picture_.valid(); }
  /// Call it in every frame, after the panels.
  void draw();

 private:
  void finish_copying();

  Notify notify_;
  ExportDialog dialog_;
  DeckDialog deck_;
  gl::Clipboard clipboard_;
  std::future<std::string> picture_;
  std::optional<ExportJob> job_;
};

}  // namespace hitbox::ui
