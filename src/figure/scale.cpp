#include "figure/scale.hpp"

#include <utility>

namespace hitbox::figure {
namespace {

struct Scaler {
  double factor = 1;
  Vec2 shift;

  template <typename... Parts>
  void all(Parts&... parts) const {
    ((*this)(parts), ...);
  }

  void operator()(double& length) const { length *= factor; }
  void operator()(Vec2& point) const { point = point * factor + shift; }
  void operator()(Rect& rect) const {
    rect = Rect{rect.x * factor, rect.y * factor, rect.w * factor, rect.h * factor}.moved(shift);
  }
  void operator()(Stroke& stroke) const { all(stroke.width, stroke.dash, stroke.gap); }
  void operator()(Disc& disc) const { all(disc.center, disc.radius); }
  void operator()(std::pair<Vec2, Vec2>& ends) const { all(ends.first, ends.second); }
  void operator()(Glyph& glyph) const { glyph.x *= static_cast<float>(factor); }
  void operator()(Box& box) const { all(box.rect, box.stroke, box.corner_radius); }
  void operator()(Circles& circles) const { all(circles.discs, circles.stroke); }
  void operator()(Path& path) const { all(path.points, path.stroke); }
  void operator()(Lines& lines) const { all(lines.ends, lines.stroke); }
  void operator()(Cells& cells) const { all(cells.rect, cells.gap, cells.hatch_spacing); }
  void operator()(Picture& picture) const { all(picture.rect); }
  void operator()(Text& text) const { all(text.origin, text.font.size, text.glyphs, text.width); }
  void operator()(TextBlock& block) const { all(block.area, block.font.size); }
  void operator()(Item& item) const { std::visit(*this, item); }
  void operator()(Clip& clip) const {
    if (clip.rect) all(*clip.rect);
  }
  template <typename Part>
  void operator()(std::vector<Part>& parts) const {
    for (Part& part : parts) all(part);
  }
};

}  // namespace

Figure scaled(Figure figure, double factor) {
  Scaler{factor}.all(figure.size, figure.items);
  return figure;
}

Figure moved(Figure figure, Vec2 shift) {
  Scaler{1, shift}.all(figure.items);
  return figure;
}

Slide scaled(Slide slide, double factor) {
  slide.picture = scaled(std::move(slide.picture), factor);
  Scaler{factor}.all(slide.title, slide.caption, slide.blocks);
  return slide;
}

}  // namespace hitbox::figure
