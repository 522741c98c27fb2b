#include "device/gallery.hpp"

#include "device/mark_drawer.hpp"
#include "device/painting.hpp"

namespace hitbox::device {
namespace {

/// It must have area, and no two edges may meet but at the corner that they share.
bool is_simple(const geometry::Polygon& polygon) {
  const auto side = [](const geometry::Segment& edge, Vec2 point) {
    return cross(edge.end() - edge.start(), point - edge.start());
  };
  const auto straddles = [&](const geometry::Segment& a, const geometry::Segment& b) {
    return side(a, b.start()) * side(a, b.end()) <= 0;
  };
  const std::size_t count = polygon.points.size();
  double area = 0;
  for (std::size_t first = 0; first < count; ++first) {
    const geometry::Segment a = polygon.edge(first);
    area += cross(a.start(), a.end());
    for (std::size_t second = first + 2; second < count - (first == 0 ? 1 : 0); ++second) {
      const geometry::Segment b = polygon.edge(second);
      const bool is_near =
          Rect::between(a.start(), a.end()).grown(1e-6).overlaps(Rect::between(b.start(), b.end()));
      if (is_near && straddles(a, b) && straddles(b, a)) return false;
    }
  }
  return area != 0;
}

/// A line that is thick enough to be a paddle or a wall has area.
geometry::Shape line_shape(Vec2 from, Vec2 to, double width) {
  if (width < 4 || from == to) return geometry::Segment::between(from, to);
  const bool is_steep = std::abs(to.x - from.x) <= std::abs(to.y - from.y);
  const Vec2 half = is_steep ? Vec2{width / 2, 0} : Vec2{0, width / 2};
  if (from.x == to.x || from.y == to.y) return Rect::between(from - half, to + half);
  return geometry::Polygon{{from - half, to - half, to + half, from + half}};
}

std::optional<geometry::Shape> if_it_has_area(const Rect& box) {
  return box.w > 0 && box.h > 0 ? std::optional<geometry::Shape>(box) : std::nullopt;
}

}  // namespace

Gallery::Gallery(PictureFiles files) : folder_(std::move(files)) {}

std::optional<geometry::Shape> Gallery::shape_of(const Mark& mark) const {
  using enum Mark::Kind;
  const Rect box = mark.bounds();
  if (mark.kind == Fill || mark.kind == Text) return std::nullopt;
  if (mark.kind == Box) return if_it_has_area(box);
  const std::scoped_lock lock(mutex_);
  if (mark.kind == Line) {
    const Outline& outline = album_.outline(mark);
    const std::vector<Vec2> ends = outline.points_in(box);
    return line_shape(ends[0], ends[1], outline.width);
  }
  if (!if_it_has_area(box)) return std::nullopt;
  if (mark.kind == Picture) {
    const Rect ink = rasteriser_.ink(mark.detail).bounds;
    return if_it_has_area(stretched(ink, album_[mark.detail].rect(), box));
  }
  if (mark.kind == Polygon) {
    constexpr std::size_t most_corners = 200;
    geometry::Polygon polygon{album_.outline(mark).points_in(box)};
    polygon.points.erase(std::ranges::unique(polygon.points).begin(), polygon.points.end());
    if (polygon.points.front() == polygon.points.back()) polygon.points.pop_back();
    if (polygon.points.size() > most_corners || !is_simple(polygon)) return box;
    return polygon;
  }
  if (box.w == box.h) return geometry::Circle{box.center().x, box.center().y, box.w / 2};
  return geometry::Polygon{ellipse_points(box, 24)};
}

std::optional<geometry::Pixels> Gallery::pixels_of(const Mark& mark) const {
  if (mark.kind != Mark::Kind::Picture || mark.w * mark.h > Album::most_pixels) return std::nullopt;
  const std::scoped_lock lock(mutex_);
  const Rasteriser::Ink ink = rasteriser_.ink(mark.detail);
  if (!ink.has_gaps) return std::nullopt;
  figure::Image image = plain_image(static_cast<int>(mark.w), static_cast<int>(mark.h), {});
  paint_image(image, *rasteriser_.image(mark.detail), {0, 0, mark.w, mark.h}, Blend::Replace);
  geometry::Pixels pixels(image.width, image.height);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) pixels.set(x, y, image.at(x, y).a >= ink.least_alpha);
  }
  return pixels;
}

void Gallery::draw(const Screen& screen, Rect place, figure::Figure& figure) const {
  const std::scoped_lock lock(mutex_);
  MarkDrawer(album_, rasteriser_, figure).draw(screen, place);
}

}  // namespace hitbox::device
