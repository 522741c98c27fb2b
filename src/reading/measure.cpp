#include "reading/measure.hpp"

#include "base/items.hpp"
#include "base/overloaded.hpp"
#include "scene/code/field.hpp"

namespace hitbox::reading {
namespace {

using geometry::ShapeKind;
using script::Operation;
using script::OriginId;

/// Where in its bounds a body's own x and y lie.
std::optional<double> own_share(const scene::Body& body) {
  switch (geometry::kind_of(body.shape)) {
    case ShapeKind::Circle: return 0.5;
    case ShapeKind::TurnedBox:
    case ShapeKind::Segment: return std::nullopt;
    default: return 0;
  }
}

Measure field_measure(const scene::Scene& scene, std::size_t body, scene::Field field,
                      double value) {
  if (body >= scene.bodies.size()) return Unknown{};
  // Its width and height lie along neither axis.
  if (is_size(field) && kind_of(scene.bodies[body].shape) == ShapeKind::TurnedBox) return Unknown{};
  switch (field) {
    using enum scene::Field;
    case X: return Coordinate{value, Axis::X, body, own_share(scene.bodies[body])};
    case Y: return Coordinate{value, Axis::Y, body, own_share(scene.bodies[body])};
    case X2: return Coordinate{value, Axis::X, body};
    case Y2: return Coordinate{value, Axis::Y, body};
    case Left: return Coordinate{value, Axis::X, body, 0};
    case Top: return Coordinate{value, Axis::Y, body, 0};
    case CenterX: return Coordinate{value, Axis::X, body, 0.5};
    case CenterY: return Coordinate{value, Axis::Y, body, 0.5};
    case Right: return Coordinate{value, Axis::X, body, 1};
    case Bottom: return Coordinate{value, Axis::Y, body, 1};
    case W: return Extent{value, Axis::X, body, 1};
    case H: return Extent{value, Axis::Y, body, 1};
    case R: return Extent{value, std::nullopt, body, 0.5};
    case Vx: return Extent{value, Axis::X};
    case Vy: return Extent{value, Axis::Y};
    default: return Unknown{};
  }
}

Measure shifted(Coordinate place, const Measure& by, double sign) {
  if (const auto* plain = std::get_if<Plain>(&by)) {
    place.value += sign * plain->value;
    place.counted = place.counted || plain->counted;
    if (plain->value != 0 || plain->counted) place.share.reset();
    return place;
  }
  if (const auto* span = std::get_if<Span>(&by))
    return shifted(place, Extent{span->value(), span->from.axis}, sign);
  const auto* extent = std::get_if<Extent>(&by);
  if (extent == nullptr || extent->axis.value_or(place.axis) != place.axis) return Unknown{};
  place.value += sign * extent->value;
  if (place.share && extent->body && extent->body == place.body) {
    *place.share += sign * extent->share;
  } else {
    place.share.reset();
  }
  return place;
}

/// `a + sign * b`, which came to `value`.
Measure sum_of(const Measure& a, const Measure& b, double sign, double value) {
  if (const auto* from = std::get_if<Coordinate>(&b)) {
    if (sign > 0) return shifted(*from, a, 1);
    const auto to = as_coordinate(a, from->axis);
    return to ? Measure(Span{*from, *to}) : Unknown{};
  }
  if (std::holds_alternative<Span>(b) && sign > 0 && !std::holds_alternative<Span>(a)) {
    return sum_of(b, a, 1, value);
  }
  return std::visit(
      Overloaded{
          [&](const Coordinate& place, const auto&) { return shifted(place, b, sign); },
          [&](const Span& span, const auto&) -> Measure {
            const Measure end = shifted(span.to, b, sign);
            const auto* to = std::get_if<Coordinate>(&end);
            return to != nullptr ? Measure(Span{span.from, *to}) : Unknown{};
          },
          [&](const Plain& x, const Plain& y) -> Measure {
            return Plain{value, x.counted || y.counted};
          },
          [&](const Extent& x, const Extent& y) -> Measure {
            if (x.axis && y.axis && x.axis != y.axis) return Unknown{};
            return Extent{value, x.axis ? x.axis : y.axis};
          },
          [&](const Extent& x, const Plain&) -> Measure { return Extent{value, x.axis}; },
          [](const auto&, const auto&) -> Measure { return Unknown{}; },
      },
      a, b);
}

/// `a` times a number that came from no body, which came to `value`.
Measure scaled(const Measure& a, const Plain& by, double value) {
  if (const auto* plain = std::get_if<Plain>(&a)) return Plain{value, plain->counted || by.counted};
  if (const auto* span = std::get_if<Span>(&a)) return Extent{value, span->from.axis};
  const auto* extent = std::get_if<Extent>(&a);
  if (extent == nullptr) return Unknown{};
  if (extent->value == 0) return Extent{value, extent->axis};
  return Extent{value, extent->axis, extent->body, extent->share * value / extent->value};
}

/// Reads one number by the rules of affine space, up from the fields that it was made of: a place
/// plus an extent is a place, and a place less a place is a span. It gives up on a number made in
/// many operations, such as a long-running total.
class MeasureReader {
 public:
  MeasureReader(const script::Trace& trace, const scene::Scene& scene)
      : trace_(trace), scene_(scene) {}

