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

  void open(Context& context);
  void show_kind(Context& context, app::WorkKind kind);
  void show(Context& context, std::size_t index);
  void draw_list(Context& context, Vec2 size);
  void draw_details(Context& context, Vec2 size);
  void draw_text(Vec2 size);
  void draw_slides(Context& context, Vec2 size);
  void draw_buttons(Context& context, bool dismissed);

  std::vector<app::EarlierVersion> versions_;
  app::WorkKind kind_ = app::WorkKind::Code;
  std::vector<std::size_t> rows_;  ///< The versions of that kind.
  std::optional<Shown> shown_;
  bool wants_scroll_ = false;
};

}  // namespace hitbox::ui
