#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/words.hpp"
#include "geometry/pieces.hpp"
#include "scene/code/body_access.hpp"

namespace hitbox::scene {
namespace {

/// Scene files and settings take only the usual spelling of a field.
Field usual_field(std::string_view name) {
  const std::optional<Field> field = field_named(name);
  return field && name_of(*field) == name ? *field : Field::Rect;
}

[[noreturn]] void fail_unknown_field(const Body& body, std::string_view field) {
  std::vector<std::string> known = as_words(number_fields(body));
  known.insert(known.end(), {"alive", "group", "look", "color"});
  throw Error(fmt::format("{} is a {} and has no field \"{}\"; {}", body.name,
                          name_of(kind_of(body.shape)), field, offer(field, known)));
}

std::optional<bool> typed_truth(std::string_view text) {
  if (text == "true" || text == "True") return true;
  if (text == "false" || text == "False") return false;
  return std::nullopt;
}

StateValue typed_state(std::string_view text) {
  if (const auto truth = typed_truth(text)) return *truth;
  if (const auto whole = parse_number<std::int64_t>(text)) return *whole;
  if (const auto number = parse_number<double>(text)) return *number;
  return std::string(text);
}

bool within_limit(double value) { return std::abs(value) <= max_coordinate; }

/// Those that some shape keeps, in the order of a scene file.
constexpr std::array kept_fields{Field::X,  Field::Y,  Field::W,     Field::H,  Field::R,
                                 Field::X2, Field::Y2, Field::Angle, Field::Vx, Field::Vy};

std::optional<std::string> number_fault(const Body& body, Field field, double value) {
  if (!within_limit(value)) return "must be between -1,000,000 and 1,000,000";
  if (is_size(field) && value <= 0) return "must be above 0";
  const bool is_sprite = std::holds_alternative<geometry::Sprite>(body.shape);
  if (is_sprite && field <= Field::Y && value != std::floor(value)) {
    return "must be a whole number, as a sprite sits on whole pixels";
  }
  return std::nullopt;
}

std::optional<std::string> polygon_fault(const geometry::Polygon& polygon) {
  if (polygon.points.size() < 3) return "must hold at least 3 corners";
  if (polygon.points.size() > max_polygon_points) return "may hold at most 1,000 corners";
  for (const Vec2 point : polygon.points) {
    if (!within_limit(point.x) || !within_limit(point.y)) {
      return "must be between -1,000,000 and 1,000,000";
    }
  }
  if (is_simple(polygon)) return std::nullopt;
  return "make an outline that crosses or touches itself; give each corner once, in order";
}

}  // namespace

std::vector<std::string_view> number_fields(const Body& body) {
  std::vector<std::string_view> fields;
  for (const Field field : kept_fields) {
    if (field <= Field::Y || kept_number(body, field) != nullptr) fields.push_back(name_of(field));
  }
  return fields;
}

void replace_if_sound(Body& body, Body changed) {
  if (const auto fault = fault_in(changed)) throw Error(fault->message);
  body = std::move(changed);
}

std::optional<double> read_number(const Body& body, std::string_view field) {
  const Field wanted = usual_field(field);
  if (const double* kept = kept_number(body, wanted)) return *kept;
  if (wanted > Field::Y && (wanted < Field::Left || wanted > Field::CenterY)) return std::nullopt;
  if (std::holds_alternative<geometry::TurnedBox>(body.shape)) return number_of(body, wanted);
  return number_of_bounds(geometry::bounds(body.shape), wanted);
}

void set_number(Body& body, std::string_view field, double value) {
  if (!read_number(body, field)) fail_unknown_field(body, field);
  set_number(body, usual_field(field), value);
}

void set_number(Body& body, Field field, double value) {
  Body changed = body;
  if (double* kept = kept_number(changed, field)) {
    *kept = value;
  } else {
    const double by = value - number_of_bounds(geometry::bounds(body.shape), field);
    const bool is_vertical = (set_of({field}) & vertical_fields) != 0;
    geometry::move(changed.shape, is_vertical ? Vec2{0, by} : Vec2{by, 0});
  }
  replace_if_sound(body, std::move(changed));
}

void set_field(Body& body, std::string_view field, std::string_view text) {
  text = trimmed(text);
  if (read_number(body, field)) {
    const auto number = parse_number<double>(text);
    if (!number) {
      throw Error(fmt::format("{}.{} must be a number such as 12 or -2.5, not \"{}\"", body.name,
                              field, text));
    }
    set_number(body, field, *number);
    return;
  }
  Body changed = body;
  if (field == "alive") {
    const auto alive = typed_truth(text);
    if (!alive) throw Error(fmt::format("{}.alive must be true or false", body.name));
    changed.alive = *alive;
  } else if (field == "group") {
    changed.group = text;
  } else if (field == "look") {
    changed.look = text;
  } else if (field == "color") {
    changed.color = text;
  } else {
    fail_unknown_field(body, field);
  }
  replace_if_sound(body, std::move(changed));
}

void apply_setting(Scene& scene, std::string_view setting) {
  const std::size_t equals = setting.find('=');
  const std::size_t dot = setting.rfind('.', equals);
  if (equals == std::string_view::npos || dot == std::string_view::npos) {
    throw Error(fmt::format("write a setting like ball.x=12, not \"{}\"", setting));
  }
  const std::string_view name = trimmed(setting.substr(0, dot));
  const std::string_view field = trimmed(setting.substr(dot + 1, equals - dot - 1));
  const std::string_view text = trimmed(setting.substr(equals + 1));
  if (Body* body = scene.find(name)) {
    set_field(*body, field, text);
  } else if (name == "state") {
    scene.state.insert_or_assign(std::string(field), typed_state(text));
  } else {
    throw Error(fmt::format("the scene has no body named \"{}\"; {}", name,
                            offer(name, as_words(scene.bodies, &Body::name))));
  }
}

std::optional<BodyFault> fault_in(const Body& body) {
  const auto fault = [&](std::string_view field, std::string_view what) {
    return BodyFault{std::string(field), fmt::format("{}.{} {}", body.name, field, what)};
  };
  if (body.name.empty()) return BodyFault{"name", "a body's name cannot be empty"};
  if (const auto* polygon = std::get_if<geometry::Polygon>(&body.shape)) {
    if (const auto what = polygon_fault(*polygon)) return fault("points", *what);
  }
  if (const auto* sprite = std::get_if<geometry::Sprite>(&body.shape)) {
    const auto [least, most] = std::minmax({sprite->pixels.columns(), sprite->pixels.rows()});
    if (least < 1 || most > max_sprite_side) {
      return fault("pixels", "must have from 1 to 1024 rows, each of 1 to 1024 pixels");
    }
  }
  for (const Field field : kept_fields) {
    const double* kept = kept_number(body, field);
    if (kept == nullptr) continue;
    if (const auto what = number_fault(body, field, *kept)) return fault(name_of(field), *what);
  }
  if (const auto* turned = std::get_if<geometry::TurnedBox>(&body.shape);
      turned != nullptr && !is_simple(turned->corners())) {
    return fault(turned->w < turned->h ? "w" : "h", "is too small for a box that is turned");
  }
  if (!body.color.empty() && !std::ranges::contains(color_names, body.color)) {
    return fault("color", fmt::format("cannot be \"{}\"; {}", body.color,
                                      offer(body.color, as_words(color_names))));
  }
  return std::nullopt;
}

}  // namespace hitbox::scene
