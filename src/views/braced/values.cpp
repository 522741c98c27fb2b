#include <algorithm>
#include <utility>

#include "views/braced/expressions.hpp"

namespace hitbox::views::braced {
namespace {

Phrase converted(Code& code, NodeId id, const Type& wanted, Fit fit) {
  const Type& type = code.type(id);
  if (type.is(Kind::None)) code.refuse(id, "gives no value");
  if (type.present().is(Kind::Body)) {
    Phrase pointer = code.is_reference(id)
                         ? fill("&$0", {expression(code, id)}).binds(Binding::Sign)
                         : expression(code, id);
    if (fit == Fit::Initializer || type.present() == wanted.present()) return pointer;
    return fill("static_cast<$0>($1)", {code.type_name(wanted, id), pointer});
  }
  Phrase phrase = wanted.is(Kind::Optional) ? expression(code, id) : present(code, id);
  const Type& given = wanted.is(Kind::Optional) ? type : type.present();
  if (fit == Fit::Exact && code.is<syntax::StringLiteral>(id))
    return fill("std::string($0)", {phrase});
  if (given == wanted || (fit == Fit::Initializer && given.is_scalar())) return phrase;
  if (whole_literal(code.module, id) && wanted.is(Kind::Float)) {
    phrase.tokens.back().text += ".0";
    return phrase;
  }
  const auto is_flat = [](const Type& part) { return part.is_scalar() || part.is(Kind::Body); };
  if (given.present().is_container() || !std::ranges::all_of(given.present().parts, is_flat)) {
    code.type_name(given, id);
    code.refuse(id, "is used as a list of another type, which C++ does not allow");
  }
  return fit == Fit::Exact ? fill("$0($1)", {code.type_name(wanted, id), phrase}) : phrase;
}

Phrase sequence_literal(Code& code, NodeId id, const NodeIds& items, const Type& wanted, Fit fit) {
  const bool tuple = wanted.is(Kind::Tuple) && wanted.parts.size() == items.size();
  if (code.dialect.has_types && !tuple && !wanted.is(Kind::List))
    code.refuse(id, "is mixed with values of another type");
  Phrases parts;
  for (const NodeId item : items) {
    if (!code.dialect.has_types) {
      parts.push_back(expression(code, item));
      continue;
    }
    const Type& part = wanted.parts[tuple ? parts.size() : 0];
    // Braces refuse to narrow a number, and take two strings for the ends of one.
    const bool loose =
        tuple ? fit == Fit::Initializer && (part.is_scalar() || part.is(Kind::Body))
              : whole_literal(code.module, item) || part.is(Kind::Text, Kind::Tuple, Kind::Body);
    parts.push_back(kept_value(
        code, item, part, loose && (tuple || items.size() > 1) ? Fit::Initializer : Fit::Exact));
  }
  const Phrase inside = item_list(code.module, id, items, std::move(parts));
  if (!code.dialect.has_types || fit == Fit::Initializer) return code.say("list", {inside});
  if (tuple && items.size() > 1)
    return fill(items.size() == 2 ? "std::pair{$0}" : "std::tuple{$0}", {inside});
  return fill("$0{$1}", {code.type_name(wanted, id), inside});
}

Phrase keyed_literal(Code& code, NodeId id, const Type& wanted, Fit fit) {
  const Type& type = wanted.present();
  if (type.kind != code.type(id).kind) code.refuse(id, "is mixed with values of another type");
  const auto* dict = code.module.get_if<syntax::Dict>(id);
  const auto* set = code.module.get_if<syntax::Set>(id);
  const NodeIds keys = dict != nullptr ? dict->keys : set != nullptr ? set->items : NodeIds{};
  Phrases entries;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Phrase entry = code.dialect.has_types
                             ? value(code, keys[i], type.parts.front(), Fit::Exact)
                             : key(code, keys[i], type.parts.front());
    entries.push_back(
        dict == nullptr
            ? entry
            : code.say("dict entry",
                       {entry, kept_value(code, dict->values[i], type.parts.back(), Fit::Exact)}));
  }
  const Phrase inside = item_list(code.module, id, keys, std::move(entries));
  if (code.dialect.has_types)
    return fill("$0{$1}", {fit == Fit::Exact ? code.type_name(type, id) : Phrase{}, inside});
  return fill(keys.empty() ? "new $0()" : "new $0([$1])",
              {fill(dict != nullptr ? "Map" : "Set"), inside});
}

}  // namespace

