#pragma once

#include <string>
#include <string_view>

#include "script/syntax/tree.hpp"

namespace hitbox::script::braced {

/// Parses JavaScript or Java. Java may have methods, fields and statements outside any class, as a
/// Processing sketch or a pasted method has. Throws `Error`, with the place, the cause and the
/// cure, at the first thing that is not in the language or is outside our subset.
syntax::Module parse(std::string_view source, std::string file, syntax::Language language);

}  // namespace hitbox::script::braced
