#include "script/compiler/test_lines.hpp"

#include <algorithm>
#include <set>
#include <string_view>

namespace hitbox::script {
namespace {

using NameSet = std::set<std::string_view>;

NameSet names_under(const syntax::Module& module, syntax::NodeId top) {
  NameSet names;
  walk(module, top, [&](syntax::NodeId id) {
    if (const auto* name = module.get_if<syntax::Name>(id)) names.insert(name->name);
  });
  return names;
}

/// The names that are given a value inside a node, by an assignment, a loop or as parameters.
NameSet names_set_under(const syntax::Module& module, syntax::NodeId top) {
  NameSet names;
  const auto add = [&](syntax::NodeId target) {
    walk(module, target, [&](syntax::NodeId id) {
      const syntax::NodeId parent = module[id].parent;
      const bool is_part =
          module.is<syntax::Attribute>(parent) || module.is<syntax::Subscript>(parent);
      if (module.is<syntax::Name>(id) && !is_part) names.insert(module.get<syntax::Name>(id).name);
    });
  };
  walk(module, top, [&](syntax::NodeId id) {
    if (const auto* it = module.get_if<syntax::Assign>(id)) std::ranges::for_each(it->targets, add);
    if (const auto* it = module.get_if<syntax::For>(id)) add(it->target);
    if (const auto* it = module.get_if<syntax::ForClause>(id)) add(it->target);
    if (const auto* it = module.get_if<syntax::Parameter>(id)) names.insert(it->name);
  });
  return names;
}

/// The names of the top level that a definition uses.
NameSet names_needed_by(const syntax::Module& module, syntax::NodeId definition) {
  NameSet names = names_under(module, definition);
  for (const std::string_view own : names_set_under(module, definition)) names.erase(own);
  walk(module, definition, [&](syntax::NodeId id) {
    if (const auto* it = module.get_if<syntax::Global>(id)) names.insert_range(it->names);
  });
  return names;
}

/// Whether the statement sets one of the names, or works on it as `sizes.append(4)` does.
bool provides(const syntax::Module& module, syntax::NodeId statement, const NameSet& needed) {
  NameSet given = names_set_under(module, statement);
  walk(module, statement, [&](syntax::NodeId id) {
    const auto* name = module.get_if<syntax::Name>(id);
    const syntax::NodeId parent = module[id].parent;
    const bool starts_its_line = module[id].range.begin == module[module[id].statement].range.begin;
    if (name != nullptr && starts_its_line && !module.is<syntax::Call>(parent))
      given.insert(name->name);
    if (const auto* function = module.get_if<syntax::Function>(id)) given.insert(function->name);
  });
  return std::ranges::any_of(given, [&](std::string_view name) { return needed.contains(name); });
}

}  // namespace

syntax::NodeIds test_lines_of(const syntax::Module& module) {
  NameSet defined;
  NameSet needed;
  syntax::NodeIds others;
  for (const syntax::NodeId statement : module.body) {
    const auto* function = module.get_if<syntax::Function>(statement);
    const auto* type = module.get_if<syntax::Class>(statement);
    if (function != nullptr || type != nullptr) {
      defined.insert(function != nullptr ? function->name : type->name);
      needed.merge(names_needed_by(module, statement));
    } else if (!module.is<syntax::Import>(statement)) {
      others.push_back(statement);
    }
  }
  // What a needed statement uses is needed in turn, and was given its value higher up.
  syntax::NodeIds tests;
  bool calls_own = false;
  for (auto statement = others.rbegin(); statement != others.rend(); ++statement) {
    NameSet used = names_under(module, *statement);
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
