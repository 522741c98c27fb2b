#include "ui/access/announcer.hpp"

#include <algorithm>
#include <utility>

#include "app/actions/games.hpp"
#include "app/commands/controller.hpp"
#include "base/say.hpp"
#include "diagram/game/field.hpp"
#include "reading/narration.hpp"
#include "reading/scene_words.hpp"
#include "ui/access/tree.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {
namespace {

using Topic = Announcement::Topic;

/// About as long as it takes to say where two things are.
constexpr std::size_t frames_between_reports = 240;

reading::Moment moment_on_show(const app::App& app) {
  if (is_inspecting(app)) return listed_moment(app);
  // A game's field shows no run, only the frame that the workbench has been given.
  return shows_field(app) ? reading::Moment{app.workbench.moment().run, 0} : app.workbench.moment();
}

/// So that a word such as "Done" does not run into what follows it.
std::string with_stop(const std::string& text) {
  return !text.empty() && 'a' <= text.back() && text.back() <= 'z' ? text + "." : text;
}

}  // namespace

Announcer::Heard Announcer::hear(const app::App& app, const Tree& tree) {
  Heard now{.visit = app.visit,
            .screen = app.screen,
            .moment = moment_on_show(app),
            .selected = app.workbench.selected(),
            .error = error_words(app),
            .news = tree.news};
  now.verdict = reading::verdict_words(reading::Snapshot(now.moment));
  // The task's card may be out of sight, or not drawn at all.
  if (const auto& feedback = app.attempt.feedback; feedback && !feedback->sentence.empty()) {
    const std::string sentence = with_quotes(feedback->sentence);
    std::erase(now.news, sentence);
    now.news.insert(now.news.begin(), sentence);
  }
  if (shows_own_game(app)) {
    now.selected.reset();
    now.news = tree.news;
    std::erase(now.news, now.error);
  } else if (shows_field(app))
    now.score = diagram::score_text(app.game->play.frame().state);
  return now;
}

std::optional<Announcement> Announcer::stage_change(const app::App& app, const Heard& now) const {
  const reading::Snapshot snapshot(now.moment);
  const reading::Moment& was = heard_->moment;
  const bool same_scene = was.run == now.moment.run || was.run->before() == snapshot.before();
  if (!same_scene && !is_inspecting(app)) {
    const std::optional<std::string> move =
        was.hidden == now.moment.hidden ? reading::move_words(snapshot, *was.run, now.selected)
                                        : std::nullopt;
    return {{Topic::Scene,
             move.value_or(in_a_row({"The scene has changed.",
                                     reading::whereabouts(snapshot, now.selected), now.verdict}))}};
  }
  const bool same_run = was.run == now.moment.run || !same_scene ||
                        was.run->setup().code().text == snapshot.setup().code().text;
  if (shows_own_game(app) && was.run != now.moment.run)
    return {{Topic::Step, in_a_row({now.verdict, reading::sentence(snapshot)})}};
  if (same_run && (was.step != now.moment.step || was.hidden != now.moment.hidden)) {
    return {{Topic::Step, in_a_row({reading::sentence(snapshot),
                                    snapshot.at_end() ? now.verdict : std::string()})}};
  }
  if (now.verdict != heard_->verdict && now.error.empty()) return {{Topic::Scene, now.verdict}};
  if (now.selected && now.selected != heard_->selected)
    return {{Topic::Scene, reading::whereabouts(snapshot, now.selected)}};
  return std::nullopt;
}

/// A game that plays itself would never stop talking, so only a player is told of it as it runs.
std::optional<Announcement> Announcer::game_change(const app::App& app, Heard& now) const {
  if (shows_own_game(app)) return std::nullopt;  // Its bar says what is new.
  const app::GameSession& game = *app.game;
  now.frame = heard_->frame;
  if (game.is_running() && game.by_itself) return std::nullopt;
  const bool scored = now.score != heard_->score;
  if (game.is_running() && !scored && game.play.now() - now.frame < frames_between_reports)
    return std::nullopt;
  const bool moved = heard_->moment.run->before() != now.moment.run->before();
  const bool picked = now.selected && now.selected != heard_->selected;
  if (!moved && !scored && !picked && (game.is_running() || game.play.now() == now.frame))
    return std::nullopt;
  now.frame = game.play.now();
  return {{Topic::Scene,
           in_a_row({scored ? say("{score}.", "score"_a = now.score) : "",
                     reading::whereabouts(reading::Snapshot(now.moment), now.selected)})}};
}

std::vector<Announcement> Announcer::changes(const app::App& app, const Tree& tree) {
  std::vector<Announcement> said;
  const std::string notice = app.notice ? app.notice->text : "";
  if (std::exchange(notice_, notice) != notice && !notice.empty())
    said.push_back({Topic::Notice, notice});
  const bool game_runs = transport(app).is_running;
  if (app.workbench.dragging() || (is_busy(app) && !game_runs)) return said;

  Heard now = hear(app, tree);
  if (heard_ && (now.visit != heard_->visit || now.screen != heard_->screen)) {
    said.push_back({Topic::Page, app.presenting()
                                     ? say("Presenting {title}", "title"_a = tree.title)
                                     : tree.title});
  } else if (heard_) {
    if (auto change = shows_field(app) ? game_change(app, now) : stage_change(app, now))
      said.push_back(std::move(*change));
    if (now.error != heard_->error)
      said.push_back({Topic::Error, now.error.empty() ? "The error is gone." : now.error});
    std::string news;
    for (const std::string& text : now.news) {
      if (!std::ranges::contains(heard_->news, text)) news = in_a_row({news, with_stop(text)});
    }
    if (!news.empty()) said.push_back({Topic::Task, std::move(news)});
  }
  heard_ = std::move(now);
  return said;
}

}  // namespace hitbox::ui
