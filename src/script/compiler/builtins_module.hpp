#pragma once

#include "script/compiler/storage.hpp"

namespace hitbox::script {

/// library/builtins.py: the built-ins that are written in Python.
Source builtins_source();

/// Whether a module may need that. Most rules do not, and are spared its cost.
bool needs_builtins(const syntax::Module& module, const Storage& storage);

}  // namespace hitbox::script
