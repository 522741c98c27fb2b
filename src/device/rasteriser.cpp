#include "device/rasteriser.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "device/painting.hpp"

namespace hitbox::device {
namespace {

std::size_t bytes_of(const figure::Image& image) { return 128 + image.pixels.size() * 4; }

}  // namespace

template <typename T>
const T* Rasteriser::Recent<T>::find(std::uint64_t key) {
  if (const auto found = newer_.find(key); found != newer_.end()) return &found->second.first;
  const auto old = older_.extract(key);
  return old ? &keep(key, std::move(old.mapped().first), old.mapped().second) : nullptr;
}

template <typename T>
const T& Rasteriser::Recent<T>::keep(std::uint64_t key, T value, std::size_t bytes) {
  if (bytes_ > most_bytes_) {
    older_ = std::exchange(newer_, {});
    bytes_ = 0;
  }
  bytes_ += bytes;
  return (newer_[key] = {std::move(value), bytes}).first;
}

template <typename T>
void Rasteriser::Recent<T>::forget(std::uint64_t key) {
  if (const auto gone = newer_.extract(key)) bytes_ -= gone.mapped().second;
}

std::shared_ptr<const figure::Image> Rasteriser::image(PictureId id) {
  if (const auto* kept = images_.find(id)) return *kept;
  const auto image = std::make_shared<figure::Image>(made(id));
  return images_.keep(id, image, bytes_of(*image));
}

figure::Image Rasteriser::made(PictureId id) {
  using enum Picture::Kind;
  const Picture& picture = album_[id];
  switch (picture.kind) {
    case Solid: return plain_image(picture.width, picture.height, picture.color);
    case File: return figure::decode_png(*album_.png(picture), Album::longest_side);
    case Missing:
      return plain_image(picture.width, picture.height,
                         stand_in_color(picture, album_.label(picture)));
    case Text: return text_image(picture, album_.label(picture));
    case Layer: return layered(id);
    default: return image_after(picture, *image(picture.source));
  }
}

/// Goes on from the nearest layer that is kept. It takes that one's pixels if it can, so that a
/// game that reads and writes pixels in turn does not copy them all each time.
figure::Image Rasteriser::layered(PictureId id) {
  const auto is_layer = [&] { return album_[id].kind == Picture::Kind::Layer; };
  std::vector<PictureId> layers;
  for (; is_layer() && images_.find(id) == nullptr; id = album_[id].source) layers.push_back(id);
  figure::Image pixels;
  if (is_layer() && images_.find(id)->use_count() == 1) {
    pixels = std::move(**images_.find(id));
    images_.forget(id);
  } else {
    pixels = *image(id);
  }
  for (const PictureId layer : std::views::reverse(layers))
    paint(pixels, album_[layer].mark(), album_[layer].blend);
  return pixels;
}

void Rasteriser::paint(figure::Image& pixels, const Mark& mark, Blend blend) {
  if (shows_picture(mark)) return paint_image(pixels, *image(mark.detail), mark.bounds(), blend);
  paint_shape(pixels, mark, album_.outline(mark), blend);
}

std::shared_ptr<const std::string> Rasteriser::png(PictureId id, std::uint8_t alpha) {
  const Picture& picture = album_[id];
  if (picture.kind == Picture::Kind::File && alpha == 255) return album_.png(picture);
  const std::uint64_t key = std::uint64_t{id} << 8 | alpha;
  if (const auto* kept = pngs_.find(key)) return *kept;
  figure::Image pixels = *image(id);
  if (alpha != 255) {
    for (figure::Color& color : pixels.pixels) color = color.faded(alpha / 255.0);
  }
  // Each is counted as its texture, which is larger, and dear to have many of.
  return pngs_.keep(key, std::make_shared<std::string>(figure::encode_png(pixels)),
                    bytes_of(pixels) + (32 << 10));
}

Rasteriser::Ink Rasteriser::ink(PictureId id) {
  if (album_.facts(id).is_opaque) return {album_[id].rect(), 1, false};
  if (const Ink* kept = inks_.find(id)) return *kept;
  const auto pixels = image(id);
  if (pixels->pixels.empty()) return {};
  const auto [least, most] = std::ranges::minmax(pixels->pixels, {}, &figure::Color::a);
  const auto least_alpha = static_cast<std::uint8_t>(most.a / 2 + 1);
  return inks_.keep(id, {bounds_of_ink(*pixels, least_alpha), least_alpha, least.a < least_alpha},
                    80);
}

figure::Color Rasteriser::color_at(std::span<const Mark> marks, int x, int y) {
  figure::Image pixel = plain_image(1, 1, figure::Color::hex(0));
  for (Mark mark : marks) {
    if (!album_.reach(mark).contains(Vec2{x + 0.5, y + 0.5})) continue;
    mark.x -= static_cast<float>(x);
    mark.y -= static_cast<float>(y);
    paint(pixel, mark, Blend::Over);
  }
  return pixel.at(0, 0);
}

Rect bounds_of_ink(const figure::Image& image, int least_alpha) {
  Vec2 low{1.0 * image.width, 1.0 * image.height};
  Vec2 high;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (std::cmp_less(image.at(x, y).a, least_alpha)) continue;
      low = {std::min<double>(low.x, x), std::min<double>(low.y, y)};
      high = {std::max(high.x, x + 1.0), y + 1.0};
    }
  }
  return high.y > 0 ? Rect::between(low, high) : Rect{};
}

}  // namespace hitbox::device
