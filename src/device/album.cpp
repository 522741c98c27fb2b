#include "device/album.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/items.hpp"
#include "base/say.hpp"
#include "base/sizes.hpp"

namespace hitbox::device {
namespace {

static_assert(sizeof(Picture) == 40, "It is hashed as bytes, so it must have no padding.");

constexpr std::size_t album_megabytes = 128;

bool has_same_size(const Picture& a, const Picture& b) {
  return a.width == b.width && a.height == b.height;
}

bool changes_nothing(const Picture& step, const Picture& source, bool is_opaque) {
  using enum Picture::Kind;
  switch (step.kind) {
    case Scaled:
    case Cropped: return has_same_size(step, source) && step.area == Picture::Area{};
    case Flipped: return step.option == 0;
    case Turned: return has_same_size(step, source) && step.area == Picture::Area{0, 1};
    case Faded: return step.color.a == 255;
    case Flattened: return is_opaque;
    default: return false;
  }
}

}  // namespace

figure::Color recolored(const Picture& step, figure::Color color) {
  const figure::Color opaque{color.r, color.g, color.b, 255};
  switch (step.kind) {
    case Picture::Kind::Keyed: return opaque == step.color ? color.faded(0) : color;
    case Picture::Kind::Faded: return color.faded(step.color.a / 255.0);
    case Picture::Kind::Flattened: return opaque;
    default: return color;
  }
}

std::vector<Vec2> Outline::points_in(const Rect& bounds) const {
  // Shares are not exact, and corners are on whole numbers or simple fractions of them.
  const auto along = [](double share, double side) { return std::round(share * side * 64) / 64; };
  return transformed(points, [&](Vec2 point) {
    return bounds.corner() + Vec2{along(point.x, bounds.w), along(point.y, bounds.h)};
  });
}

std::size_t Outline::hash() const {
  return hash_of_bytes(points.data(), points.size() * sizeof(Vec2)) +
         std::hash<double>()(width + corner_radius * 1'000);
}

Album::Album() { add(Outline{}); }

/// Sizes are not `sizeof`, so that the limit falls in the same place in a browser.
template <typename T>
std::uint32_t Album::counted(Interned<T>& all, const T& value, std::size_t bytes) {
  const std::uint32_t count = all.size();
  const std::uint32_t index = all.add(value);
  if (index == count) bytes_ += bytes;
  return index;
}

PictureId Album::keep(const Picture& picture) {
  const PictureId id = counted(pictures_, picture, 56);
  if (id == facts_.size()) facts_.push_back(facts_of(picture));
  return id;
}

void Album::check_room() const {
  if (bytes_ <= album_megabytes * megabyte) return;
  throw Error(
      say("The pictures and shapes that this game has made need more than the limit of {limit} MB. "
          "Make each picture once, before the main loop, and draw straight on the screen.",
          "limit"_a = album_megabytes));
}

PictureId Album::add(Picture picture) {
  using enum Picture::Kind;
  if (std::max(picture.width, picture.height) > longest_side ||
      std::int64_t{picture.width} * picture.height > most_pixels) {
    throw Error(
        say("A picture of {width} by {height} pixels is too large. The limit is {side} a side, and "
            "16 million in all.",
            "width"_a = picture.width, "height"_a = picture.height, "side"_a = longest_side));
  }
  if (!picture.has_source()) return keep(picture);
  Picture source = pictures_[picture.source];
  if (picture.kind == Flipped && source.kind == Flipped) {
    picture.option ^= source.option;
    picture.source = source.source;
    return add(picture);
  }
  if (changes_nothing(picture, source, facts(picture.source).is_opaque)) return picture.source;
  source.width = picture.width;
  source.height = picture.height;
  if (source.kind == Missing && picture.kind != Layer && picture.kind != Faded) {
    if (picture.kind == Scaled || picture.kind == Cropped) source.option = 0;
    return keep(source);
  }
  const bool adds_color = picture.kind == Layer || (picture.kind == Turned && picture.option == 0);
  if (source.kind != Solid || adds_color) return keep(picture);
  source.color = recolored(picture, source.color);
  return keep(source);
}

PictureId Album::add_file(std::string png, int width, int height, bool is_opaque) {
  const std::size_t bytes = png.size();
  return add({.kind = Picture::Kind::File,
              .option = is_opaque,
              .width = width,
              .height = height,
              .detail = counted(files_, {std::make_shared<std::string>(std::move(png))}, bytes)});
}

std::uint32_t Album::add(const Outline& outline) {
  return counted(outlines_, outline, 80 + 16 * outline.points.size());
}

std::uint32_t Album::add(const Label& label) {
  return counted(labels_, label, 80 + label.text.size());
}

PictureId Album::with_mark(PictureId below, const Mark& mark, Blend blend) {
  const Picture& under = pictures_[below];
  if (!reach(mark).overlaps(under.rect())) return below;
  if (blend == Blend::Replace && !shows_picture(mark) && mark.color.a == 255) blend = Blend::Over;
  const bool is_whole = shows_picture(mark) || (mark.kind <= Mark::Kind::Box && mark.detail == 0);
  const bool hides = blend == Blend::Replace || (blend == Blend::Over && is_opaque(mark));
  if (is_whole && hides && mark.bounds().contains(under.rect())) {
    below = add({.width = under.width, .height = under.height, .color = mark.color});
    if (!shows_picture(mark)) return below;
    if (has_same_size(under, pictures_[mark.detail]) && mark.bounds() == under.rect())
      return mark.detail;
  }
  return add({Picture::Kind::Layer,
              0,
              mark.kind,
              blend,
              under.width,
              under.height,
              below,
              mark.detail,
              mark.color,
              {mark.x, mark.y, mark.w, mark.h}});
}

Mark Album::mark_of(PictureId id, const Rect& place) const {
  Mark mark{static_cast<float>(place.x), static_cast<float>(place.y), static_cast<float>(place.w),
            static_cast<float>(place.h)};
  const Picture* picture = &pictures_[id];
  if (picture->kind == Picture::Kind::Solid) {
    mark.kind = Mark::Kind::Box;
    mark.color = picture->color;
    return mark;
  }
  while (picture->has_source() && picture->kind != Picture::Kind::Layer)
    picture = &pictures_[picture->source];
  const bool is_backed_text = picture->kind == Picture::Kind::Layer && picture->option != 0;
  const bool is_text = picture->kind == Picture::Kind::Text || is_backed_text;
  mark.kind = is_text ? Mark::Kind::Text : Mark::Kind::Picture;
  mark.detail = id;
  return mark;
}

bool Album::is_opaque(const Mark& mark) const {
  if (shows_picture(mark)) return facts(mark.detail).is_opaque;
  return mark.kind <= Mark::Kind::Box && mark.detail == 0 && mark.color.a == 255;
}

Rect Album::reach(const Mark& mark) const {
  const bool has_line = mark.kind == Mark::Kind::Line || mark.kind == Mark::Kind::Polygon;
  return has_line ? mark.bounds().grown(outline(mark).width / 2 + 1) : mark.bounds();
}

Album::Facts Album::facts_of(const Picture& picture) const {
  using enum Picture::Kind;
  if (picture.kind == Solid) return {.is_opaque = picture.color.a == 255};
  if (picture.kind == File) return {.is_opaque = picture.option != 0};
  if (!picture.has_source()) return {.is_opaque = picture.kind == Missing};
  Facts made = facts(picture.source);
  if (picture.kind == Layer) {
    const Mark mark = picture.mark();
    const Facts top = shows_picture(mark) ? facts(mark.detail) : Facts{};
    const bool is_over = picture.blend == Blend::Over;
    made.marks = is_over ? std::min<std::uint16_t>(made.marks + top.marks, many_marks) : many_marks;
    made.nesting = std::max<std::uint8_t>(made.nesting, top.nesting + 1);
    if (pictures_[picture.source].kind != Layer) ++made.nesting;
    made.is_opaque &= picture.blend <= Blend::Max || is_opaque(mark);
    return made;
  }
  ++made.nesting;
  if (picture.kind != Scaled && picture.kind != Cropped && picture.kind != Faded)
    made.marks = many_marks;
  if (picture.kind == Keyed || picture.kind == Faded) made.is_opaque = false;
  if (picture.kind == Turned) made.is_opaque &= picture.option != 0 || picture.color.a == 255;
  if (picture.kind == Flattened) made.is_opaque = true;
  return made;
}

}  // namespace hitbox::device
