#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "script/runtime/code.hpp"

namespace hitbox::script {

/// A name that an import binds: to another module's global, or else to a constant.
struct Imported {
  std::string name;
  Value constant;
  std::optional<int> global;
};

/// By `Import` statement.
using Imports = std::map<syntax::NodeId, std::vector<Imported>>;

/// Makes the named module of code a part of the program, if there is one.
using ModuleLoader = std::function<std::optional<ModuleId>(const std::string& name)>;

/// Throws `Error` for a module or a name that cannot be had.
Imports resolve_imports(const Compiled& program, const syntax::Module& module,
                        const ModuleLoader& load);

}  // namespace hitbox::script
