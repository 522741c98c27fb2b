#include "script/compiler/storage.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/words.hpp"

namespace hitbox::script {

Storage::Storage(const syntax::Module& module, const Imports& imports)
    : names(module, module.body), module_(module) {
  for (const syntax::Variable& variable : names.variables()) {
    if (variable.scope == syntax::no_node) globals.insert(variable.name);
    by_scope[variable.scope].push_back(&variable);
  }
  for (const auto& [statement, bound] : imports) {
    if (module.get<syntax::Import>(statement).names.front().name != "*") continue;
    for (const Imported& imported : bound) globals.insert(imported.name);
  }
  for (const syntax::NodeId id : names.nodes()) {
    if (module.is<syntax::Global>(id) && names.scope_round(id) != syntax::no_node) check_global(id);
    if (has_own_registers(id)) functions.try_emplace(id);
    if (by_scope.contains(id)) functions[function_of(id)].locals.append_range(by_scope[id]);
  }
  for (const syntax::Variable& variable : names.variables()) {
    if (variable.scope == syntax::no_node) continue;
    for (const syntax::NodeId mention : variable.mentions) note_mention(variable, mention);
  }
  for (const syntax::NodeId id : names.nodes()) note_use(id);
}

void Storage::note_use(syntax::NodeId id) {
  const syntax::NodeId scope = names.scope_round(id);
  if (const auto* named = module_.get_if<syntax::NamedValue>(id)) {
    // An instruction may be about to use the variable's old value.
    const syntax::Variable* variable = names.variable(named->target);
    if (variable != nullptr && variable->scope != syntax::no_node) in_cells.insert(variable);
  } else if (module_.language == syntax::Language::JavaScript) {
    const auto* method = module_.get_if<syntax::Function>(id);
    if (method == nullptr || method->kind != syntax::Function::Kind::Constructor) return;
    const auto* first =
        module_.get_if<syntax::Function>(module_.get<syntax::Class>(module_[id].parent).body[0]);
    functions[id].needs_class = first != nullptr && first->kind == syntax::Function::Kind::Fields;
  } else if (module_.is<syntax::Yield>(id)) {
    if (!module_.is<syntax::Function>(scope))
      throw Error(module_.place(id), "`yield` belongs directly in a `def`.");
    functions[scope].yields = true;
  } else if (const auto* outer = module_.get_if<syntax::Global>(id); outer && outer->is_nonlocal) {
    note_nonlocals(id);
  } else if (builtin_name(module_.callee_of(id)) == "super" &&
             module_.get<syntax::Call>(id).arguments.empty()) {
    const auto* method = module_.get_if<syntax::Function>(function_of(scope));
    if (method != nullptr && !method->parameters.empty() &&
        module_.is<syntax::Class>(module_[function_of(scope)].parent))
      functions[function_of(scope)].needs_class = true;
  }
}

void Storage::note_nonlocals(syntax::NodeId statement) {
  for (const std::string& name : module_.get<syntax::Global>(statement).names) {
    const syntax::Variable* variable = names.find(names.scope_round(statement), name);
    if (variable == nullptr || variable->scope == syntax::no_node) {
      throw Error(module_.place(statement),
                  fmt::format("No function round this one has a variable `{}`. For one at the top "
                              "of the file, write `global`.",
                              name));
    }
    note_mention(*variable, statement);
  }
}

Locals Storage::variables_of(syntax::NodeId scope) const {
  const auto found = by_scope.find(scope);
  return found != by_scope.end() ? found->second : Locals{};
}

std::string_view Storage::builtin_name(syntax::NodeId node) const {
  const std::string_view name = module_.name_at(node);
  return names.variable(node) != nullptr || globals.contains(name) ? "" : name;
}

syntax::NodeId Storage::function_of(syntax::NodeId scope) const {
  return functions.contains(scope) ? scope : function_of(names.scope_round(scope));
}

/// A comprehension is compiled as a loop in the function round it, and so is a generator that is
/// used up at once.
bool Storage::has_own_registers(syntax::NodeId id) const {
  const auto* loops = module_.get_if<syntax::Comprehension>(id);
  if (loops == nullptr) return module_.is<syntax::Function, syntax::Lambda>(id);
  if (loops->kind != syntax::Comprehension::Kind::Generator) return false;
  const auto* call = module_.get_if<syntax::Call>(module_[id].parent);
  if (call == nullptr || call->callee == id) return true;
  if (const auto* method = module_.get_if<syntax::Attribute>(call->callee))
    return method->name != "join" || !module_.is<syntax::StringLiteral>(method->object);
  return call->arguments.size() != 1 ||
         !has_word("any all sum min max sorted list tuple set dict", builtin_name(call->callee));
}

void Storage::check_global(syntax::NodeId statement) const {
  const auto own = by_scope.find(names.scope_round(statement));
  for (const std::string& name : module_.get<syntax::Global>(statement).names) {
    if (own == by_scope.end() || !std::ranges::contains(own->second, name, &syntax::Variable::name))
      continue;
    throw Error(module_.place(statement),
                fmt::format("`{}` is already this function's own variable. Put this line at the "
                            "top of the function, or use another name.",
                            name));
  }
}

void Storage::note_mention(const syntax::Variable& local, syntax::NodeId mention) {
  if (module_.is<syntax::Delete>(module_[mention].parent)) deleted.insert(&local);
  const syntax::NodeId owner = function_of(local.scope);
  for (syntax::NodeId user = function_of(names.scope_round(mention)); user != owner;
       user = function_of(names.scope_round(user))) {
    in_cells.insert(&local);
    Locals& captures = functions[user].captures;
    if (!std::ranges::contains(captures, &local)) captures.push_back(&local);
  }
}

}  // namespace hitbox::script
