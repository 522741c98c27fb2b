#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "export/bands.hpp"
#include "export/resolution.hpp"
#include "figure/figure.hpp"
#include "figure/image.hpp"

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
  explicit PngEncoder(double pixels_per_inch = slide_pixels_per_point * points_per_inch)
      : pixels_per_inch_(pixels_per_inch) {}

  std::string encode(figure::Figure figure);

 private:
  double pixels_per_inch_;
  BandPainter painter_;
  std::vector<PackedBand> bands_;
};

/// The bytes of a PNG file of the figure, at its own size. It is transparent where the figure is.
std::string png_bytes(const figure::Figure& figure);
std::string png_bytes(const figure::Image& image);

/// Writes whole or not at all, replacing what is there. Failures throw `Error`.
void write_png(const std::filesystem::path& path, const figure::Figure& figure);
void write_png(const std::filesystem::path& path, const figure::Image& image);

/// The pixels of a PNG file of any depth and colour type. Failures throw `Error`.
figure::Image read_png(const std::filesystem::path& path);

/// A PNG file as a sprite's rows: '#' where it is at least half opaque, and '.' elsewhere. Throws
/// `Error` if it cannot be read or has a side longer than `side_limit`.
std::vector<std::string> read_png_mask(const std::filesystem::path& path, int side_limit);

}  // namespace hitbox::exports
