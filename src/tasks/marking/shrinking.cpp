#include "tasks/marking/shrinking.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <set>
#include <utility>

#include "base/items.hpp"
#include "base/overloaded.hpp"

namespace hitbox::tasks {
namespace {

using Scenes = std::vector<scene::Scene>;
using Mapping = std::function<double(double)>;

/// With more than these, there are too many small changes to try them all.
constexpr std::size_t few_bodies = 6;
constexpr std::size_t many_bodies = 14;  ///< With more, only taking some out is tried.
constexpr std::size_t few_corners = 16;

/// Passes every x of the scene through one mapping, and every y through another.
scene::Scene remapped(scene::Scene scene, const Mapping& x, const Mapping& y) {
  const auto map = [&](Vec2 point) { return Vec2{x(point.x) + 0.0, y(point.y) + 0.0}; };
  for (scene::Body& body : scene.bodies) {
    match(
        body.shape,
        [&](geometry::Box& box) { box = Rect::between(map(box.corner()), map(box.far_corner())); },
        [&](geometry::Segment& segment) {
          segment = geometry::Segment::between(map(segment.start()), map(segment.end()));
        },
        [&](geometry::Polygon& polygon) {
          for (Vec2& point : polygon.points) point = map(point);
        },
        [&](auto& other) {
          const Vec2 at = map({other.x, other.y});
          other.x = at.x;
          other.y = at.y;
        });
  }
  return scene;
}

/// Likewise with one mapping, which also takes radii and velocities.
scene::Scene rescaled(const scene::Scene& original, const Mapping& map) {
  scene::Scene scene = remapped(original, map, map);
  for (scene::Body& body : scene.bodies) {
    body.velocity = {map(body.velocity.x) + 0.0, map(body.velocity.y) + 0.0};
    if (auto* circle = std::get_if<geometry::Circle>(&body.shape)) circle->r = map(circle->r);
  }
  return scene;
}

/// Moves the whole scene along one axis, and closes up each gap between its bodies' edges.
void add_slides(const scene::Scene& scene, bool across, Scenes& scenes) {
  const auto add = [&](const Mapping& map) {
    const Mapping same = std::identity{};
    scenes.push_back(remapped(scene, across ? map : same, across ? same : map));
  };
  std::set<double> edges;
  for (const scene::Body& body : scene.bodies) {
    const Rect box = geometry::bounds(body.shape);
    edges.insert({across ? box.x : box.y, across ? box.right() : box.bottom()});
  }
  for (const double edge : edges) {
    add([&](double value) { return value - edge; });
    add([&](double value) { return value >= edge ? value - 1 : value; });
    add([&](double value) { return value >= edge ? value + 1 : value; });
  }
}

geometry::Sprite cropped(const geometry::Sprite& sprite, int left, int top, int right, int bottom) {
  geometry::Pixels pixels(sprite.pixels.columns() - left - right,
                          sprite.pixels.rows() - top - bottom);
  for (int row = 0; row < pixels.rows(); ++row) {
    for (int column = 0; column < pixels.columns(); ++column) {
      pixels.set(column, row, sprite.pixels.lit(column + left, row + top));
    }
  }
  return {sprite.x + left, sprite.y + top, std::move(pixels)};
}

std::vector<geometry::Shape> reshaped(const geometry::Shape& shape) {
  std::vector<geometry::Shape> shapes;
  if (const auto* sprite = std::get_if<geometry::Sprite>(&shape)) {
    const geometry::Pixels full(sprite->pixels.columns(), sprite->pixels.rows(), true);
    shapes = {cropped(*sprite, 1, 0, 0, 0), cropped(*sprite, 0, 1, 0, 0),
              cropped(*sprite, 0, 0, 1, 0), cropped(*sprite, 0, 0, 0, 1),
              geometry::Sprite{sprite->x, sprite->y, full}};
  }
  const auto* polygon = std::get_if<geometry::Polygon>(&shape);
  if (polygon == nullptr || polygon->points.size() > few_corners) return shapes;
  for (std::size_t i = 0; i < polygon->points.size(); ++i) {
    geometry::Polygon changed = *polygon;
    for (const Vec2 by : {Vec2{-1, 0}, Vec2{0, -1}, Vec2{1, 0}, Vec2{0, 1}}) {
      changed.points[i] = polygon->points[i] + by;
      shapes.emplace_back(changed);
    }
    changed.points.erase(changed.points.begin() + i);
    shapes.emplace_back(std::move(changed));
  }
  return shapes;
}

/// Gives a body the outline, the speed or the place of its like in the page's scene.
void add_steps_towards(const scene::Body& usual, const scene::Scene& scene, std::size_t index,
                       Scenes& scenes) {
  const scene::Body& body = scene.bodies[index];
  const Rect box = geometry::bounds(body.shape);
  const Rect usual_box = geometry::bounds(usual.shape);
  for (const Vec2 kept : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}, Vec2{0.5, 0.5}}) {
    const Vec2 spare = box.size() - usual_box.size();
    const Vec2 by = box.corner() - usual_box.corner() + Vec2{spare.x * kept.x, spare.y * kept.y};
    scenes.emplace_back(scene).bodies[index].shape = geometry::moved(usual.shape, by);
  }
  for (const Vec2 signs : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
    scenes.emplace_back(scene).bodies[index].velocity =
        Vec2{usual.velocity.x * signs.x, usual.velocity.y * signs.y} + Vec2{};
  }
  if (usual.name == body.name) scenes.emplace_back(scene).bodies[index].shape = usual.shape;
  const Vec2 home = geometry::position(usual.shape) - geometry::position(body.shape);
  scenes.push_back(
      remapped(scene, [&](double x) { return x + home.x; }, [&](double y) { return y + home.y; }));
}

