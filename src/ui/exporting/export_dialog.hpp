#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

#include "app/app.hpp"
#include "ui/exporting/form.hpp"
#include "ui/exporting/preview.hpp"
#include "ui/files/chooser.hpp"

namespace hitbox::ui {

/// An export that the user has settled on, with leave to replace whatever it would.
struct ExportOrder {
  std::filesystem::path path;
  exports::Sequence slides;
};

/// Options beside a live preview, and where to save.
class ExportDialog {
 public:
  explicit ExportDialog(app::App& app) : app_(app) {}

  void open(app::Subject subject);
  void open(app::SlideSource deck, std::string name, diagram::ThemeName theme,
            views::Language language);
  /// Goes on as if the user had pressed the button for every step as PowerPoint slides.
  void export_steps();
  bool is_open() const { return is_open_; }

  /// Gives the order in the frame in which the dialog closes with one. Until `may_start`, it
  /// waits: an earlier export could yet write the very files that this one would replace.
  std::optional<ExportOrder> draw(bool may_start);

 private:
  void show(app::SlideSource source, std::string name);
  void draw_preview(Vec2 size);
  void draw_destination();
  void draw_buttons(bool may_start);
  void draw_status(const Rect& area, bool may_start) const;
  std::optional<ExportOrder> submit();
  std::optional<ExportOrder> confirm_replacing();
  std::filesystem::path path() const;

  app::App& app_;
  bool is_open_ = false;
  bool is_deck_ = false;
  ExportForm form_;
  app::Preview& preview_ = app_.preview;
  std::size_t previewed_ = 0;
  std::filesystem::path folder_;
  std::string name_;
  std::string problem_;
  FileChooser chooser_{app_.platform};
  bool submitted_ = false;  ///< It waits for the slides to be counted.
  std::optional<ExportOrder> unconfirmed_;
  std::size_t clashes_ = 0;
};

}  // namespace hitbox::ui
