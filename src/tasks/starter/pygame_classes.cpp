#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include <fmt/format.h>

#include "base/field_spellings.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "scene/code/field.hpp"
#include "tasks/starter/pygame_bodies.hpp"

namespace hitbox::tasks {
namespace {

/// The fields that a body may work out from those that it keeps.
constexpr std::array<std::string_view, 10> derived_fields{
    "x", "y", "w", "h", "left", "right", "top", "bottom", "center_x", "center_y"};

struct PygameClass {
  std::string_view name;
  std::string_view about;
  std::string_view kept;  ///< Its first parameters.
  std::string_view stores;
  std::string_view move;
  std::string_view draw;
  /// One for each of `derived_fields`; empty where it is kept, or there is no such thing.
  std::array<std::string_view, derived_fields.size()> derived;
};

constexpr std::string_view move_by_corner = "self.x += dx\nself.y += dy";

/// In the order of `ShapeKind`.
constexpr std::array<PygameClass, 7> classes_by_shape{{
    {"Point",
     "A place with no size.",
     "x, y",
     "self.x = x\nself.y = y",
     move_by_corner,
     "pygame.draw.circle(screen, self.color, (self.x, self.y), {pen})",
     {"", "", "", "", "self.x", "self.x", "self.y", "self.y", "self.x", "self.y"}},
    {"Box",
     "Like a pygame.Rect, but its numbers need not be whole.",
     "x, y, w, h",
     "self.x = x\nself.y = y\nself.w = w\nself.h = h",
     move_by_corner,
     "pygame.draw.rect(screen, self.color, (self.x, self.y, self.w, self.h))",
     {"", "", "", "", "self.x", "self.x + self.w", "self.y", "self.y + self.h",
      "self.x + self.w / 2", "self.y + self.h / 2"}},
    {"Circle",
     "x and y are its centre.",
     "x, y, r",
     "self.x = x\nself.y = y\nself.r = r",
     move_by_corner,
     "pygame.draw.circle(screen, self.color, (self.x, self.y), self.r)",
     {"", "", "2 * self.r", "2 * self.r", "self.x - self.r", "self.x + self.r", "self.y - self.r",
      "self.y + self.r", "self.x", "self.y"}},
    {"Segment",
     "The straight line from (x, y) to (x2, y2).",
     "x, y, x2, y2",
     "self.x = x\nself.y = y\nself.x2 = x2\nself.y2 = y2",
     "self.x += dx\nself.y += dy\nself.x2 += dx\nself.y2 += dy",
     "pygame.draw.line(screen, self.color, (self.x, self.y), (self.x2, self.y2), {pen})",
     {"", "", "", "", "min(self.x, self.x2)", "max(self.x, self.x2)", "min(self.y, self.y2)",
      "max(self.y, self.y2)", "(self.x + self.x2) / 2", "(self.y + self.y2) / 2"}},
    {"Polygon",
     "Its points are its corners, in order round the outline.",
     "points",
     "self.points = points",
     "self.points = [(x + dx, y + dy) for x, y in self.points]",
     "pygame.draw.polygon(screen, self.color, self.points)",
     {"self.left", "self.top", "self.right - self.left", "self.bottom - self.top",
      "min(x for x, y in self.points)", "max(x for x, y in self.points)",
      "min(y for x, y in self.points)", "max(y for x, y in self.points)",
      "(self.left + self.right) / 2", "(self.top + self.bottom) / 2"}},
    {"Sprite",
     "A box of pixels. pixels[row][column] is True where one is lit.",
     "x, y, picture",
     "self.x = x\nself.y = y\nself.w = len(picture[0])\nself.h = len(picture)\n"
     "self.pixels = [[dot == \"#\" for dot in row] for row in picture]",
     move_by_corner,
     "for row in range(self.h):\n    for column in range(self.w):\n"
     "        if self.pixels[row][column]:\n"
     "            dot = (self.x + column, self.y + row, 1, 1)\n"
     "            pygame.draw.rect(screen, self.color, dot)",
     {"", "", "", "", "self.x", "self.x + self.w", "self.y", "self.y + self.h",
      "self.x + self.w / 2", "self.y + self.h / 2"}},
    {"TurnedBox",
     "The box (x, y, w, h), turned clockwise about its centre by angle degrees.",
     "x, y, w, h, angle",
     "self.x = x\nself.y = y\nself.w = w\nself.h = h\nself.angle = angle\n"
     "corners = [(-w, -h), (w, -h), (w, h), (-w, h)]\n"
     "self.arms = [pygame.Vector2(corner).rotate(angle) / 2 for corner in corners]",
     move_by_corner,
     "center = (self.x + self.w / 2, self.y + self.h / 2)\n"
     "pygame.draw.polygon(screen, self.color, [arm + center for arm in self.arms])",
     {"", "", "", "", "self.x + self.w / 2 + min(arm.x for arm in self.arms)",
      "self.x + self.w / 2 + max(arm.x for arm in self.arms)",
      "self.y + self.h / 2 + min(arm.y for arm in self.arms)",
      "self.y + self.h / 2 + max(arm.y for arm in self.arms)", "self.x + self.w / 2",
      "self.y + self.h / 2"}},
}};

std::string python_method(std::string_view heading, std::string_view body,
                          std::string_view decorator = {}) {
  std::string text = decorator.empty() ? "\n" : fmt::format("\n    @{}\n", decorator);
  text += fmt::format("    def {}:\n        ", heading);
  for (const char letter : body) text += letter == '\n' ? "\n        " : std::string(1, letter);
  return text + '\n';
}

class ClassWriter {
 public:
  ClassWriter(const StarterPlan& plan, geometry::ShapeKind kind)
      : plan_(plan), kind_(kind), form_(classes_by_shape.at(static_cast<std::size_t>(kind))) {}

