#include "script/compiler/test_lines.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include "script/syntax/names.hpp"

namespace hitbox::script {
namespace {

using NameSet = std::set<std::string_view>;

/// Those inside a node, but for the own variables of its functions and comprehensions.
NameSet top_level_names_under(const syntax::Module& module, const syntax::Names& names,
                              syntax::NodeId top) {
  NameSet found;
  walk(module, top, [&](syntax::NodeId id) {
    const syntax::Variable* variable = names.variable(id);
    const bool is_own = variable != nullptr && variable->scope != syntax::no_node;
    if (module.is<syntax::Name>(id) && !is_own) found.insert(module.get<syntax::Name>(id).name);
  });
  return found;
}

/// Whether the statement sets one of the names, or works on it as `sizes.append(4)` does.
bool provides(const syntax::Module& module, syntax::NodeId statement, const NameSet& needed) {
  bool found = false;
  const auto is_needed = [&](syntax::NodeId id) {
    return module.is<syntax::Name>(id) && needed.contains(module.get<syntax::Name>(id).name);
  };
  walk(module, statement, [&](syntax::NodeId id) {
    const auto* function = module.get_if<syntax::Function>(id);
    const bool starts_its_line = module[id].range.begin == module[module[id].statement].range.begin;
    found =
        found || (function != nullptr && needed.contains(function->name)) ||
        (starts_its_line && is_needed(id) && !module.is<syntax::Call>(module[id].parent)) ||
        (module[id].statement == id && std::ranges::any_of(places_written(module, id), is_needed));
  });
  return found;
}

}  // namespace

syntax::NodeIds test_lines_of(const syntax::Module& module) {
  const syntax::Names names(module, module.body);
  NameSet defined;
  NameSet needed;
  syntax::NodeIds others;
  for (const syntax::NodeId statement : module.body) {
    const auto* function = module.get_if<syntax::Function>(statement);
    const auto* type = module.get_if<syntax::Class>(statement);
    if (function != nullptr || type != nullptr) {
      defined.insert(function != nullptr ? function->name : type->name);
      needed.merge(top_level_names_under(module, names, statement));
    } else if (!module.is<syntax::Import>(statement)) {
      others.push_back(statement);
    }
  }
  // What a needed statement uses is needed in turn, and was given its value higher up.
  syntax::NodeIds tests;
  bool calls_own = false;
  for (auto statement = others.rbegin(); statement != others.rend(); ++statement) {
    NameSet used = top_level_names_under(module, names, *statement);
    if (provides(module, *statement, needed)) {
      needed.merge(used);
      continue;
    }
    tests.push_back(*statement);
    calls_own |=
        std::ranges::any_of(used, [&](std::string_view name) { return defined.contains(name); });
  }
  return calls_own ? tests : syntax::NodeIds{};
}

}  // namespace hitbox::script
