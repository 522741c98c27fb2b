#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "script/compiler/pool.hpp"

namespace hitbox::script {

/// A name that an import binds: to another module's global, or else to a constant.
struct Imported {
  std::string name;
  Value constant;
  std::optional<int> global;
  std::string fault;  ///< If it is in a `try` and cannot be had, what to raise in its place.
};

/// By `Import` statement.
using Imports = std::map<syntax::NodeId, std::vector<Imported>>;

struct ModuleLoader {
  /// Makes the named module of code a part of the program, with its packages, if there is one.
  std::function<std::optional<ModuleId>(const std::string& name)> load;
  std::function<bool(ModuleId)> is_library;
};

/// Throws `Error` for a module or a name that cannot be had.
Imports resolve_imports(Pool& pool, const syntax::Module& module, const ModuleLoader& loader);

}  // namespace hitbox::script
