#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <new>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include <gif_lib.h>

#include "base/error.hpp"
#include "export/bands.hpp"
#include "export/palette.hpp"
#include "export/sink.hpp"
#include "export/writers.hpp"
#include "figure/blend.hpp"

namespace hitbox::exports {
namespace {

/// The index of a pixel that stays as it was.
constexpr std::uint8_t see_through = 255;

/// The picture that a viewer is showing, and what the latest frame changed in it.
class Screen {
 public:
  Screen(int width, int height, platform::Threads threads)
      : width_(width),
        painter_(std::move(threads)),
        pixels_(static_cast<std::size_t>(width) * height),
        changes_(height) {}

  Job<Done> show(figure::Figure figure) {
    std::ranges::fill(changes_, Stretch{});
    return painter_.paint(std::move(figure), [this](const Band& band) {
      for (int y = 0; y < band.height; ++y) {
        update_row(band.index * band_height + y,
                   band.pixels.subspan(static_cast<std::size_t>(y) * width_, width_));
      }
    });
  }

  /// Never empty, as every frame needs a pixel.
  Rect changed_area() const {
    std::optional<Rect> area;
    for (int y = 0; y < std::ssize(changes_); ++y) {
      const auto [left, right] = changes_[y];
      const Rect row{1.0 * left, 1.0 * y, 1.0 * right - left, 1};
      if (left < right) area = area.value_or(row).united(row);
    }
    return area.value_or(Rect{0, 0, 1, 1});
  }

  /// Calls `take(x, count, color)` for each run of one colour in the changed part of a row.
  template <typename Take>
  void for_each_run(int y, Take take) const {
    const std::uint32_t* row = &pixels_[static_cast<std::size_t>(y) * width_];
    for (int x = changes_[y].left, end = x; x < changes_[y].right; x = end) {
      while (end < changes_[y].right && row[end] == row[x]) ++end;
      take(x, end - x, row[x] & 0xFFFFFF);
    }
  }

 private:
  struct Stretch {
    int left = 0;
    int right = 0;
  };

  void update_row(int y, std::span<const std::uint32_t> fresh) {
    std::uint32_t* row = &pixels_[static_cast<std::size_t>(y) * width_];
    auto& [left, right] = changes_[y];
    left = static_cast<int>(std::mismatch(fresh.begin(), fresh.end(), row).second - row);
    right = width_;
    while (right > left && row[right - 1] == fresh[right - 1]) --right;
    std::ranges::copy(fresh, row);
  }

  int width_;
  BandPainter painter_;
  std::vector<std::uint32_t> pixels_;
  std::vector<Stretch> changes_;
};

class GifStream {
 public:
  GifStream(platform::NewFile& file, int width, int height) : sink_(file) {
    if (!gif_) throw std::bad_alloc();
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<std::uint8_t, 3> for_ever{1, 0, 0};
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), width, height, 8, 0, nullptr));
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), looping.size(), looping.data()));
    check(EGifPutExtensionBlock(gif_.get(), for_ever.size(), for_ever.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
  }

  Job<Done> add_frame(const Screen& screen, int hundredths) {
    const Rect area = screen.changed_area();
    const auto left = static_cast<int>(area.x);
    const auto top = static_cast<int>(area.y);
    const auto width = static_cast<int>(area.w);
    const auto height = static_cast<int>(area.h);
    std::unordered_map<std::uint32_t, std::size_t> counts;
    for (int y = top; y < top + height; ++y) {
      co_await Spend{width};
      screen.for_each_run(y, [&](int, int count, std::uint32_t color) { counts[color] += count; });
    }
    const Palette palette = choose_palette(counts, see_through);

    put_delay(hundredths);
    std::array<GifColorType, 256> colors{};
    std::ranges::transform(palette.colors, colors.begin(), [](std::uint32_t rgb) {
      const auto color = figure::Color::hex(rgb);
      return GifColorType{color.r, color.g, color.b};
    });
    const ColorMapObject map{colors.size(), 8, false, colors.data()};
    check(EGifPutImageDesc(gif_.get(), left, top, width, height, false, &map));
    std::vector<GifPixelType> line(width);
    for (int y = top; y < top + height; ++y) {
      co_await Spend{Work{10} * width};
      std::ranges::fill(line, see_through);
      screen.for_each_run(y, [&](int x, int count, std::uint32_t color) {
        std::fill_n(&line[x - left], count, palette.nearest.at(color));
      });
      check(EGifPutLine(gif_.get(), line.data(), width));
    }
    co_return {};
  }

  void finish() { check(EGifCloseFile(gif_.release(), nullptr)); }

 private:
  static int write(GifFileType* gif, const GifByteType* bytes, int count) {
    return static_cast<Sink*>(gif->UserData)->write(bytes, count) ? count : 0;
  }
  static void close(GifFileType* gif) { EGifCloseFile(gif, nullptr); }

  void put_delay(int hundredths) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, see_through};
    std::array<GifByteType, 4> bytes{};
    EGifGCBToExtension(&control, bytes.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()));
  }

  void check(int result) const {
    sink_.check();
    if (result != GIF_OK) throw Error("cannot make the GIF");
  }

  Sink sink_;
  std::unique_ptr<GifFileType, decltype(&close)> gif_{EGifOpen(&sink_, write, nullptr), close};
};

