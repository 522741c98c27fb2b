#include "ui/games/game_bar.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/format.h>

#include "app/actions/games.hpp"
#include "app/actions/own_games.hpp"
#include "base/words.hpp"
#include "reading/narration.hpp"
#include "ui/games/own_news.hpp"
#include "ui/games/timeline.hpp"
#include "ui/panels/stepper.hpp"

namespace hitbox::ui {
namespace {

struct BarRows {
  Rect news;
  Rect buttons;
  Rect options;
};

/// A learner's own game has so few options that they can share the row of its buttons.
bool has_one_row(const App& app, double width) { return shows_own_game(app) && width >= px(1000); }

BarRows bar_rows(const App& app, const Rect& area) {
  const bool is_tight = layout().has_tabs();
  Rect rest = is_tight ? Rect{area.x + px(6), area.y + px(1), area.w - px(12), area.h - px(5)}
                       : Rect{area.x + px(20), area.y + px(3), area.w - px(34), area.h - px(11)};
  if (has_one_row(app, area.w)) {
    cut_bottom(rest, px(5));
    Rect buttons = cut_bottom(rest, transport_height());
    const Rect options = cut_right(buttons, px(350));
    cut_right(buttons, px(16));
    return {rest, buttons, Rect::around(options.center(), {options.w, control_height()})};
  }
  const Rect options = cut_bottom(rest, control_height());
  cut_bottom(rest, px(is_tight ? 4 : 8));
  const Rect buttons = cut_bottom(rest, transport_height());
  return {rest, buttons, options};
}

/// For a class it is as large as a slide's, or as near to that as fits on one line.
void draw_bar_sentence(const App& app, const std::string& text, figure::Color color,
                       const Rect& row) {
  TextStyle style{.size = 26, .color = color};
  if (app.presenting()) {
    style.size *= std::min(1.0, 0.96 * row.w / std::max(1.0, text_size(text, style).x));
  }
  if (!app.presenting() || style.size < 18) return draw_sentence(text, color, row);
  label_at(row, text, style);
}

/// A button for each, the wrong ones first, for as long as there is room.
void draw_collisions(Context& context, const std::vector<std::size_t>& order, Rect row) {
  const std::vector<game::Collision>& collisions =
      context.app().game->play.frame().findings.collisions;
  const bool wrong = collisions[order.front()].wrong;
  const std::string_view fault =
      is_short_bar(row.w) ? "Wrong at" : "The code is wrong here. Step into";
  const std::string_view lead = wrong ? fault : "Step into";
  const TextStyle style = bold_text(16, wrong ? theme().bad : theme().ink);
  paint_text(cut_left(row, text_size(lead, style).x + px(12)), lead, style);
  for (const std::size_t index : order) {
    const game::Collision& collision = collisions[index];
    // The same bodies may be in a call, and in the one that made it.
    const bool again = std::ranges::find(collisions, collision.bodies, &game::Collision::bodies) !=
                       collisions.begin() + static_cast<std::ptrdiff_t>(index);
    std::string text = again ? fmt::format("{}: {}", collision.rule->function(), collision.answer)
                             : collision.text();
    if (wrong && !collision.wrong) text += " (correct)";
    if (button_width(text) > row.w && index != order.front()) break;
    const double width = std::min(button_width(text), row.w);
    move_cursor({cut_left(row, width + px(6)).x, row.center().y - control_height() / 2});
    const std::string tip = fmt::format("{}() from “{}”. {}", collision.rule->function(),
                                        collision.rule->lesson->title, collision.objection);
    if (button({choice_id("collision", index), text},
               {.primary = index == order.front(), .tooltip = tip, .size = {width, 0}}))
      context.issue(app::inspect, index);
    outline().last().news = index == order.front();
  }
}

std::string_view status_text(const app::GameSession& game) {
  const auto* running = std::get_if<app::GameSession::Running>(&game.mode);
  if (running != nullptr && running->replaying && game.play.can_replay()) {
    return "This is a replay. Press an arrow key to take over from here.";
  }
  if (game.is_playing()) {
    return game.by_itself
               ? "The game is playing itself. Press an arrow key, or the game itself, to take over."
               : (layout().touch ? "You are playing." : "You are playing. Space pauses.");
  }
  if (game.is_over()) return "The game is over. Rewind it, or play again.";
  return game.play.now() == 0
             ? "Ready. You can drag anything before you begin."
             : "No collision in this frame. Drag anything, or step to another frame.";
}

void draw_news(Context& context, const Rect& row) {
  const Region region("", Region::Kind::News);
  if (shows_own_game(context.app())) {
    const OwnNews news = news_of(context.app().own_game->play);
    return draw_bar_sentence(context.app(), news.text, news.is_fault ? theme().bad : theme().ink,
                             row);
  }
  const app::GameSession& game = *context.app().game;
  if (game.play.error())
    return draw_bar_sentence(context.app(), fault_text(*game.play.error()), theme().bad, row);
  const std::vector<std::size_t> order = ranked_collisions(game);
  if (!game.is_running() && !order.empty()) return draw_collisions(context, order, row);
  draw_bar_sentence(context.app(), std::string(status_text(game)), theme().ink, row);
}

void draw_game_speed(Context& context, const Rect& area) {
  const auto titles = as_words(lesson::game_speeds, [](double speed) {
    return speed < 1 ? fmt::format("1/{:.0f}×", 1 / speed) : number_text(speed) + "×";
  });
  const double now = transport(context.app()).speed;
  if (const auto speed = speed_picker("Game speed", titles, lesson::game_speeds, now, area))
    context.issue(app::set_game_speed, *speed);
  tooltip("The game's speed ([ and ])");
}

/// From the left of `row`.
void draw_player(Context& context, Rect& row) {
  const std::array<std::string, 2> players{"It plays", "You play"};
  std::size_t player = context.app().game->by_itself ? 0 : 1;
  move_cursor(cut_left(row, px(180)).corner());
  if (segments("Player", players, player, px(170))) context.issue(app::set_by_itself, player == 0);
}

void draw_pause(Context& context, const Rect& area) {
  const std::array<Choice, 3> pauses{
      {{"Never pause"}, {"Pause at a collision"}, {"Pause when the code is wrong"}}};
  lesson::PagePlay options = context.app().game->options;
  auto pause = static_cast<std::size_t>(options.pause);
  move_cursor(area.corner());
  if (dropdown("Pause", pauses, pause, area.w)) {
    options.pause = static_cast<lesson::PauseOn>(pause);
    context.issue(app::set_game_options, options);
  }
}

double game_switches_width() { return button_width("Hitboxes") + button_width("Trails") + px(22); }

void draw_game_switches(Context& context, Rect row) {
  move_cursor(row.corner());
  context.button(Do::Hitboxes, "Hitboxes");
  ImGui::SameLine(0, px(6));
  context.button(Do::Trails, "Trails");
  cut_left(row, game_switches_width());
  draw_timeline_key(row);
}

/// The way to pick a shape that is too small to hit, or for one who cannot point.
void draw_shape_picker(Context& context, const Rect& area) {
  const app::OwnPlay& play = context.app().own_game->play;
  const std::string_view name = "Pick a shape";
  const std::vector<replay::ShapeId> shapes =
      is_dropped_down(name) ? play.shapes() : std::vector<replay::ShapeId>();
  std::vector<Choice> choices{{play.picked() ? "Pick another…" : "Pick a shape…"}};
  for (const replay::ShapeId shape : shapes) {
    const device::Mark* mark = play.game().frame(play.now())->find(shape);
    const std::string place =
        mark == nullptr ? "just gone" : fmt::format("at {:.0f}, {:.0f}", mark->x, mark->y);
    choices.push_back({play.game().name_of(shape), shape == play.picked() ? "picked" : place});
  }
  std::size_t chosen = 0;
  move_cursor({area.x, area.center().y - control_height() / 2 - px(1)});
  ImGui::BeginDisabled(play.last() == 0 || play.is_catching_up());
  if (dropdown(name, choices, chosen, area.w) && chosen > 0)
    context.issue(app::pick_shape, std::optional(shapes[chosen - 1]));
  ImGui::EndDisabled();
}

void draw_own_options(Context& context, Rect row) {
  const app::OwnPlay& play = context.app().own_game->play;
  const auto make_room = [&](std::string_view text) {
    move_cursor(cut_left(row, button_width(text) + px(6)).corner());
    return text;
  };
  context.button(Do::Hitboxes, make_room("Hitboxes"));
  context.button(Do::StepIntoFrame, make_room("Step in"),
                 {.primary = play.frame_to_step_into() > play.now()});
  draw_shape_picker(context, cut_left(row, px(175)));
}

/// From the left of `row`.
void draw_frame_buttons(Context& context, Rect& row, bool with_play) {
  const bool is_own = shows_own_game(context.app());
  const Icon play = transport(context.app()).is_playing ? Icon::Pause : Icon::Play;
  std::vector<IconCommand> buttons{
      {Do::RestartGame, Icon::Reset,
       is_own && transport(context.app()).is_over && !context.app().own_game->play.game().error()},
      {is_own ? Do::PreviousFinding : Do::PreviousCollision, Icon::First},
      {Do::PreviousFrame, Icon::Back},
      {Do::NextFrame, Icon::Forward},
      {is_own ? Do::NextFinding : Do::NextCollision, Icon::Last}};
  if (with_play) buttons.insert(buttons.begin() + 3, {Do::RunGame, play, true});
  draw_icon_commands(context, row, buttons);
}

void draw_game_options(Context& context, Rect row) {
  if (shows_own_game(context.app())) return draw_own_options(context, row);
  draw_player(context, row);
  draw_pause(context,
             cut_left(row, std::clamp<double>(row.w - game_switches_width(), px(90), px(255))));
  cut_left(row, px(10));
  draw_game_switches(context, row);
}

double urgent_news_height(const App& app) {
  if (shows_own_game(app)) {
    const OwnNews news = news_of(app.own_game->play);
    return news.is_urgent ? px(news.is_fault ? 66 : 46) : 0;
  }
  const app::GameSession& game = *app.game;
  if (game.play.error()) return px(66);
  return game.is_running() || ranked_collisions(game).empty() ? 0 : control_height() + px(8);
}

/// From the right of `row`.
void draw_frame_asked(Context& context, Rect& row) {
  draw_counter_between(context, row,
                       fmt::format("Frame {}", context.app().own_game->play.inquiry()->frame),
                       "Frame 88888", Do::AskOfPreviousFrame, Do::AskOfNextFrame);
}

}  // namespace

double game_bar_height(const App& app, double width) {
  if (has_one_row(app, width)) return px(65) + transport_height();
  const double rest = layout().has_tabs() ? px(50) : px(layout().touch ? 72 : 68);
  return rest + transport_height() + control_height();
}

void draw_urgent_news(Context& context, Rect& area) {
  const double height = urgent_news_height(context.app());
  if (height == 0) return;
  const Rect strip = cut_top(area, height);
  fill_area(strip, theme().highlight);
  draw_news(context, {strip.x + px(10), strip.y, strip.w - px(16), strip.h});
}

void draw_game_tab(Context& context, const Rect& area) {
  const Region region("Game controls");
  const Panel panel("Game tab", area, {8, 4});
  const auto row = [](double height) {
    ImGui::Dummy(to_imgui(Vec2{width_or_rest(0), height}));
    return item_area();
  };
  // All are laid out first, since drawing in them moves the cursor.
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(5));
  const Rect news = row(px(46));
  Rect buttons = row(transport_height());
  Rect timeline = row(transport_height());
  Rect pace = row(control_height());
  const bool is_own = shows_own_game(context.app());
  const Rect pause = is_own ? Rect{} : row(control_height() + px(2));
  const Rect switches = is_own ? Rect{} : row(control_height());
  ImGui::PopStyleVar();
  draw_news(context, news);
  draw_frame_buttons(context, buttons, false);
  draw_counter(timeline, fmt::format("Frame {}", transport(context.app()).now), "Frame 8888");
  if (is_own) draw_game_speed(context, cut_left(timeline, px(84)));
  draw_timeline(context, timeline);
  if (is_own) return draw_own_options(context, pace);
  draw_player(context, pace);
  draw_game_speed(context, cut_left(pace, px(84)));
  draw_pause(context, pause);
  draw_game_switches(context, switches);
}

