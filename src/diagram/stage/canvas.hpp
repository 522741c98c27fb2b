#pragma once

#include "diagram/stage.hpp"
#include "diagram/stage/labels.hpp"
#include "reading/measure.hpp"
#include "reading/snapshot.hpp"

namespace hitbox::diagram {

/// What each part of the stage draws from and onto. Widths of strokes are in ems.
struct Canvas {
  const reading::Snapshot& now;
  const StageOptions& options;
  Stage& stage;
  LabelPlacer& labels;

  double em() const { return options.style.em; }
  const Theme& colors() const { return options.style.colors(); }
  figure::Figure& figure() const { return stage.figure; }
  const Rect& plot() const { return stage.camera.area(); }
  double scale() const { return stage.camera.scale(); }

  /// From the scene's units to pixels.
  Vec2 at(Vec2 point) const { return stage.camera.to_picture(point); }
  Rect at(const Rect& rect) const { return stage.camera.to_picture(rect); }
  double at(reading::Axis axis, double value) const { return along(at(Vec2{value, value}), axis); }

  /// Where a body is drawn. One that is given singly stays where the learner put it, even if the
  /// code moves it; the others are where the code has them now.
  const geometry::Shape& shape_of(std::size_t body) const;
  /// The pixels that a body's bounds cover.
  Rect area_of(std::size_t body) const { return at(geometry::bounds(shape_of(body))); }
  figure::Color color_of(std::optional<std::size_t> body) const {
    return body ? body_color(now.run(), *body, colors()) : colors().quiet;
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
    return {std::move(text), options.style.font(figure::Face::Bold, size), ink,
            colors().paper.faded(0.88)};
  }
  /// Text on a patch of colour.
  Pill badge(std::string text, figure::Color fill, double size = 0.9) const {
    return {std::move(text), options.style.font(figure::Face::Bold, size), colors().on_color, fill};
  }
  /// Text on the colour of the current line.
  Pill callout(std::string text) const {
    return {std::move(text), options.style.font(figure::Face::Bold, 0.9), colors().ink,
            colors().highlight, colors().marker};
  }

  /// Asks for a label just outside `area`.
  void label_beside(Pill pill, const Rect& area, LabelRequest::Rank rank, Focus focus = {}) const;

  void draw_shape(const geometry::Shape& shape, figure::Color fill, figure::Stroke stroke) const;
  /// An arrow that labels keep off where they can.
  void draw_arrow(Vec2 from, Vec2 to, figure::Stroke stroke) const;
  void draw_dot(Vec2 pixel, figure::Color color, double radius = 0.3) const;
};

/// `Canvas::shape_of`, where `scene` is as some steps of the run have left it.
const geometry::Shape& drawn_shape(const judge::Run& run, const scene::Scene& scene,
                                   std::size_t body);

/// The least of 1, 2, 5, 10, 20 and so on, or 0.5, 0.2 and so on, that is at least `least`.
double round_step(double least);

}  // namespace hitbox::diagram
