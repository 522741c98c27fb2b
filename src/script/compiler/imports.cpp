#include "script/compiler/imports.hpp"

#include <array>

#include "base/items.hpp"
#include "script/library/library.hpp"
#include "script/runtime/faults.hpp"

namespace hitbox::script {
namespace {

std::int64_t module_named(const std::string& name, const ModuleLoader& load) {
  if (name == "math") return math_module;
  if (name == "random") return random_module;
  if (is_one_of(name, {"hitbox", "typing", "__future__", "collections.abc"})) return hints_module;
  if (const auto module = load(name)) return *module;
  const std::string close = suggestion(name, std::array<std::string, 2>{"math", "random"});
  fail("`{}` cannot be imported here. Code can import `math`, `random` and the course's rules.{}",
       name, close.empty() ? " Remove this line, and whatever uses it." : close);
}

std::vector<std::string> exported_names(const Compiled& program, std::int64_t module) {
  if (module == math_module) return library_names(Owner::Math);
  if (module == random_module) return library_names(Owner::Random);
  std::vector<std::string> names;
  if (module == hints_module) return names;
  for (const auto& [name, slot] : program.links[as_size(module)].globals) {
    if (!name.starts_with('_')) names.push_back(name);
  }
  return names;
}

Imported member_of(const Compiled& program, std::int64_t module, const std::string& from,
                   const syntax::ImportedName& wanted) {
  Imported imported{wanted.bound_name()};
  if (module == hints_module) {
    imported.constant = wanted.name == "TYPE_CHECKING" ? Value::boolean(false)
                                                       : Value::tagged(Type::Module, module);
  } else if (module < 0) {
    imported.constant =
        library_member(module == math_module ? Owner::Math : Owner::Random, wanted.name);
  } else {
    imported.global = program.global_named(static_cast<ModuleId>(module), wanted.name);
  }
  if (!imported.global && !imported.constant.is_set()) {
    fail("`{}` has no `{}` to import.{}", from, wanted.name,
         suggestion(wanted.name, exported_names(program, module)));
  }
  return imported;
}

std::vector<Imported> names_bound_by(const Compiled& program, const syntax::Import& import,
                                     bool for_hints, const ModuleLoader& load) {
  std::vector<Imported> bound;
  for (const syntax::ImportedName& wanted : import.names) {
    const std::int64_t module =
        for_hints ? hints_module
                  : module_named(import.from.empty() ? wanted.name : import.from, load);
    if (import.from.empty()) {
      bound.push_back({wanted.bound_name(), Value::tagged(Type::Module, module)});
    } else if (wanted.name != "*") {
      bound.push_back(member_of(program, module, import.from, wanted));
    } else {
      for (const std::string& name : exported_names(program, module)) {
        bound.push_back(member_of(program, module, import.from, {name, ""}));
      }
    }
  }
  return bound;
}

}  // namespace

Imports resolve_imports(const Compiled& program, const syntax::Module& module,
                        const ModuleLoader& load) {
  Imports imports;
  for (const auto& [id, import] : module.all<syntax::Import>()) {
    const bool for_hints = module.is_for_type_checkers(module[id].parent);
    std::vector<Imported>& bound = imports[id];
    placing_errors(module, id, [&] { bound = names_bound_by(program, import, for_hints, load); });
  }
  return imports;
}

}  // namespace hitbox::script
