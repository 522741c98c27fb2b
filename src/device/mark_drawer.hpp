#pragma once

#include "device/album.hpp"
#include "device/rasteriser.hpp"

namespace hitbox::device {

/// Where a part of `from` goes when `from` is stretched over `to`.
Rect stretched(const Rect& part, const Rect& from, const Rect& to);
std::vector<Vec2> ellipse_points(const Rect& bounds, int count);

/// Turns marks into a figure's items. A picture stays shapes and text where it can, which is sharp
/// at any size and needs no pixels.
class MarkDrawer {
 public:
  MarkDrawer(const Album& album, Rasteriser& rasteriser, figure::Figure& figure)
      : album_(album), rasteriser_(rasteriser), figure_(figure) {}

  void draw(const Screen& screen, const Rect& place);

 private:
  /// How a screen or a picture lies in the figure.
  struct View {
    Rect own;
    Rect place;
    Rect clip;
    double opacity = 1;

    Rect of(const Rect& part) const { return stretched(part, own, place); }
    double scale() const { return std::min(place.w / own.w, place.h / own.h); }
  };

  void draw_mark(const Mark& mark, const View& view);
  void draw_picture(PictureId id, View view);
  void draw_layers(PictureId id, const View& view);
  void draw_stand_in(const Picture& missing, const View& view);
  bool needs_pixels(PictureId id, const View& view) const;
  /// Adds an item that reaches no further than `reach`.
  void add(figure::Item item, const Rect& reach, const View& view);

  const Album& album_;
  Rasteriser& rasteriser_;
  figure::Figure& figure_;
  Rect screen_;
  Rect clip_;
};

}  // namespace hitbox::device
