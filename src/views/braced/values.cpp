#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "views/braced/expressions.hpp"

namespace hitbox::views::braced {
namespace {

Phrase converted(Code& code, NodeId id, const Type& wanted, Fit fit) {
  const Type& type = code.type(id);
  if (type.is(Kind::None)) code.refuse(id, "gives no value");
  if (code.is_array(id)) code.refuse_unknown(id);
  if (type.present().is(Kind::Body)) {
    if (!code.dialect.has_pointers) return expression(code, id);
    Phrase pointer = code.is_reference(id)
                         ? fill("&$0", {expression(code, id)}).binds(Binding::Sign)
                         : expression(code, id);
    if (fit == Fit::Initializer || type.present() == wanted.present()) return pointer;
    return fill("static_cast<$0>($1)", {code.type_name(wanted, id), pointer});
  }
  Phrase phrase = wanted.is(Kind::Optional) ? expression(code, id) : present(code, id);
  const Type& given = wanted.is(Kind::Optional) ? type : type.present();
  if (code.dialect.has_boxes && given.present() == wanted.present()) return phrase;
  if (code.dialect.is_strict && given.is(Kind::Bool))
    return code.cast(wanted, number(code, id), id);
  if (code.dialect.copies && fit == Fit::Exact && code.is<syntax::StringLiteral>(id))
    return fill("std::string($0)", {phrase});
  if (given == wanted || (fit == Fit::Initializer && given.is_scalar())) return phrase;
  if (whole_literal(code.module, id) && wanted.is(Kind::Float)) {
    phrase.tokens.back().text += ".0";
    return phrase;
  }
  const auto is_flat = [](const Type& part) { return part.is_scalar() || part.is(Kind::Body); };
  if (given.present().is_container() || !std::ranges::all_of(given.present().parts, is_flat) ||
      (code.dialect.has_boxes && !given.is_scalar())) {
    code.type_name(given, id);
    code.refuse(id, fmt::format("is used as a list of another type, which {} does not allow",
                                language_title(code.dialect.language)));
  }
  return fit == Fit::Exact ? code.cast(wanted, phrase, id) : phrase;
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
        code.dialect.has_boxes ? tuple && !Code::array_item(wanted).is(Kind::Unknown)
        : tuple ? fit == Fit::Initializer && (part.is_scalar() || part.is(Kind::Body))
                : whole_literal(code.module, item) || part.is(Kind::Text, Kind::Tuple, Kind::Body);
    parts.push_back(kept_value(
        code, item, part, loose && (tuple || items.size() > 1) ? Fit::Initializer : Fit::Exact));
  }
  const Phrase inside = item_list(code.module, id, items, std::move(parts));
  if (code.dialect.has_arrays && tuple)
    return fill("new $0 {$1}", {code.type_name(wanted, id), inside});
  if (code.dialect.has_boxes && items.empty() && fit == Fit::Initializer)
    return fill("new ArrayList<>()");
  // `List.of` takes no null, and takes one array of objects for its items.
  if (code.dialect.has_boxes && !items.empty() &&
      (wanted.item().is(Kind::Optional) || (items.size() == 1 && wanted.item().is(Kind::Tuple) &&
                                            !Code::array_item(wanted.item()).is_number())))
    code.refuse_unknown(id);
  if (!code.dialect.has_types || fit == Fit::Initializer) return code.say("list", {inside});
  if (tuple && items.size() > 1)
    return fill(items.size() == 2 ? "std::pair{$0}" : "std::tuple{$0}", {inside});
  return code.say(items.empty() ? Idiom("empty") : "typed list",
                  {code.type_name(wanted, id), inside});
}

Phrase keyed_literal(Code& code, NodeId id, const Type& wanted, Fit fit) {
  const Type& type = wanted.present();
  if (type.kind != code.type(id).kind) code.refuse(id, "is mixed with values of another type");
  const auto* dict = code.module.get_if<syntax::Dict>(id);
  const auto* set = code.module.get_if<syntax::Set>(id);
  const NodeIds keys = dict != nullptr ? dict->keys : set != nullptr ? set->items : NodeIds{};
  Phrases entries;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Phrase entry = code.dialect.copies ? value(code, keys[i], type.parts.front(), Fit::Exact)
                                             : key(code, keys[i], type.parts.front());
    entries.push_back(
        dict == nullptr
            ? entry
            : code.say("dict entry",
                       {entry, kept_value(code, dict->values[i], type.parts.back(), Fit::Exact)}));
  }
  const Phrase inside = item_list(code.module, id, keys, std::move(entries));
  if (code.dialect.has_types) {
    const Phrase name =
        fit == Fit::Exact ? code.type_name(type, id)
        : code.dialect.copies
            ? Phrase{}
            : code.say(type.is(Kind::Dict) ? Idiom("dict type") : "set type", {Phrase{}});
    return code.say(keys.empty()      ? "empty"
                    : dict != nullptr ? Idiom("typed dict")
                                      : "typed list",
                    {name, inside});
  }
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
  if (code.dialect.has_boxes && wanted.is(Kind::Optional) && !code.type(id).is(Kind::Optional))
    return value(code, id, wanted.present(), Fit::Exact);
  if (const auto* conditional = code.module.get_if<syntax::Conditional>(id)) {
    Phrase chosen = choice_of(code, *conditional, wanted);
    if (code.dialect.has_boxes && fit == Fit::Exact && wanted.is(Kind::Float) &&
        code.type(id).is(Kind::Int))
      return code.cast(wanted, chosen, id).of(id);
    const bool bare_text = code.dialect.copies && fit == Fit::Exact && wanted.is(Kind::Text);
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

/// JavaScript and Java tell arrays apart by identity, so a tuple becomes text to serve as a key.
Phrase key(Code& code, NodeId id, const Type& wanted) {
  const Type& type = code.type(id);
  if (joined(type, wanted).holds({Kind::Mixed}))
    code.refuse(id, "is not of the same type as the other keys");
  if (code.dialect.has_types && type.present().is(Kind::Float) && wanted.is(Kind::Int)) {
    code.refuse(id, "may be a fraction, and is sought among whole numbers");
  }
  if (code.dialect.copies || !type.present().is(Kind::Tuple))
    return value(code, id, wanted, code.dialect.has_boxes ? Fit::Exact : Fit::Initializer);
  if (!std::ranges::all_of(type.present().parts, &Type::is_number)) {
    code.refuse(id, fmt::format("is a key made of more than numbers, which {} cannot look up",
                                language_title(code.dialect.language)));
  }
  if (code.dialect.has_arrays) {
    if (Code::array_item(wanted).is(Kind::Unknown)) code.refuse_unknown(id);
    return fill("Arrays.toString($0)", {value(code, id, wanted)}).of(id);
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
    Phrase chosen = value(code, id, wanted, agrees ? Fit::Initializer : Fit::Exact);
    // A plain number on one side would have the other unboxed, though that may be null.
    if (code.dialect.has_boxes && wanted.is(Kind::Optional) &&
        code.type(id).is(Kind::Int, Kind::Float, Kind::Bool))
      chosen = code.cast(wanted, chosen, id);
    return std::move(chosen).within(Binding::Choice);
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
