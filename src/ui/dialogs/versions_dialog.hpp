#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/actions/earlier_versions.hpp"
#include "ui/editor/text_layout.hpp"
#include "ui/exporting/preview.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// Lists the earlier versions of code, scenes and decks, shows one, and gets it back.
class VersionsDialog {
 public:
  explicit VersionsDialog(app::Preview& preview) : preview_(preview) {}

  void open(App& app);
  void draw(Context& context);

 private:
  /// The chosen version, as it has been read.
  struct Shown {
    std::size_t index = 0;
    std::string text;
    std::string problem;
    std::size_t slide_count = 0;  ///< None for what is shown as text.
    std::size_t slide = 0;
    TextLayout layout{"", 0};
    double scroll = 0;
  };

  void show_kind(const App& app, app::WorkKind kind);
  void show(const App& app, std::size_t index);
  void draw_list(const App& app, Vec2 size);
  void draw_details(const App& app, Vec2 size);
  void draw_text(Vec2 size);
  void draw_slides(const App& app, Vec2 size);
  void draw_buttons(Context& context, bool dismissed);

  std::vector<app::EarlierVersion> versions_;
  app::WorkKind kind_ = app::WorkKind::Code;
  std::vector<std::size_t> rows_;  ///< The versions of that kind.
  std::optional<Shown> shown_;
  bool wants_scroll_ = false;
  app::Preview& preview_;
};

}  // namespace hitbox::ui
