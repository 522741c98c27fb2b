#include "device/painting.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <numeric>

#include "figure/text.hpp"
#include "figure/typeface.hpp"
#include "geometry/shape.hpp"

namespace hitbox::device {
namespace {

using figure::Color;
using figure::Image;

std::uint8_t channel(int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); }

Color over(Color under, Color top) {
  if (top.a == 255 || under.a == 0) return top;
  const int left = under.a * (255 - top.a) / 255;
  const auto mix = [&](int a, int b) { return channel((a * left + b * top.a) / (left + top.a)); };
  return {mix(under.r, top.r), mix(under.g, top.g), mix(under.b, top.b), channel(left + top.a)};
}

Color blended(Color under, Color top, Blend blend) {
  using enum Blend;
  if (blend == Over) return over(under, top);
  if (blend == Replace) return top;
  const auto mix = [blend](int a, int b) {
    if (blend == Add || blend == AddWithAlpha) return channel(a + b);
    if (blend == Subtract || blend == SubtractWithAlpha) return channel(a - b);
    if (blend == Multiply || blend == MultiplyWithAlpha) return channel((a * b + 255) >> 8);
    return channel(blend == Min || blend == MinWithAlpha ? std::min(a, b) : std::max(a, b));
  };
  return {mix(under.r, top.r), mix(under.g, top.g), mix(under.b, top.b),
          blend > Max ? mix(under.a, top.a) : under.a};
}

/// The first pixel whose middle is not before `place`, from 0 to `count`.
int pixel_from(double place, int count) {
  return static_cast<int>(std::clamp(std::ceil(place - 0.5), 0.0, 1.0 * count));
}

Color& pixel_at(Image& image, int x, int y) {
  return image.pixels[static_cast<std::size_t>(y) * image.width + x];
}

Image image_of(int width, int height, const auto& color_at) {
  Image image = plain_image(width, height, {});
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) pixel_at(image, x, y) = color_at(x, y);
  }
  return image;
}

/// Calls `fill(from, to)` for each stretch of the level line at `y` that the edges wind round.
void for_each_span(const std::vector<geometry::Segment>& edges, double y, const auto& fill) {
  std::vector<std::pair<double, int>> crossings;
  for (const auto& [x1, y1, x2, y2] : edges) {
    if ((y1 <= y) != (y2 <= y))
      crossings.emplace_back(x1 + (x2 - x1) * (y - y1) / (y2 - y1), y1 < y2 ? 1 : -1);
  }
  std::ranges::sort(crossings);
  int winding = 0;
  for (std::size_t at = 0; at + 1 < crossings.size(); ++at) {
    winding += crossings[at].second;
    if (winding != 0) fill(crossings[at].first, crossings[at + 1].first);
  }
}

class Brush {
 public:
  Brush(Image& image, Color color, Blend blend) : image_(image), color_(color), blend_(blend) {}

  /// A box whose corners are quarters of an ellipse, or a ring inside its edge.
  void rounded(const Rect& box, Vec2 radii, double width) {
    const Rect hole = box.grown(-width);
    const Vec2 hole_radii{std::max(0.0, radii.x - width), std::max(0.0, radii.y - width)};
    for_each_row(box, [&](int y) {
      const double inset = inset_at(box, radii, y + 0.5);
      if (width == 0 || hole.w <= 0 || y + 0.5 <= hole.y || y + 0.5 >= hole.bottom())
        return span(y, box.x + inset, box.right() - inset);
      const double inner = inset_at(hole, hole_radii, y + 0.5);
      span(y, box.x + inset, hole.x + inner);
      span(y, hole.right() - inner, box.right() - inset);
    });
  }

  /// Points name whole pixels, here and in `line`.
  void inside(const geometry::Polygon& polygon) {
    std::vector<geometry::Segment> edges;
    edges.reserve(polygon.points.size());
    for (std::size_t at = 0; at < polygon.points.size(); ++at) edges.push_back(polygon.edge(at));
    for_each_row(geometry::bounds(polygon), [&](int y) {
      for_each_span(edges, y, [&](double from, double to) { span(y, from + 0.5, to + 0.5); });
    });
  }