Phrase value(Code& code, NodeId id, const Type& wanted, Fit fit) {
  if (code.is<syntax::NoneLiteral>(id)) {
    const bool needs_type =
        code.dialect.has_optionals && fit == Fit::Exact && !wanted.present().is(Kind::Body);
    return (needs_type ? fill("$0()", {code.type_name(wanted, id)}) : code.none_for(wanted)).of(id);
  }
  if (code.dialect.has_optionals && wanted.is(Kind::Optional) && !wanted.present().is(Kind::Body) &&
      !code.type(id).is(Kind::Optional)) {
    if (code.type(id).is(Kind::None)) code.refuse(id, "gives no value");
    const bool converts = wanted.present().is_scalar();
    Phrase inner = value(code, id, wanted.present(), converts ? Fit::Initializer : Fit::Exact);
    return fit == Fit::Exact ? fill("$0($1)", {code.type_name(wanted, id), inner}).of(id) : inner;
  }
  if (const auto* conditional = code.module.get_if<syntax::Conditional>(id)) {
    Phrase chosen = choice_of(code, *conditional, wanted);
    const bool bare_text = code.dialect.has_types && fit == Fit::Exact && wanted.is(Kind::Text);
    return (bare_text ? fill("std::string($0)", {chosen}) : chosen).of(id);
  }
  if (const NodeIds* items = code.module.written_items(id))
    return sequence_literal(code, id, *items, wanted, fit).of(id);
  if (is_empty_call(code, id) && code.type(id).is(Kind::List))
    return sequence_literal(code, id, {}, wanted, fit).of(id);
  if (code.is<syntax::Dict, syntax::Set>(id) || is_empty_call(code, id)) {
    return keyed_literal(code, id, wanted, fit).of(id);
  }
  if (code.is<syntax::Comprehension>(id)) return comprehension(code, id, wanted).of(id);
  return code.dialect.has_types ? converted(code, id, wanted, fit).of(id) : expression(code, id);
}

Phrase kept_value(Code& code, NodeId id, const Type& wanted, Fit fit) {
  if (code.dialect.copies && !code.effects.may_copy(id)) {
    code.refuse(
        id,
        "is a list that Python would share and C++ would copy, and the code changes such lists");
  }
  return value(code, id, wanted, fit);
}

/// JavaScript tells arrays apart by identity, so a tuple becomes text to serve as a key.
Phrase key(Code& code, NodeId id, const Type& wanted) {
  const Type& type = code.type(id);
  if (joined(type, wanted).holds({Kind::Mixed}))
    code.refuse(id, "is not of the same type as the other keys");
  if (code.dialect.has_types && type.present().is(Kind::Float) && wanted.is(Kind::Int)) {
    code.refuse(id, "may be a fraction, and is sought among whole numbers");
  }
  if (code.dialect.has_types || !type.present().is(Kind::Tuple)) return value(code, id, wanted);
  if (!std::ranges::all_of(type.present().parts, &Type::is_number)) {
    code.refuse(id, "is a key made of more than numbers, which JavaScript cannot look up");
  }
  const auto* tuple = code.module.get_if<syntax::Tuple>(id);
  if (tuple == nullptr) return fill("@0.join()", {expression(code, id)}).of(id);
  Phrase text;
  for (const NodeId item : tuple->items) {
    text += word(TokenKind::String, text.empty() ? "`${" : "},${");
    text += expression(code, item);
  }
  text += word(TokenKind::String, "}`");
  return std::move(text).of(id);
}

Phrase choice_of(Code& code, const syntax::Conditional& conditional, const Type& wanted) {
  const auto arm = [&](NodeId id) {
    const bool agrees =
        wanted.is_scalar() || (wanted.present().is(Kind::Body) && code.is<syntax::NoneLiteral>(id));
    return value(code, id, wanted, agrees ? Fit::Initializer : Fit::Exact).within(Binding::Choice);
  };
  Phrase all = condition(code, conditional.condition).within(Binding::Or);
  all += gap_between(code.module, conditional.then, conditional.condition);
  all += fill("? $0", {arm(conditional.then).within(Binding::Or)});
  return infix(code.module, std::move(all), ":", arm(conditional.otherwise),
               {conditional.condition, conditional.otherwise})
      .binds(Binding::Choice);
}

bool is_empty_call(const Code& code, NodeId id) {
  const auto* made = code.module.get_if<syntax::Call>(id);
  return made != nullptr && made->arguments.empty() && code.type(id).is_container() &&
         !code.scopes.library_name(made->callee).empty();
}

bool is_bare_text(const Code& code, NodeId id) {
  return code.is<syntax::StringLiteral, syntax::Conditional>(id);
}

}  // namespace hitbox::views::braced
