// The device's methods that make pictures, and read their pixels.

#include <array>

#include "base/items.hpp"
#include "device/arguments.hpp"
#include "device/device.hpp"
#include "figure/text.hpp"

namespace hitbox::device {
namespace {

using script::Datum;

constexpr std::int64_t no_key = -1;
constexpr Work pixel_work = 4;

}  // namespace

PictureId Device::picture(std::int64_t id) {
  if (album().has(id)) return static_cast<PictureId>(id);
  if (id != screen_id) throw Error("This is not a picture that pygame has made.");
  const Rect screen = display_.rect();
  PictureId copy = album().add({.width = static_cast<int>(screen.w),
                                .height = static_cast<int>(screen.h),
                                .color = figure::Color::hex(0)});
  for (const Mark& mark : display_.marks()) copy = album().with_mark(copy, mark, Blend::Over);
  owed_work_ += usual_work * std::ssize(display_.marks());
  return shallow(copy);
}

PictureId Device::with_key(PictureId id, std::int64_t key) {
  if (key == no_key) return id;
  return album().add({.kind = Picture::Kind::Keyed,
                      .width = album()[id].width,
                      .height = album()[id].height,
                      .source = id,
                      .color = unpacked(key | 0xFF)});
}

/// A picture that is made from the last again and again is kept as pixels now and then.
PictureId Device::shallow(PictureId id) {
  constexpr int most_nesting = 48;
  if (album().facts(id).nesting < most_nesting) return id;
  const auto image = pixels(id);
  if (image->pixels.empty()) return album().add({.width = image->width, .height = image->height});
  owed_work_ += 10 * pixel_work * std::ssize(image->pixels);
  return album().add_file(figure::encode_png(*image), image->width, image->height,
                          album().facts(id).is_opaque);
}

/// The work is the same whatever the rasteriser has kept.
std::shared_ptr<const figure::Image> Device::pixels(PictureId id) {
  const Picture& wanted = album()[id];
  const bool is_next = wanted.kind == Picture::Kind::Layer && wanted.source == last_read_;
  if (id != last_read_ && !is_next) owed_work_ += Work{wanted.width} * wanted.height / 8;
  last_read_ = id;
  return gallery_->rasteriser_.image(id);
}

/// width, height, color
Datum Device::solid(Arguments given) {
  return whole_datum(
      album().add({.width = given.count(), .height = given.count(), .color = given.color()}));
}

/// Gives the picture, its width and height, whether it has alpha, and whether its file is there.
Datum Device::load(Arguments given) {
  const auto& [id, has_alpha, exists] = gallery_->folder_.load(given.text(), album());
  return Datum::tuple({whole_datum(id), whole_datum(album()[id].width),
                       whole_datum(album()[id].height), Datum{has_alpha}, Datum{exists}});
}

/// path. Gives the names of its pictures and folders, or None.
Datum Device::list(Arguments given) {
  const std::string path(given.text());
  // Its label makes each path count towards the album's limit.
  album().add(Label{path});
  const auto& names = gallery_->folder_.list(path);
  return names ? Datum::list(transformed(*names, [](const auto& name) { return Datum{name}; }))
               : Datum();
}

/// text, face, size. Gives whole pixels.
Datum Device::text_width(Arguments given) {
  const Label label = given.label();
  owed_work_ += 50 * std::ssize(label.text);
  return whole_datum(std::ceil(figure::text_width(label.text, label.font)));
}

/// text, face, size, width, height, baseline, color, background
Datum Device::text(Arguments given) {
  Picture text{.kind = Picture::Kind::Text, .detail = album().add(given.label())};
  text.width = given.count();
  text.height = given.count();
  text.area.y = static_cast<float>(given.number());
  text.color = given.color();
  const PictureId id = album().add(text);
  const figure::Color background = given.color();
  if (background.a == 0) return whole_datum(id);
  return whole_datum(album().add(
      {.kind = Picture::Kind::Layer,
       .option = 1,
       .mark_kind = Mark::Kind::Text,
       .width = text.width,
       .height = text.height,
       .source = album().add({.width = text.width, .height = text.height, .color = background}),
       .detail = id,
       .area = {0, 0, static_cast<float>(text.width), static_cast<float>(text.height)}}));
}

/// picture, the name of a step, width, height, option, color, and the x and y of its area. Gives
/// None if the step does not fit the picture.
Datum Device::changed(Arguments given) {
  using enum Picture::Kind;
  using Step = std::pair<std::string_view, Picture::Kind>;
  static constexpr auto steps = std::to_array<Step>({{"scaled", Scaled},
                                                     {"flipped", Flipped},
                                                     {"turned", Turned},
                                                     {"cropped", Cropped},
                                                     {"keyed", Keyed},
                                                     {"flattened", Flattened}});
  Picture step{.source = picture(given.whole())};
  const Step* named = find_item(steps, given.text(), &Step::first);
  step.width = given.count();
  step.height = given.count();
  step.option = static_cast<std::uint8_t>(given.whole());
  step.color = given.color();
  step.area = {static_cast<float>(given.number()), static_cast<float>(given.number())};
  const Picture& source = album()[step.source];
  if (named != nullptr) step.kind = named->second;
  const Rect read = step.rect().moved({step.area.x, step.area.y});
  const bool fits = step.kind == Scaled || (step.kind == Turned && step.area.y > 0) ||
                    source.kind == Missing ||
                    (step.kind == Cropped ? source.rect().contains(read) : source.rect() == read);
  return named != nullptr && fits ? whole_datum(shallow(album().add(step))) : Datum{};
}

/// picture, x, y
Datum Device::color_at(Arguments given) {
  const std::int64_t id = given.whole();
  const int x = given.count();
  const int y = given.count();
  figure::Color color;
  if (id == screen_id) {
    owed_work_ += 5 * std::ssize(display_.marks());
    color = gallery_->rasteriser_.color_at(display_.marks(), x, y);
  } else if (const auto image = pixels(picture(id)); x < image->width && y < image->height) {
    color = image->at(x, y);
  }
  return Datum::tuple(
      {whole_datum(color.r), whole_datum(color.g), whole_datum(color.b), whole_datum(color.a)});
}

/// picture, colour key, least alpha
Datum Device::ink_bounds(Arguments given) {
  const PictureId id = picture(given.whole());
  const auto image = pixels(with_key(id, given.whole()));
  owed_work_ += std::ssize(image->pixels);
  const auto [x, y, w, h] = bounds_of_ink(*image, given.count());
  return Datum::tuple({whole_datum(x), whole_datum(y), whole_datum(w), whole_datum(h)});
}

/// picture, colour key, and the least and the most of each channel as two colours. Gives the rows
/// one after another, each in as many ints of 60 bits as it needs, with the leftmost pixel lowest.
Datum Device::mask(Arguments given) {
  constexpr int bits = 60;
  const PictureId id = picture(given.whole());
  const auto image = pixels(with_key(id, given.whole()));
  const figure::Color least = given.color();
  const figure::Color most = given.color();
  const auto is_set = [&](figure::Color color) {
    using figure::Color;
    return std::ranges::all_of(
        std::array{&Color::a, &Color::r, &Color::g, &Color::b},
        [&](auto part) { return least.*part <= color.*part && color.*part <= most.*part; });
  };
  owed_work_ += pixel_work * std::ssize(image->pixels);
  script::Data words;
  for (int y = 0; y < image->height; ++y) {
    for (int left = 0; left < image->width; left += bits) {
      std::int64_t word = 0;
      for (int x = left; x < std::min(left + bits, image->width); ++x)
        word |= std::int64_t{is_set(image->at(x, y))} << (x - left);
      words.push_back({word});
    }
  }
  return Datum::list(std::move(words));
}

}  // namespace hitbox::device
