#include "views/braced/scopes.hpp"

#include <algorithm>

#include "base/items.hpp"
#include "views/braced/library.hpp"

namespace hitbox::views {
namespace {

NodeIds all_statements(const Linked& linked) {
  NodeIds statements;
  for (const Section& section : linked.sections) statements.append_range(section.statements);
  return statements;
}

bool holds_data(const Variable& variable) {
  return !variable.is_defined || variable.parameter != no_node || !variable.writes.empty();
}

}  // namespace

Scopes::Scopes(const Linked& linked)
    : module_(linked.module), names_(module_, all_statements(linked), [this](NodeId id) {
        return is_annotation(module_, id);
      }) {
  for (const Variable& variable : names_.variables()) {
    if (holds_data(variable)) variables_.push_back(&variable);
  }
  for (const NodeId id : nodes()) {
    if (const auto* function = module_.get_if<syntax::Function>(id)) {
      functions_[{module_[id].parent, function->name}] = id;
    } else if (const auto* imports = module_.get_if<syntax::Import>(id)) {
      for (const syntax::ImportedName& name : imports->names)
        imported_[name.bound_name()] =
            (imports->from.empty() ? "" : imports->from + ".") + name.name;
    }
    for (const NodeId place : places_written(module_, id)) {
      const std::optional<Key> key = member_of_self(place);
      if (!key) continue;
      const auto [field, is_new] = fields_.try_emplace(*key, key->second, key->first);
      if (is_new) variables_.push_back(&field->second);
      field->second.writes.push_back(place);
    }
  }
  for (const NodeId id : nodes()) {
    if (const NodeId function = callee(id); function != no_node) calls_[function].push_back(id);
  }
}

std::optional<Scopes::Key> Scopes::member_of_self(NodeId id) const {
  const auto* member = module_.get_if<syntax::Attribute>(id);
  if (member == nullptr || !is_self(member->object)) return std::nullopt;
  const NodeId owner = module_[module_[id].function].parent;
  return module_.is<syntax::Class>(owner) ? std::optional(Key{owner, member->name}) : std::nullopt;
}

const Variable* Scopes::variable(NodeId id) const {
  if (const auto key = member_of_self(id))
    return fields_.contains(*key) ? &fields_.at(*key) : nullptr;
  const Variable* named = names_.variable(id);
  return named != nullptr && holds_data(*named) ? named : nullptr;
}

NodeId Scopes::assigned_value(NodeId write) const {
  const auto* assign = module_.get_if<syntax::Assign>(module_[write].parent);
  return assign == nullptr ? no_node : assign->value;
}

bool Scopes::is_self(NodeId id) const {
  return module_.name_at(id) == "self" && module_.takes_self(module_[id].function);
}

NodeIds Scopes::parameters(NodeId function) const {
  const NodeIds& all = module_.get<syntax::Function>(function).parameters;
  return {all.begin() + (module_.takes_self(function) ? 1 : 0), all.end()};
}

NodeId Scopes::callee(NodeId call) const {
  const NodeId called = module_.callee_of(call);
  const auto* method = module_.get_if<syntax::Attribute>(called);
  if (variable(called) != nullptr || (method != nullptr && !is_self(method->object)))
    return no_node;
  const Key loose{no_node, method != nullptr ? method->name : module_.name_at(called)};
  const auto found = functions_.find(member_of_self(called).value_or(loose));
  const bool fits =
      found != functions_.end() && module_.takes_self(found->second) == (method != nullptr);
  return fits ? found->second : no_node;
}

std::optional<NodeIds> Scopes::arguments(NodeId call) const {
  const NodeIds wanted = parameters(callee(call));
  NodeIds given(wanted.size(), no_node);
  std::size_t next = 0;
  for (const NodeId argument : module_.get<syntax::Call>(call).arguments) {
    const auto* keyword = module_.get_if<syntax::Keyword>(argument);
    const auto name_of = [&](NodeId parameter) { return variable(parameter)->name; };
    const std::size_t slot =
        keyword == nullptr ? next++
                           : find_index(wanted, keyword->name, name_of).value_or(wanted.size());
    if (slot >= given.size() || given[slot] != no_node || module_.is<syntax::Starred>(argument))
      return std::nullopt;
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