  Measure read(OriginId id) {
    const std::optional<double> value = id == script::no_origin ? std::nullopt : trace_.number(id);
    if (!value || !std::isfinite(*value) || --operations_left_ < 0) return Unknown{};
    if (const auto place = placed(id, *value)) return *place;
    const script::Origin origin = trace_.origin(chosen_origin(trace_, id));
    if (origin.operation == Operation::Item && trace_.placements() != nullptr) return Plain{*value};
    if (is_counted(origin.site)) return Plain{*value, true};
    switch (origin.operation) {
      case Operation::Given:  // Bodies are all that a run is given, so this is a global.
      case Operation::Literal: return Plain{*value};
      case Operation::Counter: return Plain{*value, true};
      case Operation::Field:
        return field_measure(scene_, origin.object, static_cast<scene::Field>(origin.field),
                             *value);
      case Operation::Item: return read_corner(origin, *value);
      case Operation::Binary: return read_binary(origin, *value);
      case Operation::Builtin: return read_builtin(origin, *value);
      default: return Unknown{};
    }
  }

 private:
  /// Whether a counting loop's heading made it, as the 0 or the `i++` of `for (i = 0; ...; i++)`.
  bool is_counted(script::Site site) const {
    namespace syntax = script::syntax;
    const syntax::Module& module = trace_.program().module(site.module);
    if (!module.has_braces() || site.node == syntax::no_node || trace_.placements() != nullptr)
      return false;
    const syntax::NodeId statement = module[site.node].statement;
    const auto* start = module.get_if<syntax::Assign>(statement);
    syntax::NodeId loop = module[statement].parent;
    if (module.is<syntax::Declaration>(loop)) loop = module[loop].parent;
    return module.is<syntax::CountingFor>(loop) &&
           site.node == (start != nullptr ? start->value : statement);
  }

  std::optional<Coordinate> placed(OriginId id, double value) const {
    const script::Placements* placements = trace_.placements();
    if (placements == nullptr) return std::nullopt;
    const auto found = placements->find(placements->contains(id) ? id : chosen_origin(trace_, id));
    if (found == placements->end()) return std::nullopt;
    return Coordinate{value, found->second.is_vertical ? Axis::Y : Axis::X, found->second.object};
  }

  /// `polygon.points[i][0]`, however it was unpacked.
  Measure read_corner(const script::Origin& item, double value) const {
    const script::Origin pair = trace_.origin(item.operands.front());
    if (pair.operation != Operation::Item) return Unknown{};
    const script::Origin points = trace_.origin(pair.operands.front());
    if (points.operation != Operation::Field ||
        static_cast<scene::Field>(points.field) != scene::Field::Points) {
      return Unknown{};
    }
    return Coordinate{value, item.index == 0 ? Axis::X : Axis::Y, points.object};
  }

  /// Of a sum such as `a.x + b.x`, half of which lies midway.
  std::optional<Axis> axis_of_two_places(OriginId id) {
    const script::Origin sum = trace_.origin(id);
    if (sum.operation != Operation::Binary || sum.binary != script::syntax::BinaryOperator::Add)
      return std::nullopt;
    const Measure first = read(sum.operands.front());
    const auto* place = std::get_if<Coordinate>(&first);
    if (place == nullptr) return std::nullopt;
    const Measure second = read(sum.operands.back());
    const auto* twin = std::get_if<Coordinate>(&second);
    return twin != nullptr && twin->axis == place->axis ? std::optional(place->axis) : std::nullopt;
  }

  Measure read_binary(const script::Origin& origin, double value) {
    const Measure a = read(origin.operands.front());
    const Measure b = read(origin.operands.back());
    const auto* factor = std::get_if<Plain>(&b);
    if (factor != nullptr && factor->value == 2 &&
        origin.binary == script::syntax::BinaryOperator::Divide) {
      if (const auto axis = axis_of_two_places(origin.operands.front()))
        return Coordinate{value, *axis};
    }
    switch (origin.binary) {
      using enum script::syntax::BinaryOperator;
      case Add: return sum_of(a, b, 1, value);
      case Subtract: return sum_of(a, b, -1, value);
      case Multiply:
        if (const auto* first = std::get_if<Plain>(&a)) return scaled(b, *first, value);
        [[fallthrough]];
      case Divide:
      case FloorDivide: return factor != nullptr ? scaled(a, *factor, value) : Unknown{};
      default: return Unknown{};
    }
  }

