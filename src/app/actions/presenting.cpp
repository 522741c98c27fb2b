#include "app/actions/presenting.hpp"

#include <utility>

#include <fmt/format.h>

#include "app/actions/documents.hpp"
#include "app/actions/games.hpp"
#include "app/actions/links.hpp"
#include "app/actions/pages.hpp"

namespace hitbox::app {

void set_presenting(App& app, bool presenting) {
  app.screen = presenting ? Screen::Presenting : Screen::Lesson;
  app.workbench.grab({});
  app.shows_numbers = false;
  if (presenting) return;
  app.pen = Pen::Away;
  if (app.document.deck_slide) leave_visit(app);
}

bool unblank(App& app) {
  if (app.screen != Screen::Blank) return false;
  app.screen = Screen::Presenting;
  return true;
}

void click_forward(App& app) {
  Workbench& workbench = app.workbench;
  if (unblank(app) || workbench.busy()) return;
  workbench.pause();
  if (const std::optional<std::size_t> slide = app.document.deck_slide) {
    // Each of a deck's slides is one moment, which a question only puts off.
    if (workbench.hidden) return workbench.toggle_hidden();
    if (can_turn_page(app, 1)) return present_deck(app, *slide + 1);
    return app.inform("That is the end of the deck. Esc stops presenting.");
  }
  if (std::exchange(workbench.hidden, false)) workbench.go_to(0);
  if (!workbench.at_end())
    return workbench.go_to(next_key_step(workbench.key_steps(), workbench.step(), 1));
  if (app.setup().page_index.value_or(app.lesson().pages.size()) + 1 < app.lesson().pages.size()) {
    return turn_page(app, 1);
  }
  app.inform(fmt::format("That is the end of “{}”. Esc stops presenting.", app.lesson().title));
}

void click_back(App& app) {
  Workbench& workbench = app.workbench;
  if (unblank(app)) return;
  workbench.pause();
  if (app.document.deck_slide) return turn_page(app, -1);
  if (workbench.step() > 0 && !workbench.hidden)
    return workbench.go_to(next_key_step(workbench.key_steps(), workbench.step(), -1));
  const std::size_t visit = app.visit;
  turn_page(app, -1);
  if (app.visit == visit) return;
  app.workbench.hidden = false;
  app.workbench.go_to_end();
}

void present_deck(App& app, std::size_t slide) {
  const DeckSlide shown = app.deck.slides().at(slide);
  const lesson::Setup setup = lesson::open_saved(app.course, shown.moment, {});
  close_popup(app);
  after_saving(app, [=](App& same) {
    show_page(
        same, {setup, shown.moment},
        {.visit = Visit{.brings_answer = true}, .deck_slide = slide, .shows_code = !shown.folded});
    set_presenting(same, true);
    same.workbench.hidden = shown.question;
    same.show_map = shown.map;
    if (same.game && shown.moment.step != 0) same.game->mode = GameSession::OnStage{};
    if (!shown.compare.empty()) same.workbench.compare_with(shown.compare);
    if (shown.dial) same.workbench.set_dial(*shown.dial);
  });
}

void toggle_pen(App& app, Pen pen) {
  app.pen = app.pen == pen ? Pen::Away : pen;
  app.workbench.grab({});
}

void add_stroke(App& app, const scene::PenStroke& stroke) {
  app.workbench.edit_scene([&](scene::Scene& scene) { scene.strokes.push_back(stroke); });
}

void wipe_strokes(App& app) {
  app.workbench.edit_scene([](scene::Scene& scene) { scene.strokes.clear(); });
}

}  // namespace hitbox::app