  std::string text() const {
    const std::string name = pygame_class_name(plan_, kind_);
    std::string text = fmt::format("class {}:\n    \"\"\"{}\"\"\"\n", name, form_.about);
    text += initializer() + derived() + other_spellings();
    if (is_moved()) text += python_method("move(self, dx, dy)", form_.move);
    if (plan_.fields.contains("spawn")) text += spawn(name);
    const int pen = plan_.is_small() ? 1 : 4;
    return text + python_method("draw(self, screen)",
                                fmt::format(fmt::runtime(form_.draw), "pen"_a = pen));
  }

 private:
  bool mentions(const std::set<std::string, std::less<>>& names, std::string_view field) const {
    return std::ranges::any_of(names, [&](std::string_view name) {
      return usual_field_name(name.substr(name.starts_with("get_") ? 4 : 0)) == field;
    });
  }

  bool is_among(std::optional<std::size_t> parameter) const {
    return parameter && std::ranges::any_of(plan_.arguments[*parameter].bodies, [&](auto body) {
             return kind_of(plan_.scene.bodies[body].shape) == kind_;
           });
  }

  bool is_moved() const {
    const auto is_set = [&](std::string_view field) {
      return !expression(field).empty() && mentions(plan_.written_fields, field);
    };
    return is_among(plan_.steered) || is_among(plan_.flying) ||
           std::ranges::any_of(derived_fields, is_set);
  }

  std::string_view expression(std::string_view field) const {
    const auto index = find_index(derived_fields, field);
    return index ? form_.derived.at(*index) : "";
  }

  std::string initializer() const {
    std::string heading = fmt::format("__init__(self, {}, color", form_.kept);
    std::string body = fmt::format("{}\nself.color = color", form_.stores);
    if (plan_.has_velocities()) {
      heading += ", vx=0, vy=0";
      body += "\nself.vx = vx\nself.vy = vy";
    }
    if (plan_.has_deaths()) body += "\nself.alive = True";
    for (const std::string_view word : {"look", "name", "group"}) {
      if (plan_.fields.contains(word)) body += fmt::format("\nself.{} = \"\"", word);
    }
    if (plan_.fields.contains("shape"))
      body += fmt::format("\nself.shape = \"{}\"", name_of(kind_));
    if (plan_.fields.contains("rect")) body += "\nself.rect = self";
    return python_method(heading + ")", body);
  }

