#pragma once

#include <mutex>
#include <optional>

#include "device/album.hpp"
#include "device/picture_folder.hpp"
#include "device/rasteriser.hpp"
#include "device/screen.hpp"
#include "geometry/shape.hpp"

namespace hitbox::device {

/// The pictures, texts and corners that one game's marks refer to. It only grows, and the same
/// thing always gets the same index, so every run and checkpoint of the game shares one. Any thread
/// may use it.
class Gallery {
 public:
  explicit Gallery(PictureFiles files = {});

  /// What the mark covers: a picture is the bounds of what is not clear in it. Nothing for a fill,
  /// a text, or a mark with no area that is not a line.
  std::optional<geometry::Shape> shape_of(const Mark& mark) const;
  /// For a picture that has clear parts, the pixels that are not, over the whole of
  /// `mark.bounds()`.
  std::optional<geometry::Pixels> pixels_of(const Mark& mark) const;
  /// Adds the screen to a figure, scaled and clipped to `place`, which has the screen's
  /// proportions. It ends by lifting the clip.
  void draw(const Screen& screen, Rect place, figure::Figure& figure) const;

 private:
  friend class Device;

  mutable std::recursive_mutex mutex_;
  PictureFolder folder_;
  Album album_;
  mutable Rasteriser rasteriser_{album_};
};

}  // namespace hitbox::device
