#include "app/sharing/packing.hpp"

#include <cstdint>

#include "base/embedded.hpp"
#include "export/deflate.hpp"

// The bytes are deflated and followed by their checksum, and all that is spelt in the base64url of
// RFC 4648. Texts this short have few repeats of their own, so deflate starts from a dictionary of
// the words of scenes, lessons and code. Every link ever made needs it as it is.

namespace hitbox::app {
namespace {

constexpr std::string_view link_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::size_t checksum_length = 4;

std::string_view link_dictionary() { return embedded_file("assets/link-dictionary-1.txt"); }

std::string checksum_bytes(std::string_view bytes) {
  return exports::little_endian(exports::checksum(bytes), checksum_length);
}

/// The same bits in groups of another size. Any that are left over are dropped.
std::string regrouped(std::string_view groups, int from, int to) {
  std::string result;
  std::uint32_t bits = 0;
  int count = 0;
  for (const unsigned char group : groups) {
    bits = (bits << from) | group;
    for (count += from; count >= to; count -= to)
      result += static_cast<char>((bits >> (count - to)) & ((1U << to) - 1));
  }
  return result;
}

}  // namespace

std::string packed_for_link(std::string_view bytes) {
  const std::string packed =
      exports::deflated(bytes, exports::Effort::Most, link_dictionary()) + checksum_bytes(bytes);
  std::string letters = regrouped(packed + '\0', 8, 6).substr(0, (packed.size() * 8 + 5) / 6);
  for (char& letter : letters) letter = link_letters[letter];
  return letters;
}

std::optional<std::string> unpacked_from_link(std::string_view letters, std::size_t limit) {
  std::string groups;
  for (const char letter : letters) {
    if (link_letters.contains(letter)) groups += static_cast<char>(link_letters.find(letter));
  }
  const std::string packed = regrouped(groups, 6, 8);
  std::optional<std::string> bytes = exports::inflated(packed, limit, link_dictionary());
  if (bytes && bytes->size() <= limit && !packed.contains(checksum_bytes(*bytes))) bytes.reset();
  return bytes;
}

}  // namespace hitbox::app
