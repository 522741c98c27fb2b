#include "base/base64.hpp"

#include <cstdint>

namespace hitbox {
namespace {

std::string base64_letters(std::string_view last) {
  return std::string("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789").append(last);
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

std::string base64_of(std::string_view bytes, std::string_view last_letters) {
  const std::string letters = base64_letters(last_letters);
  std::string text = regrouped(std::string(bytes) + '\0', 8, 6);
  text.resize((bytes.size() * 8 + 5) / 6);
  for (char& letter : text) letter = letters[letter];
  return text;
}

std::string bytes_of_base64(std::string_view text, std::string_view last_letters) {
  const std::string letters = base64_letters(last_letters);
  std::string groups;
  for (const char letter : text) {
    if (letters.contains(letter)) groups += static_cast<char>(letters.find(letter));
  }
  return regrouped(groups, 6, 8);
}

}  // namespace hitbox
