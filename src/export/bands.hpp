#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "figure/figure.hpp"
#include "figure/visible.hpp"
#include "platform/jobs.hpp"

namespace hitbox::exports {

constexpr int band_height = 40;

constexpr int band_count(int height) { return (height + band_height - 1) / band_height; }
/// Of drawing and compressing one.
constexpr Work band_cost(int width) { return Work{10} * width * band_height; }

/// Some whole rows of a picture.
struct Band {
  int index = 0;  ///< It starts at row `index * band_height`.
  int width = 0;
  int height = 0;
  std::span<const std::uint32_t> pixels;  ///< 0xAARRGGBB, premultiplied.
};

/// The size of a figure in whole pixels.
int pixel_width(const figure::Figure& figure);
int pixel_height(const figure::Figure& figure);

/// Turns figures into pixels, band by band. One slide is much like the last, so only the bands in
/// which some item changed are drawn again; and no whole picture is ever held.
class BandPainter {
 public:
  explicit BandPainter(platform::Threads threads) : threads_(std::move(threads)) {}

  /// Gives `take` each band that differs from the last figure's, from several threads at once.
  Job<Done> paint(figure::Figure figure, std::function<void(const Band&)> take);

 private:
  struct Page {
    figure::Figure figure;
    figure::VisibleItems items{figure};
  };

  platform::Threads threads_;
  std::unique_ptr<Page> last_;
};

}  // namespace hitbox::exports
