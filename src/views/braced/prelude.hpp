#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "views/listing.hpp"

/// What JavaScript and C++ need ahead of a rule: the bodies, and helpers that do as Python does.
namespace hitbox::views {

/// Whether a program's own name must change, because the language or the prelude has it.
bool is_reserved_in(Language language, std::string_view name);

/// The headers, bodies and helpers that these lines use. `shapes` are bodies to add regardless.
std::string prelude_for(Language language, const std::vector<Line>& lines,
                        const std::vector<std::string>& shapes);

}  // namespace hitbox::views
