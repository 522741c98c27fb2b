#include "ui/games/field_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/actions/games.hpp"
#include "diagram/game/field.hpp"
#include "ui/games/player_keys.hpp"

namespace hitbox::ui {
namespace {

game::Keys arrows_among(std::span<const std::string> keys) {
  const auto has = [&](std::string_view name) { return std::ranges::contains(keys, name); };
  return {.left = has("left"), .right = has("right"), .up = has("up"), .down = has("down")};
}

std::string invitation_for(const App& app) {
  const app::GameSession& game = *app.game;
  const bool waiting = game.play.last() == 0 && !game.is_running() && !game.play.error();
  if (!waiting || app.workbench.selected()) return {};
  return layout().touch ? "Tap to play" : "Press Space to play";
}

}  // namespace

void FieldView::read_input(Context& context, bool keys_are_free,
                           std::span<const std::string> on_pad) {
  if (!std::exchange(shown_, false) || !shows_lesson_game(context.app())) return let_go(context);
  move_cursor(camera_.area().corner());
  ImGui::InvisibleButton("Field", to_imgui(camera_.area().size()));
  surface().mark("Field", camera_.area());
  // Numbers that are being typed must hold still.
  const bool was_typing = std::exchange(typing_, ImGui::GetIO().WantTextInput);
  if (typing_ && !was_typing && context.app().game->is_running()) context.issue(Do::RunGame);
  steer(context,
        keys_are_free && on_pad.empty() ? arrows_among(keys_down()) : arrows_among(on_pad));
  if (!context.app().game->is_running()) drag(context);
  if (!ImGui::IsItemActive()) let_go(context);
}

void FieldView::steer(Context& context, game::Keys keys) {
  const app::GameSession& game = *context.app().game;
  // A pointer that only passes over a demonstration or a replay must not take it over.
  const bool is_live = !game.by_itself && game.play.now() == game.play.last();
  const bool moved = ImGui::IsItemHovered() && pointer_moved();
  if (ImGui::IsItemActivated() || (moved && is_live)) {
    by_mouse_ = true;
  } else if (game.by_itself) {
    by_mouse_ = false;
  }
  if (keys.left || keys.right || !game.is_running()) by_mouse_ = false;
  if (by_mouse_ && ImGui::IsMousePosValid()) {
    const Vec2 point = camera_.to_scene(pointer());
    keys.mouse = Vec2{std::round(point.x), std::round(point.y)};
    keys.fire = ImGui::IsItemActive();
  }
  const auto* running = std::get_if<app::GameSession::Running>(&game.mode);
  if (game.steering || (running != nullptr && keys != running->held))
    context.issue(app::hold_keys, keys);
}

void FieldView::drag(Context& context) {
  const game::Frame& frame = context.app().game->play.frame();
  const std::optional<std::size_t> under =
      ImGui::IsItemHovered()
          ? diagram::body_at(frame, camera_, pointer(), px(Touch::is_in_use() ? 36 : 22))
          : std::nullopt;
  if (under || grab_) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  if (ImGui::IsItemActivated()) {
    const Rect middle = Rect::around(camera_.area().center(), camera_.area().size() / 2);
    // A fingertip is near some body almost anywhere on a small field.
    if (Touch::is_in_use() && middle.contains(pointer()) && !invitation_for(context.app()).empty())
      return context.issue(Do::RunGame);
    if (under) grab_ = {*under, *frame.bodies[*under], camera_.to_scene(pointer())};
    if (!under && !invitation_for(context.app()).empty()) return context.issue(Do::RunGame);
    context.issue(&app::Workbench::grab, under);
  } else if (grab_ && ImGui::IsMousePosValid() && pointer_moved()) {
    if (Touch::is_in_use() && !touch().has_strayed()) return;
    const Vec2 at = pointer() - Vec2{0, touch().lift(px(36))};
    const scene::Body body =
        app::dragged(grab_->body, {.body = grab_->index}, camera_.to_scene(at) - grab_->from,
                     !ImGui::GetIO().KeyAlt);
    context.issue(&app::Workbench::move_body, grab_->index, body, "drag");
  }
}

void FieldView::let_go(Context& context) {
  if (std::exchange(grab_, std::nullopt)) context.issue(&app::Workbench::let_go);
}

void FieldView::draw(Context& context, const Rect& area, const diagram::Style& style) {
  const App& app = context.app();
  const app::GameSession& game = *app.game;
  Rect room = layout().has_tabs() ? Rect{area.x, area.y + px(4), area.w, area.h - px(4)}
                                  : area.grown(-px(8));
  const TextStyle help_style = quiet_text(0.9 * style.em / surface().scale());
  // Under a small field, the keys on the screen speak for themselves.
  const double help_height = layout().has_tabs() ? 0 : 1.5 * style.em;
  cut_bottom(room, help_height);
  diagram::Field field = diagram::draw_field(
      present_sight(game), {room, style, app.workbench.selected(), invitation_for(app)});
  shown_ = true;
  camera_ = field.camera;
  mark_stage("Game", area, std::nullopt, camera_);
  surface().show({std::move(field.figure), {}});
  surface().mark_text(diagram::score_text(game.play.frame().state), field.screen);
  if (help_height == 0) return;
  paint_text({room.x, field.screen.bottom() + px(3), room.w, help_height}, app.lesson().game->help,
             help_style, 0.5);
}

}  // namespace hitbox::ui
