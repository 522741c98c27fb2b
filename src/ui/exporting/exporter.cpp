#include "ui/exporting/exporter.hpp"

#include <exception>
#include <utility>

#include "export/png.hpp"
#include "judge/run.hpp"
#include "ui/files/ready.hpp"

namespace hitbox::ui {
namespace {

diagram::SlideStyle style_on_screen(const app::Subject& subject) {
  return {.theme = subject.theme, .language = subject.language, .map = subject.map};
}

}  // namespace

Exporter::Exporter(Notify notify, app::WorkingDeck& deck)
    : notify_(std::move(notify)), deck_(notify_, deck) {}

void Exporter::open_dialog(app::Subject subject) { dialog_.open(std::move(subject)); }

void Exporter::export_steps(app::Subject subject) {
  dialog_.open(std::move(subject));
  dialog_.export_steps();
}

void Exporter::copy_picture(app::Subject subject) {
  const app::Recipe recipe{.question = subject.shot.moment.hidden,
                           .style = style_on_screen(subject)};
  picture_ = std::async([source = slide_source(std::move(subject)), recipe] {
    const figure::Slide slide = source(recipe).draw(0);
    exports::check_text(slide, exports::Format::Png);
    return exports::png_bytes(figure::flatten(slide));
  });
}

void Exporter::add_to_deck(const app::Subject& subject) { deck_.add(deck_slide(subject)); }

void Exporter::open_deck(const app::Subject& subject, const std::filesystem::path& file) {
  deck_.open(subject.shot.moment.run->setup().course, style_on_screen(subject));
  try {
    if (!file.empty()) deck_.open_file(file);
  } catch (const Error& error) {
    notify_(error.what(), true);
  }
}

void Exporter::draw() {
  if (is_ready(picture_)) finish_copying();
  if (job_ && job_->draw(notify_)) job_.reset();
  if (auto order = dialog_.draw(!job_)) {
    job_.emplace(std::move(order->path), std::move(order->slides));
    surface().wake_in(0);
  }
  if (deck_.draw()) {
    dialog_.open(deck_.source(), deck_.name(), deck_.style().theme, deck_.style().language);
    surface().wake_in(0);
  }
}

void Exporter::finish_copying() {
  try {
    clipboard_.copy_png(picture_.get());
    notify_("Copied the picture.", false);
  } catch (const std::exception& error) {
    notify_(error.what(), true);
  }
  surface().wake_in(0);
}

}  // namespace hitbox::ui