  /// As in pygame, its width is measured straight across or straight down.
  void line(Vec2 from, Vec2 to, double width) {
    const bool is_steep = std::abs(to.x - from.x) <= std::abs(to.y - from.y);
    if (is_steep) from = {from.y, from.x}, to = {to.y, to.x};
    if (from.x > to.x) std::swap(from, to);
    const int count = is_steep ? image_.height : image_.width;
    const double slope = to.x > from.x ? (to.y - from.y) / (to.x - from.x) : 0;
    for (int step = pixel_from(from.x, count); step < pixel_from(to.x + 1, count); ++step) {
      const double side =
          std::round(from.y + (step - from.x) * slope) - std::floor((width - 1) / 2);
      rounded(is_steep ? Rect{side, 1.0 * step, width, 1} : Rect{1.0 * step, side, 1, width}, {},
              0);
    }
  }

 private:
  static double inset_at(const Rect& box, Vec2 radii, double y) {
    const double depth = radii.y - std::min(y - box.y, box.bottom() - y);
    if (depth <= 0 || radii.y == 0) return 0;
    return radii.x * (1 - std::sqrt(std::max(0.0, 1 - depth * depth / (radii.y * radii.y))));
  }
  void for_each_row(const Rect& area, const auto& paint) const {
    const int end = pixel_from(area.bottom(), image_.height);
    for (int y = pixel_from(area.y, image_.height); y < end; ++y) paint(y);
  }
  void span(int y, double from, double to) {
    const int end = pixel_from(to, image_.width);
    for (int x = pixel_from(from, image_.width); x < end; ++x)
      pixel_at(image_, x, y) = blended(image_.at(x, y), color_, blend_);
  }

  Image& image_;
  Color color_;
  Blend blend_;
};

std::vector<geometry::Segment> edges_of(const figure::Text& text) {
  using Piece = figure::OutlinePiece;
  std::vector<geometry::Segment> edges;
  for (const figure::Glyph& glyph : text.glyphs) {
    const auto placed = [&](Vec2 ems) {
      return text.origin + Vec2{glyph.x, 0} + ems * text.font.size;
    };
    Vec2 pen;
    for (const Piece& piece : figure::Typeface::of(glyph.face).outline(glyph.index)) {
      const Vec2 start = std::exchange(pen, piece.to);
      const int steps = piece.kind == Piece::Kind::Move   ? 0
                        : piece.kind == Piece::Kind::Line ? 1
                                                          : 4;
      const auto point = [&](int step) {
        const double share = 1.0 * step / steps;
        return placed(part_way(part_way(start, piece.control, share),
                               part_way(piece.control, piece.to, share), share));
      };
      for (int step = 0; step < steps; ++step)
        edges.push_back(geometry::Segment::between(point(step), point(step + 1)));
    }
  }
  return edges;
}

/// The mean of the pixels in an area, weighted by their alpha and by how much of each is in it.
Color mean_color(const Image& image, const Rect& area) {
  const Rect seen = area.clipped({0, 0, 1.0 * image.width, 1.0 * image.height});
  std::array<double, 4> sums{};
  for (int y = static_cast<int>(seen.y); y < seen.bottom(); ++y) {
    for (int x = static_cast<int>(seen.x); x < seen.right(); ++x) {
      const Rect part = seen.clipped({1.0 * x, 1.0 * y, 1, 1});
      const Color color = image.at(std::min(x, image.width - 1), std::min(y, image.height - 1));
      const double weight = part.w * part.h * color.a;
      sums = {sums[0] + color.r * weight, sums[1] + color.g * weight, sums[2] + color.b * weight,
              sums[3] + weight};
    }
  }
  if (sums[3] == 0) return {};
  const auto whole = [](double value) { return channel(static_cast<int>(std::lround(value))); };
  return {whole(sums[0] / sums[3]), whole(sums[1] / sums[3]), whole(sums[2] / sums[3]),
          whole(sums[3] / (seen.w * seen.h))};
}

Image scaled_image(const Picture& step, const Image& source) {
  const Vec2 stride{1.0 * source.width / step.width, 1.0 * source.height / step.height};
  const Vec2 window{std::max(1.0, stride.x), std::max(1.0, stride.y)};
  return image_of(step.width, step.height, [&](int x, int y) {
    if (step.option == 0)
      return source.at(x * source.width / step.width, y * source.height / step.height);
    return mean_color(source, Rect::around({(x + 0.5) * stride.x, (y + 0.5) * stride.y}, window));
  });
}

