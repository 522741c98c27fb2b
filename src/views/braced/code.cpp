#include "views/braced/code.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/items.hpp"
#include "base/overloaded.hpp"

namespace hitbox::views::braced {

namespace {

/// Some of the checks take time by the square of the size. This is about 400 lines.
constexpr std::size_t translated_nodes_limit = 4000;

/// Whether it is one of the forms that nothing here knows of, not even to find its type.
bool is_only_for_python(const syntax::Form& form) {
  using namespace syntax;
  return match(
      form,
      [](const OneOf<NamedValue, Yield, Raise, Try, With, Match, Decorator> auto&) { return true; },
      [](const Class& it) { return !it.bases.empty(); },
      [](const Function& it) {
        return it.name.starts_with("__") && it.name.ends_with("__") &&
               !is_one_of(it.name, {"__init__", "__str__", "__repr__"});
      },
      [](const Parameter& it) { return it.kind != Parameter::Kind::Plain; },
      [](const Keyword& it) { return it.name.empty(); },
      [](const Dict& it) { return std::ranges::contains(it.keys, no_node); },
      [](const Global& it) { return it.is_nonlocal; }, [](const auto&) { return false; });
}

[[noreturn]] void refuse_in(const Module& module, NodeId id, std::string_view reason) {
  const std::string_view text = module.text(id);
  throw Error(module.place(id), fmt::format("`{}` {}.", text.substr(0, text.find('\n')), reason));
}

Linked checked(Linked linked) {
  for (const Section& section : linked.sections) {
    for (const NodeId statement : section.statements) {
      walk(linked.module, statement, [&](NodeId id) {
        if (is_only_for_python(linked.module[id].form))
          refuse_in(linked.module, id, "is beyond what this view translates");
      });
    }
  }
  return linked;
}

Linked linked_within_limit(const Module& module, const Context& context) {
  if (module.nodes.size() <= translated_nodes_limit) {
    Linked linked = link_imports(module, context);
    if (linked.module.nodes.size() <= translated_nodes_limit) return linked;
  }
  throw Error("It is too long. This view is for rules of up to a few hundred lines.");
}

}  // namespace

Code::Code(const Module& source, Language into, const Context& context)
    : linked(checked(linked_within_limit(source, context))),
      dialect(*dialect_of(into)),
      typing(scopes, context) {}

bool Code::is_reference(NodeId id) const {
  const Variable* found = variable(id);
  return dialect.has_pointers && found != nullptr && found->parameter != no_node &&
         found->writes.empty() && is<syntax::Function>(found->scope) && type(id).is(Kind::Body);
}

Phrase Code::identifier(std::string_view name, TokenKind kind) const {
  return word(kind, std::string(name) + (is_reserved_in(dialect, name) ? "_" : ""));
}

Phrase Code::unused_name(NodeId near, std::string name) const {
  const auto is_taken = [&](const Variable* variable) {
    return variable->name == name && (variable->scope == no_node ||
                                      module[variable->scope].function == module[near].function);
  };
  while (scopes.has_top_level_function(name) || std::ranges::any_of(scopes.variables(), is_taken))
    name += '_';
  return word(TokenKind::Name, name);
}

Phrase Code::type_name(const Type& named, NodeId about) const {
  if (!dialect.has_types) return {};
  const Phrases parts =
      transformed(named.parts, [&](const Type& part) { return type_name(part, about); });
  const Phrase inside = with_commas(parts);
  switch (named.kind) {
    case Kind::Bool: return fill("bool");
    case Kind::Int: return fill("int");
    case Kind::Float: return fill("double");
    case Kind::Text: return fill("std::string");
    case Kind::Body: return fill(named.shape + "*");
    case Kind::List: return fill("std::vector<$0>", {inside});
    case Kind::Tuple: return fill(parts.size() == 2 ? "std::pair<$0>" : "std::tuple<$0>", {inside});
    case Kind::Dict: return fill("std::map<$0>", {inside});
    case Kind::Set: return fill("std::set<$0>", {inside});
    case Kind::Optional:
      return named.present().is(Kind::Body) ? inside : fill("std::optional<$0>", {inside});
    case Kind::Mixed: refuse(about, "holds different types of value at different times");
    default:
      refuse(about, "has no known type. A type hint, such as `: list[Box]`, would give it one");
  }
}

Phrase Code::none_for(const Type& holder) const {
  return holder.present().is(Kind::Body) ? say("no body") : say("none");
}

void Code::refuse(NodeId id, std::string_view reason) const { refuse_in(module, id, reason); }

void Code::refuse_unknown(NodeId id) const {
  for (const NodeId part : module.children(id)) {
    const bool is_value = variable(part) != nullptr     ? !scopes.is_self(part)
                          : is<syntax::Attribute>(part) ? module.callee_of(id) != part
                                                        : is<syntax::Call, syntax::Binary>(part);
    if (is_value && type(part).is(Kind::Unknown)) refuse_unknown(part);
    if (scopes.variable(part) != nullptr && type(part).holds({Kind::Mixed})) refuse_unknown(part);
  }
  if (type(id).holds({Kind::Mixed}))
    refuse(id, "holds different types of value at different times");
  refuse(id, scopes.variable(id) != nullptr && type(id).holds({})
                 ? "has no known type. A type hint, such as `: Box`, would give it one"
                 : "is beyond what this view translates");
}

void Code::check_order(NodeId id, const NodeIds& operands) const {
  const auto acts = [&](NodeId part) { return effects.has_effects(part); };
  const auto observes = [&](NodeId part) {
    const Variable* variable = scopes.variable(part);
    return variable != nullptr
               ? !module.is<syntax::Function>(variable->scope) && variable->writes.size() > 1
               : !module.children(part).empty();
  };
  if (dialect.has_free_order && std::ranges::count_if(operands, observes) > 1 &&
      std::ranges::any_of(operands, acts)) {
    refuse(id, "depends on the order of its parts, which C++ does not fix");
  }
}

void Code::note(std::string_view sentence) {
  if (!std::ranges::contains(notes, sentence)) notes.emplace_back(sentence);
}

}  // namespace hitbox::views::braced
