#include "views/braced/scopes.hpp"

#include <algorithm>

#include "views/braced/library.hpp"

namespace hitbox::views {
namespace {

bool is_hint_of(const syntax::Form& form, NodeId part) {
  return std::visit(
      [part](const auto& node) {
        if constexpr (requires { node.hint; }) return node.hint == part;
        if constexpr (requires { node.result_hint; }) return node.result_hint == part;
        return false;
      },
      form);
}

bool takes_self(const Module& module, NodeId id) {
  const auto* function = module.get_if<syntax::Function>(id);
  return function != nullptr && !function->parameters.empty() &&
         module.get<syntax::Parameter>(function->parameters.front()).name == "self";
}

}  // namespace

Scopes::Scopes(const Linked& linked) : module_(linked.module), named_(module_.nodes.size()) {
  for (const Section& section : linked.sections) {
    for (const NodeId statement : section.statements) gather(statement);
  }
  for (const NodeId id : nodes_) {
    const syntax::Node& node = module_[id];
    if (const auto* parameter = module_.get_if<syntax::Parameter>(id)) {
      named_[id] = &declare(node.parent, parameter->name);
      named_[id]->parameter = id;
    } else if (const auto* global = module_.get_if<syntax::Global>(id)) {
      for (const std::string& name : global->names)
        by_name_[{node.function, name}] = &declare(no_node, name);
    } else if (const auto* function = module_.get_if<syntax::Function>(id)) {
      functions_[{node.parent, function->name}] = id;
    } else if (const auto* imports = module_.get_if<syntax::Import>(id)) {
      note_import(*imports);
    }
    std::visit(
        [this](const auto& form) {
          if constexpr (requires { form.target; }) note_write(form.target);
          if constexpr (requires { form.targets; }) {
            for (const NodeId target : form.targets) note_write(target);
          }
        },
        node.form);
  }
  for (const NodeId id : nodes_) {
    if (Variable* found = look_up(id)) (named_[id] = found)->mentions.push_back(id);
  }
  for (const NodeId id : nodes_) {
    if (const NodeId function = callee(id); function != no_node) calls_[function].push_back(id);
  }
}

void Scopes::gather(NodeId id) {
  if (is_annotation(module_, id)) return;
  nodes_.push_back(id);
  for (const NodeId child : module_.children(id)) {
    if (!is_hint_of(module_[id].form, child)) gather(child);
  }
}

void Scopes::note_import(const syntax::Import& imports) {
  for (const syntax::ImportedName& name : imports.names) {
    imported_[name.bound_name()] =
        imports.from.empty() ? name.name : imports.from + "." + name.name;
  }
}

void Scopes::note_write(NodeId target) {
  const auto* field = module_.get_if<syntax::Attribute>(target);
  if (const auto* name = module_.get_if<syntax::Name>(target)) {
    declare(scope_round(target), name->name).writes.push_back(target);
  } else if (field != nullptr && is_self(field->object) && class_round(target) != no_node) {
    declare(class_round(target), field->name).writes.push_back(target);
  } else if (field == nullptr && !module_.is<syntax::Subscript>(target)) {
    for (const NodeId part : module_.children(target)) note_write(part);
  }
}

Variable& Scopes::declare(NodeId scope, const std::string& name) {
  Variable*& slot = by_name_[{scope, name}];
  if (slot == nullptr) slot = &variables_.emplace_back(name, scope);
  return *slot;
}

NodeId Scopes::scope_round(NodeId id) const {
  for (NodeId outer = module_[id].parent; outer != no_node; outer = module_[outer].parent) {
    const auto* loop = module_.get_if<syntax::Comprehension>(outer);
    if (loop != nullptr &&
        !module_.contains(module_.get<syntax::ForClause>(loop->clauses.front()).iterable, id)) {
      return outer;
    }
    if (module_.is<syntax::Function>(outer) || module_.is<syntax::Lambda>(outer)) return outer;
  }
  return no_node;
}

NodeId Scopes::class_round(NodeId id) const {
  const NodeId function = module_[id].function;
  const NodeId outer = function == no_node ? no_node : module_[function].parent;
  return module_.is<syntax::Class>(outer) ? outer : no_node;
}

Variable* Scopes::look_up(NodeId id) {
  if (const auto* field = module_.get_if<syntax::Attribute>(id)) {
    const auto found = by_name_.find({class_round(id), field->name});
    const bool own = is_self(field->object) && class_round(id) != no_node;
    return own && found != by_name_.end() ? found->second : nullptr;
  }
  const auto* name = module_.get_if<syntax::Name>(id);
  if (name == nullptr) return nullptr;
  for (NodeId scope = scope_round(id);; scope = scope_round(scope)) {
    if (const auto found = by_name_.find({scope, name->name}); found != by_name_.end())
      return found->second;
    if (scope == no_node) return nullptr;
  }
}

NodeId Scopes::assigned_value(NodeId write) const {
  const auto* assign = module_.get_if<syntax::Assign>(module_[write].parent);
  return assign == nullptr ? no_node : assign->value;
}

bool Scopes::is_self(NodeId id) const {
  return is_name(module_, id, "self") && takes_self(module_, module_[id].function);
}

NodeIds Scopes::parameters(NodeId function) const {
  const NodeIds& all = module_.get<syntax::Function>(function).parameters;
  return {all.begin() + (takes_self(module_, function) ? 1 : 0), all.end()};
}

NodeId Scopes::callee(NodeId call) const {
  const auto* made = module_.get_if<syntax::Call>(call);
  if (made == nullptr || variable(made->callee) != nullptr) return no_node;
  const auto* name = module_.get_if<syntax::Name>(made->callee);
  const auto* method = module_.get_if<syntax::Attribute>(made->callee);
  if (name == nullptr && (method == nullptr || !is_self(method->object))) return no_node;
  const auto found = functions_.find(name != nullptr ? Key{no_node, name->name}
                                                     : Key{class_round(call), method->name});
  const bool fits =
      found != functions_.end() && takes_self(module_, found->second) == (name == nullptr);
  return fits ? found->second : no_node;
}

std::optional<NodeIds> Scopes::arguments(NodeId call) const {
  const NodeIds wanted = parameters(callee(call));
  NodeIds given(wanted.size(), no_node);
  std::size_t next = 0;
  for (const NodeId argument : module_.get<syntax::Call>(call).arguments) {
    const auto* keyword = module_.get_if<syntax::Keyword>(argument);
    std::size_t slot = keyword == nullptr ? next++ : 0;
    while (keyword != nullptr && slot < wanted.size() &&
           variable(wanted[slot])->name != keyword->name)
      ++slot;
    if (slot >= given.size() || given[slot] != no_node || module_.is<syntax::Starred>(argument)) {
      return std::nullopt;
    }
    given[slot] = keyword == nullptr ? argument : keyword->value;
  }
  for (std::size_t slot = 0; slot < given.size(); ++slot) {
    if (given[slot] == no_node)
      given[slot] = module_.get<syntax::Parameter>(wanted[slot]).default_value;
  }
  return std::ranges::contains(given, no_node) ? std::nullopt : std::optional(given);
}

NodeIds Scopes::calls_of(NodeId function) const {
  const auto found = calls_.find(function);
  return found == calls_.end() ? NodeIds{} : found->second;
}

bool Scopes::has_top_level_function(const std::string& name) const {
  return functions_.contains({no_node, name});
}

NodeId Scopes::entry(const Context& context) const {
  NodeIds fitting;
  for (const auto& [key, function] : functions_) {
    if (key.second == context.function) return function;
    if (parameters(function).size() == context.parameters.size()) fitting.push_back(function);
  }
  return fitting.size() == 1 ? fitting.front() : no_node;
}

std::string Scopes::library_name(NodeId id) const {
  if (const auto* field = module_.get_if<syntax::Attribute>(id)) {
    const std::string from = library_name(field->object);
    return from == "math" || from == "random" ? from + "." + field->name : "";
  }
  const auto* name = module_.get_if<syntax::Name>(id);
  if (name == nullptr || variable(id) != nullptr || has_top_level_function(name->name)) return {};
  const auto found = imported_.find(name->name);
  if (found != imported_.end()) return found->second;
  const auto star = imported_.find("*");
  const bool from_math =
      star != imported_.end() && star->second == "math.*" && is_routine("math." + name->name);
  return from_math ? "math." + name->name : name->name;
}

}  // namespace hitbox::views
