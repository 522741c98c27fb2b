#include "ui/games/screen_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/actions/games.hpp"
#include "app/actions/own_games.hpp"
#include "diagram/game/screen.hpp"
#include "ui/games/player_keys.hpp"

namespace hitbox::ui {
namespace {

bool waits_to_begin(const app::OwnPlay& play) {
  return play.last() == 1 && !play.is_running() && !play.is_over() && !play.is_catching_up() &&
         !play.refusal() && !play.picked() && !play.pointed();
}

std::uint8_t buttons_down() {
  return (ImGui::IsMouseDown(ImGuiMouseButton_Left) ? 1 : 0) |
         (ImGui::IsMouseDown(ImGuiMouseButton_Middle) ? 2 : 0) |
         (ImGui::IsMouseDown(ImGuiMouseButton_Right) ? 4 : 0);
}

}  // namespace

void ScreenView::read_input(Context& context, bool keys_are_free, std::vector<std::string> on_pad) {
  const App& app = context.app();
  hovered_.reset();
  if (!std::exchange(shown_, false) || !shows_own_game(app) || !shows_field(app)) return;
  move_cursor(camera_.area().corner());
  ImGui::InvisibleButton("Field", to_imgui(camera_.area().size()),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                             ImGuiButtonFlags_MouseButtonRight);
  surface().mark("Field", camera_.area());
  const app::OwnPlay& play = app.own_game->play;
  // It must not play on while its player is typing, in a menu, or in another program.
  if (play.is_playing() && (any_popup_open() || ImGui::GetIO().AppFocusLost))
    context.issue(app::pause_game);
  if (keys_are_free) on_pad.append_range(keys_down());
  steer(context, std::move(on_pad));
  if (!play.is_playing()) pick(context);
}

void ScreenView::steer(Context& context, std::vector<std::string> keys) {
  const app::OwnPlay& play = context.app().own_game->play;
  space_is_ours_ = ImGui::IsKeyDown(ImGuiKey_Space) && (space_is_ours_ || !play.is_playing());
  click_is_ours_ = ImGui::IsItemActive() && (click_is_ours_ || !play.is_playing());
  if (space_is_ours_) std::erase(keys, "space");
  std::ranges::sort(keys);
  keys.erase(std::ranges::unique(keys).begin(), keys.end());
  device::Input input{std::move(keys), play.held().mouse};
  if (ImGui::IsMousePosValid() && (ImGui::IsItemHovered() || ImGui::IsItemActive())) {
    const Vec2 size = play.game().frame(play.now())->screen.size;
    const Vec2 point = camera_.to_scene(pointer());
    input.mouse = {std::max(0.0, std::min(std::floor(point.x), size.x - 1)),
                   std::max(0.0, std::min(std::floor(point.y), size.y - 1))};
  }
  if (ImGui::IsItemActive() && !click_is_ours_) input.buttons = buttons_down();
  if (input != play.held()) context.issue(app::hold_input, std::move(input));
}

void ScreenView::pick(Context& context) {
  const app::OwnPlay& play = context.app().own_game->play;
  if (!ImGui::IsItemHovered() || play.is_catching_up()) return;
  const bool clicked = ImGui::IsItemClicked(ImGuiMouseButton_Left);
  if (waits_to_begin(play)) {
    if (clicked) context.issue(Do::RunGame);
    return;
  }
  const double reach = px(Touch::is_in_use() ? 16 : 6) / camera_.scale();
  hovered_ = play.game().shape_at(play.now(), camera_.to_scene(pointer()), reach);
  if (hovered_) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (clicked) context.issue(app::pick_shape, std::exchange(hovered_, {}));
}

void ScreenView::draw(Context& context, const Rect& area, const diagram::Style& style) {
  const app::OwnPlay& play = context.app().own_game->play;
  diagram::ScreenSight sight = play.sight();
  if (hovered_ && !play.is_running()) sight.picked.push_back(*hovered_);
  const std::string_view invitation = layout().touch ? "Tap to play" : "Press Space to play";
  diagram::Field field = diagram::draw_screen(
      sight, {.area = area.grown(-px(layout().has_tabs() ? 4 : 10)),
              .style = style,
              .invitation = std::string(waits_to_begin(play) ? invitation : "")});
  shown_ = true;
  camera_ = field.camera;
  mark_stage("Game", area, std::nullopt, camera_);
  surface().show({std::move(field.figure), {}});
}

}  // namespace hitbox::ui
