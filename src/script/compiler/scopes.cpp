#include "script/compiler/scopes.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/overloaded.hpp"

namespace hitbox::script {

Local* Scope::find(std::string_view name) const {
  for (const Scope* scope = this; scope != nullptr; scope = scope->parent) {
    if (scope->globals.contains(name)) return nullptr;
    if (const auto found = scope->locals.find(name); found != scope->locals.end()) {
      return found->second;
    }
  }
  return nullptr;
}

Scopes::Scopes(const syntax::Module& module, const Imports& imports)
    : module_(module), imports_(imports) {
  Scope& top = scopes_[syntax::no_node];
  functions_.try_emplace(syntax::no_node);
  globals_.insert("__name__");
  declare_in(module.body, top);
  for (const syntax::Node& node : module.nodes) {
    if (const auto* global = std::get_if<syntax::Global>(&node.form)) {
      globals_.insert(global->names.begin(), global->names.end());
    }
  }
  for (const syntax::NodeId statement : module.body) resolve(statement, top);
}

std::string_view Scopes::builtin_name(syntax::NodeId node, const Scope& scope) const {
  const auto* name = module_.get_if<syntax::Name>(node);
  if (name == nullptr || scope.find(name->name) != nullptr || globals_.contains(name->name)) {
    return {};
  }
  return name->name;
}

void Scopes::declare(const std::string& name, Scope& scope) {
  if (scope.parent == nullptr) {
    globals_.insert(name);
  } else if (!scope.globals.contains(name) && !scope.locals.contains(name)) {
    Local& local = locals_.emplace_back(name, scope.function);
    scope.locals.emplace(name, &local);
    functions_[scope.function].locals.push_back(&local);
  }
}

void Scopes::declare_target(syntax::NodeId target, Scope& scope) {
  if (const auto* name = module_.get_if<syntax::Name>(target)) return declare(name->name, scope);
  if (module_.is<syntax::Attribute>(target) || module_.is<syntax::Subscript>(target)) return;
  for (const syntax::NodeId part : module_.children(target)) declare_target(part, scope);
}

void Scopes::declare_globals(syntax::NodeId statement, Scope& scope) {
  for (const std::string& name : module_.get<syntax::Global>(statement).names) {
    if (scope.locals.contains(name)) {
      throw Error(module_.place(statement),
                  fmt::format("`{}` is already this function's own variable. Put `global` at the "
                              "top of the function, or use another name.",
                              name));
    }
    scope.globals.insert(name);
  }
}

void Scopes::declare_in(const syntax::NodeIds& body, Scope& scope) {
  const auto declare_targets = [&](const syntax::NodeIds& targets) {
    for (const syntax::NodeId target : targets) declare_target(target, scope);
  };
  for (const syntax::NodeId id : body) {
    std::visit(
        Overloaded{
            [&](const syntax::Assign& assign) { declare_targets(assign.targets); },
            [&](const syntax::Delete& deletion) { declare_targets(deletion.targets); },
            [&](const syntax::AugmentedAssign& change) { declare_target(change.target, scope); },
            [&](const syntax::Function& function) { declare(function.name, scope); },
            [&](const syntax::Class& type) { declare(type.name, scope); },
            [&](const syntax::Global&) { declare_globals(id, scope); },
            [&](const syntax::Import&) {
              for (const Imported& imported : imports_.at(id)) declare(imported.name, scope);
            },
            [&](const syntax::For& loop) {
              declare_target(loop.target, scope);
              declare_in(module_.children(id), scope);
            },
            [&](const syntax::While&) { declare_in(module_.children(id), scope); },
            [&](const syntax::If& choice) { declare_in(choice.branches, scope); },
            [&](const syntax::Branch& branch) { declare_in(branch.body, scope); },
            [](const auto&) {}},
        module_[id].form);
  }
}

void Scopes::resolve(syntax::NodeId node, const Scope& scope) {
  if (module_.is<syntax::Name>(node)) return resolve_name(node, scope);
  if (module_.is<syntax::Comprehension>(node)) return resolve_comprehension(node, scope);
  if (const auto* function = module_.get_if<syntax::Function>(node)) {
    return resolve_function(node, function->parameters, function->body, scope);
  }
  if (const auto* lambda = module_.get_if<syntax::Lambda>(node)) {
    return resolve_function(node, lambda->parameters, {lambda->body}, scope);
  }
  const auto* assign = module_.get_if<syntax::Assign>(node);
  for (const syntax::NodeId child : module_.children(node)) {
    if (assign == nullptr || child != assign->hint) resolve(child, scope);
  }
}

void Scopes::resolve_name(syntax::NodeId node, const Scope& scope) {
  Local* local = scope.find(module_.get<syntax::Name>(node).name);
  if (local == nullptr) return;
  if (module_.is<syntax::Delete>(module_[node].parent)) local->deleted = true;
  // Each function on the way must carry the cell in to the next.
  for (const Scope* user = &scope; user->function != local->function; user = user->parent) {
    local->captured = true;
    auto& captures = functions_[user->function].captures;
    if (!std::ranges::contains(captures, local)) captures.push_back(local);
  }
}

void Scopes::resolve_function(syntax::NodeId node, const syntax::NodeIds& parameters,
                              const syntax::NodeIds& body, const Scope& outer) {
  Scope& scope = scopes_[node] = {&outer, node};
  functions_.try_emplace(node);
  for (const syntax::NodeId id : parameters) {
    const auto& parameter = module_.get<syntax::Parameter>(id);
    if (parameter.default_value != syntax::no_node) resolve(parameter.default_value, outer);
    declare(parameter.name, scope);
  }
  declare_in(body, scope);
  for (const syntax::NodeId statement : body) resolve(statement, scope);
}

void Scopes::resolve_comprehension(syntax::NodeId node, const Scope& outer) {
  const auto& comprehension = module_.get<syntax::Comprehension>(node);
  const bool is_function = comprehension.kind == syntax::Comprehension::Kind::Generator &&
                           !is_used_up_at_once(node, outer);
  Scope& scope = scopes_[node] = {&outer, is_function ? node : outer.function};
  functions_.try_emplace(scope.function);
  for (const syntax::NodeId id : comprehension.clauses) {
    declare_target(module_.get<syntax::ForClause>(id).target, scope);
  }
  for (const syntax::NodeId id : comprehension.clauses) {
    const auto& clause = module_.get<syntax::ForClause>(id);
    resolve(clause.iterable, id == comprehension.clauses.front() ? outer : scope);
    resolve(clause.target, scope);
    for (const syntax::NodeId condition : clause.conditions) resolve(condition, scope);
  }
  resolve(comprehension.element, scope);
  if (comprehension.value != syntax::no_node) resolve(comprehension.value, scope);
}

/// Such a generator is compiled as a loop in the function round it.
bool Scopes::is_used_up_at_once(syntax::NodeId generator, const Scope& scope) const {
  constexpr std::array<std::string_view, 10> consumers{"any",    "all",  "sum",   "min", "max",
                                                       "sorted", "list", "tuple", "set", "dict"};
  const auto* call = module_.get_if<syntax::Call>(module_[generator].parent);
  if (call == nullptr || call->callee == generator) return false;
  if (const auto* method = module_.get_if<syntax::Attribute>(call->callee)) {
    return method->name == "join" && module_.is<syntax::StringLiteral>(method->object);
  }
  return call->arguments.size() == 1 &&
         std::ranges::contains(consumers, builtin_name(call->callee, scope));
}

}  // namespace hitbox::script
