#include "export/deflate.hpp"

#include <array>
#include <memory>
#include <new>

#include <zlib-ng.h>

namespace hitbox::exports {
namespace {

constexpr int window_with_no_header = -15;

const std::uint8_t* data_of(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

std::uint32_t size_of(std::string_view bytes) { return static_cast<std::uint32_t>(bytes.size()); }

/// Calls `step` until it stops or has made more than `limit` bytes, and gives its last status.
int pump(zng_stream& stream, std::string_view input, std::string& output, std::size_t limit,
         const auto& step) {
  stream.next_in = const_cast<std::uint8_t*>(data_of(input));  // NOLINT(*-const-cast)
  stream.avail_in = size_of(input);
  std::array<std::uint8_t, 16384> piece{};
  int status = Z_OK;
  while (status == Z_OK && output.size() <= limit) {
    stream.next_out = piece.data();
    stream.avail_out = piece.size();
    status = step();
    output.append(reinterpret_cast<const char*>(piece.data()), piece.size() - stream.avail_out);
  }
  return status;
}

}  // namespace

std::string deflated(std::string_view bytes, Effort effort, std::string_view dictionary) {
  zng_stream stream{};
  if (zng_deflateInit2(&stream, static_cast<int>(effort), Z_DEFLATED, window_with_no_header, 8,
                       Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  const std::unique_ptr<zng_stream, int (*)(zng_stream*)> ending(&stream, zng_deflateEnd);
  if (!dictionary.empty())
    zng_deflateSetDictionary(&stream, data_of(dictionary), size_of(dictionary));
  std::string packed;
  pump(stream, bytes, packed, packed.max_size(), [&] { return zng_deflate(&stream, Z_FINISH); });
  return packed;
}

std::optional<std::string> inflated(std::string_view packed, std::size_t limit,
                                    std::string_view dictionary) {
  zng_stream stream{};
  if (zng_inflateInit2(&stream, window_with_no_header) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<zng_stream, int (*)(zng_stream*)> ending(&stream, zng_inflateEnd);
  if (!dictionary.empty())
    zng_inflateSetDictionary(&stream, data_of(dictionary), size_of(dictionary));
  std::string bytes;
  const int status =
      pump(stream, packed, bytes, limit, [&] { return zng_inflate(&stream, Z_NO_FLUSH); });
  if (status != Z_STREAM_END && bytes.size() <= limit) return std::nullopt;
  return bytes;
}

std::uint32_t checksum(std::string_view bytes) {
  return static_cast<std::uint32_t>(zng_crc32_z(0, data_of(bytes), bytes.size()));
}

std::string little_endian(std::size_t number, std::size_t length) {
  std::string bytes;
  for (; bytes.size() < length; number >>= 8) bytes += static_cast<char>(number);
  return bytes;
}

}  // namespace hitbox::exports
