#include "export/png.hpp"

#include <algorithm>
#include <cmath>
#include <new>
#include <span>
#include <utility>

#include <zlib-ng.h>

// libpng reads our PNGs, but does not write them. It compresses a picture as one stream, so it can
// neither share the work between cores nor keep the bands that did not change. With the same
// settings it took 34 ms of CPU for each 1080p slide of a run, where drawing and writing one this
// way took 11 ms.

namespace hitbox::exports {
namespace {

using Bytes = std::vector<std::uint8_t>;

struct PngShape {
  int width = 0;
  int height = 0;
  bool has_alpha = false;

  std::size_t row_length() const { return static_cast<std::size_t>(width) * (has_alpha ? 4 : 3); }
};

/// Ends on a byte boundary and refers to nothing earlier, so that bands can be laid end to end.
PackedBand deflate_band(Bytes& bytes) {
  constexpr int level = 4;
  constexpr int raw_window = -15;
  constexpr std::size_t flush_room = 16;
  zng_stream stream{};
  if (zng_deflateInit2(&stream, level, Z_DEFLATED, raw_window, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const auto length = static_cast<std::uint32_t>(bytes.size());
  std::string deflated;
  deflated.resize_and_overwrite(zng_deflateBound(&stream, length) + flush_room,
                                [&](char* out, std::size_t room) {
                                  stream.next_in = bytes.data();
                                  stream.avail_in = length;
                                  stream.next_out = reinterpret_cast<std::uint8_t*>(out);
                                  stream.avail_out = static_cast<std::uint32_t>(room);
                                  zng_deflate(&stream, Z_SYNC_FLUSH);
                                  return stream.total_out;
                                });
  zng_deflateEnd(&stream);
  deflated.shrink_to_fit();
  return {std::move(deflated), zng_adler32(1, bytes.data(), length), length};
}

/// Packs the rows that `fill_row(y, bytes)` writes. Each starts with a 0, for no filter: flat
/// colours and repeated letters compress best as they are.
template <typename FillRow>
PackedBand pack_rows(const PngShape& shape, int rows, FillRow fill_row) {
  const std::size_t stride = 1 + shape.row_length();
  Bytes bytes(stride * rows);
  for (int y = 0; y < rows; ++y) fill_row(y, &bytes[y * stride + 1]);
  return deflate_band(bytes);
}

void write_opaque_row(std::span<const std::uint32_t> pixels, std::uint8_t* out) {
  for (const std::uint32_t pixel : pixels) {
    *out++ = static_cast<std::uint8_t>(pixel >> 16);
    *out++ = static_cast<std::uint8_t>(pixel >> 8);
    *out++ = static_cast<std::uint8_t>(pixel);
  }
}

void write_translucent_row(std::span<const std::uint32_t> pixels, std::uint8_t* out) {
  for (const std::uint32_t pixel : pixels) {
    const std::uint32_t alpha = pixel >> 24;
    for (const int shift : {16, 8, 0}) {
      const std::uint32_t value = (pixel >> shift) & 0xFF;
      *out++ =
          static_cast<std::uint8_t>(alpha % 255 == 0 ? value : (value * 255 + alpha / 2) / alpha);
    }
    *out++ = static_cast<std::uint8_t>(alpha);
  }
}

std::string big_endian(std::size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
          static_cast<char>(number >> 8), static_cast<char>(number)};
}

/// `body` is the chunk's four-letter type and then its data.
void add_chunk(std::string& file, std::string_view body) {
  file += big_endian(body.size() - 4);
  file += body;
  file += big_endian(zng_crc32(0, reinterpret_cast<const std::uint8_t*>(body.data()),
                               static_cast<std::uint32_t>(body.size())));
}

std::string assemble_png(const PngShape& shape, std::span<const PackedBand> bands,
                         double pixels_per_inch) {
  using std::string_literals::operator""s;
  const std::string zlib_header = "\x78\x01";
  const std::string last_block = "\x03\x00"s;
  std::string data = "IDAT" + zlib_header;
  std::uint32_t checksum = 1;
  for (const PackedBand& band : bands) {
    data += band.deflated;
    checksum = zng_adler32_combine(checksum, band.checksum, static_cast<z_off64_t>(band.length));
  }
  data += last_block + big_endian(checksum);

  std::string file = "\x89PNG\r\n\x1A\n";
  const std::string depth_and_type = shape.has_alpha ? "\x08\x06\0\0\0"s : "\x08\x02\0\0\0"s;
  add_chunk(file, "IHDR" + big_endian(shape.width) + big_endian(shape.height) + depth_and_type);
  add_chunk(file, "sRGB\0"s);  // With the perceptual intent.
  constexpr double metres_per_inch = 0.0254;
  const std::string per_metre = big_endian(std::lround(pixels_per_inch / metres_per_inch));
  add_chunk(file, "pHYs" + per_metre + per_metre + '\1');
  add_chunk(file, data);
  add_chunk(file, "IEND");
  return file;
}

}  // namespace

Job<std::string> PngEncoder::encode(figure::Figure figure) {
  const PngShape shape{pixel_width(figure), pixel_height(figure), figure.background.a < 255};
  const auto write_row = shape.has_alpha ? write_translucent_row : write_opaque_row;
  bands_.resize(band_count(shape.height));
  co_await painter_.paint(std::move(figure), [&](const Band& band) {
    bands_[band.index] = pack_rows(shape, band.height, [&](std::size_t y, std::uint8_t* out) {
      write_row(band.pixels.subspan(y * band.width, band.width), out);
    });
  });
  co_return assemble_png(shape, bands_, pixels_per_inch_);
}

Job<std::string> png_bytes(figure::Figure figure, platform::Threads threads) {
  co_return co_await PngEncoder(std::move(threads)).encode(std::move(figure));
}

Job<std::string> png_bytes(figure::Image image, platform::Threads threads) {
  const PngShape shape{
      image.width, image.height,
      std::ranges::any_of(image.pixels, [](figure::Color pixel) { return pixel.a < 255; })};
  std::vector<PackedBand> bands(band_count(image.height));
  co_await in_parallel(threads, band_count(image.height), band_cost(image.width), [&](int index) {
    const int top = index * band_height;
    const int rows = std::min(band_height, image.height - top);
    bands[index] = pack_rows(shape, rows, [&](int y, std::uint8_t* out) {
      for (int x = 0; x < image.width; ++x) {
        const figure::Color pixel = image.at(x, top + y);
        for (const std::uint8_t value : {pixel.r, pixel.g, pixel.b}) *out++ = value;
        if (shape.has_alpha) *out++ = pixel.a;
      }
    });
  });
  co_return assemble_png(shape, bands, screen_pixels_per_inch);
}

}  // namespace hitbox::exports
