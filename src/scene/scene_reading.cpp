#include <algorithm>
#include <array>
#include <limits>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "scene/dice.hpp"
#include "scene/scene_file.hpp"
#include "scene/toml.hpp"

namespace hitbox::scene {
namespace {

using geometry::ShapeKind;
using Keys = std::vector<std::string_view>;

constexpr int most_copies = static_cast<int>(max_bodies);
constexpr int any_count = std::numeric_limits<int>::max();

Keys body_keys(ShapeKind kind) {
  const std::array<Keys, 7> by_kind{{{"x", "y"},
                                     {"x", "y", "w", "h"},
                                     {"x", "y", "r"},
                                     {"x", "y", "x2", "y2"},
                                     {"points"},
                                     {"x", "y", "pixels"},
                                     {"x", "y", "w", "h", "angle"}}};
  Keys keys = by_kind.at(static_cast<int>(kind));
  keys.insert(keys.end(), {"vx", "vy", "alive", "name", "group", "shape", "look", "color", "repeat",
                           "scatter"});
  return keys;
}

geometry::Polygon read_polygon(const Toml& points) {
  geometry::Polygon polygon;
  for (const Toml& point : points.items()) {
    if (!point.is_list() || point.items().size() != 2) point.fail("write each corner as [x, y]");
    polygon.points.push_back({point.items()[0].number(), point.items()[1].number()});
  }
  // Many tools close an outline by giving its first corner again.
  if (polygon.points.size() > 3 && polygon.points.front() == polygon.points.back()) {
    polygon.points.pop_back();
  }
  return polygon;
}

geometry::Pixels read_pixels(const Toml& pixels) {
  std::vector<std::string> rows;
  for (const Toml& row : pixels.items()) {
    rows.push_back(row.text());
    if (rows.back().find_first_not_of("#.") != std::string::npos) {
      row.fail("a row of pixels may hold only # (lit) and . (unlit)");
    }
    if (rows.back().size() != rows.front().size()) {
      row.fail(fmt::format("this row has {} pixels but the first has {}; make them the same length",
                           rows.back().size(), rows.front().size()));
    }
  }
  return geometry::Pixels(rows);
}

geometry::Shape read_shape(const Toml& table, ShapeKind kind, const std::string& owner) {
  const auto number = [&](std::string_view key) { return table.need(key, owner).number(); };
  switch (kind) {
    case ShapeKind::Point: return geometry::Point{number("x"), number("y")};
    case ShapeKind::Box: return geometry::Box{number("x"), number("y"), number("w"), number("h")};
    case ShapeKind::Circle: return geometry::Circle{number("x"), number("y"), number("r")};
    case ShapeKind::Segment:
      return geometry::Segment{number("x"), number("y"), number("x2"), number("y2")};
    case ShapeKind::TurnedBox:
      return geometry::TurnedBox{number("x"), number("y"), number("w"), number("h"),
                                 number("angle")};
    case ShapeKind::Polygon: return read_polygon(table.need("points", owner));
    case ShapeKind::Sprite:
      return geometry::Sprite{number("x"), number("y"), read_pixels(table.need("pixels", owner))};
  }
  std::unreachable();
}

Body read_body(const Toml& table) {
  Body body;
  body.name = table.need("name", "this body").text();
  auto kind = static_cast<ShapeKind>(table.need("shape", body.name).choice(geometry::shape_names));
  if (kind == ShapeKind::Box && table.find("angle") != nullptr) kind = ShapeKind::TurnedBox;
  const std::string owner = fmt::format("the {} \"{}\"", name_of(kind), body.name);
  table.allow(body_keys(kind), owner);
  body.shape = read_shape(table, kind, owner);
  body.group = table.text_or("group");
  body.look = table.text_or("look");
  body.color = table.text_or("color");
  if (const Toml* vx = table.find("vx")) body.velocity.x = vx->number();
  if (const Toml* vy = table.find("vy")) body.velocity.y = vy->number();
  if (const Toml* alive = table.find("alive")) body.alive = alive->truth();
  if (const auto fault = fault_in(body)) table.need(fault->field, owner).fail(fault->message);
  return body;
}

/// Copies of a body in a grid, column by column.
std::vector<Body> repeated(const Body& body, const Toml& repeat) {
  repeat.allow(Keys{"columns", "rows", "dx", "dy"}, "repeat");
  const auto axis = [&](std::string_view count_key, std::string_view step_key) {
    const Toml* given = repeat.find(count_key);
    const int count = given != nullptr ? given->whole(1, most_copies) : 1;
    return std::pair{count, count > 1 ? repeat.need(step_key, "repeat").number() : 0};
  };
  const auto [columns, dx] = axis("columns", "dx");
  const auto [rows, dy] = axis("rows", "dy");
  std::vector<Body> copies;
  for (int i = 0; i < std::min(columns * rows, most_copies + 1); ++i) {
    const int column = i / rows;
    const int row = i % rows;
    Body& copy = copies.emplace_back(body);
    copy.name = fmt::format("{}_{}_{}", body.name, column, row);
    move(copy.shape, {column * dx, row * dy});
  }
  return copies;
}

/// Copies of a body at seeded places.
std::vector<Body> scattered(const Body& body, const Toml& scatter) {
  constexpr int widest = static_cast<int>(max_coordinate);
  scatter.allow(Keys{"count", "seed", "w", "h", "r"}, "scatter");
  const int count = scatter.need("count", "scatter").whole(1, most_copies);
  const int w = scatter.need("w", "scatter").whole(0, widest);
  const int h = scatter.need("h", "scatter").whole(0, widest);
  const Toml* radii = scatter.find("r");
  if (radii != nullptr &&
      (kind_of(body.shape) != ShapeKind::Circle || radii->items().size() != 2)) {
    radii->fail("r is for circles, and gives the least and greatest radius, such as [2, 5]");
  }
  const Toml* seed = scatter.find("seed");
  Dice dice(seed != nullptr ? seed->whole() : 1);
  std::vector<Body> copies(count, body);
  for (int i = 0; i < count; ++i) {
    copies[i].name += std::to_string(i + 1);
    move(copies[i].shape,
         {static_cast<double>(dice.between(0, w)), static_cast<double>(dice.between(0, h))});
    if (radii == nullptr) continue;
    const int least = radii->items()[0].whole(1, widest);
    std::get<geometry::Circle>(copies[i].shape).r =
        dice.between(least, radii->items()[1].whole(least, widest));
  }
  return copies;
}

/// The one body or the many that a `[[body]]` stands for.
std::vector<Body> read_copies(const Toml& table) {
  Body body = read_body(table);
  const Toml* repeat = table.find("repeat");
  const Toml* scatter = table.find("scatter");
  if (repeat == nullptr && scatter == nullptr) return {std::move(body)};
  if (repeat != nullptr && scatter != nullptr) scatter->fail("use repeat or scatter, not both");

  const Toml& copying = repeat != nullptr ? *repeat : *scatter;
  const auto* polygon = std::get_if<geometry::Polygon>(&body.shape);
  if (polygon != nullptr && polygon->points.size() > 32) {
    copying.fail("only a polygon of up to 32 corners can be copied");
  }
  std::vector<Body> copies = repeat != nullptr ? repeated(body, copying) : scattered(body, copying);
  for (const Body& copy : copies) {
    if (const auto fault = fault_in(copy)) copying.fail(fault->message);
  }
  return copies;
}

std::vector<Body> read_bodies(const Toml& top) {
  std::vector<Body> bodies;
  std::set<std::string> names;
  for (const Toml& table : top.items_of("body")) {
    for (Body& body : read_copies(table)) {
      if (!names.insert(body.name).second) {
        table.find("name")->fail(
            fmt::format("there is already a body named \"{}\"; give each its own name", body.name));
      }
      if (bodies.size() == max_bodies) table.fail("a scene may hold at most 10,000 bodies");
      bodies.push_back(std::move(body));
    }
  }
  return bodies;
}

PenStroke read_stroke(const Toml& table) {
  table.allow(Keys{"tool", "width", "points"}, "a stroke");
  const auto bounded = [](const Toml& value, double least) {
    if (value.number() >= least && value.number() <= max_coordinate) return value.number();
    value.fail(fmt::format("{} must be from {} to {}", value.key(), least, max_coordinate));
  };
  const Toml* tool = table.find("tool");
  PenStroke stroke{tool != nullptr && tool->choice(Keys{"pen", "highlighter"}) == 1};
  if (const Toml* width = table.find("width")) stroke.width = bounded(*width, 0);
  const Toml& points = table.need("points", "this stroke");
  for (const Toml& point : points.items()) {
    if (point.items().size() != 2) point.fail("each point must be written as [x, y]");
    stroke.points.push_back(
        {bounded(point.items()[0], -max_coordinate), bounded(point.items()[1], -max_coordinate)});
  }
  if (stroke.points.empty()) points.fail("a stroke needs a point; add one, as [x, y]");
  return stroke;
}

StateValue read_state_value(const Toml& value) {
  if (value.is_truth()) return value.truth();
  if (value.is_whole()) return value.whole();
  if (value.is_number()) return value.number();
  if (!value.is_text()) value.fail("[state] may hold only numbers, text, true and false");
  return value.text();
}

}  // namespace

SceneFile parse_scene_file(std::string_view text, const std::string& file_name) {
  constexpr std::array<std::string_view, 5> languages{"pseudocode", "python", "javascript", "java",
                                                      "cpp"};
  const Toml top = Toml::parse(text, file_name);
  top.allow(Keys{"format", "body", "state", "stroke", "lesson", "page", "rule", "code", "step",
                 "view", "language", "title", "caption"},
            "a scene");
  SceneFile file;
  file.scene.bodies = read_bodies(top);
  if (const Toml* state = top.find("state")) {
    for (const Toml& value : state->members()) {
      file.scene.state.emplace(value.key(), read_state_value(value));
    }
  }
  file.scene.strokes = transformed(top.items_of("stroke"), read_stroke);
  file.lesson = top.text_or("lesson");
  file.rule = top.text_or("rule");
  file.title = top.text_or("title");
  file.caption = top.text_or("caption");
  if (const Toml* page = top.find("page")) file.page = page->whole(1, any_count) - 1;
  if (const Toml* code = top.find("code")) file.code = code->text();
  if (const Toml* step = top.find("step")) file.step = step->whole(0, any_count);
  if (const Toml* view = top.find("view")) file.view = view->rect();
  if (const Toml* name = top.find("language")) file.language = languages[name->choice(languages)];
  return file;
}

}  // namespace hitbox::scene
