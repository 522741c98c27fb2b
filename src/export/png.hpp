#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "export/bands.hpp"
#include "export/formats.hpp"
#include "export/resolution.hpp"
#include "figure/figure.hpp"
#include "figure/image.hpp"
#include "platform/files.hpp"

namespace hitbox::exports {

/// A band of a PNG, compressed by itself so that it can serve in one file after another.
struct PackedBand {
  std::string deflated;
  std::uint32_t checksum = 0;  ///< Adler-32, of the bytes before compression.
  std::size_t length = 0;      ///< Of those bytes.
};

/// Makes the PNG files of a sequence, drawing and compressing only what changes between them.
class PngEncoder {
 public:
  explicit PngEncoder(platform::Threads threads = {},
                      double pixels_per_inch = slide_pixels_per_point * points_per_inch)
      : pixels_per_inch_(pixels_per_inch), painter_(std::move(threads)) {}

  Job<std::string> encode(figure::Figure figure);

 private:
  double pixels_per_inch_;
  BandPainter painter_;
  std::vector<PackedBand> bands_;
};

/// The bytes of a PNG file of the figure, at its own size. It is transparent where the figure is.
Job<std::string> png_bytes(figure::Figure figure, platform::Threads threads = {});
Job<std::string> png_bytes(figure::Image image, platform::Threads threads = {});

/// As `figure::decode_png`.
figure::Image read_png(const platform::Files& files, const platform::Path& path,
                       int side_limit = longest_side);

/// A PNG file as a sprite's rows: '#' where it is at least half opaque, and '.' elsewhere.
std::vector<std::string> read_png_mask(const platform::Files& files, const platform::Path& path,
                                       int side_limit);

}  // namespace hitbox::exports
