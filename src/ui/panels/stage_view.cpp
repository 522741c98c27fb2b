#include "ui/panels/stage_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "app/actions/bodies.hpp"
#include "app/actions/presenting.hpp"

namespace hitbox::ui {
namespace {

ImGuiMouseCursor cursor_for(const diagram::Handle& handle) {
  if (handle.kind == diagram::Handle::Kind::Body) return ImGuiMouseCursor_ResizeAll;
  if (handle.kind == diagram::Handle::Kind::Radius) return ImGuiMouseCursor_ResizeEW;
  if (handle.kind != diagram::Handle::Kind::Resize) return ImGuiMouseCursor_Hand;
  if (handle.side.x == 0) return ImGuiMouseCursor_ResizeNS;
  if (handle.side.y == 0) return ImGuiMouseCursor_ResizeEW;
  return handle.side.x == handle.side.y ? ImGuiMouseCursor_ResizeNWSE : ImGuiMouseCursor_ResizeNESW;
}

std::string stage_hint(const App& app) {
  if (app.pen != app::Pen::Away && !app.presenting() && app.workbench.scene().strokes.empty())
    return layout().touch ? "Draw on the stage." : "Draw on the stage. Esc stops.";
  if (app.workbench.canvas() != nullptr)
    return layout().touch ? "Tap or drag on the sprite to paint."
                          : "Click or drag on the sprite to paint. Esc stops.";
  const std::vector<lesson::Argument>& arguments = app.workbench.run().arguments();
  const bool otherwise_engaged = app.presenting() || app.workbench.hidden || app.editing ||
                                 !app.workbench.at_end() || app.workbench.dial() ||
                                 app.workbench.comparing();
  if (app.settings.has_dragged || app.setup().page_index > 0 || otherwise_engaged ||
      arguments.empty())
    return {};
  const std::string& name = app.setup().parameters().front().name;
  // On a lower stage it would cover the bodies.
  if (layout().form != Layout::Form::Columns) return {};
  if (app.setup().page() == nullptr || !app.setup().page()->text.contains("Drag the " + name))
    return "Drag a body, and watch the code.";
  return fmt::format("Drag the {}, and watch the code.", name);
}

/// As high on the plot as it can be without covering anything, if there is such a place.
void draw_hint(std::string_view text, const diagram::Stage& stage, Vec2 corner) {
  if (text.empty()) return;
  const TextStyle style = bold_text(15, theme().on_color);
  const Vec2 size = text_size(text, style) + Vec2{px(28), px(14)};
  const Rect plot = stage.camera.area();
  Rect area = Rect::around({plot.center().x, plot.y + px(22)}, size);
  const auto is_covered = [&](const auto& thing) { return thing.area.overlaps(area); };
  while (area.y < plot.bottom() && (std::ranges::any_of(stage.labels, is_covered) ||
                                    std::ranges::any_of(stage.targets, is_covered) ||
                                    (stage.dial && is_covered(*stage.dial))))
    area.y += px(6);
  if (!plot.contains(area)) return;
  area = area.moved(corner);
  paint_box(area, theme().accent, {}, 16);
  label_at(area, text, style, 0.5);
}

/// Far enough to bring a small body, or a handle, out from under the fingertip.
double clearance_for(const diagram::Handle& handle, const Rect& body, Vec2 finger) {
  if (!Touch::is_in_use()) return 0;
  if (handle.kind != diagram::Handle::Kind::Body) return px(36);
  return std::clamp<double>(body.bottom() - finger.y + px(32), 0, px(56));
}

/// With no more decimals than a pixel needs, so that files and links stay short.
double briefly(double units, const diagram::Camera& camera) {
  const double steps = std::pow(10, std::max(0.0, std::ceil(std::log10(2 * camera.scale()))));
  return std::round(std::clamp(units, -scene::max_coordinate, scene::max_coordinate) * steps) /
         steps;
}

Vec2 pen_point(const diagram::Camera& camera, Vec2 pixel) {
  const Vec2 point = camera.to_scene(pixel);
  return {briefly(point.x, camera), briefly(point.y, camera)};
}

}  // namespace

void StageView::handle_pointer(Context& context, const reading::Moment& moment) {
  const bool same_page = std::exchange(visit_, context.app().visit) == visit_;
  if (!shown_ || !same_page) {
    at_rest_.reset();
    return release(context);
  }

  const Rect plot = camera_.area().moved(corner_);
  const Rect pressable = plot.united(
      Rect::between(plot.corner(), {plot.right(), options_.area.bottom() + corner_.y - 1}));
  move_cursor(plot.corner());
  ImGui::InvisibleButton(name_, to_imgui(pressable.size()),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                             ImGuiButtonFlags_MouseButtonRight);
  surface().mark(name_, plot);
  camera_ = {context.workbench().view, camera_.area()};
  const Vec2 at = pointer() - corner_;
  if (ImGui::IsItemActivated()) press(context, moment, at);
  if (touch().is_pinching(plot)) pinch(context);
  if (ImGui::IsMousePosValid() && (ImGui::IsItemActive() || !Touch::is_in_use())) pull(context, at);
  if (ImGui::IsItemActive() && touch().long_pressed() && !context.workbench().painting() &&
      context.app().pen == app::Pen::Away) {
    const Grab* grab = std::get_if<Grab>(&gesture_);
    gesture_ =
        Pan{false, true, grab != nullptr ? std::optional(grab->handle.body) : std::nullopt, at};
    touch().take_press();
  }
  if (!ImGui::IsItemActive()) release(context);
  if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) hover(context, moment, at);
  keep_selected_in_sight(context);
}