  Measure read_builtin(const script::Origin& origin, double value) {
    if (origin.operands.size() != 1) return Unknown{};
    const bool same = trace_.number(origin.operands.front()) == value;
    if (!same && origin.name != "abs") return Unknown{};
    const Measure operand = read(origin.operands.front());
    if (same && is_one_of(origin.name, {"abs", "int", "float"})) {
      return operand;
    }
    const auto* span = std::get_if<Span>(&operand);
    return span != nullptr && !same ? Measure(Span{span->to, span->from}) : Unknown{};
  }

  const script::Trace& trace_;
  const scene::Scene& scene_;
  int operations_left_ = 40;
};

}  // namespace

Measure read_measure(const script::Trace& trace, const scene::Scene& scene, OriginId id) {
  Measure measure = MeasureReader(trace, scene).read(id);
  if (trace.placements() == nullptr) return measure;
  // Nothing says what a game's own numbers mean, so an edge is told by where it lies.
  const auto find_share = [&](Coordinate& place) {
    if (!place.body) return;
    const Rect bounds = geometry::bounds(scene.bodies[*place.body].shape);
    for (const double share : {0.5, 0.0, 1.0}) {
      const double there = along(bounds.corner() + bounds.size() * share, place.axis);
      if (std::abs(there - place.value) < (share == 0.5 ? 0.6 : 1)) place.share = share;
    }
  };
  if (auto* place = std::get_if<Coordinate>(&measure)) find_share(*place);
  if (auto* span = std::get_if<Span>(&measure)) {
    find_share(span->from);
    find_share(span->to);
  }
  return measure;
}

std::optional<Coordinate> as_coordinate(const Measure& measure, Axis axis) {
  if (const auto* plain = std::get_if<Plain>(&measure)) {
    return Coordinate{.value = plain->value, .axis = axis, .counted = plain->counted};
  }
  const auto* place = std::get_if<Coordinate>(&measure);
  return place != nullptr && place->axis == axis ? std::optional(*place) : std::nullopt;
}

std::string_view field_of(const Coordinate& coordinate, const scene::Scene& scene) {
  if (!coordinate.body || !coordinate.share) return {};
  const bool across = coordinate.axis == Axis::X;
  const ShapeKind kind = geometry::kind_of(scene.bodies[*coordinate.body].shape);
  if (kind == ShapeKind::Point || (kind == ShapeKind::Circle && coordinate.share == 0.5)) {
    return across ? "x" : "y";
  }
  if (coordinate.share == 0) return across ? "left" : "top";
  if (coordinate.share == 0.5) return across ? "center_x" : "center_y";
  if (coordinate.share == 1) return across ? "right" : "bottom";
  return {};
}

std::optional<Coordinate> coordinate_of(const scene::Scene& scene, std::size_t body,
                                        std::string_view field) {
  const auto known = scene::field_named(field);
  if (!known || body >= scene.bodies.size()) return std::nullopt;
  const auto value = scene::read_number(scene.bodies[body], scene::name_of(*known));
  if (!value) return std::nullopt;
  const Measure measure = field_measure(scene, body, *known, *value);
  const auto* place = std::get_if<Coordinate>(&measure);
  return place != nullptr ? std::optional(*place) : std::nullopt;
}

std::optional<double> before_rounding(const script::Trace& trace, OriginId id) {
  if (id == script::no_origin || !trace.number(id)) return std::nullopt;
  const script::Origin origin = trace.origin(id);
  std::optional<double> exact;
  if (origin.operation == Operation::Builtin && !origin.operands.empty() &&
      is_one_of(origin.name, {"int", "round", "floor", "ceil", "trunc"})) {
    exact = trace.number(origin.operands.front());
  } else if (origin.operation == Operation::Binary &&
             origin.binary == script::syntax::BinaryOperator::FloorDivide) {
    const std::optional<double> above = trace.number(origin.operands.front());
    const std::optional<double> below = trace.number(origin.operands.back());
    if (above && below) exact = *above / *below;
  }
  return exact != trace.number(id) ? exact : std::nullopt;
}

OriginId chosen_origin(const script::Trace& trace, OriginId id) {
  // A running maximum is chosen afresh in every turn of its loop, so the chain can be very long.
  constexpr int most_choices = 32;
  for (int choices = 0; choices < most_choices; ++choices) {
    const script::Origin origin = trace.origin(id);
    const bool chooses = is_one_of(origin.name, {"min", "max", "constrain"});
    if (origin.operation != Operation::Builtin || !chooses) return id;
    const auto chosen = std::ranges::find(origin.operands, trace.number(id),
                                          [&](OriginId operand) { return trace.number(operand); });
    if (chosen == origin.operands.end() || !trace.number(id)) return id;
    id = *chosen;
  }
  return id;
}

}  // namespace hitbox::reading
