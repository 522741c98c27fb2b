#pragma once

#include <string>
#include <vector>

#include "script/compiler/storage.hpp"

namespace hitbox::script {

constexpr std::string_view javascript_core = "javascript/core.js";

/// The files of library/ whose globals a module of JavaScript may need. It has them with no import.
/// Most rules need none, and are spared their cost.
std::vector<std::string> preludes_for(const syntax::Module& module, const Storage& storage);

/// Throws `Error` for what JavaScript refuses before it runs anything, besides bad grammar.
void check_javascript(const syntax::Module& module, const syntax::Names& names);

}  // namespace hitbox::script