/// Widens the view once a body has been moved out of it. A drag itself needs a steady view.
void StageView::keep_selected_in_sight(Context& context) {
  const std::optional<std::size_t> selected = context.workbench().selected();
  if (!selected || touch().is_pinching(camera_.area().moved(corner_))) return at_rest_.reset();
  const auto* grab = std::get_if<Grab>(&gesture_);
  const Rect bounds = geometry::bounds(
      (grab != nullptr ? grab->body : context.workbench().scene().bodies[*selected]).shape);
  const auto before = std::exchange(at_rest_, std::pair(*selected, bounds));
  if (!before || before->first != *selected || before->second == bounds) return;
  const Rect visible = camera_.visible();
  // One who has zoomed in on part of a body wants to stay there.
  const bool was_whole = visible.contains(before->second);
  // A finger can take a body no further than the edge.
  const Rect inside = visible.grown(Touch::is_in_use() ? -px(8) / camera_.scale() : 0);
  const bool is_lost =
      was_whole ? !inside.contains(bounds)
                : visible.contains(before->second.center()) && !visible.contains(bounds.center());
  if (is_lost)
    context.issue(&app::Workbench::look_at,
                  visible.united(bounds.grown(std::min(visible.w, visible.h) / 10)));
}

void StageView::press(Context& context, const reading::Moment& moment, Vec2 at) {
  options_.by_finger = Touch::is_in_use();
  selected_before_press_ = context.workbench().selected();
  if (Touch::is_in_use()) before_touch_ = {context.workbench().scene(), ImGui::GetTime()};
  if (const app::Pen pen = context.app().pen;
      pen != app::Pen::Away && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    const bool highlights = pen == app::Pen::Highlighter;
    const double width = (highlights ? 1.1 : 0.2) * options_.style.em;
    gesture_ = scene::PenStroke{
        highlights, briefly(width / camera_.scale(), camera_), {pen_point(camera_, at)}};
    return;
  }
  if (dial_ && dial_->area.contains(at) && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    gesture_ = *dial_;
    return;
  }
  const auto handle = diagram::handle_at(*moment.run, options_, camera_, at);
  gesture_ = Pan{false, ImGui::IsMouseDown(ImGuiMouseButton_Right),
                 handle.transform([](const diagram::Handle& held) { return held.body; }), at};
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  const Vec2 point = camera_.to_scene(at);
  const geometry::Sprite* sprite = context.workbench().canvas();
  if (sprite != nullptr && geometry::bounds(*sprite).contains(point)) {
    gesture_ = Stroke{point, !sprite->pixels.lit(static_cast<int>(point.x - sprite->x),
                                                 static_cast<int>(point.y - sprite->y))};
    return;
  }
  const std::vector<scene::Body>& bodies = context.workbench().scene().bodies;
  if (!handle || handle->body >= bodies.size()) return;
  const scene::Body& body = bodies[handle->body];
  gesture_ = Grab{*handle, point, body, body,
                  clearance_for(*handle, camera_.to_picture(geometry::bounds(body.shape)), at)};
  context.issue(&app::Workbench::grab, handle->body);
}

void StageView::pull(Context& context, Vec2 at) {
  const Vec2 point = camera_.to_scene(at);
  const Vec2 delta = from_imgui(ImGui::GetIO().MouseDelta);
  // A click must not snap a body that lies between whole numbers, nor a tap move it.
  const bool moves = delta != Vec2{} && !ImGui::IsItemActivated() &&
                     (!Touch::is_in_use() || touch().has_strayed());
  if (auto* grab = std::get_if<Grab>(&gesture_)) {
    ImGui::SetMouseCursor(cursor_for(grab->handle));
    if (moves) pull(context, *grab, at);
  } else if (const auto* dial = std::get_if<diagram::Dial>(&gesture_)) {
    if (context.workbench().dial() != dial->value_at(at))
      context.issue(&app::Workbench::set_dial, dial->value_at(at));
  } else if (auto* drawn = std::get_if<scene::PenStroke>(&gesture_)) {
    if (length(camera_.to_picture(drawn->points.back()) - at) >= px(3))
      drawn->points.push_back(pen_point(camera_, at));
  } else if (auto* stroke = std::get_if<Stroke>(&gesture_)) {
    context.issue(app::paint_pixels, std::exchange(stroke->from, point), point, stroke->lit);
  } else if (auto* pan = std::get_if<Pan>(&gesture_); pan != nullptr && moves) {
    pan->moved = true;
    context.issue(&app::Workbench::look_at, camera_.panned(delta));
  }
}

