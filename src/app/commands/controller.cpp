#include "app/commands/controller.hpp"

#include <algorithm>

#include "app/actions/attempts.hpp"
#include "app/actions/carrying.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/exports.hpp"
#include "app/actions/games.hpp"
#include "app/actions/homework.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/languages.hpp"
#include "app/actions/own_games.hpp"
#include "app/actions/setting_homework.hpp"

namespace hitbox::app {
namespace {

/// Tells whether any is still going.
bool collect_from_jobs(App& app) {
  try {
    if (std::optional<std::string> news = app.exporter.take_news()) app.inform(std::move(*news));
  } catch (const std::exception& error) {
    app.complain(error.what());
  }
  if (app.errand && app.errand->has_ended()) app.perform(finish_errand);
  app.preview.update();
  go_on_exporting(app);
  // The lesson may have been read again from its folder.
  if (app.popup == Popup::MarkFolder) app.class_marking.follow(app.setup());
  app.class_marking.update();
  return await_page(app) || app.exporter.is_working() || app.preview.is_working() ||
         app.class_marking.is_working() || app.errand;
}

}  // namespace

bool is_busy(const App& app) {
  const Inspection* call = app.game ? app.game->inspection() : nullptr;
  if (shows_own_game(app) && app.own_game->play.is_busy()) return true;
  return app.workbench.busy() || app.attempt.marking || app.attempt.search ||
         (app.homework && app.homework->is_marking) || (call != nullptr && !call->run->finished());
}

std::optional<double> tick(App& app, double seconds) {
  constexpr double notice_lifetime = 5;
  follow_language(app);
  const std::optional<double> next_frame = tick_game(app, seconds);
  // One frame more after the work ends lets the panels take their new sizes.
  const bool had_work = is_busy(app);
  app.workbench.work();
  app.perform(work_on_task);
  if (app.homework) app.perform(work_on_homework);
  const std::optional<double> next_step = app.workbench.play(seconds, app.settings.speed);
  if (app.notice && !app.notice->fault) {
    app.notice->age += std::min(seconds, 1.0);
    if (app.notice->age >= notice_lifetime) app.notice.reset();
  }

  const bool is_waiting = collect_from_jobs(app);
  if (had_work || is_busy(app)) return 0;
  if (is_waiting) return std::min(seconds_between_looks, next_frame.value_or(1));
  if (next_frame) return next_frame;
  if (next_step) return next_step;
  if (app.notice && !app.notice->fault) return 1;
  return std::nullopt;
}

bool Controller::flush() {
  const std::vector<Action> actions = std::exchange(issued_, {});
  const std::size_t visit = app_.visit;
  // What was issued for one page makes no sense on the next.
  for (const Action& action : actions) {
    if (app_.visit == visit) app_.perform(action);
  }
  follow_language(app_);
  return !actions.empty();
}

bool Controller::autosave(bool in_motion) {
  if (!in_motion) return app::autosave(app_);
  keep_code(app_);
  keep_own_game(app_);
  return show_store_notices(app_);
}

}  // namespace hitbox::app
