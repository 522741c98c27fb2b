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

bool Code::is_array(NodeId id) const {
  if (const auto* item = module.get_if<syntax::Subscript>(id))
    return type(id).is(Kind::List) && is_array(item->object);
  const auto use = typing.field_use(id);
  return dialect.has_arrays && use && use->second.name == "pixels";
}

bool Code::is_boxed(NodeId id) const {
  if (!dialect.has_boxes || !type(id).present().is(Kind::Int, Kind::Float, Kind::Bool))
    return false;
  if (type(id).is(Kind::Optional)) return true;
  if (const auto* item = module.get_if<syntax::Subscript>(id))
    return type(item->object).present().is_container() && !is_array(item->object);
  const Routine* routine = typing.library_call(id).routine;
  return routine != nullptr && (routine->gives == 'e' || routine->gives == 'v');
}

Phrase Code::name_of(const Variable& named) const {
  if (!dialect.is_strict || !is<syntax::Lambda, syntax::Comprehension>(named.scope))
    return identifier(named.name);
  const auto is_in_sight = [&](NodeId write) {
    const NodeId statement = module[write].statement;
    const auto* loop = module.get_if<syntax::For>(statement);
    return loop != nullptr
               ? module.contains(statement, named.scope) &&
                     !module.contains(loop->iterable, named.scope)
               : module[statement].range.begin.byte <= module[named.scope].range.begin.byte;
  };
  const auto is_hidden = [&](const Variable* other) {
    return other != &named && other->name == named.name && other->scope != no_node &&
           module.contains(other->scope, named.scope) &&
           (other->parameter != no_node || std::ranges::any_of(other->writes, is_in_sight));
  };
  const auto hidden = std::ranges::count_if(scopes.variables(), is_hidden);
  return identifier(named.name + std::string(hidden, '_'));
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
  if (named.is(Kind::Tuple) && dialect.has_arrays) {
    const Type item = array_item(named);
    for (const Type& part : named.parts) type_name(part, about);
    return fill("$0[]", {item.is(Kind::Unknown) ? fill("Object") : type_name(item, about)});
  }
  Phrases parts =
      transformed(named.parts, [&](const Type& part) { return item_type_name(part, about); });
  if (dialect.has_arrays && named.is(Kind::Dict, Kind::Set) && named.item().is(Kind::Tuple))
    parts.front() = say("text");
  const Phrase inside = with_commas(parts);
  switch (named.kind) {
    case Kind::Bool: return say("bool");
    case Kind::Int: return fill("int");
    case Kind::Float: return fill("double");
    case Kind::Text: return say("text");
    case Kind::Body: return say("body", {fill(named.shape)});
    case Kind::List: return say("list type", {inside});
    case Kind::Tuple: return fill(parts.size() == 2 ? "std::pair<$0>" : "std::tuple<$0>", {inside});
    case Kind::Dict: return say("dict type", {inside});
    case Kind::Set: return say("set type", {inside});
    case Kind::Optional:
      return named.present().is(Kind::Body) ? inside : say("optional type", {inside});
    case Kind::Mixed: refuse(about, "holds different types of value at different times");
    default:
      refuse(about, "has no known type. A type hint, such as `: list[Box]`, would give it one");
  }
}

Phrase Code::item_type_name(const Type& named, NodeId about) const {
  if (!dialect.has_boxes || !named.is(Kind::Bool, Kind::Int, Kind::Float))
    return type_name(named, about);
  return fill(named.is(Kind::Bool) ? "Boolean" : named.is(Kind::Int) ? "Integer" : "Double");
}

Type Code::array_item(const Type& tuple) {
  const Type item = tuple.item();
  const bool is_uniform = std::ranges::count(tuple.parts, item) == std::ssize(tuple.parts);
  return is_uniform && (item.is_scalar() || item.is(Kind::Body)) ? item : Type{};
}

Phrase Code::cast(const Type& to, Phrase value, NodeId about) const {
  Phrase converted = say("cast", {type_name(to, about), std::move(value)});
  return std::move(converted).binds(pattern("cast").ends_with(')') ? Binding::Tight
                                                                   : Binding::Sign);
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