void add_body_changes(const scene::Scene& scene, std::size_t index, const Oddness& oddness,
                      Scenes& scenes) {
  const scene::Body& body = scene.bodies[index];
  const scene::Body* usual = oddness.like(body);
  const auto another = [&]() -> scene::Body& { return scenes.emplace_back(scene).bodies[index]; };
  if (!body.alive) another().alive = true;
  for (geometry::Shape& shape : reshaped(body.shape)) another().shape = std::move(shape);
  for (const std::string_view field : number_fields(body)) {
    const double now = *read_number(body, field);
    const bool is_size = is_one_of(field, {"w", "h", "r"});
    double coarser = 0.5;  // The parts of a unit in a fraction with one binary digit fewer.
    while (coarser < 1024 && 2 * now * coarser != std::floor(2 * now * coarser)) coarser *= 2;
    const double goal = usual != nullptr ? read_number(*usual, field).value_or(0) : 0;
    for (const double value :
         std::set{goal, std::round((now + goal) / 2) + 0.0, std::ceil(now) - 1, std::floor(now) + 1,
                  std::floor(now * coarser) / coarser, std::ceil(now * coarser) / coarser + 0.0,
                  2 * now - std::round(now)}) {
      if (value == now || (is_size && value <= 0) || std::abs(value) > scene::max_coordinate)
        continue;
      set_number(another(), field, value);
    }
  }
}

/// Takes out members of groups: whole stretches of them first, as in delta debugging (Zeller and
/// Hildebrandt), and then one by one.
void add_removals(const scene::Scene& scene, Scenes& scenes) {
  constexpr std::size_t most_stretches = 32;
  const std::size_t count = scene.bodies.size();
  for (std::size_t size = std::bit_floor(count); size > 0 && count / size <= most_stretches;
       size /= 2) {
    for (std::size_t first = 0; first < count; first += size) {
      scene::Scene& fewer = scenes.emplace_back(scene::Scene{.state = scene.state});
      for (std::size_t i = 0; i < count; ++i) {
        const bool goes = first <= i && i < first + size && !scene.bodies[i].group.empty();
        if (!goes) fewer.bodies.push_back(scene.bodies[i]);
      }
    }
  }
}

}  // namespace

std::vector<scene::Scene> plainer_scenes(const scene::Scene& scene, const Oddness& oddness) {
  Scenes scenes;
  if (!std::ranges::any_of(oddness.parameters(), &lesson::Parameter::columns))
    add_removals(scene, scenes);
  if (scene.bodies.size() <= many_bodies) {
    for (const double factor : {0.25, 0.5, 1.0, 2.0, 4.0}) {
      scenes.push_back(rescaled(scene, [&](double value) { return std::round(value * factor); }));
    }
    // Quarters become whole, and a thin overlap or gap stays as it is.
    scenes.push_back(rescaled(scene, [](double value) {
      const double nearest_quarter = std::round(value * 4) / 4;
      return std::floor(nearest_quarter + 0.5) + (value - nearest_quarter);
    }));
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
      const scene::Body* usual = oddness.like(scene.bodies[i]);
      if (usual != nullptr) add_steps_towards(*usual, scene, i, scenes);
    }
  }
  if (scene.bodies.size() <= few_bodies) {
    for (const bool across : {true, false}) add_slides(scene, across, scenes);
    for (std::size_t i = 0; i < scene.bodies.size(); ++i)
      add_body_changes(scene, i, oddness, scenes);
  }

  std::vector<std::pair<double, std::size_t>> ranked;
  const double now = oddness.of(scene);
  for (std::size_t i = 0; i < scenes.size(); ++i) {
    const auto sound = [](const scene::Body& body) { return !fault_in(body); };
    if (!std::ranges::all_of(scenes[i].bodies, sound)) continue;
    if (const double odd = oddness.of(scenes[i]); odd < now) ranked.emplace_back(odd, i);
  }
  std::ranges::sort(ranked);
  return transformed(ranked, [&](const auto& it) { return std::move(scenes[it.second]); });
}

}  // namespace hitbox::tasks
