#include <fmt/format.h>

#include "base/words.hpp"
#include "diagram/stage/layers.hpp"

namespace hitbox::diagram {
namespace {

/// Draws one overlay from the values of the variables that it is bound to.
class BoundOverlay {
 public:
  BoundOverlay(const Canvas& canvas, const lesson::Overlay& overlay, const reading::Scope& scope)
      : canvas_(canvas), overlay_(overlay), scope_(scope), color_(canvas.colors().bodies[3]) {}

  void draw() const {
    switch (overlay_.kind) {
      using enum lesson::OverlayKind;
      case Point: return draw_point();
      case Line: return draw_line(false);
      case Distance: return draw_line(true);
      case Circle: return draw_circle();
      case Box: return draw_box();
      case Polygons: return draw_polygons();
      case Ray: return draw_ray();
      case Marks: return draw_marks();
      case Axis: return draw_axis();
      case Time: return draw_time();
      case Grid: return draw_cells();
      default: return;
    }
  }

 private:
  std::optional<double> number(std::string_view key) const {
    const auto binding = overlay_.bindings.find(key);
    if (binding == overlay_.bindings.end()) return std::nullopt;
    const auto value = scope_.number(binding->second);
    return value && std::abs(*value) < 1e15 ? value : std::nullopt;
  }
  std::optional<Vec2> point(std::string_view x, std::string_view y) const {
    if (!number(x) || !number(y)) return std::nullopt;
    return Vec2{*number(x), *number(y)};
  }

  void label(const std::string& text, const Rect& area) const {
    if (text.empty() || !area.grown(1).overlaps(canvas_.plot())) return;
    canvas_.label_beside(canvas_.note(text, color_, 0.8), area, LabelRequest::Rank::Measure,
                         {{}, overlay_.bindings.begin()->second});
  }
  void label(const std::string& text, Vec2 pixel) const {
    const Rect dot = Rect::around(pixel, {}).grown(0.35 * canvas_.em());
    canvas_.labels.reserve(dot.grown(-0.1 * canvas_.em()));
    label(text, dot);
  }
  /// The overlay's label followed by a value.
  std::string titled(const std::string& value) const {
    return overlay_.label.empty() ? value : overlay_.label + " " + value;
  }

  void draw_point() const {
    const auto place = point("x", "y");
    if (!place) return;
    canvas_.draw_dot(canvas_.at(*place), color_);
    label(overlay_.label, canvas_.at(*place));
  }

  void draw_line(bool measured) const {
    const auto from = point("x", "y");
    const auto to = point("x2", "y2");
    if (!from || !to) return;
    // A line within a body's bounds is likely to lie on its outline, and must stand out from that.
    const bool on_one_body =
        std::ranges::any_of(canvas_.now.before().bodies, [&](const scene::Body& body) {
          return geometry::bounds(body.shape).contains(Rect::between(*from, *to));
        });
    if (!measured && on_one_body && scope_.after_loop()) return;
    add_line(
        canvas_.figure(), canvas_.at(*from), canvas_.at(*to),
        measured ? canvas_.solid(color_, 0.14) : canvas_.dashed(color_, on_one_body ? 0.3 : 0.1));
    if (measured) {
      for (const Vec2 end : {*from, *to}) canvas_.draw_dot(canvas_.at(end), color_, 0.2);
    }
    label(measured ? titled(number_text(length(*to - *from))) : overlay_.label,
          canvas_.at((*from + *to) / 2));
  }

  void draw_outline(const geometry::Shape& shape) const {
    canvas_.draw_shape(shape, {}, canvas_.dashed(color_, 0.1));
    label(overlay_.label, canvas_.at(geometry::bounds(shape)));
  }

  void draw_circle() const {
    const auto center = point("x", "y");
    if (center && number("r") > 0)
      draw_outline(geometry::Circle{center->x, center->y, *number("r")});
  }

  void draw_box() const {
    const auto corner = point("left", "top");
    const auto far_corner = point("right", "bottom");
    if (corner && far_corner) draw_outline(Rect::between(*corner, *far_corner));
  }

  void draw_polygons() const {
    const auto value = scope_.value(overlay_.bindings.at("of"), scene::max_polygon_points);
    if (!value) return;
    for (const geometry::Polygon& polygon : reading::polygons_in(*value)) draw_outline(polygon);
  }

  void draw_ray() const {
    const auto start = point("x", "y");
    if (!start || canvas_.at(*start).x >= canvas_.plot().right()) return;
    const Vec2 end{canvas_.plot().right() - 2, canvas_.at(*start).y};
    add_arrow(canvas_.figure(), canvas_.at(*start), end, canvas_.solid(color_, 0.1));
    label(overlay_.label, end - Vec2{1.5 * canvas_.em(), 0});
  }

  void draw_marks() const {
    constexpr std::size_t most_marks = 30;
    const std::string& name = overlay_.bindings.at("x");
    const auto frame = scope_.frame_of(name);
    if (!frame || !number("y")) return;
    const script::Trace& trace = scope_.trace();
    const auto values =
        trace.history(*frame, name, std::min(scope_.step(), trace.frame(*frame).last_step));
    for (std::size_t i = 0; i < std::min(values.size(), most_marks); ++i) {
      const auto x = trace.number(values[i]);
      if (!x || !std::isfinite(*x)) continue;
      canvas_.draw_dot(canvas_.at(Vec2{*x, *number("y")}), color_);
      label(titled(std::to_string(i + 1)), canvas_.at(Vec2{*x, *number("y")}));
    }
  }

