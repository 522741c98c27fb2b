#include "tasks/marking/scene_maker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/items.hpp"
#include "geometry/contact.hpp"
#include "lesson/truth.hpp"

namespace hitbox::tasks {
namespace {

bool is_given_to(const lesson::Parameter& parameter, const scene::Body& body) {
  return (parameter.group ? body.group : body.name) == parameter.name;
}

bool moves_in(const scene::Scene& scene, const lesson::Parameter& parameter) {
  return std::ranges::any_of(scene.bodies, [&](const scene::Body& body) {
    return is_given_to(parameter, body) && body.velocity != Vec2{};
  });
}

scene::Scene as_model(scene::Scene scene, const scene::Scene& own,
                      std::span<const lesson::Parameter> parameters,
                      const lesson::SceneKeys& keys) {
  std::erase_if(scene.bodies, [&](const scene::Body& body) {
    return std::ranges::none_of(parameters, [&](const auto& it) { return is_given_to(it, body); });
  });
  for (const lesson::Parameter& parameter : parameters) {
    const bool moves = moves_in(own, parameter);
    for (scene::Body& body : scene.bodies) {
      if (!is_given_to(parameter, body)) continue;
      if (!moves) body.velocity = {};
      body.alive = body.alive || !parameter.group || !keys.dead;
    }
  }
  return scene;
}

/// A sprite stays on whole pixels, now and after any move.
Vec2 as_move_of(const scene::Body& body, Vec2 by) {
  if (!std::holds_alternative<geometry::Sprite>(body.shape)) return by;
  return Vec2{std::round(by.x), std::round(by.y)} + Vec2{};
}

bool hits_a_member(const scene::Body& body, const scene::Scene& scene) {
  return std::ranges::any_of(scene.bodies, [&](const scene::Body& other) {
    return other.group == body.group && geometry::hits(body.shape, other.shape);
  });
}

/// Scenes are made with their bodies close together in the world. This gives a pointer the numbers
/// that its place there has on the screen.
void put_on_screen(scene::Scene& scene, std::span<const lesson::Parameter> parameters) {
  const lesson::Space space = parameters.front().space;
  if (space == lesson::Space::World) return;
  const std::vector<lesson::Argument> arguments = arguments_for(parameters, scene);
  const auto viewport =
      lesson::Viewport::of(scene, arguments, space == lesson::Space::ScreenWithYUp);
  geometry::Shape& pointer = scene.bodies[arguments.front().bodies.front()].shape;
  constexpr double parts = 1024;
  const Vec2 at = viewport.value().to_screen(geometry::position(pointer)) * parts;
  if (length(at) < parts * scene::max_coordinate)
    pointer = geometry::Point{std::round(at.x) / parts + 0.0, std::round(at.y) / parts + 0.0};
}

}  // namespace

std::vector<scene::Scene> model_scenes(const lesson::Lesson& lesson, const scene::Scene& own,
                                       std::span<const lesson::Parameter> parameters,
                                       const lesson::SceneKeys& keys) {
  std::vector<scene::Scene> models{as_model(own, own, parameters, keys)};
  for (const auto& [name, file] : lesson.scenes) {
    scene::Scene scene;
    try {
      scene = lesson.load_scene(name);
    } catch (const Error&) {
      continue;  // Its own page says what is wrong with it.
    }
    if (!fills(parameters, scene)) continue;
    scene = as_model(std::move(scene), own, parameters, keys);
    if (!std::ranges::contains(models, scene)) models.push_back(std::move(scene));
  }
  return models;
}

SceneMaker::SceneMaker(std::vector<lesson::Parameter> parameters, std::vector<scene::Scene> models,
                       lesson::SceneKeys keys, std::uint64_t seed)
    : parameters_(std::move(parameters)),
      models_(std::move(models)),
      examples_(parameters_.size()),
      keys_(std::move(keys)),
      dice_(seed),
      largest_{.largest = 48, .most_corners = 16, .most_pixels = 22},
      most_members_(24) {
  constexpr int most_members_afresh = 64;
  constexpr int most_corners_afresh = 48;
  constexpr int most_pixels_afresh = 48;
  for (const scene::Scene& model : models_) {
    const std::vector<lesson::Argument> arguments = arguments_for(parameters_, model);
    for (std::size_t parameter = 0; parameter < parameters_.size(); ++parameter) {
      const std::vector<std::size_t>& bodies = arguments[parameter].bodies;
      const int members = std::min(most_members_afresh, static_cast<int>(bodies.size()));
      most_members_ = std::max(most_members_, members);
      for (int i = 0; i < members; ++i) examples_[parameter].push_back(model.bodies[bodies[i]]);
    }
    for (const scene::Body& body : model.bodies) {
      if (const auto* polygon = std::get_if<geometry::Polygon>(&body.shape)) {
        const auto corners = static_cast<int>(polygon->points.size());
        largest_.most_corners = std::clamp(2 * corners, largest_.most_corners, most_corners_afresh);
      } else if (const auto* sprite = std::get_if<geometry::Sprite>(&body.shape)) {
        const int side = std::max(sprite->pixels.columns(), sprite->pixels.rows());
        largest_.most_pixels = std::clamp(side + 2, largest_.most_pixels, most_pixels_afresh);
      }
    }
  }
  std::erase_if(models_, [](const auto& it) { return it.bodies.size() > most_bodies_but_a_crowd; });
}

scene::Scene SceneMaker::next() {
  if (parameters_.empty()) return models_.front();
  const Grain grain = next_grain();
  ShapeMaker shapes(dice_, grain);
  // Code may count on how many columns and rows there are, so those stay as a model has them.
  const bool keeps_layout = std::ranges::any_of(parameters_, &lesson::Parameter::columns);
  if (!models_.empty() && (keeps_layout || dice_.one_in(6))) {
    return varied(dice_.pick(models_), shapes, dice_.one_in(2));
  }
  const int usual_members = parameters_.size() == 1 ? 9 : 4;
  return new_scene(shapes, dice_.one_in(12) ? most_members_ : usual_members);
}

scene::Scene SceneMaker::next_lean() {
  if (parameters_.empty() || std::ranges::any_of(parameters_, &lesson::Parameter::columns))
    return next();
  ShapeMaker small(dice_, {.largest = dice_.between(2, 4), .most_corners = 4, .most_pixels = 4});
  scene::Scene scene = new_scene(small, 3);
  if (scene.bodies.size() != 2 || !dice_.one_in(4)) return scene;
  const int which = dice_.between(0, 1);
  scene::Body& body = scene.bodies[which];
  body.shape = ShapeMaker(dice_, largest_).shape(kind_of(body.shape), keys_.convex);
  geometry::move(body.shape, meeting_move(body, scene.bodies[1 - which], small));
  return scene;
}

scene::Scene SceneMaker::next_moment(bool of_any) {
  if (parameters_.empty() || models_.empty()) return next();
  ShapeMaker shapes(dice_, {});
  return varied(of_any ? dice_.pick(models_) : models_.front(), shapes, true);
}

Grain SceneMaker::next_grain() {
  constexpr std::array sizes{2, 3, 3, 6, 6, 6, 16, 16};
  Grain grain = dice_.one_in(6) ? largest_ : Grain{.largest = dice_.pick(sizes)};
  constexpr int a_screen = 800;
  if (dice_.one_in(12)) grain.largest = a_screen;
  constexpr std::array parts{1, 1, 1, 1, 1, 1, 1, 4, 4, 32};
  grain.parts = dice_.pick(parts);
  return grain;
}

scene::Scene SceneMaker::varied(scene::Scene scene, ShapeMaker& shapes, bool keeps_speed) {
  const std::vector<lesson::Argument> arguments = arguments_for(parameters_, scene);
  std::vector<std::size_t> movers = arguments.front().bodies;
  const bool is_on_screen = parameters_.front().space != lesson::Space::World;
  const std::vector<std::size_t>& targets = (is_on_screen ? arguments[1] : arguments.back()).bodies;
  if (movers.empty() || targets.empty()) return scene;
  const std::size_t leader = dice_.pick(movers);
  if (arguments.size() == 1) movers = {leader};
  vary_velocity(scene.bodies[leader], shapes, keeps_speed);
  // A group that meets another, such as a swarm, keeps its ranks.
  const Vec2 by = meeting_move(scene.bodies[leader], scene.bodies[dice_.pick(targets)], shapes);
  for (const std::size_t mover : movers) {
    scene.bodies[mover].velocity = scene.bodies[leader].velocity;
    geometry::move(scene.bodies[mover].shape, as_move_of(scene.bodies[mover], by));
  }
  for (scene::Body& body : scene.bodies) {
    if (keys_.dead && !body.group.empty() && dice_.one_in(6)) body.alive = !body.alive;
  }
  if (!dice_.one_in(4)) thin_out(scene, geometry::bounds(scene.bodies[leader].shape).center());
  put_on_screen(scene, parameters_);
  return scene;
}

void SceneMaker::vary_velocity(scene::Body& body, ShapeMaker& shapes, bool keeps_speed) {
  if (body.velocity == Vec2{}) return;
  Vec2 velocity = keeps_speed ? body.velocity : shapes.velocity();
  if (dice_.one_in(4)) std::swap(velocity.x, velocity.y);
  if (dice_.one_in(2)) velocity.x = 0 - velocity.x;
  if (dice_.one_in(2)) velocity.y = 0 - velocity.y;
  body.velocity = as_move_of(body, velocity);
}

/// Leaves only the few members of each group that are nearest to the action.
void SceneMaker::thin_out(scene::Scene& scene, Vec2 around) {
  const auto distance = [&](const scene::Body& body) {
    return length(geometry::bounds(body.shape).center() - around);
  };
  for (const lesson::Parameter& parameter : parameters_) {
    std::vector<double> distances = transformed(scene.group(parameter.name), [&](std::size_t body) {
      return distance(scene.bodies[body]);
    });
    const std::size_t kept = dice_.between(2, 6);
    if (parameter.columns || distances.size() <= kept) continue;
    std::ranges::sort(distances);
    std::erase_if(scene.bodies, [&](const scene::Body& body) {
      return is_given_to(parameter, body) && distance(body) > distances[kept - 1];
    });
  }
}

scene::Scene SceneMaker::new_scene(ShapeMaker& shapes, int most_members) {
  scene::Scene scene;
  if (!models_.empty()) scene.state = models_.front().state;
  for (std::size_t parameter = 0; parameter < parameters_.size(); ++parameter) {
    const lesson::Parameter& wanted = parameters_[parameter];
    if (!wanted.group) {
      add_body(scene, parameter, shapes);
      continue;
    }
    // Two long lists would multiply, so they take turns.
    const bool is_long = parameters_.size() == 1 || !parameters_.front().group || dice_.one_in(2);
    const std::size_t first = scene.bodies.size();
    const int count = dice_.one_in(40) ? 0 : dice_.between(1, is_long ? most_members : 3);
    for (int member = 0; member < count; ++member) add_body(scene, parameter, shapes);
    // The member that matters may be anywhere in its list.
    const std::span members = std::span(scene.bodies).subspan(first);
    const bool plural = wanted.name.size() > 1 && wanted.name.ends_with('s');
    for (int i = 0; i < std::ssize(members); ++i) {
      const int other = dice_.between(i, static_cast<int>(members.size()) - 1);
      if (other != i) std::swap(members[i], members[other]);
      members[i].name = wanted.name.substr(0, wanted.name.size() - plural) + std::to_string(i + 1);
    }
  }
  put_on_screen(scene, parameters_);
  return scene;
}

void SceneMaker::add_body(scene::Scene& scene, std::size_t parameter, ShapeMaker& shapes) {
  constexpr std::size_t most_round_the_first = 4;
  constexpr int most_tries = 6;
  scene::Body body = new_body(parameter, shapes);
  if (scene.bodies.empty()) {
    const int reach = dice_.one_in(8) ? 2'000 : 12;
    const Vec2 start{0.0 + dice_.between(-reach, reach), 0.0 + dice_.between(-reach, reach)};
    geometry::move(body.shape, start);
    return scene.bodies.push_back(std::move(body));
  }
  for (int tries = 0; tries < most_tries; ++tries) {
    const bool by_first = parameter > 0 && scene.bodies.size() <= most_round_the_first && tries < 3;
    const scene::Body& anchor = by_first ? scene.bodies.front() : dice_.pick(scene.bodies);
    geometry::move(body.shape, meeting_move(body, anchor, shapes));
    if (keys_.apart && !body.group.empty() && hits_a_member(body, scene)) continue;
    return scene.bodies.push_back(std::move(body));
  }
}

scene::Body SceneMaker::new_body(std::size_t parameter, ShapeMaker& shapes) {
  const lesson::Parameter& wanted = parameters_[parameter];
  const std::vector<scene::Body>& examples = examples_[parameter];
  scene::Body body = examples.empty() ? scene::Body{} : examples.front();
  body.name = wanted.name;
  body.group = wanted.group ? wanted.name : "";
  body.alive = !(keys_.dead && wanted.group && dice_.one_in(5));
  if (!examples.empty() && dice_.one_in(10)) {
    body.shape = dice_.pick(examples).shape;
  } else {
    const auto kind = wanted.shapes.empty() ? static_cast<geometry::ShapeKind>(dice_.between(0, 5))
                                            : dice_.pick(wanted.shapes);
    // A small body may lie wholly inside a large one.
    ShapeMaker small(dice_, {.largest = 2, .most_corners = 4, .most_pixels = 3});
    body.shape = (dice_.one_in(6) ? small : shapes).shape(kind, keys_.convex);
  }
  const auto moves = [](const scene::Body& example) { return example.velocity != Vec2{}; };
  if (std::ranges::any_of(examples, moves)) body.velocity = as_move_of(body, shapes.velocity());
  return body;
}

Vec2 SceneMaker::meeting_move(const scene::Body& body, const scene::Body& anchor,
                              ShapeMaker& shapes) {
  // They may meet at another time than now: a move ago, half a move on, or a whole one.
  constexpr std::array times{0.0, 0.0, 0.0, -1.0, -0.5, 0.5, 1.0, 1.0};
  const Vec2 by = shapes.move_to(body.shape, anchor.shape);
  return as_move_of(body, by + (anchor.velocity - body.velocity) * dice_.pick(times));
}

}  // namespace hitbox::tasks
