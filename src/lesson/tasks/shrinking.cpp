#include "lesson/tasks/shrinking.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>
#include <set>
#include <utility>

#include "base/overloaded.hpp"
#include "geometry/contact.hpp"

namespace hitbox::lesson {
namespace {

using Scenes = std::vector<scene::Scene>;
using Mapping = std::function<double(double)>;

/// Smaller bodies than this are hard to see and to drag, so they are not plainer.
constexpr double handy_size = 4;
/// With more than these, there are too many small changes to try them all.
constexpr std::size_t few_bodies = 10;
constexpr std::size_t few_corners = 16;

double clutter_of(double number) {
  double clutter = std::abs(number) + (number < 0 ? 1.5 : 0);
  // The finer its fraction, the more.
  for (int parts = 1; parts <= 1024 && number * parts != std::floor(number * parts); parts *= 2) {
    clutter += 100;
  }
  return clutter;
}

double clutter_of_size(double size) { return 3 * std::abs(size - handy_size) + clutter_of(size); }

double clutter_of(const geometry::Shape& shape) {
  const auto at = [](Vec2 point) { return clutter_of(point.x) + clutter_of(point.y); };
  return std::visit(
      Overloaded{[&](const geometry::Point& point) { return at(point.at()); },
                 [&](const geometry::Box& box) {
                   return at(box.corner()) + clutter_of_size(box.w) + clutter_of_size(box.h);
                 },
                 [&](const geometry::Circle& circle) {
                   return at(circle.center()) + clutter_of_size(circle.r);
                 },
                 [&](const geometry::Segment& segment) {
                   return at(segment.start()) + at(segment.end()) +
                          3 * std::max(0.0, handy_size - length(segment.end() - segment.start()));
                 },
                 [&](const geometry::Polygon& polygon) {
                   const Rect box = geometry::bounds(shape);
                   double sum =
                       6 * (std::max(0.0, handy_size - box.w) + std::max(0.0, handy_size - box.h));
                   for (const Vec2 point : polygon.points) sum += 10 + at(point);
                   return sum;
                 },
                 [&](const geometry::Sprite& sprite) {
                   const geometry::Pixels& pixels = sprite.pixels;
                   return at({sprite.x, sprite.y}) + 2 * pixels.columns() * pixels.rows() -
                          pixels.lit_count() +
                          (std::min(pixels.columns(), pixels.rows()) < 2 ? 10 : 0);
                 }},
      shape);
}

/// Edges that line up or touch for no reason would look like the cause of the fault.
double coincidences(const geometry::Shape& first, const geometry::Shape& second) {
  const Rect a = geometry::bounds(first);
  const Rect b = geometry::bounds(second);
  const int lined_up =
      (a.x == b.x) + (a.right() == b.right()) + (a.y == b.y) + (a.bottom() == b.bottom());
  return 3 * lined_up + (geometry::contact(first, second) == geometry::Contact::Touching ? 8 : 0);
}

double clutter_of(const scene::Scene& scene) {
  double sum = 0;
  for (const scene::Body& body : scene.bodies) {
    sum += 1000 + clutter_of(body.shape) + (body.alive ? 0 : 10);
    for (const double speed : {body.velocity.x, body.velocity.y}) sum += clutter_of(speed) / 2;
    const auto earlier = std::span(scene.bodies.data(), &body);
    for (const scene::Body& other : earlier | std::views::take(few_bodies)) {
      sum += coincidences(body.shape, other.shape);
    }
  }
  return sum;
}

/// Passes every x of the scene through one mapping, and every y through another.
scene::Scene remapped(scene::Scene scene, const Mapping& x, const Mapping& y) {
  const auto map = [&](Vec2 point) { return Vec2{x(point.x) + 0.0, y(point.y) + 0.0}; };
  for (scene::Body& body : scene.bodies) {
    std::visit(Overloaded{[&](geometry::Box& box) {
                            box = Rect::between(map(box.corner()), map(box.far_corner()));
                          },
                          [&](geometry::Segment& segment) {
                            segment = geometry::Segment::between(map(segment.start()),
                                                                 map(segment.end()));
                          },
                          [&](geometry::Polygon& polygon) {
                            for (Vec2& point : polygon.points) point = map(point);
                          },
                          [&](auto& other) {
                            const Vec2 at = map({other.x, other.y});
                            other.x = at.x;
                            other.y = at.y;
                          }},
               body.shape);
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

void add_body_changes(const scene::Scene& scene, std::size_t index, Scenes& scenes) {
  const scene::Body& body = scene.bodies[index];
  const auto another = [&]() -> scene::Body& { return scenes.emplace_back(scene).bodies[index]; };
  if (!body.alive) another().alive = true;
  for (geometry::Shape& shape : reshaped(body.shape)) another().shape = std::move(shape);
  for (const std::string_view field : number_fields(body)) {
    const double now = *read_number(body, field);
    const bool is_size = field == "w" || field == "h" || field == "r";
    for (const double value :
         std::set{0.0, std::abs(now), std::trunc(now / 2) + 0.0, std::ceil(now) - 1,
                  std::floor(now) + 1, 2 * now - std::round(now)}) {
      if (value == now || (is_size && value <= 0) || std::abs(value) > scene::max_coordinate)
        continue;
      set_number(another(), field, value);
    }
  }
}

/// If coin2 has gone, coin3 becomes coin2, and so on.
void close_numbering(scene::Scene& scene, const scene::Body& gone) {
  const std::string stem = gone.name.substr(0, gone.name.find_last_not_of("0123456789") + 1);
  std::string free = gone.name;
  for (scene::Body& body : scene.bodies) {
    const bool later = std::pair{body.name.size(), body.name} > std::pair{free.size(), free};
    if (later && !body.group.empty() && stem != gone.name && body.name.starts_with(stem)) {
      std::swap(body.name, free);
    }
  }
}

void add_removals(const scene::Scene& scene, std::span<const Parameter> parameters,
                  Scenes& scenes) {
  for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
    if (std::ranges::contains(parameters, scene.bodies[i].name, &Parameter::name)) continue;
    std::vector<scene::Body>& bodies = scenes.emplace_back(scene).bodies;
    bodies.erase(bodies.begin() + i);
    close_numbering(scenes.back(), scene.bodies[i]);
  }
}

}  // namespace

std::vector<scene::Scene> plainer_scenes(const scene::Scene& scene,
                                         std::span<const Parameter> parameters) {
  Scenes scenes;
  if (!std::ranges::any_of(parameters, &Parameter::columns))
    add_removals(scene, parameters, scenes);
  if (scene.bodies.size() <= few_bodies) {
    for (const double factor : {0.25, 0.5, 1.0, 2.0, 4.0}) {
      scenes.push_back(rescaled(scene, [&](double value) { return std::round(value * factor); }));
    }
    // Quarters become whole, and a thin overlap or gap stays as it is.
    scenes.push_back(rescaled(scene, [](double value) {
      const double nearest_quarter = std::round(value * 4) / 4;
      return std::floor(nearest_quarter + 0.5) + (value - nearest_quarter);
    }));
    for (const bool across : {true, false}) add_slides(scene, across, scenes);
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) add_body_changes(scene, i, scenes);
  } else {
    add_body_changes(scene, 0, scenes);
  }

  std::vector<std::pair<double, std::size_t>> ranked;
  const double now = clutter_of(scene);
  for (std::size_t i = 0; i < scenes.size(); ++i) {
    const double clutter = clutter_of(scenes[i]);
    const auto sound = [](const scene::Body& body) { return !fault_in(body); };
    if (clutter < now && std::ranges::all_of(scenes[i].bodies, sound))
      ranked.emplace_back(clutter, i);
  }
  std::ranges::sort(ranked);
  Scenes plainer;
  for (const auto& [clutter, index] : ranked) plainer.push_back(std::move(scenes[index]));
  return plainer;
}

}  // namespace hitbox::lesson