  /// A line in the given direction, beside the bodies, with the shadow of each on it.
  void draw_axis() const {
    const auto direction = point("x", "y");
    if (!direction || length(*direction) == 0) return;
    const double size = length(*direction);
    const Vec2 unit = *direction / size;
    const Vec2 turned{-unit.y, unit.x};
    const Vec2 aside = turned.y > 0 || (turned.y == 0 && turned.x > 0) ? turned : -turned;
    const Rect visible = canvas_.stage.camera.visible();
    const Vec2 base = visible.center() + aside * (0.36 * std::min(visible.w, visible.h));
    const auto foot = [&](double product) {
      return base + unit * (product / size - dot(base, unit));
    };
    const Vec2 far = unit * length(visible.size());
    add_line(canvas_.figure(), canvas_.at(base - far), canvas_.at(base + far),
             canvas_.solid(color_, 0.08));

    const std::array shadows{point("a_min", "a_max"), point("b_min", "b_max")};
    for (std::size_t i = 0; i < shadows.size(); ++i) {
      if (!shadows.at(i)) continue;
      const Vec2 lane = aside * ((i == 0 ? -0.24 : 0.24) * canvas_.em());
      const figure::Color color = canvas_.color_of(canvas_.now.body_of(i));
      add_line(canvas_.figure(), canvas_.at(foot(shadows.at(i)->x)) + lane,
               canvas_.at(foot(shadows.at(i)->y)) + lane, canvas_.solid(color, 0.4));
      for (const double end : {shadows.at(i)->x, shadows.at(i)->y})
        draw_caster(i, *direction, end, foot(end));
    }
    if (!shadows[0] || !shadows[1]) return;
    const double low = std::max(shadows[0]->x, shadows[1]->x);
    const double high = std::min(shadows[0]->y, shadows[1]->y);
    label(low < high ? "shadows overlap" : "a gap", canvas_.at(foot((low + high) / 2)));
  }

  /// Joins the end of a shadow to the corner that casts it.
  void draw_caster(std::size_t parameter, Vec2 direction, double product, Vec2 foot) const {
    const auto body = canvas_.now.body_of(parameter);
    const auto* polygon = body ? std::get_if<geometry::Polygon>(&canvas_.shape_of(*body)) : nullptr;
    if (polygon == nullptr) return;
    const Vec2 corner = std::ranges::min(polygon->points, {}, [&](Vec2 candidate) {
      return std::abs(dot(candidate, direction) - product);
    });
    add_line(canvas_.figure(), canvas_.at(corner), canvas_.at(foot),
             canvas_.dotted(canvas_.color_of(body)));
  }

  void draw_time() const {
    const auto time = number("t");
    const auto mover = canvas_.now.body_of(0);
    if (!time || !mover) return;
    const std::string text =
        fmt::format("{} {}", overlay_.label.empty() ? "t =" : overlay_.label, number_text(*time));
    if (const auto* line = std::get_if<geometry::Segment>(&canvas_.shape_of(*mover))) {
      const Vec2 pixel = canvas_.at(line->start() + (line->end() - line->start()) * *time);
      canvas_.draw_dot(pixel, color_);
      return label(text, pixel);
    }
    const geometry::Shape there = geometry::moved(
        canvas_.shape_of(*mover), canvas_.now.before().bodies[*mover].velocity * *time);
    canvas_.draw_shape(there, color_.faded(0.1), canvas_.solid(color_, 0.1));
    label(text, canvas_.at(geometry::bounds(there)));
  }

  void draw_cells() const {
    const double size = number("size").value_or(0);
    if (size * canvas_.scale() < 4) return;
    const Rect visible = canvas_.stage.camera.visible();
    figure::Lines lines{.stroke = {color_.faded(0.35), 1}};
    for (const reading::Axis axis : {reading::Axis::X, reading::Axis::Y}) {
      const double first = std::ceil(along(visible.corner(), axis) / size);
      for (int i = 0; (first + i) * size < along(visible.far_corner(), axis); ++i) {
        lines.ends.emplace_back(
            canvas_.at(point_on(axis, (first + i) * size, along(visible.corner(), other(axis)))),
            canvas_.at(
                point_on(axis, (first + i) * size, along(visible.far_corner(), other(axis)))));
      }
    }
    canvas_.figure().add(std::move(lines));
    const auto cell = point("column", "row");
    if (!cell || canvas_.now.at_end()) return;
    const Rect area = canvas_.at(Rect{cell->x * size, cell->y * size, size, size});
    canvas_.figure().add(figure::Box{area, color_.faded(0.15), canvas_.solid(color_, 0.12)});
    label(fmt::format("cell ({}, {})", number_text(cell->x), number_text(cell->y)), area);
  }

  const Canvas& canvas_;
  const lesson::Overlay& overlay_;
  const reading::Scope& scope_;
  figure::Color color_;
};

}  // namespace

void draw_bound_overlay(const Canvas& canvas, const lesson::Overlay& overlay) {
  if (const reading::Scope* scope = canvas.now.scope())
    BoundOverlay(canvas, overlay, *scope).draw();
}

}  // namespace hitbox::diagram
