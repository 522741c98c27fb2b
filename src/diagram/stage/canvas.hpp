#pragma once

#include "diagram/stage.hpp"
#include "diagram/stage/labels.hpp"
#include "reading/measure.hpp"
#include "reading/snapshot.hpp"

namespace hitbox::diagram {

using figure::Face;
using reading::Axis;

constexpr double start_of(const Rect& area, Axis axis) { return along(area.corner(), axis); }
constexpr double end_of(const Rect& area, Axis axis) { return along(area.far_corner(), axis); }
/// The ends of the line right across `area` at this place on `axis`.
constexpr std::pair<Vec2, Vec2> line_across(const Rect& area, Axis axis, double place) {
  return {point_on(axis, place, start_of(area, other(axis))),
          point_on(axis, place, end_of(area, other(axis)))};
}

/// Where a body is drawn. One that is given singly stays where the learner put it, even if the code
/// moves it; the others, and all of a learner's own game, are where the code has them in `scene`.
const geometry::Shape& drawn_shape(const reading::Givens& given, const scene::Scene& scene,
                                   std::size_t body);

/// A line of the key at the foot of the plot: words, after a swatch or an arrow if it has one.
struct KeyEntry {
  std::string text;
  figure::Color color;
  std::optional<figure::CellInk> swatch;
  double arrow_width = 0;
};

/// What is worked out or gathered on the way, for the parts that are drawn later.
struct Gathered {
  std::vector<KeyEntry> key;
  std::string tallies;          ///< Beside the verdict.
  bool step_is_marked = false;  ///< Whether something on the stage stands for the present step.
};

/// What each part of the stage draws from and onto. Widths of strokes are in ems.
struct Canvas {
  const reading::Snapshot& now;
  const StageOptions& options;
  Stage& stage;
  LabelPlacer& labels;
  Gathered& gathered;
  std::optional<Rect> panel;  ///< Under the plot, if there is anything for it and room enough.
  /// The bodies whose move is being watched, as they are at that time.
  std::span<const std::pair<std::size_t, geometry::Shape>> in_flight;

  /// Whether the run is being stepped through, so that only the present step's marks are strong.
  bool is_stepping() const { return now.scope() != nullptr && !now.at_end(); }

  double em() const { return options.style.em; }
  const Theme& colors() const { return options.style.colors(); }
  figure::Font font(Face face, double ems = 1) const { return options.style.font(face, ems); }
  figure::Figure& figure() const { return stage.figure; }
  const Rect& plot() const { return stage.camera.area(); }
  double scale() const { return stage.camera.scale(); }

  /// From the scene's units to pixels.
  Vec2 at(Vec2 point) const { return stage.camera.to_picture(point); }
  Rect at(const Rect& rect) const { return stage.camera.to_picture(rect); }
  double at(reading::Axis axis, double value) const { return along(at(Vec2{value, value}), axis); }

  /// The square that reaches so many ems from a pixel.
  Rect around(Vec2 pixel, double ems) const { return Rect::around(pixel, {}).grown(ems * em()); }
  bool in_sight(const Rect& pixels) const { return pixels.grown(1).overlaps(plot()); }
  /// The multiples of `step` that are in sight on one axis.
  std::vector<double> ticks(Axis axis, double step) const;

  const scene::Body& body(std::size_t index) const { return now.scene().bodies[index]; }
  const geometry::Shape& shape_of(std::size_t body) const {
    for (const auto& [flying, shape] : in_flight) {
      if (flying == body) return shape;
    }
    // Where the code makes the move, its later steps are about the body where it has put it.
    if (is_stepping() && now.has_overlay(&lesson::OverlayForm::looks_ahead))
      return now.scene().bodies[body].shape;
    return drawn_shape(now, now.scene(), body);
  }
  /// The pixels that a body's bounds cover.
  Rect area_of(std::size_t body) const { return at(geometry::bounds(shape_of(body))); }
  figure::Color color_of(std::optional<std::size_t> body) const {
    return body ? body_color(now, *body, colors()) : colors().quiet;
  }

  figure::Stroke solid(figure::Color color, double width) const { return {color, width * em()}; }
  figure::Stroke dashed(figure::Color color, double width = 0.08) const {
    return {color, width * em(), 0.38 * em(), 0.26 * em()};
  }
  figure::Stroke dotted(figure::Color color) const {
    return {color, 0.07 * em(), 0.16 * em(), 0.22 * em()};
  }

  /// Coloured text on a patch of paper, so that no line runs through it.
  Pill note(std::string text, figure::Color ink, double size = 0.9) const {
    return {std::move(text), font(Face::Bold, size), ink, colors().paper.faded(0.88)};
  }
  /// Text on a patch of colour.
  Pill badge(std::string text, figure::Color fill, double size = 0.9) const {
    return {std::move(text), font(Face::Bold, size), colors().on_color, fill};
  }
  /// Text on the colour of the current line.
  Pill callout(std::string text) const {
    return {std::move(text), font(Face::Bold, 0.9), colors().ink, colors().highlight,
            colors().marker};
  }

  /// Asks for a label just outside `area`.
  void label_beside(Pill pill, const Rect& area, Rank rank = Rank::Measure, Focus focus = {}) const;

  void add(figure::Item item) const { figure().add(std::move(item)); }
  void draw_line(Vec2 from, Vec2 to, figure::Stroke stroke) const {
    add_line(figure(), from, to, stroke);
  }
  void draw_shape(const geometry::Shape& shape, figure::Color fill, figure::Stroke stroke) const {
    add_shape(figure(), shape, stage.camera, fill, stroke, 0.5 * em());
  }
  /// As `add_text`, for text with a fixed place that is to count among the stage's labels.
  void write(const std::string& text, figure::Font font, figure::Color ink, Vec2 place,
             double anchor) const {
    stage.labels.push_back({add_text(figure(), text, font, ink, place, anchor), text});
  }
  /// An arrow that labels keep off where they can.
  void draw_arrow(Vec2 from, Vec2 to, figure::Stroke stroke) const;
  void draw_dot(Vec2 pixel, figure::Color color, double radius = 0.3) const;
};

/// The least of 1, 2, 5, 10, 20 and so on, or 0.5, 0.2 and so on, that is at least `least`.
double round_step(double least);

}  // namespace hitbox::diagram
