#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Raw deflate, as in RFC 1951. A `dictionary` is text that counts as having come just before, and
/// unpacking needs the same one.
namespace hitbox::exports {

enum class Effort { Usual = 6, Most = 9 };

std::string deflated(std::string_view bytes, Effort effort = Effort::Usual,
                     std::string_view dictionary = {});

/// None if it is damaged or cut short. It stops as soon as it has more than `limit` bytes.
std::optional<std::string> inflated(std::string_view packed, std::size_t limit,
                                    std::string_view dictionary = {});

/// The CRC-32 of zip and PNG files.
std::uint32_t checksum(std::string_view bytes);

/// The lowest `length` bytes of a number, lowest first.
std::string little_endian(std::size_t number, std::size_t length);

}  // namespace hitbox::exports
