#include "script/compiler/imports.hpp"

#include <algorithm>
#include <array>

#include "base/items.hpp"
#include "script/library/library.hpp"
#include "script/runtime/faults.hpp"

namespace hitbox::script {
namespace {

class ImportResolver {
 public:
  ImportResolver(Pool& pool, const ModuleLoader& loader, bool has_braces)
      : pool_(pool), loader_(loader), has_braces_(has_braces) {}

  std::vector<Imported> names_bound_by(const syntax::Import& import, bool for_hints) {
    std::vector<Imported> bound;
    const auto find = [&](const std::string& name) {
      return for_hints ? hints_module : module_named(name);
    };
    for (const syntax::ImportedName& wanted : import.names) {
      const std::int64_t module = find(import.from.empty() ? wanted.name : import.from);
      if (import.from.empty()) {
        const bool binds_package = wanted.alias.empty() && module != hints_module;
        bound.push_back(
            {wanted.bound_name(),
             Value::tagged(Type::Module, binds_package ? find(wanted.bound_name()) : module)});
      } else if (wanted.name != "*") {
        bound.push_back(member_of(module, import.from, wanted));
      } else {
        for (const std::string& name : exported_names(module))
          bound.push_back(member_of(module, import.from, {name, ""}));
      }
    }
    return bound;
  }

 private:
  std::int64_t module_named(const std::string& name) {
    if (name == "math") return math_module;
    if (name == "random") return random_module;
    if (is_one_of(name, {"hitbox", "typing", "__future__", "collections.abc"})) return hints_module;
    if (const auto module = loader_.load(name)) return *module;
    if (const std::size_t dot = name.rfind('.'); dot != std::string::npos)
      fail_missing(module_named(name.substr(0, dot)), name.substr(0, dot), name.substr(dot + 1));
    const std::string close =
        suggestion(name, std::array<std::string, 3>{"math", "random", "pygame"});
    fail("`{}` cannot be imported here: Hitbox Lab does not have it.{}", name,
         close.empty() ? " Remove this line, and whatever uses it." : close);
  }

  std::vector<std::string> exported_names(std::int64_t module) const {
    if (module == math_module) return library_names(Owner::Math);
    if (module == random_module) return library_names(Owner::Random);
    std::vector<std::string> names;
    if (module == hints_module) return names;
    for (const auto& [name, slot] : pool_.program().links[as_size(module)].globals) {
      if (!name.starts_with('_')) names.push_back(name);
    }
    return names;
  }

  [[noreturn]] void fail_missing(std::int64_t module, const std::string& from,
                                 const std::string& name) const {
    const std::string close = suggestion(name, exported_names(module));
    if (module >= 0 && loader_.is_library(static_cast<ModuleId>(module)))
      fail("Hitbox Lab does not have `{}.{}`.{}", from, name, close);
    fail("`{}` has no `{}` to import.{}", from, name, close);
  }

  std::optional<int> global_of(ModuleId module, const std::string& from, const std::string& name) {
    const Compiled& program = pool_.program();
    if (const auto known = program.global_named(module, name)) return known;
    // The globals of one that is still being loaded are not known yet.
    if (loader_.load(from + "." + name) || !std::ranges::contains(program.run_order, module))
      return pool_.global(module, name);
    return std::nullopt;
  }

  std::string other_spelling(ModuleId module, const std::string& name) const {
    const syntax::Language language = syntax::language_of_file(pool_.program().links[module].file);
    return language == syntax::Language::Python ? name : syntax::camel_case(name);
  }

  Imported member_of(std::int64_t module, const std::string& from,
                     const syntax::ImportedName& wanted) {
    Imported imported{wanted.bound_name()};
    if (module == hints_module) {
      imported.constant = wanted.name == "TYPE_CHECKING" ? Value::boolean(false)
                                                         : Value::tagged(Type::Module, module);
    } else if (module < 0) {
      imported.constant =
          library_member(module == math_module ? Owner::Math : Owner::Random, wanted.name);
    } else {
      imported.global = global_of(static_cast<ModuleId>(module), from, wanted.name);
      // Each language may spell the other's names in its own way.
      if (!imported.global) {
        imported.global =
            global_of(static_cast<ModuleId>(module), from,
                      has_braces_ ? syntax::snake_case(wanted.name)
                                  : other_spelling(static_cast<ModuleId>(module), wanted.name));
      }
    }
    if (!imported.global && !imported.constant.is_set()) fail_missing(module, from, wanted.name);
    return imported;
  }

  Pool& pool_;
  const ModuleLoader& loader_;
  bool has_braces_;  ///< Such code may spell a name in camelCase.
};

bool is_tried(const syntax::Module& module, syntax::NodeId statement) {
  const auto* round = module.get_if<syntax::Try>(module[statement].parent);
  return round != nullptr && !round->handlers.empty();
}

}  // namespace

Imports resolve_imports(Pool& pool, const syntax::Module& module, const ModuleLoader& loader) {
  Imports imports;
  ImportResolver resolver(pool, loader, module.has_braces());
  for (const auto& [id, import] : module.all<syntax::Import>()) {
    const bool for_hints = module.is_for_type_checkers(module[id].parent);
    const bool may_fail = is_tried(module, id);
    std::vector<Imported>& bound = imports[id];
    placing_errors(module, id, [&] {
      try {
        bound = resolver.names_bound_by(import, for_hints);
      } catch (const Fault& fault) {
        if (!may_fail) throw;
        bound = {{.fault = fault.message()}};
      }
    });
  }
  return imports;
}

}  // namespace hitbox::script
