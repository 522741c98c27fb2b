#include "tasks/starter/plan.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/field_spellings.hpp"
#include "base/items.hpp"
#include "base/say.hpp"
#include "game/game_code.hpp"
#include "judge/run.hpp"
#include "script/syntax/names.hpp"
#include "script/syntax/parser.hpp"
#include "script/syntax/top_level.hpp"
#include "tasks/starter/starter.hpp"
#include "views/listing.hpp"

namespace hitbox::tasks {
namespace {

constexpr Vec2 roomy_window{640, 480};
/// A sprite's pixel is one unit, so its scene cannot be enlarged. The window is, instead.
constexpr Vec2 coarse_window{160, 120};

void take_code(StarterPlan& plan, const script::Program& program, script::Entry entry) {
  using namespace script::syntax;
  const views::Context context{
      .find_module = [&](std::string_view name) { return program.module_to_copy(name); }};
  const Module& whole = program.adapter() != nullptr ? *program.adapter() : program.module();
  plan.code = views::program_text(whole, views::Language::Python, context);
  const script::FunctionInfo function = program.function(entry.function);
  plan.function = function.name;
  plan.owner = function.owner;
  if (entry.takes_self && plan.owner.empty()) {
    throw Error(program.place(function.site),
                "A game needs this method's class too. Put `class Game:` above it, and indent it.");
  }

  const Module linked = parse(plan.code, whole.file);
  plan.defined = top_level_names(linked, linked.body).sets;
  for (NodeId id = 0; id < linked.nodes.size(); ++id) {
    if (const auto* field = linked.get_if<Attribute>(id)) plan.fields.insert(field->name);
    for (const NodeId place : places_written(linked, id)) {
      if (const auto* field = linked.get_if<Attribute>(place))
        plan.written_fields.insert(field->name);
    }
  }
}

/// Those that have none get one for each parameter, as on the stage.
void colour_bodies(StarterPlan& plan) {
  for (std::size_t index = 0; index < plan.arguments.size(); ++index) {
    for (const std::size_t body : plan.arguments[index].bodies) {
      std::string& color = plan.scene.bodies[body].color;
      if (color.empty()) color = scene::color_names.at(index % scene::color_names.size());
    }
  }
}

void enlarge(scene::Body& body, double zoom) {
  body.velocity = body.velocity * zoom;
  std::visit(
      [zoom](auto& shape) {
        if constexpr (requires { shape.points; }) {
          for (Vec2& point : shape.points) point = point * zoom;
        } else {
          shape.x *= zoom;
          shape.y *= zoom;
        }
        if constexpr (requires { shape.w; }) shape.w *= zoom, shape.h *= zoom;
        if constexpr (requires { shape.x2; }) shape.x2 *= zoom, shape.y2 *= zoom;
        if constexpr (requires { shape.r; }) shape.r *= zoom;
      },
      body.shape);
}

/// Makes the window the camera's view, so that a pointer on the screen is drawn where it points.
void look_through_camera(StarterPlan& plan, double zoom) {
  for (scene::Body& body : plan.scene.bodies) enlarge(body, zoom);
  const Rect camera = geometry::bounds(plan.scene.bodies[plan.arguments[2].bodies.front()].shape);
  for (const std::size_t argument : {1U, 2U}) {
    for (const std::size_t index : plan.arguments[argument].bodies)
      geometry::move(plan.scene.bodies[index].shape, {-camera.x, -camera.y});
  }
}

/// Puts the bodies in the middle of a window, as large as leaves them room to move. Only whole
/// numbers multiply them and are added, so what touched still touches.
void frame_bodies(StarterPlan& plan, lesson::Space space) {
  std::optional<Rect> all;
  bool has_sprite = false;
  for (const lesson::Argument& argument : plan.arguments) {
    for (const std::size_t index : argument.bodies) {
      const geometry::Shape& shape = plan.scene.bodies[index].shape;
      all = all.value_or(geometry::bounds(shape)).united(geometry::bounds(shape));
      has_sprite = has_sprite || kind_of(shape) == geometry::ShapeKind::Sprite;
    }
  }
  const Rect area = all.value_or(Rect{});
  const Vec2 least = has_sprite ? coarse_window : roomy_window;
  const double share = plan.flying ? 0.35 : 0.55;
  const double room = share * std::min(least.x / (area.w + 1), least.y / (area.h + 1));
  const double zoom = has_sprite ? 1 : std::clamp(std::floor(room), 1.0, 20.0);
  const auto side = [](double wanted, double needed) {
    return std::max(wanted, 20 * std::ceil(needed / 20 + 2));
  };
  plan.size = {side(least.x, area.w * zoom), side(least.y, area.h * zoom)};
  if (space != lesson::Space::World) return look_through_camera(plan, zoom);
  const Vec2 shift = plan.size / 2 - area.center() * zoom;
  for (scene::Body& body : plan.scene.bodies) {
    enlarge(body, zoom);
    geometry::move(body.shape, {std::round(shift.x), std::round(shift.y)});
  }
}

/// A rule that turns the first body round is best watched at work, and so is a crowd. The arrow
/// keys then move what it meets.
void choose_movers(StarterPlan& plan) {
  if (plan.arguments.empty()) return;
  const auto moves = [&](std::size_t body) { return plan.scene.bodies[body].velocity != Vec2{}; };
  const bool bounces = plan.written_fields.contains("vx") || plan.written_fields.contains("vy");
  const bool is_crowd = plan.arguments.size() == 1;
  if ((bounces || is_crowd) && std::ranges::any_of(plan.arguments.front().bodies, moves))
    plan.flying = 0;
  if (!plan.flying || !is_crowd) plan.steered = plan.flying ? 1 : 0;
}

/// A page's speeds are for one frame that can be seen on the stage, and far too high to watch.
void slow_down(StarterPlan& plan) {
  const double fastest = plan.is_small() ? 1 : 3;
  for (const std::size_t index : plan.arguments[*plan.flying].bodies) {
    Vec2& velocity = plan.scene.bodies[index].velocity;
    const double speed = std::max({std::abs(velocity.x), std::abs(velocity.y), fastest});
    velocity = {std::round(velocity.x * fastest / speed), std::round(velocity.y * fastest / speed)};
  }
}

/// The setup in a scene that the lesson's game can be played in, if there is one.
std::optional<lesson::Setup> playable(lesson::Setup setup) {
  if (game::can_play(setup)) return setup;
  for (const lesson::Page& page : setup.lesson->pages | std::views::reverse) {
    if (!page.play) continue;
    setup.scene = setup.lesson->load_scene(page.scene);
    return setup;
  }
  return std::nullopt;
}

bool plan_whole_game(StarterPlan& plan, const lesson::Setup& wanted) {
  const std::optional<lesson::Setup> setup = playable(wanted);
  if (!setup) return false;
  const game::GameCode code(*setup);
  if (!code.uses_rule()) return false;
  take_code(plan, code.program(), code.entry());
  plan.is_whole_game = true;
  plan.parameters = code.parameters();
  plan.scene = setup->scene;
  plan.arguments = arguments_for(plan.parameters, plan.scene);
  const Rect field = geometry::bounds(plan.scene.find(game::field_name)->shape);
  plan.size = {std::ceil(std::max(field.right(), 1.0)), std::ceil(std::max(field.bottom(), 1.0))};
  return true;
}

StarterPlan titled_plan(const lesson::Setup& setup) {
  if (!can_build_round(setup.code())) {
    throw Error({setup.code().file},
                "A game can be built only round code in Python. Take the game for one of the "
                "lesson's rules, and paste your function in place of that.");
  }
  StarterPlan plan{.title = setup.lesson->title};
  if (!setup.is_altered() && !setup.writing()) plan.rule_title = setup.rule().title;
  return plan;
}

void plan_trial(StarterPlan& plan, const lesson::Setup& setup) {
  const judge::Routine routine = judge::routine_in(setup.program(), setup);
  take_code(plan, routine.program, routine.entry);
  plan.parameters = setup.parameters();
  plan.scene = setup.scene;
  plan.arguments = arguments_for(plan.parameters, plan.scene);
  const auto run = judge::finished_run(setup, judge::Tracing::Off);
  const auto* result = run->result().get_if<script::Collection>();
  plan.gives_a_list = result != nullptr && result->kind == script::Collection::Kind::List;
  choose_movers(plan);
  frame_bodies(plan, setup.truth().space);
  if (plan.flying) slow_down(plan);
}

}  // namespace

std::string pixel_row(const geometry::Pixels& pixels, int row) {
  std::string text;
  for (int column = 0; column < pixels.columns(); ++column)
    text += pixels.lit(column, row) ? '#' : '.';
  return text;
}

std::string StarterPlan::about() const {
  return rule_title.empty() ? "A game from Hitbox Lab, built round your own code."
                            : say("A game from Hitbox Lab, built round the rule {rule}.",
                                  "rule"_a = script::string_repr(rule_title));
}

bool StarterPlan::has_velocities() const {
  return flying || std::ranges::any_of(fields, [](std::string_view field) {
           return is_one_of(usual_field_name(field), {"vx", "vy", "spawn"});
         });
}

bool StarterPlan::has_deaths() const {
  return fields.contains("alive") || !std::ranges::all_of(scene.bodies, &scene::Body::alive);
}

std::string StarterPlan::free_name(std::string name) const {
  while (defined.contains(name)) name += '_';
  return name;
}

StarterPlan plan_sketch(const lesson::Setup& setup) {
  StarterPlan plan = titled_plan(setup);
  plan_trial(plan, setup);
  colour_bodies(plan);
  return plan;
}

StarterPlan plan_starter(const lesson::Setup& setup) {
  StarterPlan plan = titled_plan(setup);
  if (!plan_whole_game(plan, setup)) plan_trial(plan, setup);
  colour_bodies(plan);
  return plan;
}

lesson::Setup usual_starter(const lesson::Setup& setup) {
  const auto page = find_index(setup.lesson->pages, true, &lesson::Page::starter);
  return page ? lesson::Setup::of_page(setup.course, setup.lesson, *page) : setup;
}

}  // namespace hitbox::tasks
