#include "scene/code/body_access.hpp"

#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/items.hpp"
#include "base/words.hpp"

namespace hitbox::scene {
namespace {

constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

/// A circle keeps its centre.
Field as_kept(const Body& body, Field field) {
  if (!std::holds_alternative<geometry::Circle>(body.shape)) return field;
  return field == Field::CenterX ? Field::X : field == Field::CenterY ? Field::Y : field;
}

bool has_field(const Body& body, Field field) {
  if (field == Field::Points) return std::holds_alternative<geometry::Polygon>(body.shape);
  if (field == Field::Pixels) return std::holds_alternative<geometry::Sprite>(body.shape);
  return field >= Field::Alive || !std::isnan(number_of(body, field));
}

script::Datum points_of(const geometry::Polygon& polygon) {
  using script::Datum;
  return Datum::list(transformed(polygon.points, [](Vec2 point) {
    return Datum::tuple({Datum::whole_or_float(point.x), Datum::whole_or_float(point.y)});
  }));
}

[[noreturn]] void fail_wrong_value(const Body& body, Field field, std::string_view wanted,
                                   const script::Datum& value) {
  constexpr std::size_t longest = 40;
  const std::string given = script::repr(value);
  throw Error(fmt::format("`{}.{}` must be {}, not {}.", body.name, name_of(field), wanted,
                          given.size() > longest ? "this" : given));
}

void write_number(Body& body, Field field, const script::Datum& value) {
  const auto number = value.number();
  if (!number) fail_wrong_value(body, field, "a number", value);
  const bool is_sprite = std::holds_alternative<geometry::Sprite>(body.shape);
  const bool needs_checks = is_size(field) || !(std::abs(*number) <= max_coordinate) ||
                            (is_sprite && *number != std::floor(*number));
  if (double* kept = kept_number(body, as_kept(body, field)); kept != nullptr && !needs_checks) {
    *kept = *number;
  } else if ((field == Field::W || field == Field::H) && kept == nullptr) {
    throw Error(
        fmt::format("`{}.{}` comes from its shape, and cannot be set.", body.name, name_of(field)));
  } else {
    set_number(body, field, *number);
  }
}

void write_points(Body& body, const script::Datum& value) {
  geometry::Polygon polygon;
  const script::Data* points = value.items();
  if (points == nullptr) fail_wrong_value(body, Field::Points, "a list of (x, y) pairs", value);
  for (const script::Datum& point : *points) {
    const script::Data* pair = point.items();
    if (pair == nullptr || pair->size() != 2 || !pair->front().number() || !pair->back().number()) {
      fail_wrong_value(body, Field::Points, "a list of (x, y) pairs", value);
    }
    polygon.points.push_back({*pair->front().number(), *pair->back().number()});
  }
  Body changed = body;
  changed.shape = std::move(polygon);
  replace_if_sound(body, std::move(changed));
}

}  // namespace

double number_of_bounds(const Rect& box, Field field) {
  switch (field) {
    case Field::X:
    case Field::Left: return box.x;
    case Field::Y:
    case Field::Top: return box.y;
    case Field::W: return box.w;
    case Field::H: return box.h;
    case Field::Right: return box.right();
    case Field::Bottom: return box.bottom();
    case Field::CenterX: return box.center().x;
    case Field::CenterY: return box.center().y;
    default: return no_number;
  }
}

double number_of(const Body& body, Field field) {
  if (const auto* box = std::get_if<Rect>(&body.shape);
      box != nullptr && field != Field::Vx && field != Field::Vy) {
    return number_of_bounds(*box, field);
  }
  if (Field::Left <= field && field <= Field::Bottom)
    return number_of_bounds(geometry::bounds(body.shape), field);
  if (const double* kept = kept_number(body, as_kept(body, field))) return *kept;
  // A turn leaves the centre just where it was, which rounded corners would not.
  if (const auto* turned = std::get_if<geometry::TurnedBox>(&body.shape))
    return number_of_bounds(turned->upright(), field);
  const bool is_thin = std::holds_alternative<geometry::Point>(body.shape) ||
                       std::holds_alternative<geometry::Segment>(body.shape);
  if (field >= Field::Alive || (is_thin && (field == Field::W || field == Field::H)))
    return no_number;
  return number_of_bounds(geometry::bounds(body.shape), field);
}

script::Datum read_field(const Body& body, Field field) {
  if (!has_field(body, field)) fail_no_field(body, name_of(field));
  switch (field) {
    case Field::Alive: return {body.alive};
    case Field::Points: return points_of(std::get<geometry::Polygon>(body.shape));
    case Field::Name: return {body.name};
    case Field::Group: return {body.group};
    case Field::Shape: return {std::string(name_of(kind_of(body.shape)))};
    case Field::Look: return {body.look};
    case Field::Color: return {body.color};
    default: return script::Datum::whole_or_float(number_of(body, field));
  }
}

void write_field(Body& body, Field field, const script::Datum& value) {
  if (!has_field(body, field)) fail_no_field(body, name_of(field));
  if (field < Field::Alive) return write_number(body, field, value);
  if (field == Field::Points) return write_points(body, value);
  if (field == Field::Alive) {
    if (!value.is<bool>() && !value.is<std::int64_t>())
      fail_wrong_value(body, field, "True or False", value);
    body.alive = value.truthy();
    return;
  }
  if (field != Field::Group && field != Field::Look && field != Field::Color) {
    throw Error(fmt::format("`{}.{}` cannot be set.", body.name, name_of(field)));
  }
  constexpr std::size_t longest = 200;
  const auto* text = value.get_if<std::string>();
  if (text == nullptr || text->size() > longest)
    fail_wrong_value(body, field, "a short string", value);
  set_field(body, name_of(field), *text);
}

void fail_no_field(const Body& body, std::string_view name) {
  std::vector<std::string> spellings;
  std::vector<std::string> fields;
  for (const std::string_view spelling : field_spellings()) {
    const Field field = *field_named(spelling);
    if (!has_field(body, field)) continue;
    spellings.emplace_back(spelling);
    if (name_of(field) == spelling && field < Field::Name) fields.emplace_back(spelling);
  }
  const auto close =
      name.size() > 2 && !field_named(name) ? closest_word(name, spellings) : std::nullopt;
  throw Error(fmt::format("`{}` is a {}, and has no field `{}`. {}", body.name,
                          name_of(kind_of(body.shape)), name,
                          close ? fmt::format("Did you mean `{}`?", *close)
                                : fmt::format("It has {}.", listed(fields))));
}

}  // namespace hitbox::scene
