#include <ranges>
#include <set>
#include <string>
#include <utility>

#include "views/braced/expressions.hpp"

namespace hitbox::views::braced {
namespace {

Phrase named_place(Code& code, NodeId id) {
  const Variable* variable = code.variable(id);
  if (variable == nullptr) {
    const Routine* constant = find_routine(code.scopes.library_name(id), {});
    if (constant != nullptr) return fill(constant->patterns[code.dialect.column]);
    const auto* asked = code.module.get_if<syntax::Attribute>(id);
    if (asked != nullptr && code.type(asked->object).present().shape == "Body") {
      code.refuse(id, "needs a known shape. A type hint, such as `: Box`, would give it one");
    }
    code.refuse_unknown(id);
  }
  if (code.scopes.is_self(id)) code.refuse_unknown(id);
  if (code.dialect.reads_downward && variable->scope == no_node &&
      !code.globals_declared.contains(variable)) {
    code.refuse(id, "is set further down. C++ needs it above its first use");
  }
  if (!code.is<syntax::Class>(variable->scope)) return code.name_of(*variable);
  return code.say("own field", {code.identifier(variable->name, TokenKind::Field)});
}

Phrase member_of(Code& code, NodeId body, Phrase name) {
  return fill(!code.dialect.has_pointers || code.is_reference(body) ? "@0.$1" : "@0->$1",
              {expression(code, body), std::move(name)});
}

Phrase list_item(Code& code, const syntax::Subscript& item) {
  const Phrases parts{present(code, item.object), index(code, item.index)};
  if (code.is_never_negative(item.index))
    return code.is_array(item.object) ? fill("@0[$1]", parts) : code.say("item", parts);
  const auto literal = whole_literal(code.module, item.index);
  if (!literal) code.note(code.pattern("note on negative indexes"));
  return code.say(literal == -1 ? Idiom("last item") : "item from either end", parts);
}

Phrase subscript_of(Code& code, NodeId id, const syntax::Subscript& item) {
  const Type& holder = code.type(item.object).present();
  code.check_order(id, {item.object, item.index});
  if (code.is<syntax::Slice>(item.index)) {
    if (!holder.is(Kind::List) || !code.module.children(item.index).empty())
      code.refuse_unknown(id);
    return code.say("copy of list", {present(code, item.object)});
  }
  if (holder.is(Kind::List)) return list_item(code, item);
  if (holder.is(Kind::Dict)) {
    return code.say("value for key",
                    {present(code, item.object), key(code, item.index, holder.parts.front())});
  }
  const auto position = holder.position_in_tuple(whole_literal(code.module, item.index));
  if (!holder.is(Kind::Tuple) || !position) code.refuse_unknown(id);
  return tuple_item(code, id, present(code, item.object), holder, *position);
}

/// Such as `set_center_x`, or `setCenterX`.
std::string accessor(const Code& code, std::string_view verb, std::string_view field) {
  if (!code.dialect.has_camel_case) return (verb == "set" ? "set_" : "") + std::string(field);
  std::string name(verb);
  for (const auto part : std::views::split(field, '_')) {
    name += static_cast<char>(part.front() - 'a' + 'A');
    name.append(part.begin() + 1, part.end());
  }
  return name;
}

}  // namespace

Phrase tuple_item(Code& code, NodeId about, Phrase tuple, const Type& type, std::size_t position) {
  const Idiom idiom = type.parts.size() != 2 ? "item of tuple"
                      : position == 0        ? Idiom("first of pair")
                                             : "second of pair";
  Phrase item =
      code.say(idiom, {std::move(tuple), word(TokenKind::Number, std::to_string(position))});
  if (!code.dialect.has_arrays || !Code::array_item(type).is(Kind::Unknown)) return item;
  return code.say("cast", {code.type_name(type.parts[position], about), item});
}

Phrase place(Code& code, NodeId id) {
  if (const auto use = code.typing.field_use(id)) {
    const auto& [body, found] = *use;
    if (!code.dialect.has_accessors || !found.derived)
      return member_of(code, body, word(TokenKind::Field, std::string(found.name)));
    const Phrase edge = member_of(
        code, body, fill("$0()", {word(TokenKind::Field, accessor(code, "get", found.name))}));
    // A strict dialect's sprite cannot give its edges another type than a box's.
    return code.dialect.is_strict && found.type.is(Kind::Int) ? code.cast(found.type, edge, id)
                                                              : edge;
  }
  const auto* item = code.module.get_if<syntax::Subscript>(id);
  return item != nullptr ? subscript_of(code, id, *item) : named_place(code, id);
}

Phrase index(Code& code, NodeId id) {
  if (!code.type(id).present().is_number()) code.refuse_unknown(id);
  return code.dialect.has_types && code.type(id).present().is(Kind::Float)
             ? code.cast({Kind::Int}, number(code, id), id).of(id)
             : present(code, id);
}

Phrase store(Code& code, NodeId target, const Phrase& stored) {
  if (const auto use = code.typing.field_use(target)) {
    const auto& [body, found] = *use;
    const std::string& shape = code.type(body).present().shape;
    const bool moves_all = found.name == "x" || found.name == "y";
    if (!found.type.is_scalar() || found.name == "name" ||
        (moves_all && (shape == "Polygon" || shape == "Body"))) {
      code.refuse_unknown(target);
    }
    if (code.dialect.has_accessors && found.derived) {
      return fill("$0($1)", {member_of(code, body,
                                       word(TokenKind::Function, accessor(code, "set", found.name)))
                                 .of(target),
                             stored});
    }
  }
  const auto* item = code.module.get_if<syntax::Subscript>(target);
  if (item == nullptr) {
    if (!code.is<syntax::Name, syntax::Attribute>(target)) code.refuse_unknown(target);
    return fill("$0 = $1", {expression(code, target), stored});
  }
  const Type& holder = code.type(item->object).present();
  if (!holder.is_container() || code.is<syntax::Slice>(item->index)) code.refuse_unknown(target);
  if (holder.is(Kind::Dict)) {
    Phrases parts{present(code, item->object), key(code, item->index, holder.parts.front()),
                  stored};
    parts.push_back(fill("@0[$1]", parts).of(target));
    return code.say("store for key", parts);
  }
  const Phrase whole = expression(code, target);
  const bool is_plain = code.is_never_negative(item->index);
  if (is_plain && code.is_array(item->object)) return fill("$0 = $1", {whole, stored});
  return code.say(is_plain ? Idiom("store item") : "store from either end",
                  {present(code, item->object), index(code, item->index), stored, whole});
}

Phrase names_in(Code& code, NodeId target) {
  const auto* tuple = code.module.get_if<syntax::Tuple>(target);
  if (tuple == nullptr) code.refuse_unknown(target);
  Phrases names;
  std::set<std::string> seen;
  for (const NodeId item : tuple->items) {
    const auto use = code.typing.field_use(item);
    const auto* part = code.module.get_if<syntax::Subscript>(item);
    const bool plain = code.variable(item) != nullptr ||
                       (use && use->second.type.is(Kind::Float) && !use->second.derived) ||
                       (part != nullptr && code.type(part->object).is(Kind::List) &&
                        code.is_never_negative(part->index));
    names.push_back(expression(code, item));
    if (!plain || !seen.insert(names.back().text()).second)
      code.refuse(target, "unpacks into more than distinct names");
  }
  return with_commas(std::move(names)).of(target);
}

}  // namespace hitbox::views::braced
