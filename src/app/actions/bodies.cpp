#include "app/actions/bodies.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "app/actions/games.hpp"
#include "app/actions/keeping.hpp"
#include "base/assert.hpp"
#include "export/png.hpp"

namespace hitbox::app {
namespace {

void require_sound(const scene::Body& body) {
  if (const auto fault = scene::fault_in(body)) throw Error(fault->message);
}

void build(App& app, const std::function<void(scene::Scene&)>& change,
           std::string_view gesture = {}) {
  app.workbench.edit_scene(
      [&](scene::Scene& scene) {
        change(scene);
        if (scene.bodies.size() > scene::max_bodies) {
          throw Error(fmt::format("a scene holds at most {} bodies", scene::max_bodies));
        }
        lesson::arguments_for(app.setup().parameters(), scene);
      },
      gesture);
  app.document.built = true;
}

void rebuild_selected(App& app, const std::function<void(scene::Body&)>& change,
                      std::string_view gesture = {}) {
  HITBOX_ASSERT(selected_body(app) != nullptr);
  const auto rebuild = [&](scene::Scene& scene) {
    scene::Body& body = scene.bodies[*app.workbench.selected()];
    change(body);
    require_sound(body);
    if (std::ranges::count(scene.bodies, body.name, &scene::Body::name) > 1) {
      throw Error(fmt::format("there is already a body called {}", body.name));
    }
  };
  build(app, rebuild, gesture);
}

void insert_body(App& app, scene::Body body, std::size_t index) {
  body.name = app.workbench.scene().free_name(body.name);
  require_sound(body);
  build(app, [&](scene::Scene& scene) { scene.bodies.insert(scene.bodies.begin() + index, body); });
  app.workbench.select(index);
}

/// Puts it in a group that the rule takes, where there is one for its shape.
void add_shape(App& app, geometry::Shape shape) {
  const geometry::ShapeKind kind = geometry::kind_of(shape);
  scene::Body body{.name = std::string(geometry::name_of(kind)), .shape = std::move(shape)};
  for (const lesson::Parameter& parameter : app.setup().parameters()) {
    const bool suits = parameter.shapes.empty() || std::ranges::contains(parameter.shapes, kind);
    if (parameter.group && suits) body.group = parameter.name;
  }
  const bool bystander = body.group.empty();
  insert_body(app, std::move(body), app.workbench.scene().bodies.size());
  if (bystander) app.inform("The rule is not given this body. It takes only those that it names.");
}

/// At a desk, a learner who is stepping stays on the same line.
void show_outcome_of_move(App& app) {
  app.settings.has_dragged = true;
  Workbench& workbench = app.workbench;
  const bool is_unrun = workbench.step() == 0 && workbench.step_count() > 0 && !shows_game(app);
  if ((app.presenting() && !workbench.dial()) || is_unrun) workbench.go_to_end();
}

std::optional<std::size_t> neighbour_in_group(const App& app, int direction) {
  const std::vector<scene::Body>& bodies = app.workbench.scene().bodies;
  const std::optional<std::size_t> from = app.workbench.selected();
  if (!from) return std::nullopt;
  for (std::size_t index = *from + direction; index < bodies.size(); index += direction) {
    if (bodies[index].group == bodies[*from].group) return index;
  }
  return std::nullopt;
}

}  // namespace

const scene::Body* selected_body(const App& app) {
  const std::optional<std::size_t> index = app.workbench.selected();
  return index ? &app.workbench.scene().bodies[*index] : nullptr;
}

void select_next(App& app, int direction) {
  const std::size_t count = app.workbench.scene().bodies.size();
  if (count == 0) return;
  const std::size_t from = app.workbench.selected().value_or(direction > 0 ? count - 1 : 0);
  app.workbench.select((from + count + direction) % count);
}

void drag_body(App& app, std::size_t index, const scene::Body& body) {
  app.workbench.move_body(index, body, "drag");
  show_outcome_of_move(app);
}

void nudge(App& app, Vec2 by) {
  scene::Body body = *selected_body(app);
  geometry::move(body.shape, by);
  app.workbench.move_body(*app.workbench.selected(), body, {});
  show_outcome_of_move(app);
}

void turn_polygon(App& app, double degrees) {
  const scene::Body& body = *selected_body(app);
  const Vec2 middle = geometry::bounds(body.shape).center();
  const diagram::Handle handle{
      .kind = diagram::Handle::Kind::Rotate, .position = middle + Vec2{1, 0}, .anchor = middle};
  const double angle = degrees * std::numbers::pi / 180;
  app.workbench.move_body(*app.workbench.selected(),
                          dragged(body, handle, {std::cos(angle) - 1, std::sin(angle)}, false), {});
}

void type_number(App& app, std::size_t index, const std::string& field, double value) {
  const auto change = [&](scene::Scene& scene) {
    if (index >= scene.bodies.size()) return;
    scene::set_number(scene.bodies[index], field, value);
    require_sound(scene.bodies[index]);
  };
  app.workbench.edit_scene(change, fmt::format("{}.{}", index, field));
  if (app.presenting()) app.workbench.go_to_end();
  app.notice.reset();
}

void replace_body(App& app, const scene::Body& body) {
  rebuild_selected(app, [&](scene::Body& same) { same = body; });
  close_popup(app);
}

void add_body(App& app, geometry::ShapeKind kind) {
  add_shape(app, new_shape(kind, app.workbench.view));
}

void duplicate_body(App& app) {
  scene::Body copy = *selected_body(app);
  const double shift =
      std::max(1.0, std::round(std::min(app.workbench.view.w, app.workbench.view.h) / 20));
  geometry::move(copy.shape, {shift, shift});
  insert_body(app, std::move(copy), *app.workbench.selected() + 1);
}

void delete_body(App& app) {
  const scene::Body& body = *selected_body(app);
  if (std::ranges::contains(app.setup().parameters(), body.name, &lesson::Parameter::name)) {
    throw Error(fmt::format("The rule needs {}, so it cannot be deleted.", body.name));
  }
  const std::size_t index = *app.workbench.selected();
  leave_scene(app);
  build(app, [index](scene::Scene& scene) { scene.bodies.erase(scene.bodies.begin() + index); });
  app.workbench.select({});
}

bool can_reorder_body(const App& app, int direction) {
  return neighbour_in_group(app, direction).has_value();
}

void reorder_body(App& app, int direction) {
  const std::size_t from = *app.workbench.selected();
  const std::size_t to = *neighbour_in_group(app, direction);
  build(app, [&](scene::Scene& scene) { std::swap(scene.bodies[from], scene.bodies[to]); });
  app.workbench.select(to);
  const auto& bodies = app.workbench.scene().bodies;
  app.inform(fmt::format("{} now comes {} {}.", bodies[to].name, direction < 0 ? "before" : "after",
                         bodies[from].name));
}

void import_sprite(App& app, const std::filesystem::path& path) {
  const geometry::Pixels pixels(exports::read_png_mask(app.files(), path, scene::max_sprite_side));
  leave_scene(app);
  const scene::Body* chosen = selected_body(app);
  if (chosen != nullptr && std::holds_alternative<geometry::Sprite>(chosen->shape)) {
    rebuild_selected(
        app, [&](scene::Body& body) { std::get<geometry::Sprite>(body.shape).pixels = pixels; });
  } else {
    const Vec2 middle = app.workbench.view.center();
    add_shape(app, geometry::Sprite{std::round(middle.x - pixels.columns() / 2.0),
                                    std::round(middle.y - pixels.rows() / 2.0), pixels});
  }
  app.workbench.view =
      app.workbench.view.united(geometry::bounds(selected_body(app)->shape).grown(2));
}

void paint_pixels(App& app, Vec2 from, Vec2 to, bool lit) {
  const auto paint = [&](scene::Body& body) {
    auto& sprite = std::get<geometry::Sprite>(body.shape);
    const int dabs = static_cast<int>(std::min(length(to - from) * 2, 10'000.0)) + 1;
    for (int dab = 0; dab <= dabs; ++dab) {
      const Vec2 at = from + (to - from) * dab / dabs;
      if (!geometry::bounds(body.shape).contains(at)) continue;
      sprite.pixels.set(static_cast<int>(at.x - sprite.x), static_cast<int>(at.y - sprite.y), lit);
    }
  };
  if (app.workbench.canvas() != nullptr) rebuild_selected(app, paint, "painting");
}

}  // namespace hitbox::app
