// Two bodies' shadows on an axis: the code's, or that of a torch which the user turns.

#include <numbers>

#include "diagram/stage/layers.hpp"

namespace hitbox::diagram {
namespace {

/// A line in a direction, beside the bodies. A place on it is a dot product with that direction.
class ShadowLine {
 public:
  ShadowLine(const Canvas& canvas, Vec2 direction, Vec2 aside)
      : canvas_(canvas),
        direction_(direction),
        unit_(direction / length(direction)),
        aside_(aside) {}

  Vec2 foot(double product) const {
    const Vec2 base = canvas_.plot().center() + aside_ * standoff();
    const double along_line =
        product / length(direction_) - dot(canvas_.stage.camera.to_scene(base), unit_);
    return base + unit_ * (along_line * canvas_.scale());
  }

  void draw() const {
    const Vec2 far = unit_ * length(canvas_.plot().size());
    const Vec2 base = foot(dot(canvas_.stage.camera.visible().center(), direction_));
    canvas_.draw_line(base - far, base + far, canvas_.solid(canvas_.colors().bodies[3], 0.08));
  }

  /// Each end is joined to the corner that casts it.
  void draw_shadow(std::size_t parameter, Vec2 ends) const {
    const std::optional<std::size_t> body = canvas_.now.body_of(parameter);
    const Vec2 lane = aside_ * ((parameter == 0 ? -0.26 : 0.26) * canvas_.em());
    canvas_.figure().begin_part("shadow", parameter);
    canvas_.draw_line(foot(ends.x) + lane, foot(ends.y) + lane,
                      canvas_.solid(canvas_.color_of(body), 0.46));
    const std::vector<Vec2> corners = corners_of(canvas_, parameter);
    if (corners.empty()) return;
    for (const double end : {ends.x, ends.y}) {
      const Vec2 corner = std::ranges::min(
          corners, {}, [&](Vec2 each) { return std::abs(dot(each, direction_) - end); });
      canvas_.draw_line(canvas_.at(corner), foot(end), canvas_.dotted(canvas_.color_of(body)));
    }
  }

  void draw_verdict(Vec2 first, Vec2 second) const {
    const double low = std::max(first.x, second.x);
    const double high = std::min(first.y, second.y);
    const Theme& colors = canvas_.colors();
    canvas_.figure().begin_part("gap");
    // The light that gets through.
    const Vec2 back = aside_ * -length(canvas_.plot().size());
    if (low > high)
      canvas_.add(figure::Path{{foot(high), foot(low), foot(low) + back, foot(high) + back},
                               true,
                               colors.good.faded(0.16)});
    canvas_.label_beside(low < high ? canvas_.note("shadows overlap", colors.bodies[3], 0.8)
                                    : canvas_.badge("a gap", colors.good, 0.8),
                         canvas_.around(foot((low + high) / 2), 0.6), Rank::Measure, {{}, "gap"});
  }

  static std::vector<Vec2> corners_of(const Canvas& canvas, std::size_t parameter) {
    const auto body = canvas.now.body_of(parameter);
    const auto* polygon = body ? std::get_if<geometry::Polygon>(&canvas.shape_of(*body)) : nullptr;
    return polygon != nullptr ? polygon->points : std::vector<Vec2>();
  }

  /// How far from the plot's centre a thing may stand in this direction, in pixels.
  static double reach(const Canvas& canvas, Vec2 way) {
    const Vec2 half = canvas.plot().size() / 2 - Vec2{1.7, 1.7} * canvas.em();
    return 1 /
           std::max(1e-9, std::hypot(way.x / std::max(half.x, 1.0), way.y / std::max(half.y, 1.0)));
  }

 private:
  /// Just past the furthest corner, so that slanting shadows stay on the plot.
  double standoff() const {
    double furthest = -1e9;
    for (const std::size_t parameter : {0U, 1U}) {
      for (const Vec2 corner : corners_of(canvas_, parameter))
        furthest = std::max(furthest, dot(canvas_.at(corner) - canvas_.plot().center(), aside_));
    }
    const double most = reach(canvas_, aside_);
    return furthest == -1e9 ? most : std::min(most, furthest + 2.2 * canvas_.em());
  }

