#include "lesson/tasks/scene_maker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "geometry/contact.hpp"
#include "geometry/exact.hpp"
#include "geometry/pieces.hpp"

namespace hitbox::lesson {
namespace {

/// Larger models are too slow to use again and again.
constexpr std::size_t most_model_bodies = 80;

bool is_slanted(const geometry::Segment& edge) { return edge.x != edge.x2 && edge.y != edge.y2; }

bool has_slanted_edge(const geometry::Shape& shape) {
  const auto* polygon = std::get_if<geometry::Polygon>(&shape);
  for (std::size_t i = 0; polygon != nullptr && i < polygon->points.size(); ++i) {
    if (is_slanted(polygon->edge(i))) return true;
  }
  return false;
}

bool just_meets(const geometry::Shape& slanted, const geometry::Shape& other) {
  const auto* segment = std::get_if<geometry::Segment>(&slanted);
  const auto* circle = std::get_if<geometry::Circle>(&other);
  if (segment != nullptr && circle != nullptr) {
    return is_slanted(*segment) && reach(*circle, *segment) == 0 &&
           reach(*circle, segment->start()) != 0 && reach(*circle, segment->end()) != 0;
  }
  return has_slanted_edge(slanted) &&
         geometry::contact(slanted, other) == geometry::Contact::Touching;
}

}  // namespace

SceneMaker::SceneMaker(std::vector<Parameter> parameters, scene::Scene model, bool some_dead,
                       std::uint64_t seed)
    : parameters_(std::move(parameters)),
      model_(std::move(model)),
      arguments_(arguments_for(parameters_, model_)),
      some_dead_(some_dead),
      dice_(seed) {}

scene::Scene SceneMaker::next() {
  if (parameters_.empty()) return model_;
  parts_ = dice_.one_in(5) ? 4 : 1;
  scale_ = dice_.one_in(6) ? dice_.between(2, 6) : 1;
  // Code may count on how many columns and rows there are, so those stay as the model has them.
  const bool keeps_layout = std::ranges::any_of(parameters_, &Parameter::columns);
  const bool small = model_.bodies.size() <= most_model_bodies;
  return keeps_layout || (small && dice_.one_in(12)) ? varied_model() : new_scene();
}

scene::Scene SceneMaker::varied_model() {
  scene::Scene scene = model_;
  const std::vector<std::size_t>& movers = arguments_.front().bodies;
  const std::vector<std::size_t>& targets = arguments_.back().bodies;
  if (movers.empty() || targets.empty()) return scene;
  scene::Body& mover = scene.bodies[dice_.pick(movers)];
  if (mover.velocity != Vec2{}) mover.velocity = new_velocity();
  if (!parameters_.front().columns) place(mover, model_.bodies[dice_.pick(targets)]);
  for (scene::Body& body : scene.bodies) {
    if (some_dead_ && !body.group.empty() && dice_.one_in(6)) body.alive = false;
  }
  return scene;
}

scene::Scene SceneMaker::new_scene() {
  scene::Scene scene{.state = model_.state};
  for (std::size_t parameter = 0; parameter < parameters_.size(); ++parameter) {
    const int most = parameters_.size() == 1 ? 9 : 4;
    const int count = !parameters_[parameter].group ? 1
                      : dice_.one_in(30)            ? 0
                                                    : dice_.between(1, most);
    for (int member = 1; member <= count; ++member) {
      scene::Body body = new_body(parameter, member);
      if (scene.bodies.empty()) {
        const Vec2 start{std::round(number(-12, 12)), std::round(number(-12, 12))};
        geometry::move(body.shape, start);
      } else {
        place(body, parameter > 0 ? scene.bodies.front() : dice_.pick(scene.bodies));
      }
      scene.bodies.push_back(std::move(body));
    }
  }
  return scene;
}

scene::Body SceneMaker::new_body(std::size_t parameter, int member) {
  const Parameter& wanted = parameters_[parameter];
  const std::vector<std::size_t>& models = arguments_[parameter].bodies;
  scene::Body body = models.empty() ? scene::Body{} : model_.bodies[models.front()];
  body.name = wanted.name;
  body.group = wanted.group ? wanted.name : "";
  if (wanted.group) {
    if (body.name.size() > 1 && body.name.ends_with('s')) body.name.pop_back();
    body.name += std::to_string(member);
  }
  body.alive = !(some_dead_ && wanted.group && dice_.one_in(5));
  body.shape =
      new_shape(wanted.shapes.empty() ? static_cast<geometry::ShapeKind>(dice_.between(0, 5))
                                      : dice_.pick(wanted.shapes));
  body.velocity = body.velocity != Vec2{} ? new_velocity() : Vec2{};
  return body;
}

geometry::Shape SceneMaker::new_shape(geometry::ShapeKind kind) {
  using geometry::ShapeKind;
  const int largest = dice_.one_in(3) ? 16 : 6;
  const auto extent = [&] { return dice_.one_in(4) ? 0 : number(-largest, largest); };
  switch (kind) {
    case ShapeKind::Point: return geometry::Point{};
    case ShapeKind::Box: return geometry::Box{0, 0, number(1, largest), number(1, largest)};
    case ShapeKind::Circle: return geometry::Circle{0, 0, dice_.one_in(4) ? 5 : number(1, 7)};
    case ShapeKind::Segment: return geometry::Segment{0, 0, extent(), extent()};
    case ShapeKind::Polygon: return new_polygon();
    case ShapeKind::Sprite: return new_sprite();
  }
  std::unreachable();
}

geometry::Polygon SceneMaker::new_polygon() {
  geometry::Polygon polygon;
  if (dice_.one_in(4)) {
    polygon = geometry::outline({0, 0, number(1, 12), number(1, 12)});
    std::ranges::rotate(polygon.points, polygon.points.begin() + dice_.between(0, 3));
  }
  const int corners = dice_.between(3, 6);
  const int reach = dice_.one_in(2) ? 5 : 12;
  while (!is_simple(polygon)) {
    polygon.points.resize(corners);
    for (Vec2& point : polygon.points) point = {number(-reach, reach), number(-reach, reach)};
  }
  if (dice_.one_in(2)) std::ranges::reverse(polygon.points);
  return polygon;
}

geometry::Sprite SceneMaker::new_sprite() {
  const int columns = dice_.between(1, 7);
  geometry::Pixels pixels(columns, dice_.between(1, 6));
  const int lit_in_ten = dice_.between(4, 10);
  for (int cell = 0; cell < columns * pixels.rows(); ++cell) {
    pixels.set(cell % columns, cell / columns, dice_.between(1, 10) <= lit_in_ten);
  }
  return {0, 0, std::move(pixels)};
}

Vec2 SceneMaker::new_velocity() {
  const int fastest = dice_.one_in(3) ? 20 : 6;
  const auto speed = [&] { return dice_.one_in(7) ? 0 : number(-fastest, fastest); };
  Vec2 velocity{speed(), speed()};
  if (dice_.one_in(4)) velocity.y = dice_.one_in(2) ? velocity.x : 0 - velocity.x;
  return velocity;
}

void SceneMaker::place(scene::Body& body, const scene::Body& anchor) {
  const Rect box = geometry::bounds(body.shape);
  const Rect near = geometry::bounds(anchor.shape);
  Vec2 by{shift_along(box.x, box.w, near.x, near.w), shift_along(box.y, box.h, near.y, near.h)};
  // They may meet at another time than now: a move ago, half a move on, or a whole one.
  constexpr std::array times{0.0, 0.0, 0.0, -1.0, -0.5, 0.5, 1.0};
  by = by + (anchor.velocity - body.velocity) * dice_.pick(times);
  const bool on_pixels = std::holds_alternative<geometry::Sprite>(body.shape);
  const double parts = on_pixels ? 1 : parts_;
  by = Vec2{std::round(by.x * parts), std::round(by.y * parts)} / parts;
  // The thinnest of overlaps and gaps, for code that allows itself a margin.
  if (!on_pixels && dice_.one_in(8)) {
    by = by + Vec2{dice_.between(-1, 1) / 1024.0, dice_.between(-1, 1) / 1024.0};
  }
  geometry::move(body.shape, by);
}

double SceneMaker::shift_along(double low, double size, double anchor_low, double anchor_size) {
  const double to_touch = anchor_low - size - low;
  const double range = size + anchor_size;
  if (dice_.between(1, 10) <= 6) {
    const double margin = dice_.one_in(8) ? range + 2 : 1;
    return to_touch - margin + (range + 2 * margin) * dice_.between(0, 1000) / 1000;
  }
  // An edge or the middle of one lines up with an edge or the middle of the other, or nearly.
  constexpr std::array lines{0.0, 0.0, 0.5, 1.0, 1.0};
  const double own = dice_.pick(lines);
  const double others = dice_.pick(lines);
  const double nudge = dice_.one_in(3) ? dice_.between(-1, 1) : 0;
  return anchor_low + anchor_size * others - (low + size * own) + nudge / parts_;
}

double SceneMaker::number(int low, int high) {
  const int unit = scale_ * parts_;
  return static_cast<double>(dice_.between(low * unit, high * unit)) / parts_;
}

bool hangs_on_rounding(const scene::Scene& scene) {
  return std::ranges::any_of(scene.bodies, [&](const scene::Body& a) {
    const geometry::ShapeKind kind = geometry::kind_of(a.shape);
    if (kind != geometry::ShapeKind::Segment && kind != geometry::ShapeKind::Polygon) return false;
    return std::ranges::any_of(scene.bodies,
                               [&](const scene::Body& b) { return just_meets(a.shape, b.shape); });
  });
}

}  // namespace hitbox::lesson
