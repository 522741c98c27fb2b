#include "app/sharing/packing.hpp"

#include "base/base64.hpp"
#include "base/embedded.hpp"
#include "export/deflate.hpp"

// The bytes are deflated and followed by their checksum, and all that is spelt in the base64url of
// RFC 4648. Texts this short have few repeats of their own, so deflate starts from a dictionary of
// the words of scenes, lessons and code. Every link ever made needs it as it is.

namespace hitbox::app {
namespace {

constexpr std::string_view link_letters = "-_";
constexpr std::size_t checksum_length = 4;

std::string_view link_dictionary() { return embedded_file("assets/link-dictionary-1.txt"); }

std::string checksum_bytes(std::string_view bytes) {
  return exports::little_endian(exports::checksum(bytes), checksum_length);
}

}  // namespace

std::string packed_for_link(std::string_view bytes) {
  const std::string packed =
      exports::deflated(bytes, exports::Effort::Most, link_dictionary()) + checksum_bytes(bytes);
  return base64_of(packed, link_letters);
}

std::optional<std::string> unpacked_from_link(std::string_view letters, std::size_t limit) {
  const std::string packed = bytes_of_base64(letters, link_letters);
  std::optional<std::string> bytes = exports::inflated(packed, limit, link_dictionary());
  if (bytes && bytes->size() <= limit && !packed.contains(checksum_bytes(*bytes))) bytes.reset();
  return bytes;
}

}  // namespace hitbox::app