void draw_game_bar(Context& context, Rect area) {
  BarRows rows = bar_rows(context.app(), area);
  draw_news(context, rows.news);
  draw_frame_buttons(context, rows.buttons, true);
  draw_game_speed(context, cut_left(rows.buttons, px(84)));
  cut_left(rows.buttons, px(10));
  draw_counter(rows.buttons, fmt::format("Frame {}", transport(context.app()).now), "Frame 88888");
  draw_timeline(context, rows.buttons);
  draw_game_options(context, rows.options);
}

void draw_inspection_bar(Context& context, Rect area) {
  const reading::Moment moment = listed_moment(context.app());
  const std::size_t count = moment.run->step_count();
  std::size_t step = moment.step;
  BarRows rows = bar_rows(context.app(), area);
  if (shows_own_game(context.app()) && !is_short_bar(area.w)) draw_frame_asked(context, rows.news);
  draw_bar_sentence(context.app(), reading::sentence(moment), theme().ink, rows.news);
  draw_icon_commands(context, rows.buttons,
                     {{Do::CallFirst, Icon::First, step == count},
                      {Do::CallPreviousKey, Icon::Back},
                      {Do::CallNextKey, Icon::Forward, step < count},
                      {Do::CallLast, Icon::Last}});
  if (!is_short_bar(area.w)) {
    draw_step_counter(
        context, rows.buttons,
        moment.run->finished() ? fmt::format("Step {} of {}", step, count) : "Running…", count,
        Do::CallBack, Do::CallForward);
  }
  move_cursor(rows.buttons.corner());
  if (slider("Steps of the call", step, count, rows.buttons.size(),
             slider_stops(reading::key_steps(*moment.run))))
    context.issue(app::go_to_step_of_call, step);
  move_cursor(rows.options.corner());
  context.button(Do::LeaveCollision, "Back to the game");
  if (shows_own_game(context.app())) {
    ImGui::SameLine(0, px(6));
    const bool fits =
        item_area().right() + button_width("Try them in a lesson") + px(6) <= rows.options.right();
    if (context.app().own_game->play.inquiry()->pair)
      context.button(Do::SendPairToLesson, fits ? "Try them in a lesson" : "In a lesson");
    return ImGui::NewLine();
  }
  ImGui::SameLine(0, px(6));
  if (!context.app().embedded && !context.app().homework)
    context.button(Do::SendToLesson, "Open in its lesson");
  if (is_short_bar(area.w)) return;
  cut_left(rows.options, item_area().right() - rows.options.x + px(12));
  // The stage has no verdict until the last step.
  const game::Collision& collision = context.app().game->inspection()->collision;
  label_at(rows.options,
           in_a_row({fmt::format("Frame {}, {}.", context.app().game->play.now(), collision.text()),
                     collision.objection}),
           collision.wrong ? bold_text(15, theme().bad) : quiet_text(), 1);
}

}  // namespace hitbox::ui
