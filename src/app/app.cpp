#include "app/app.hpp"

#include <algorithm>
#include <cmath>

#include "app/actions/attempts.hpp"
#include "app/actions/games.hpp"

namespace hitbox::app {
namespace {

constexpr double notice_lifetime = 5;

void play(App& app, double seconds) {
  Workbench& workbench = app.workbench;
  if (!workbench.playing || workbench.busy()) return;
  const double credit = app.play_credit ? *app.play_credit + seconds * app.settings.speed : 1;
  const double steps = std::floor(credit);
  app.play_credit = credit - steps;
  if (steps > 0) workbench.go_to(workbench.step() + static_cast<std::size_t>(steps));
  if (workbench.at_end()) workbench.playing = false;
}

/// Tells whether any is still going.
bool collect_from_jobs(App& app) {
  try {
    if (std::optional<std::string> news = app.exporter.take_news()) app.inform(std::move(*news));
  } catch (const std::exception& error) {
    app.complain(error.what());
  }
  app.preview.update();
  app.class_marking.update();
  return app.exporter.is_working() || app.preview.is_working() || app.class_marking.is_working();
}

}  // namespace

void App::perform(const Action& action) {
  try {
    action(*this);
  } catch (const Error& error) {
    complain(error.what());
  }
}

std::optional<double> tick(App& app, double seconds) {
  const std::optional<double> next_frame = tick_game(app, seconds);
  // One frame more after the work ends lets the panels take their new sizes.
  const bool had_work = app.workbench.busy() || app.attempt.marking;
  app.workbench.work();
  app.perform(work_on_task);
  play(app, seconds);
  const bool is_waiting = collect_from_jobs(app);
  if (app.notice && !app.notice->fault) {
    app.notice->age += std::min(seconds, 1.0);
    if (app.notice->age >= notice_lifetime) app.notice.reset();
  }

  if (had_work || app.workbench.busy()) return 0;
  if (is_waiting) return std::min(seconds_between_looks, next_frame.value_or(1));
  if (next_frame) return next_frame;
  if (app.workbench.playing)
    return std::min(0.5, (1 - app.play_credit.value_or(1)) / app.settings.speed);
  if (app.notice && !app.notice->fault) return 1;
  return std::nullopt;
}

}  // namespace hitbox::app
