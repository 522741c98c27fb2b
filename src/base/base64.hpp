#pragma once

#include <string>
#include <string_view>

/// The encodings of RFC 4648, which differ only in their last two letters.
namespace hitbox {

/// With no padding.
std::string base64_of(std::string_view bytes, std::string_view last_letters);
/// It skips all that is not one of its letters.
std::string bytes_of_base64(std::string_view text, std::string_view last_letters);

}  // namespace hitbox