void StageView::pull(Context& context, Grab& grab, Vec2 at) {
  if (Touch::is_in_use()) {
    // The finger may leave the stage, but the body stays on it.
    const Rect plot = camera_.area();
    at = {std::clamp(at.x, plot.x, plot.right()),
          std::clamp(at.y - touch().lift(grab.clearance), plot.y, plot.bottom())};
  }
  const scene::Body body =
      app::dragged(grab.body, grab.handle, camera_.to_scene(at) - grab.from, !ImGui::GetIO().KeyAlt,
                   context.workbench().setup().lesson->snap);
  if (std::exchange(grab.latest, body) != body)
    context.issue(app::drag_body, grab.handle.body, body);
}

void StageView::pinch(Context& context) {
  constexpr double seconds_between_fingers = 0.5;
  if (std::holds_alternative<scene::PenStroke>(gesture_)) gesture_ = {};
  if (const auto before = std::exchange(before_touch_, {});
      before && ImGui::GetTime() - before->second < seconds_between_fingers &&
      before->first != context.workbench().scene()) {
    context.issue(&app::Workbench::undo);
  }
  if (const std::optional<Touch::Pinch>& pinch = touch().pinch()) {
    const diagram::Camera panned{camera_.panned(pinch->moved), camera_.area()};
    context.issue(&app::Workbench::look_at, panned.zoomed(pinch->center - corner_, pinch->factor));
  }
}

void StageView::release(Context& context) {
  const auto ended = std::exchange(gesture_, {});
  if (std::holds_alternative<std::monostate>(ended)) return;
  if (const Pan* click = std::get_if<Pan>(&ended); click != nullptr && !click->moved) {
    context.issue(&app::Workbench::select, click->body);
    if (click->by_right_button && !context.app().embedded) ask_for_menu(context, click->from);
  }
  if (const auto* drawn = std::get_if<scene::PenStroke>(&ended))
    context.issue(app::add_stroke, *drawn);
  context.issue(&app::Workbench::let_go);
}

void StageView::ask_for_menu(Context& context, Vec2 at) const {
  context.menu_spot = {camera_.to_scene(at), selected_before_press_};
  context.issue(app::make_request, app::Request::BodyMenu);
}

void StageView::hover(Context& context, const reading::Moment& moment, Vec2 at) {
  if (const float wheel = ImGui::GetIO().MouseWheel; wheel != 0 && !ImGui::GetIO().KeyCtrl) {
    context.issue(&app::Workbench::look_at, camera_.zoomed(at, std::pow(1.15, wheel)));
  }
  if (context.app().pen != app::Pen::Away) return ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  context.hover(diagram::focus_at(targets_, at));
  const geometry::Sprite* sprite = context.workbench().canvas();
  if ((dial_ && dial_->area.contains(at)) ||
      (sprite != nullptr && geometry::bounds(*sprite).contains(camera_.to_scene(at)))) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  } else if (const auto handle = diagram::handle_at(*moment.run, options_, camera_, at)) {
    ImGui::SetMouseCursor(cursor_for(*handle));
  }
}

const judge::VerdictMap* StageView::refined_map(const App& app, const reading::Moment& moment) {
  if (!app.show_map || moment.hidden || app.workbench.painting()) return nullptr;
  const judge::VerdictMap& map =
      map_.refine(moment.run->setup(), {options_.view, camera_.area()}, options_.selected);
  if (!map.finished()) surface().wake_in(0);
  return &map;
}

void StageView::draw(Context& context, const reading::Moment& moment, const Rect& area,
                     const diagram::Style& style, double reserved_width) {
  const App& app = context.app();
  const std::optional<std::size_t> selected = app.workbench.selected();
  options_ = {.area = {0, 0, area.w, area.h},
              .view = app.workbench.view,
              .style = style,
              .focus = context.focus(),
              .selected = selected < moment.run->before().bodies.size() ? selected : std::nullopt,
              .reserved_width = reserved_width,
              .by_finger = Touch::is_in_use(),
              .compact = layout().has_tabs(),
              .dial = app.workbench.dial(),
              .is_live = true,
              .wet_stroke = std::get_if<scene::PenStroke>(&gesture_)};
  options_.map = refined_map(app, moment);
  // Paint goes on the scene as it is before the run.
  const reading::Moment drawn = app.workbench.painting() ? reading::Moment{moment.run, 0} : moment;
  diagram::Stage stage = diagram::draw_stage(drawn, options_);
  shown_ = true;
  corner_ = area.corner();
  // The map was made for the plot as it last was.
  if (std::exchange(camera_, stage.camera).area() != stage.camera.area()) surface().wake_in(0);
  mark_stage(name_, area, moment, camera_, corner_);
  for (const diagram::Label& label : stage.labels)
    surface().mark_text(label.text, label.area.moved(corner_), Role::Decoration);
  const bool is_racing = app.workbench.playing() && app.settings.speed >= app::speed_for_every_step;
  surface().show(
      {easing_.follow(std::move(stage.figure), drawn, options_, app.has_motion() && !is_racing),
       corner_});
  draw_hint(stage_hint(app), stage, corner_);
  targets_ = std::move(stage.targets);
  dial_ = std::move(stage.dial);
}

}  // namespace hitbox::ui
