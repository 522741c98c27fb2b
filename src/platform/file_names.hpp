#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hitbox::platform {

/// A file's name may be any bytes. This gives UTF-8, with U+FFFD for each byte that is not.
std::string readable(std::string_view bytes);

/// A `file://` address, which spells any path in ASCII, and the path in one.
std::string file_uri(std::string_view path);
std::optional<std::string> path_in_uri(std::string_view uri);

}  // namespace hitbox::platform
