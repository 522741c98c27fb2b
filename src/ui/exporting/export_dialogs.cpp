#include "ui/exporting/export_dialogs.hpp"

#include <utility>

#include "judge/run.hpp"
#include "ui/exporting/progress.hpp"

namespace hitbox::ui {

void ExportDialogs::export_steps(app::Subject subject) {
  dialog_.open(std::move(subject));
  dialog_.export_steps();
}

void ExportDialogs::open_deck(const app::Subject& subject, const std::filesystem::path& file) {
  deck_.open(subject.shot.moment.run->setup().course, style_on_screen(subject));
  if (!file.empty()) app_.perform([&](app::App&) { deck_.open_file(file); });
}

void ExportDialogs::draw() {
  app::Exporter& exporter = app_.exporter;
  if (exporter.is_exporting()) draw_export_progress(exporter);
  if (auto order = dialog_.draw(!exporter.is_exporting())) {
    exporter.start_export(order->path, std::move(order->slides));
    surface().wake_in(0);
  }
  if (deck_.draw()) {
    dialog_.open(deck_.source(), deck_.name(), deck_.style().theme, deck_.style().language);
    surface().wake_in(0);
  }
}

}  // namespace hitbox::ui
