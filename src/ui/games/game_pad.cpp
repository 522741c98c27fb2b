#include "ui/games/game_pad.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/actions/games.hpp"
#include "app/games/game_files.hpp"
#include "base/items.hpp"

namespace hitbox::ui {
namespace {

std::vector<std::string> keys_of_lesson_game(std::string_view code) {
  std::vector<std::string> names{"left", "right"};
  if (code.contains("keys.up")) names.emplace_back("up");
  if (code.contains("keys.down")) names.emplace_back("down");
  return names;
}

/// "Space", "A".
std::string key_cap(std::string name) {
  if (name == "return") return "Enter";
  name.erase(0, name.find(' ') + 1);
  if (name.front() >= 'a') name.front() -= 'a' - 'A';
  return name;
}

}  // namespace

void GamePad::draw(Context& context, Rect& area) {
  const App& app = context.app();
  const std::string& code =
      shows_own_game(app) ? app.own_game->code().text : app.lesson().game->code.text;
  if (code_ != code) {
    code_ = code;
    names_ = shows_own_game(app) ? app::keys_read_by(code) : keys_of_lesson_game(code);
  }
  const double play_width = control_height() + px(12);
  const auto per_row =
      2 * static_cast<std::size_t>(std::max(1.0, (area.w - px(12) - play_width) / px(2 * 42)));
  const std::span<const std::string> names = names_;
  const std::size_t in_first = std::min(names.size(), per_row);
  const Rect row = cut_bottom(area, play_width).grown(-px(6));
  draw_row(context, row, names.first(in_first));
  if (names.size() > in_first) {
    const Rect above = cut_bottom(area, row.h + px(4));
    draw_row(context, {row.x, above.y + px(4), row.w, row.h},
             names.subspan(in_first, std::min(per_row, names.size() - in_first)));
  }
  if (!layout().has_tabs()) return;  // The game's bar has it.
  const Rect middle = Rect::around(row.center(), {row.h, row.h});
  move_cursor(middle.corner());
  context.button(Do::RunGame, transport(app).is_playing ? Icon::Pause : Icon::Play,
                 {.primary = true, .size = middle.size()});
}

/// The first half is for the left thumb.
void GamePad::draw_row(Context& context, Rect row, std::span<const std::string> names) {
  const std::size_t at_left = (names.size() + 1) / 2;
  const double gap = px(6);
  const double room = (row.w - row.h) / 2 - px(at_left > 2 ? 0 : 12);
  const double pitch =
      std::min<double>(room / static_cast<double>(std::max<std::size_t>(at_left, 2)), px(90));
  for (std::size_t index = 0; index < names.size(); ++index) {
    const double x = index < at_left
                         ? row.x + pitch * static_cast<double>(index)
                         : row.right() + gap - pitch * static_cast<double>(names.size() - index);
    draw_key(context, {names[index], {x, row.y, std::max(1.0, pitch - gap), row.h}});
  }
}

void GamePad::draw_key(Context& context, Key key) {
  using Arrow = std::pair<std::string_view, Icon>;
  constexpr auto arrows = std::to_array<Arrow>({{"left", Icon::Left},
                                                {"right", Icon::Right},
                                                {"up", Icon::Upward},
                                                {"down", Icon::Downward}});
  const std::string cap = key_cap(key.name);
  move_cursor(key.area.corner());
  pressable({"pad-" + key.name, cap}, key.area.size());
  const app::Transport game = transport(context.app());
  // Once it has begun, only Play goes on, or a busy thumb would undo every pause at a collision.
  if (ImGui::IsItemActivated() && !game.is_running && game.last == game.first)
    context.issue(Do::RunGame);
  const bool held = !any_popup_open() && touch().holds(key.area);
  paint_box(key.area, mixed(theme().paper, theme().accent, held ? 0.3 : 0), theme().border);
  if (const Arrow* arrow = find_item(arrows, key.name, &Arrow::first)) {
    paint_icon(arrow->second, key.area.center(), key.area.h * 0.46, theme().ink);
  } else {
    paint_text(key.area, cap, bold_text(cap.size() > 1 && key.area.w < px(56) ? 11 : 15), 0.5);
  }
  keys_.push_back(std::move(key));
}

std::vector<std::string> GamePad::take_held() {
  std::vector<std::string> held;
  for (Key& key : std::exchange(keys_, {})) {
    if (!any_popup_open() && touch().holds(key.area.grown(px(3))))
      held.push_back(std::move(key.name));
  }
  return held;
}

}  // namespace hitbox::ui
