#include "ui/games/game_pad.hpp"

#include <algorithm>
#include <utility>

#include "app/actions/games.hpp"

namespace hitbox::ui {

void GamePad::draw(Context& context, Rect row) {
  const app::GameSession& game = *context.app().game;
  const std::string& code = context.app().lesson().game->code.text;
  const double width = std::min<double>((row.w - px(24)) / 5, px(84));
  const auto at_left = [&] { return cut_left(row, width + px(6)); };
  const auto at_right = [&] { return cut_right(row, width + px(6)).moved({px(6), 0}); };
  const auto sized = [&](const Rect& place) { return Rect{place.x, place.y, width, place.h}; };
  const Rect middle = Rect::around(row.center(), {width, row.h});

  const bool has_up = code.contains("keys.up");
  draw_key(context, {&game::Keys::left, sized(at_left())}, Icon::Left, {"pad-left", "Left"});
  // With nothing else to do, the other thumb takes Right.
  draw_key(context, {&game::Keys::right, sized(has_up ? at_left() : at_right())}, Icon::Right,
           {"pad-right", "Right"});
  if (code.contains("keys.down"))
    draw_key(context, {&game::Keys::down, sized(at_right())}, Icon::Downward, {"pad-down", "Down"});
  if (has_up)
    draw_key(context, {&game::Keys::up, sized(at_right())}, Icon::Upward, {"pad-up", "Up"});

  if (!layout().has_tabs()) return;  // The game's bar has it.
  move_cursor(middle.corner());
  context.button(Do::RunGame, game.is_playing() ? Icon::Pause : Icon::Play,
                 {.primary = true, .size = middle.size()});
}

void GamePad::draw_key(Context& context, Key key, Icon icon, const Name& name) {
  move_cursor(key.area.corner());
  pressable(name, key.area.size());
  const app::GameSession& game = *context.app().game;
  // Once it has begun, only Play goes on, or a busy thumb would undo every pause at a collision.
  if (ImGui::IsItemActivated() && !game.is_running() && game.play.last() == 0)
    context.issue(app::set_running, true);
  const bool held = !any_popup_open() && touch().holds(key.area);
  paint_box(key.area, mixed(theme().paper, theme().accent, held ? 0.3 : 0), theme().border);
  paint_icon(icon, key.area.center(), key.area.h * 0.46, theme().ink);
  keys_.push_back(key);
}

game::Keys GamePad::take_held() {
  game::Keys held;
  for (const Key& key : std::exchange(keys_, {}))
    held.*key.flag = !any_popup_open() && touch().holds(key.area.grown(px(3)));
  return held;
}

}  // namespace hitbox::ui
