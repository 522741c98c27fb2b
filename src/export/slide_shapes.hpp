#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "export/drawing_ml.hpp"

namespace hitbox::exports {

/// Makes the members of one slide's tree of shapes. Each group of the figure becomes one shape or
/// one group, under its own name, so the names are the same on every slide.
class SlideShapes {
 public:
  /// Puts a PNG file in the presentation, and gives the slide's name for it.
  using Embed = std::function<std::string(std::string png)>;

  /// The first shape gets the description.
  SlideShapes(DrawingMl spelling, Embed embed, std::string description)
      : spelling_(spelling), embed_(std::move(embed)), description_(std::move(description)) {}

  Job<std::string> shapes_of(const figure::Figure& figure);
  std::string picture(std::string png, const Rect& area, std::string_view name);
  /// `text` is a `txBody`.
  std::string text_box(const Rect& area, std::string text, std::string_view name);

 private:
  struct Shape {
    Rect area;
    std::string form;  ///< With its paints. A text box has none, and nor has a picture.
    std::string text;
    std::string png;
  };
  using Shapes = std::vector<Shape>;

  Job<Shapes> members_of(const figure::Group& group) const;
  /// False if it can only be a picture.
  bool add_shapes(Shapes& shapes, const figure::Shown& shown) const;
  bool add_cells(Shapes& shapes, const figure::Cells& cells, const Rect& clip) const;
  void add_label(Shapes& shapes, const figure::Text& text, const Rect& clip) const;
  Shape free_shape(const std::vector<figure::Chain>& chains, bool closed, figure::Color fill,
                   const figure::Stroke& stroke) const;
  static Job<Shape> painted(std::vector<figure::Shown> items);

  std::string identity(std::string_view name);
  std::string markup_of(Shape shape, std::string_view name);

  DrawingMl spelling_;
  Embed embed_;
  std::string description_;
  int last_id_ = 10;  ///< The slide's own placeholders come before it.
};

}  // namespace hitbox::exports
