#include "device/mark_drawer.hpp"

#include <numbers>
#include <ranges>

#include "device/painting.hpp"
#include "figure/text.hpp"

namespace hitbox::device {

Rect stretched(const Rect& part, const Rect& from, const Rect& to) {
  const Vec2 scale{to.w / from.w, to.h / from.h};
  return {to.x + (part.x - from.x) * scale.x, to.y + (part.y - from.y) * scale.y, part.w * scale.x,
          part.h * scale.y};
}

std::vector<Vec2> ellipse_points(const Rect& bounds, int count) {
  std::vector<Vec2> points;
  for (int at = 0; at < count; ++at) {
    const double angle = 2 * std::numbers::pi * at / count;
    points.push_back(bounds.center() +
                     Vec2{bounds.w * std::cos(angle), bounds.h * std::sin(angle)} / 2);
  }
  return points;
}

void MarkDrawer::draw(const Screen& screen, const Rect& place) {
  clip_ = screen_ = place;
  figure_.add(figure::Clip{place});
  if (screen.marks.empty() || !album_.is_opaque(screen.marks[0]) ||
      !screen.marks[0].bounds().contains(Rect::between({}, screen.size))) {
    figure_.add(figure::Box{place, figure::Color::hex(0)});
  }
  for (const Mark& mark : screen.marks)
    draw_mark(mark, {Rect::between({}, screen.size), place, place});
  figure_.add(figure::Clip{});
}

void MarkDrawer::add(figure::Item item, const Rect& reach, const View& view) {
  const Rect wanted = view.clip.grown(0.01).contains(reach.clipped(screen_)) ? screen_ : view.clip;
  if (wanted != clip_) figure_.add(figure::Clip{clip_ = wanted});
  figure_.add(std::move(item));
}

void MarkDrawer::draw_mark(const Mark& mark, const View& view) {
  const Rect reach = view.of(album_.reach(mark));
  const bool shows = reach.w > 0 && reach.h > 0 && reach.overlaps(view.clip);
  if (!shows) return;
  const Rect box = view.of(mark.bounds());
  if (shows_picture(mark))
    return draw_picture(mark.detail, {album_[mark.detail].rect(), box, view.clip, view.opacity});

  const Outline& outline = album_.outline(mark);
  const figure::Color color = mark.color.faded(view.opacity);
  const double width = outline.width * view.scale();
  if (mark.kind >= Mark::Kind::Line) {
    const Rect middles = view.of(mark.bounds().moved({0.5, 0.5}));
    figure::Path path{outline.points_in(middles), outline.is_closed};
    if (width == 0 && box.w > 0 && box.h > 0) {
      path.fill = color;
    } else {
      path.stroke = {color, std::max(width, view.scale())};
    }
    return add(std::move(path), reach, view);
  }
  // pygame's outlines lie inside their shapes.
  const bool is_ring = width > 0 && 2 * width < std::min(box.w, box.h);
  const double inset = is_ring ? width / 2 : 0;
  const figure::Color fill = is_ring ? figure::Color{} : color;
  const figure::Stroke stroke = is_ring ? figure::Stroke{color, width} : figure::Stroke{};
  if (mark.kind <= Mark::Kind::Box) {
    const double radius = std::max(0.0, outline.corner_radius * view.scale() - inset);
    add(figure::Box{box.grown(-inset), fill, stroke, radius}, reach, view);
  } else if (std::abs(box.w - box.h) < 0.5) {
    add(figure::Circles{{{box.center(), box.w / 2 - inset}}, fill, stroke}, reach, view);
  } else {
    add(figure::Path{ellipse_points(box.grown(-inset), 48), true, fill, stroke}, reach, view);
  }
}

/// A large picture is stretched or clipped by the figure, but pixel art keeps its hard edges, and a
/// sprite takes nothing from its neighbours on a sheet.
bool MarkDrawer::needs_pixels(PictureId id, const View& view) const {
  using enum Picture::Kind;
  const Picture& picture = album_[id];
  if (picture.kind == File) return true;
  if (picture.kind == Text) return std::abs(view.place.w / view.own.w / view.scale() - 1) > 0.1;
  if (picture.kind == Faded || !picture.has_source()) return false;
  const Picture* root = &picture;
  while (root->kind == Scaled || root->kind == Cropped) root = &album_[root->source];
  if (root == &picture) return album_.facts(id).marks >= Album::many_marks;
  const bool is_small = picture.width * picture.height <= 256 * 256;
  return is_small && root->kind != Text;
}

void MarkDrawer::draw_picture(PictureId id, View view) {
  using enum Picture::Kind;
  const Picture& picture = album_[id];
  if (picture.width == 0 || picture.height == 0 || view.opacity == 0) return;
  view.own = picture.rect();
  const bool has_texture = std::max(picture.width, picture.height) <= figure::longest_picture_side;
  if (needs_pixels(id, view) && has_texture) {
    // In steps, so that a fade makes only so many textures.
    const auto alpha = static_cast<std::uint8_t>(std::lround(view.opacity * 15) * 17);
    return add(figure::Picture{view.place, rasteriser_.png(id, alpha)}, view.place, view);
  }
  switch (picture.kind) {
    case Solid:
      return add(figure::Box{view.place, picture.color.faded(view.opacity)}, view.place, view);
    case Missing: return draw_stand_in(picture, view);
    case Text: {
      const auto& [text, font] = album_.label(picture);
      return add(figure::set_text(text, {font.face, font.size * view.scale()},
                                  picture.color.faded(view.opacity),
                                  view.of({0, picture.area.y, 0, 0}).corner()),
                 view.place, view);
    }
    case Layer: return draw_layers(id, view);
    case Faded: view.opacity *= picture.color.a / 255.0; break;
    case Cropped:
      view.clip = view.clip.clipped(view.place);
      view.place = view.of(album_[picture.source].rect().moved({-picture.area.x, -picture.area.y}));
      break;
    default: break;
  }
  draw_picture(picture.source, view);
}

void MarkDrawer::draw_layers(PictureId id, const View& view) {
  std::vector<PictureId> layers;
  for (; album_[id].kind == Picture::Kind::Layer; id = album_[id].source) layers.push_back(id);
  draw_picture(id, view);
  const View inside{view.own, view.place, view.clip.clipped(view.place), view.opacity};
  for (const PictureId layer : std::views::reverse(layers)) draw_mark(album_[layer].mark(), inside);
}

void MarkDrawer::draw_stand_in(const Picture& missing, const View& view) {
  const Label& label = album_.label(missing);
  const Rect box = view.place;
  const double unit = view.scale();
  const figure::Color ink = figure::Color::hex(0xFFFFFF).faded(view.opacity);
  add(figure::Box{box, stand_in_color(missing, label).faded(view.opacity)}, box, view);
  if (missing.width < 24 || missing.height < 12) return;
  add(figure::Box{box.grown(-unit / 2), {}, {ink.faded(0.6), unit}}, box, view);
  const double room = box.w - 4 * unit;
  const double fitting =
      room / std::max(1.0, figure::text_width(label.text, {figure::Face::Medium, 1}));
  const figure::Font font{figure::Face::Medium, std::clamp(fitting * 0.99, 9 * unit, 12 * unit)};
  const std::string text = figure::shorten_text(label.text, font, room);
  // The label of a backdrop keeps out of the way of the game's own words.
  const double middle = std::max(box.center().y, box.bottom() - 40 * unit);
  add(figure::set_text(text, font, ink,
                       {box.center().x - figure::text_width(text, font) / 2,
                        figure::centered_baseline(middle, font)}),
      box, view);
}

}  // namespace hitbox::device
