#pragma once

#include <memory>

#include <cairo.h>

#include "figure/visible.hpp"

namespace hitbox::exports {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// Throws `Error` unless all went well.
void check_cairo(cairo_status_t status);

/// Draws on a blank Cairo surface.
class Painter {
 public:
  /// `view` is the part of the figure that the surface holds, at `scale` units to a pixel.
  Painter(cairo_surface_t* surface, const Rect& view, double scale = 1);

  void draw_background(figure::Color color);
  void draw(const figure::Shown& shown);
  /// Says what all that `draw_it` draws is to a reader of a PDF: "H1" or "Figure", say.
  void tag(const char* name, const auto& draw_it) {
    begin_tag(name);
    draw_it();
    end_tag(name);
  }
  void begin_tag(const char* name) { cairo_tag_begin(context(), name, nullptr); }
  void end_tag(const char* name) { cairo_tag_end(context(), name); }
  /// Cairo keeps its first failure to itself, and draws nothing more. This throws it.
  void check() const { check_cairo(cairo_status(context())); }

 private:
  void draw(const figure::Box& box);
  void draw(const figure::Circles& circles);
  void draw(const figure::Path& path);
  void draw(const figure::Lines& lines);
  void draw(const figure::Cells& cells);
  void draw(const figure::Picture& picture);
  void draw(const figure::Text& text);
  void draw(const figure::Clip& clip);

  void draw_glyphs(const figure::Text& text, std::size_t first, std::size_t end);
  void set_color(figure::Color color);
  /// Fills, strokes and ends the current path.
  void ink(figure::Color fill, const figure::Stroke& stroke);
  cairo_t* context() const { return context_.get(); }

  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
  Rect view_;
  Rect clip_;
  bool makes_pixels_;
};

}  // namespace hitbox::exports
