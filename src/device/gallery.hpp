#pragma once

#include <functional>
#include <optional>
#include <string>

#include "device/screen.hpp"
#include "geometry/shape.hpp"

namespace hitbox::device {

/// The bytes of a picture, by a relative path that stays inside the game's own folder.
using PictureFiles = std::function<std::optional<std::string>(const std::string& path)>;

/// The pictures, texts and corners that one game's marks refer to. It only grows, and the same
/// thing always gets the same index, so every run and checkpoint of the game shares one.
class Gallery {
 public:
  explicit Gallery(PictureFiles files = {});

  /// What the mark covers: a picture is the bounds of what is not clear in it. Nothing for a fill,
  /// a text, or a mark with no area that is not a line.
  std::optional<geometry::Shape> shape_of(const Mark& mark) const;
  /// For a picture that has clear parts, the pixels that are not, from the corner of its bounds.
  std::optional<geometry::Pixels> pixels_of(const Mark& mark) const;
  /// Adds the screen to a figure, scaled and clipped to `place`, which has the screen's
  /// proportions.
  void draw(const Screen& screen, Rect place, figure::Figure& figure) const;
};

}  // namespace hitbox::device