Image turned_image(const Picture& step, const Image& source) {
  const double angle = step.area.x * std::numbers::pi / 180;
  const Vec2 across = Vec2{std::cos(angle), std::sin(angle)} / step.area.y;
  const Vec2 down{-across.y, across.x};
  const Rect whole{0, 0, 1.0 * source.width, 1.0 * source.height};
  const Color outside = step.option != 0 ? source.at(0, 0) : step.color;
  return image_of(step.width, step.height, [&](int x, int y) {
    const Vec2 from = whole.center() + across * (x + 0.5 - step.width / 2.0) +
                      down * (y + 0.5 - step.height / 2.0);
    return whole.contains(from) ? source.at(static_cast<int>(from.x), static_cast<int>(from.y))
                                : outside;
  });
}

}  // namespace

Image plain_image(int width, int height, Color color) {
  return {width, height, std::vector(static_cast<std::size_t>(width) * height, color)};
}

void paint_shape(Image& image, const Mark& mark, const Outline& outline, Blend blend) {
  Brush brush(image, mark.color, blend);
  const Rect box = mark.bounds();
  if (mark.kind <= Mark::Kind::Box) {
    const double radius = std::min({outline.corner_radius, box.w / 2, box.h / 2});
    return brush.rounded(box, {radius, radius}, outline.width);
  }
  if (mark.kind <= Mark::Kind::Circle) return brush.rounded(box, box.size() / 2, outline.width);
  const geometry::Polygon polygon{outline.points_in(box)};
  if (outline.width == 0) brush.inside(polygon);
  for (std::size_t at = 0; at + (outline.is_closed ? 0 : 1) < polygon.points.size(); ++at)
    brush.line(polygon.edge(at).start(), polygon.edge(at).end(), std::max(1.0, outline.width));
}

void paint_image(Image& image, const Image& top, const Rect& place, Blend blend) {
  if (top.pixels.empty()) return;
  const auto source = [](int at, double start, double side, int count) {
    return std::min(static_cast<int>((at + 0.5 - start) * count / side), count - 1);
  };
  const int left = pixel_from(place.x, image.width);
  std::vector<int> columns;
  for (int x = left; x < pixel_from(place.right(), image.width); ++x)
    columns.push_back(source(x, place.x, place.w, top.width));
  for (int y = pixel_from(place.y, image.height); y < pixel_from(place.bottom(), image.height);
       ++y) {
    const int row = source(y, place.y, place.h, top.height);
    for (int x = left; const int column : columns) {
      Color& pixel = pixel_at(image, x++, y);
      pixel = blended(pixel, top.at(column, row), blend);
    }
  }
}

Image text_image(const Picture& text, const Label& label) {
  constexpr int samples = 4;
  const auto edges = edges_of(figure::set_text(label.text, label.font, {}, {0, text.area.y}));
  Image image = plain_image(text.width, text.height, {});
  for (int y = 0; y < text.height; ++y) {
    std::vector<int> covered(text.width);
    for (int part = 0; part < samples; ++part) {
      for_each_span(edges, y + (part + 0.5) / samples, [&](double from, double to) {
        const int end = pixel_from(to * samples, text.width * samples);
        for (int x = pixel_from(from * samples, end); x < end; ++x) ++covered[x / samples];
      });
    }
    for (int x = 0; x < text.width; ++x)
      pixel_at(image, x, y) = text.color.faded(1.0 * covered[x] / (samples * samples));
  }
  return image;
}

Image image_after(const Picture& step, const Image& source) {
  using enum Picture::Kind;
  if (source.pixels.empty()) return plain_image(step.width, step.height, {});
  if (step.kind == Scaled) return scaled_image(step, source);
  if (step.kind == Turned) return turned_image(step, source);
  return image_of(step.width, step.height, [&](int x, int y) {
    if (step.kind == Flipped) {
      return source.at((step.option & 1) != 0 ? step.width - 1 - x : x,
                       (step.option & 2) != 0 ? step.height - 1 - y : y);
    }
    const Color color =
        source.at(x + static_cast<int>(step.area.x), y + static_cast<int>(step.area.y));
    return recolored(step, color);
  });
}

Color stand_in_color(const Picture& missing, const Label& label) {
  // Both black and white can be read on each, and a backdrop sets off the rest.
  constexpr std::array<std::uint32_t, 6> colors{0xB5533C, 0x2E7D5B, 0x3A6EB5,
                                                0x9A6A14, 0x8A4FA8, 0x1F7F8C};
  if (missing.width >= 400 && missing.height >= 300) return backdrop_color;
  const unsigned sum = std::accumulate(label.text.begin(), label.text.end(), 0U,
                                       [](unsigned all, unsigned char one) { return all + one; });
  return Color::hex(colors[sum % colors.size()]);
}

}  // namespace hitbox::device