/// Rounded so that the errors do not add up. The last slide stays, so that its verdict can be read.
int hundredths_shown(const Sequence& slides, std::size_t index) {
  constexpr double last_pause = 2;
  constexpr int shortest = 2;  // Browsers show anything shorter for a tenth of a second.
  const auto end_of = [&](std::size_t shown) {
    const double pause = shown == slides.count ? last_pause : 0;
    return static_cast<int>(
        std::lround(100 * (static_cast<double>(shown) * slides.seconds_per_slide + pause)));
  };
  return std::clamp(end_of(index + 1) - end_of(index), shortest, 0xFFFF);
}

constexpr int easing_hundredths = 4;

/// They take a part of the slide's own time. A long run goes without, for the sake of its size.
int frames_between(const Sequence& slides, const figure::Figure& picture) {
  constexpr std::size_t longest_eased = 60;
  constexpr int most = 6;
  if (!slides.eases || slides.count > longest_eased ||
      picture.items.size() > figure::most_blended_items)
    return 0;
  return std::clamp(static_cast<int>(100 * slides.seconds_per_slide) / easing_hundredths - 2, 0,
                    most);
}

figure::Figure opaque_figure(figure::Slide slide) {
  if (slide.picture.background.a < 255) slide.picture.background = slide.paper;
  return figure::flatten(std::move(slide));
}

}  // namespace

Job<Done> write_gif(platform::NewFile& file, const Sequence& slides, platform::Threads threads) {
  figure::Slide slide = co_await slides.draw(0);
  const Vec2 size = slide.picture.size;
  const int width = pixel_width(slide.picture);
  const int height = pixel_height(slide.picture);
  Screen screen(width, height, std::move(threads));
  GifStream gif(file, width, height);
  for (std::size_t index = 0; index < slides.count; ++index) {
    int hundredths = hundredths_shown(slides, index);
    if (index > 0) {
      const figure::Figure last = std::exchange(slide, co_await slides.draw(index)).picture;
      slide.picture.size = size;
      const int count = frames_between(slides, slide.picture);
      for (int frame = 1; frame <= count; ++frame, hundredths -= easing_hundredths) {
        figure::Slide between = slide;
        between.picture = blend(last, slide.picture, figure::eased(frame / (count + 1.0)));
        co_await screen.show(opaque_figure(std::move(between)));
        co_await gif.add_frame(screen, easing_hundredths);
      }
    }
    co_await screen.show(opaque_figure(slide));
    co_await gif.add_frame(screen, hundredths);
  }
  gif.finish();
  co_return {};
}

}  // namespace hitbox::exports