  const Canvas& canvas_;
  Vec2 direction_;
  Vec2 unit_;
  Vec2 aside_;
};

/// `beam` is the way that it shines.
void draw_torch(const Canvas& canvas, Vec2 beam) {
  const double em = canvas.em();
  const Vec2 middle = canvas.plot().center();
  const Vec2 place = middle - beam * ShadowLine::reach(canvas, beam);
  const auto at = [&](double ahead, double aside) {
    return place + (beam * ahead + Vec2{-beam.y, beam.x} * aside) * em;
  };
  canvas.figure().begin_part("torch");
  canvas.add(figure::Path{{at(0.5, -0.5), at(2.4, -0.95), at(2.4, 0.95), at(0.5, 0.5)},
                          true,
                          canvas.colors().overlap.faded(0.6)});
  canvas.add(figure::Path{
      {at(-1.1, -0.28), at(0, -0.28), at(0.5, -0.55), at(0.5, 0.55), at(0, 0.28), at(-1.1, 0.28)},
      true,
      canvas.colors().ink});
  canvas.labels.reserve(canvas.around(place, 1));
  if (!canvas.options.dial && canvas.options.is_live)
    canvas.label_beside(canvas.note("turn me", canvas.colors().quiet, 0.75),
                        canvas.around(place, 1), Rank::Extra);
  canvas.stage.dial = {canvas.around(place, 1.4), [middle](Vec2 pixel) {
                         return std::atan2(middle.y - pixel.y, middle.x - pixel.x) /
                                (2 * std::numbers::pi);
                       }};
}

void draw_users_axis(const Canvas& canvas, double turns) {
  const Vec2 beam{std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns)};
  const Vec2 direction{beam.y, -beam.x};
  const ShadowLine line(canvas, direction, beam);
  line.draw();
  std::vector<Vec2> shadows;
  for (const std::size_t parameter : {0U, 1U}) {
    const auto products = transformed(ShadowLine::corners_of(canvas, parameter),
                                      [&](Vec2 corner) { return dot(corner, direction); });
    if (products.empty()) continue;
    line.draw_shadow(parameter,
                     shadows.emplace_back(std::ranges::min(products), std::ranges::max(products)));
  }
  if (shadows.size() == 2) line.draw_verdict(shadows[0], shadows[1]);
  draw_torch(canvas, beam);
}

/// The corner whose dot product is being worked out, and where that puts it on the line.
void draw_dot_product(const OverlayCanvas& canvas, const ShadowLine& line, Vec2 direction) {
  const auto corner = bound_pair(canvas, "px", "py");
  if (!corner || !canvas.is_stepping() ||
      canvas.now.scope()->frame_of(canvas.overlay.bindings.at("px")) != canvas.now.step()->frame)
    return;
  const figure::Color color = canvas.colors().bodies[3];
  const Vec2 foot = line.foot(dot(*corner, direction));
  canvas.figure().begin_part("dot product");
  canvas.draw_arrow(canvas.at(*corner), foot, canvas.solid(color, 0.12));
  canvas.draw_dot(canvas.at(*corner), color);
  canvas.draw_dot(foot, color);
  const auto factor = [](double value) {
    return fmt::format(fmt::runtime(value < 0 ? "({})" : "{}"), number_text(value));
  };
  const std::string sum =
      fmt::format("{} × {} + {} × {} = {}", factor(corner->x), factor(direction.x),
                  factor(corner->y), factor(direction.y), number_text(dot(*corner, direction)));
  canvas.label_beside(canvas.callout(sum), canvas.around(foot, 0.5), Rank::Current, {{}, "step"});
  canvas.gathered.step_is_marked = true;
}

}  // namespace

void overlays::draw_axis(const OverlayCanvas& canvas) {
  if (canvas.options.dial) return draw_users_axis(canvas, *canvas.options.dial);
  const auto direction = bound_pair(canvas, "x", "y");
  if (!direction || length(*direction) == 0) return;
  const Vec2 turned = Vec2{-direction->y, direction->x} / length(*direction);
  const Vec2 beam = turned.y > 0 || (turned.y == 0 && turned.x > 0) ? turned : -turned;
  const ShadowLine line(canvas, *direction, beam);
  line.draw();
  // In a later turn of the loop, these hold the last axis's shadows until they are set again.
  const auto shadow = [&](std::size_t parameter, std::string_view low, std::string_view high) {
    const auto ends = bound_pair(canvas, low, high);
    const auto casts = [&](double end) {
      return std::ranges::any_of(ShadowLine::corners_of(canvas, parameter), [&](Vec2 corner) {
        return std::abs(dot(corner, *direction) - end) <= 1e-6 * (1 + std::abs(end));
      });
    };
    const bool is_stale = ends && canvas.is_stepping() &&
                          !ShadowLine::corners_of(canvas, parameter).empty() &&
                          !(casts(ends->x) && casts(ends->y));
    return is_stale ? std::nullopt : ends;
  };
  const std::optional<Vec2> first = shadow(0, "a_min", "a_max");
  const std::optional<Vec2> second = shadow(1, "b_min", "b_max");
  if (first) line.draw_shadow(0, *first);
  if (second) line.draw_shadow(1, *second);
  if (first && second) line.draw_verdict(*first, *second);
  draw_dot_product(canvas, line, *direction);
  if (!canvas.options.thumbnail && !ShadowLine::corners_of(canvas, 0).empty())
    draw_torch(canvas, beam);
}

}  // namespace hitbox::diagram
