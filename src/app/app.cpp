#include "app/app.hpp"

#include <algorithm>
#include <cmath>

#include "app/attempts.hpp"
#include "app/playing.hpp"

namespace hitbox::app {
namespace {

constexpr double notice_lifetime = 5;

void play(App& app, double seconds) {
  Workbench& bench = app.bench;
  if (!bench.playing || bench.busy()) return;
  const double credit = app.play_credit ? *app.play_credit + seconds * app.settings.speed : 1;
  const double steps = std::floor(credit);
  app.play_credit = credit - steps;
  if (steps > 0) bench.go_to(bench.step() + static_cast<std::size_t>(steps));
  if (bench.at_end()) bench.playing = false;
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
  const bool had_work = app.bench.busy() || app.attempt.marking;
  app.bench.work();
  app.perform(work_on_task);
  play(app, seconds);
  if (app.notice && !app.notice->fault) {
    app.notice->age += std::min(seconds, 1.0);
    if (app.notice->age >= notice_lifetime) app.notice.reset();
  }

  if (had_work || app.bench.busy()) return 0;
  if (next_frame) return next_frame;
  if (app.bench.playing)
    return std::min(0.5, (1 - app.play_credit.value_or(1)) / app.settings.speed);
  if (app.notice && !app.notice->fault) return 1;
  return std::nullopt;
}

}  // namespace hitbox::app
