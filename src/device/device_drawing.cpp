// The device's methods that draw.

#include <ranges>
#include <utility>

#include "device/arguments.hpp"
#include "device/device.hpp"
#include "device/mark_drawer.hpp"
#include "figure/outline.hpp"

namespace hitbox::device {
namespace {

using script::Datum;

Mark mark_in(const Rect& bounds, Mark::Kind kind, figure::Color color, std::uint32_t detail = 0) {
  return {static_cast<float>(bounds.x),
          static_cast<float>(bounds.y),
          static_cast<float>(bounds.w),
          static_cast<float>(bounds.h),
          color,
          detail,
          0,
          0,
          kind};
}

Mark mark_through(Outline outline, Mark::Kind kind, figure::Color color, Album& album) {
  const Rect bounds = figure::bounds(outline.points);
  for (Vec2& point : outline.points)
    point = {(point.x - bounds.x) / std::max(1.0, bounds.w),
             (point.y - bounds.y) / std::max(1.0, bounds.h)};
  return mark_in(bounds, kind, color, album.add(outline));
}

}  // namespace

/// The target is the screen or a picture. Gives what it has become.
Datum Device::draw(Mark mark, std::int64_t target, Blend blend) {
  if (target == screen_id) {
    // Marks do not mix, so light is drawn as it is and shade is left out.
    const bool is_light = blend == Blend::Add || blend == Blend::AddWithAlpha;
    if (blend != Blend::Over && blend != Blend::Replace && !(is_light && shows_picture(mark)))
      return {target};
    mark.drawer = listener_->drawer();
    mark.call = calls_ & 0xFF'FFFF;
    display_.add(mark);
    return {target};
  }
  const PictureId made = shallow(album().with_mark(picture(target), mark, blend));
  const Picture& layer = album()[made];
  if (layer.width * layer.height >= 120 * 90 && std::cmp_not_equal(made, target) &&
      strokes_.size() < Display::most_marks)
    strokes_[made] = {listener_->drawer(), calls_};
  return whole_datum(made);
}

/// A large picture that has been drawn on in this frame is the game's canvas, and gives a mark for
/// each thing on it.
bool Device::draw_canvas(PictureId id, const Rect& place) {
  const Rect screen = display_.rect();
  if (strokes_.empty() || place.w * place.h * 4 < screen.w * screen.h) return false;
  if (album()[id].kind == Picture::Kind::Scaled) id = album()[id].source;
  std::vector<PictureId> layers;
  const auto is_new = [&](const Picture& layer) {
    return layer.kind == Picture::Kind::Layer && layer.blend == Blend::Over &&
           strokes_.contains(id);
  };
  for (; is_new(album()[id]); id = album()[id].source) layers.push_back(id);
  if (layers.empty() || layers.size() > Album::many_marks) return false;
  const Rect own = album()[id].rect();
  const Mark ground = album().mark_of(id, place);
  if (shows_picture(ground) || ground.color.a > 0) draw(ground, screen_id, Blend::Over);
  for (const PictureId layer : std::views::reverse(layers)) {
    const Mark small = album()[layer].mark();
    Mark mark =
        mark_in(stretched(small.bounds(), own, place), small.kind, small.color, small.detail);
    if (!shows_picture(mark) && mark.detail != 0 && place.w != own.w) {
      Outline outline = album().outline(mark);
      outline.width *= place.w / own.w;
      outline.corner_radius *= place.w / own.w;
      mark.detail = album().add(outline);
    }
    mark.drawer = strokes_[layer].drawer;
    mark.call = strokes_[layer].call & 0xFF'FFFF;
    display_.add(mark);
  }
  owed_work_ += usual_work * std::ssize(layers);
  return true;
}

/// x, y, w, h, target, color, line width, corner radius
Datum Device::draw_box(Arguments given) {
  const Rect bounds = given.rect();
  const std::int64_t target = given.whole();
  Mark mark = mark_in(bounds, Mark::Kind::Box, given.color());
  const Outline outline{1.0 * given.count(), 1.0 * given.count()};
  if (outline.width > 0 || outline.corner_radius > 0) mark.detail = album().add(outline);
  return draw(mark, target, Blend::Replace);
}

/// x, y, w, h, target, color, blend
Datum Device::draw_fill(Arguments given) {
  const Rect bounds = given.rect();
  const std::int64_t target = given.whole();
  const Mark mark = mark_in(bounds, Mark::Kind::Box, given.color());
  return draw(mark, target, given.blend());
}

/// x, y, w, h, target, color, line width
Datum Device::draw_ellipse(Arguments given) {
  const Rect bounds = given.rect();
  const std::int64_t target = given.whole();
  Mark mark = mark_in(bounds, Mark::Kind::Ellipse, given.color());
  if (const int width = given.count()) mark.detail = album().add(Outline{1.0 * width});
  return draw(mark, target, Blend::Replace);
}

/// x, y, radius, radius, target, color, line width
Datum Device::draw_circle(Arguments given) {
  const Rect disc = given.rect();
  const std::int64_t target = given.whole();
  Mark mark =
      mark_in(Rect::around(disc.corner(), disc.size() * 2), Mark::Kind::Circle, given.color());
  if (const int width = given.count()) mark.detail = album().add(Outline{1.0 * width});
  return draw(mark, target, Blend::Replace);
}

/// x, y, x, y, target, color, line width
Datum Device::draw_line(Arguments given) {
  Outline outline{.is_closed = false, .points = {given.point(), given.point()}};
  const std::int64_t target = given.whole();
  const figure::Color color = given.color();
  outline.width = std::max(1, given.count());
  return draw(mark_through(std::move(outline), Mark::Kind::Line, color, album()), target,
              Blend::Replace);
}

/// x, y, x, y, target, color, line width, whether it is closed, and a list of each further x and y
Datum Device::draw_polygon(Arguments given) {
  Outline outline{.points = {given.point(), given.point()}};
  const std::int64_t target = given.whole();
  const figure::Color color = given.color();
  outline.width = given.count();
  outline.is_closed = given.whole() != 0;
  for (Arguments more = given.list(); !more.is_empty();) outline.points.push_back(more.point());
  const Mark::Kind kind = outline.points.size() > 2 ? Mark::Kind::Polygon : Mark::Kind::Line;
  return draw(mark_through(std::move(outline), kind, color, album()), target, Blend::Replace);
}

/// color, line width. It draws a line round the last mark, which is no shape of its own.
Datum Device::edge(Arguments given) {
  const figure::Color color = given.color();
  if (display_.marks().empty() || shows_picture(display_.marks().back())) return {};
  const Mark inner = display_.marks().back();
  Outline outline = album().outline(inner);
  outline.width = std::max(1, given.count());
  // All but a polygon's is drawn inside its bounds.
  const double outside = outline.points.empty() ? std::floor(outline.width / 2) : 0;
  const Mark::Kind kind = inner.kind == Mark::Kind::Fill ? Mark::Kind::Box : inner.kind;
  display_.add(mark_in(inner.bounds().grown(outside), kind, color, album().add(outline)));
  return {};
}

/// x, y, w, h, target, picture, colour key, alpha, blend
Datum Device::draw_picture(Arguments given) {
  const Rect place = given.rect();
  const std::int64_t target = given.whole();
  PictureId id = picture(given.whole());
  id = with_key(id, given.whole());
  if (const auto alpha = static_cast<std::uint8_t>(given.whole()); alpha != 255) {
    id = album().add({.kind = Picture::Kind::Faded,
                      .width = album()[id].width,
                      .height = album()[id].height,
                      .source = id,
                      .color = {0, 0, 0, alpha}});
  }
  const Blend blend = given.blend();
  if (target == screen_id && blend == Blend::Over && draw_canvas(id, place)) return {target};
  return draw(album().mark_of(id, place), target, blend);
}

}  // namespace hitbox::device