  bool needs(std::string_view field) const {
    const bool is_edge = is_one_of(field, {"left", "right", "top", "bottom"});
    const bool is_sought = is_among(plan_.flying) || (kind_ == geometry::ShapeKind::Polygon &&
                                                      std::ranges::any_of(derived_fields, used()));
    return !expression(field).empty() && (used()(field) || (is_edge && is_sought));
  }

  std::function<bool(std::string_view)> used() const {
    return [this](std::string_view field) { return mentions(plan_.fields, field); };
  }

  std::string derived() const {
    std::string text;
    for (const std::string_view field : derived_fields) {
      if (!needs(field)) continue;
      text += python_method(fmt::format("{}(self)", field),
                            fmt::format("return {}", expression(field)), "property");
      if (!mentions(plan_.written_fields, field) || field == "w" || field == "h") continue;
      const bool is_vertical = is_one_of(field, {"y", "top", "bottom", "center_y"});
      text += python_method(fmt::format("{}(self, value)", field),
                            is_vertical ? fmt::format("self.move(0, value - self.{})", field)
                                        : fmt::format("self.move(value - self.{}, 0)", field),
                            fmt::format("{}.setter", field));
    }
    return text;
  }

  std::string other_spellings() const {
    std::string text;
    for (const std::string& name : plan_.fields) {
      const bool is_getter = name.starts_with("get_");
      const std::string_view usual =
          usual_field_name(std::string_view(name).substr(is_getter ? 4 : 0));
      if (usual == name || !scene::field_named(usual)) continue;
      text += python_method(name + "(self)", fmt::format("return self.{}", usual),
                            is_getter ? "" : "property");
      if (plan_.written_fields.contains(name)) {
        text += python_method(name + "(self, value)", fmt::format("self.{} = value", usual),
                              name + ".setter");
      }
    }
    return text;
  }

  std::string spawn(const std::string& name) const {
    const auto is_model = [&](const lesson::Parameter& parameter) {
      const scene::Body* body = plan_.scene.find(parameter.name);
      return !parameter.group && plan_.code.contains(parameter.name + ".spawn(") &&
             kind_of(body->shape) != kind_;
    };
    if (std::ranges::count_if(plan_.parameters, is_model) == spawn_count()) return {};
    std::string given = "self.";
    for (const char letter : form_.kept) given += letter == ' ' ? " self." : std::string(1, letter);
    if (kind_ == geometry::ShapeKind::Sprite)
      given = R"(self.x, self.y, [[".#"[lit] for lit in row] for row in self.pixels])";
    return python_method("spawn(self, group)",
                         fmt::format("twin = {}({}, self.color, self.vx, self.vy)\n"
                                     "groups[group].append(twin)\nreturn twin",
                                     name, given));
  }

  std::ptrdiff_t spawn_count() const {
    std::ptrdiff_t count = 0;
    for (std::size_t at = 0; (at = plan_.code.find(".spawn(", at)) != std::string::npos; ++at)
      ++count;
    return count;
  }

  const StarterPlan& plan_;
  geometry::ShapeKind kind_;
  const PygameClass& form_;
};

}  // namespace

std::string pygame_class_name(const StarterPlan& plan, geometry::ShapeKind kind) {
  return plan.free_name(std::string(classes_by_shape.at(static_cast<std::size_t>(kind)).name));
}

std::string pygame_classes(const StarterPlan& plan) {
  std::set<geometry::ShapeKind> kinds;
  for (const lesson::Argument& argument : plan.arguments) {
    for (const std::size_t body : argument.bodies)
      kinds.insert(kind_of(plan.scene.bodies[body].shape));
  }
  std::string text;
  for (const geometry::ShapeKind kind : kinds) text += ClassWriter(plan, kind).text() + "\n\n";
  return text;
}

}  // namespace hitbox::tasks
