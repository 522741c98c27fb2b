#include "script/compiler/preludes.hpp"

#include <algorithm>
#include <array>

#include "base/embedded.hpp"
#include "base/items.hpp"
#include "script/syntax/top_level.hpp"

namespace hitbox::script {
namespace {

/// Each uses only those before it.
constexpr auto prelude_files = std::to_array<std::string_view>(
    {javascript_core, "javascript/p5_math.js", "javascript/p5_colors.js", "javascript/p5_canvas.js",
     "javascript/p5_frames.js", "javascript/p5_page.js"});

bool is_declared(const syntax::Variable& variable) {
  return variable.scope != syntax::no_node || variable.is_defined || !variable.declarations.empty();
}

syntax::Module parsed_prelude(std::string_view file) {
  const std::string name(file);
  return parse({name, std::string(embedded_file("library/" + name))});
}

const syntax::NameSet& names_in_prelude(std::size_t index) {
  static const auto all = transformed(prelude_files, [](std::string_view file) {
    const syntax::Module module = parsed_prelude(file);
    const syntax::Names names(module, module.body);
    syntax::NameSet own;
    for (const syntax::Variable& variable : names.variables()) {
      if (variable.scope == syntax::no_node && is_declared(variable)) own.insert(variable.name);
    }
    return own;
  });
  return all[index];
}

/// Whether it may reach something of core.js without naming it.
bool leans_on_core(const syntax::Module& module, const Storage& storage, syntax::NodeId id) {
  if (module.is<syntax::Try, syntax::Raise>(id)) return true;
  const syntax::NodeId callee = module.callee_of(id);
  const auto* method = module.get_if<syntax::Attribute>(callee);
  if (method == nullptr) return module.is<syntax::Subscript>(callee);
  static const syntax::NameSet written = [] {
    const syntax::Module core = parsed_prelude(javascript_core);
    syntax::NameSet names;
    for (const auto& [node, function] : core.all<syntax::Function>()) names.insert(function.name);
    return names;
  }();
  return storage.builtin_name(method->object) != "Math" && written.contains(method->name);
}

void check_constructor(const syntax::Module& module, syntax::NodeId id) {
  using namespace syntax;
  const auto* owner = module.get_if<syntax::Class>(module[id].parent);
  const bool needs_super = owner != nullptr && !owner->bases.empty() &&
                           module.get<Function>(id).kind == Function::Kind::Constructor;
  bool calls_super = false;
  if (needs_super)
    walk(module, id, [&](NodeId part) { calls_super |= module.is<Super>(module.callee_of(part)); });
  if (needs_super && !calls_super) {
    throw Error(module.place(id),
                "A class that extends another must call `super(...)` first in its constructor.");
  }
}

}  // namespace

std::vector<std::string> preludes_for(const syntax::Module& module, const Storage& storage) {
  std::vector<std::string> files;
  for (std::size_t index = 0; index < prelude_files.size(); ++index) {
    if (module.is_library && module.file == prelude_files[index]) break;
    const auto needs_it = [&](syntax::NodeId id) {
      const syntax::Variable* own = storage.names.variable(id);
      const std::string_view name = own != nullptr && is_declared(*own) ? "" : module.name_at(id);
      return (!name.empty() && names_in_prelude(index).contains(name)) ||
             (index == 0 && leans_on_core(module, storage, id));
    };
    if (std::ranges::any_of(storage.names.nodes(), needs_it))
      files.emplace_back(prelude_files[index]);
  }
  return files;
}

void check_javascript(const syntax::Module& module, const syntax::Names& names) {
  using namespace syntax;
  for (const syntax::Variable& variable : names.variables()) {
    const auto is_var = [&](NodeId name) {
      const NodeId statement = module[name].statement;
      const auto* line = module.get_if<Declaration>(module[statement].parent);
      return line != nullptr ? line->declares == Declares::Var
                             : !module.is<For>(statement) ||
                                   module.get<For>(statement).declares == Declares::Var;
    };
    const bool has_other = variable.is_defined || variable.parameter != no_node;
    if (variable.declarations.size() + (has_other ? 1 : 0) < 2 ||
        std::ranges::all_of(variable.declarations, is_var))
      continue;
    throw Error(module.place(variable.declarations.back()),
                fmt::format("`{}` is declared twice here. To give it another value, leave out the "
                            "`let` or `const`.",
                            variable.name));
  }
  for (const auto& [id, function] : module.all<Function>()) check_constructor(module, id);
}

}  // namespace hitbox::script
