#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "views/braced/prelude.hpp"
#include "views/braced/signs.hpp"
#include "views/braced/translator.hpp"

namespace hitbox::views {

Translator::Translator(const Linked& linked, Language language, const Context& context)
    : module_(linked.module),
      cpp_(language == Language::Cpp),
      scopes_(linked),
      typing_(scopes_, context),
      effects_(scopes_, typing_),
      declarations_(place_declarations(scopes_)),
      sheet_(module_) {}

void Translator::refuse(NodeId id, std::string_view reason) const {
  std::string_view code = module_.text(id);
  code = code.substr(0, code.find('\n'));
  throw Error(module_.place(id), fmt::format("`{}` {}.", code, reason));
}

void Translator::refuse_unknown(NodeId id) const {
  for (const NodeId part : module_.children(id)) {
    const auto* made = module_.get_if<syntax::Call>(id);
    const bool is_value = scopes_.variable(part) != nullptr ? !scopes_.is_self(part)
                          : module_.is<syntax::Attribute>(part)
                              ? made == nullptr || made->callee != part
                              : module_.is<syntax::Call>(part) || module_.is<syntax::Binary>(part);
    if (is_value && typing_.of(part).is(Kind::Unknown)) refuse_unknown(part);
    if (scopes_.variable(part) != nullptr && typing_.of(part).holds({Kind::Mixed}))
      refuse_unknown(part);
  }
  if (typing_.of(id).holds({Kind::Mixed}))
    refuse(id, "holds different types of value at different times");
  refuse(id, scopes_.variable(id) != nullptr && typing_.of(id).holds({})
                 ? "has no known type. A type hint, such as `: Box`, would give it one"
                 : "is beyond what this view translates");
}

void Translator::note(std::string sentence) {
  if (!std::ranges::contains(notes_, sentence)) notes_.push_back(std::move(sentence));
}

Phrase Translator::identifier(std::string_view name, TokenKind kind) const {
  const bool taken = is_reserved_in(cpp_ ? Language::Cpp : Language::JavaScript, name);
  return word(kind, std::string(name) + (taken ? "_" : ""));
}

Phrase Translator::type_name(const Type& type, NodeId about) const {
  Phrases parts;
  for (const Type& part : type.parts) parts.push_back(type_name(part, about));
  const Phrase inside = with_commas(parts);
  switch (type.kind) {
    case Kind::Bool: return fill("bool");
    case Kind::Int: return fill("int");
    case Kind::Float: return fill("double");
    case Kind::Text: return fill("std::string");
    case Kind::Body: return fill(type.shape + "*");
    case Kind::List: return fill("std::vector<$0>", {inside});
    case Kind::Tuple: return fill(parts.size() == 2 ? "std::pair<$0>" : "std::tuple<$0>", {inside});
    case Kind::Dict: return fill("std::map<$0>", {inside});
    case Kind::Set: return fill("std::set<$0>", {inside});
    case Kind::Optional:
      return type.present().is(Kind::Body) ? inside : fill("std::optional<$0>", {inside});
    case Kind::Mixed: refuse(about, "holds different types of value at different times");
    default:
      refuse(about, "has no known type. A type hint, such as `: list[Box]`, would give it one");
  }
}

bool Translator::is_reference(NodeId id) const {
  const Variable* variable = scopes_.variable(id);
  return cpp_ && variable != nullptr && variable->parameter != no_node &&
         variable->writes.empty() && module_.is<syntax::Function>(variable->scope) &&
         typing_.of(id).is(Kind::Body);
}

bool Translator::is_empty_call(NodeId id) const {
  const auto* made = module_.get_if<syntax::Call>(id);
  return made != nullptr && made->arguments.empty() && typing_.of(id).is_container() &&
         !scopes_.library_name(made->callee).empty();
}

bool Translator::never_negative(NodeId id) const {
  return is_never_negative(id, scopes_, typing_, effects_);
}

Phrase Translator::none_for(const Type& type) const {
  return fill(pick("null", type.present().is(Kind::Body) ? "nullptr" : "std::nullopt"));
}

Phrase Translator::value(NodeId id, const Type& wanted, Fit fit) {
  if (module_.is<syntax::NoneLiteral>(id)) {
    const bool needs_type = cpp_ && fit == Fit::Exact && !wanted.present().is(Kind::Body);
    return (needs_type ? fill("$0()", {type_name(wanted, id)}) : none_for(wanted)).of(id);
  }
  if (cpp_ && wanted.is(Kind::Optional) && !wanted.present().is(Kind::Body) &&
      !typing_.of(id).is(Kind::Optional)) {
    if (typing_.of(id).is(Kind::None)) refuse(id, "gives no value");
    const bool converts = wanted.present().is_scalar();
    Phrase inner = value(id, wanted.present(), converts ? Fit::Initializer : Fit::Exact);
    return fit == Fit::Exact ? fill("$0($1)", {type_name(wanted, id), inner}).of(id) : inner;
  }
  if (const auto* conditional = module_.get_if<syntax::Conditional>(id)) {
    Phrase chosen = choice(*conditional, wanted);
    const bool bare_text = cpp_ && fit == Fit::Exact && wanted.is(Kind::Text);
    return (bare_text ? fill("std::string($0)", {chosen}) : chosen).of(id);
  }
  if (const auto* list = module_.get_if<syntax::List>(id)) {
    return sequence_literal(id, list->items, wanted, fit).of(id);
  }
  if (const auto* tuple = module_.get_if<syntax::Tuple>(id)) {
    return sequence_literal(id, tuple->items, wanted, fit).of(id);
  }
  if (is_empty_call(id) && typing_.of(id).is(Kind::List))
    return sequence_literal(id, {}, wanted, fit).of(id);
  if (module_.is<syntax::Dict>(id) || module_.is<syntax::Set>(id) || is_empty_call(id)) {
    return keyed_literal(id, wanted, fit).of(id);
  }
  if (module_.is<syntax::Comprehension>(id)) return comprehension(id, wanted).of(id);
  return cpp_ ? converted(id, wanted, fit).of(id) : expression(id);
}

Phrase Translator::kept_value(NodeId id, const Type& wanted, Fit fit) {
  if (cpp_ && !effects_.may_copy(id)) {
    refuse(id,
           "is a list that Python would share and C++ would copy, and the code changes such lists");
  }
  return value(id, wanted, fit);
}

Phrase Translator::converted(NodeId id, const Type& wanted, Fit fit) {
  const Type& type = typing_.of(id);
  if (type.is(Kind::None)) refuse(id, "gives no value");
  if (type.present().is(Kind::Body)) {
    Phrase pointer =
        is_reference(id) ? fill("&$0", {expression(id)}).binds(Binding::Sign) : expression(id);
    if (fit == Fit::Initializer || type.present() == wanted.present()) return pointer;
    return fill("static_cast<$0>($1)", {type_name(wanted, id), pointer});
  }
  Phrase phrase = wanted.is(Kind::Optional) ? expression(id) : present(id);
  const Type& given = wanted.is(Kind::Optional) ? type : type.present();
  if (fit == Fit::Exact && module_.is<syntax::StringLiteral>(id))
    return fill("std::string($0)", {phrase});
  if (given == wanted || (fit == Fit::Initializer && given.is_scalar())) return phrase;
  if (whole_literal(module_, id) && wanted.is(Kind::Float)) {
    phrase.tokens.back().text += ".0";
    return phrase;
  }
  const auto is_flat = [](const Type& part) { return part.is_scalar() || part.is(Kind::Body); };
  if (given.present().is_container() || !std::ranges::all_of(given.present().parts, is_flat)) {
    type_name(given, id);
    refuse(id, "is used as a list of another type, which C++ does not allow");
  }
  return fit == Fit::Exact ? fill("$0($1)", {type_name(wanted, id), phrase}) : phrase;
}

Phrase Translator::present(NodeId id) {
  const Type& type = typing_.of(id);
  const bool wrapped = cpp_ && type.is(Kind::Optional) && !type.present().is(Kind::Body);
  return wrapped ? fill("@0.value()", {expression(id)}).of(id) : expression(id);
}

/// JavaScript tells arrays apart by identity, so a tuple becomes text to serve as a key.
Phrase Translator::key(NodeId id, const Type& wanted) {
  const Type& type = typing_.of(id);
  if (joined(type, wanted).holds({Kind::Mixed}))
    refuse(id, "is not of the same type as the other keys");
  if (cpp_ && type.present().is(Kind::Float) && wanted.is(Kind::Int)) {
    refuse(id, "may be a fraction, and is sought among whole numbers");
  }
  if (cpp_ || !type.present().is(Kind::Tuple)) return value(id, wanted);
  if (!std::ranges::all_of(type.present().parts, &Type::is_number)) {
    refuse(id, "is a key made of more than numbers, which JavaScript cannot look up");
  }
  const auto* tuple = module_.get_if<syntax::Tuple>(id);
  if (tuple == nullptr) return fill("@0.join()", {expression(id)}).of(id);
  Phrase text;
  for (const NodeId item : tuple->items) {
    text += word(TokenKind::String, text.empty() ? "`${" : "},${");
    text += expression(item);
  }
  text += word(TokenKind::String, "}`");
  return std::move(text).of(id);
}

Phrase Translator::condition(NodeId id) {
  if (const auto* chain = module_.get_if<syntax::Logical>(id)) return logical(*chain).of(id);
  return truth(id, true).of(id);
}

Phrase Translator::denial(NodeId id) {
  if (module_.is<syntax::Logical>(id)) return fill("!@0", {condition(id)}).binds(Binding::Sign);
  return truth(id, false);
}

Phrase Translator::truth(NodeId id, bool wanted) {
  const Type& type = typing_.of(id);
  const Phrase subject = expression(id);
  const auto either = [&](std::string_view yes, std::string_view no, Binding binding) {
    return fill(wanted ? yes : no, {subject}).binds(binding);
  };
  if (type.is(Kind::Bool)) return wanted ? subject : either("", "!@0", Binding::Sign);
  if (type.is_number())
    return either(pick("@0 !== 0", "@0 != 0"), pick("@0 === 0", "@0 == 0"), Binding::Comparison);
  if (cpp_ && (type.is_container() || (type.is(Kind::Text) && scopes_.variable(id) != nullptr))) {
    return either("!@0.empty()", "@0.empty()", Binding::Sign);
  }
  if (type.is(Kind::List)) return either("@0.length > 0", "@0.length === 0", Binding::Comparison);
  if (type.is_container()) return either("@0.size > 0", "@0.size === 0", Binding::Comparison);
  const Type& inner = type.present();
  if (!cpp_ && inner.is_scalar()) return either("Boolean($0)", "!@0", Binding::Sign);
  if (!type.is(Kind::Optional)) refuse_unknown(id);
  if (inner.is(Kind::Text))
    return either(R"(@0.value_or("") != "")", R"(@0.value_or("") == "")", Binding::Comparison);
  if (inner.is_scalar())
    return either("@0.value_or(0) != 0", "@0.value_or(0) == 0", Binding::Comparison);
  if (!inner.is(Kind::Body) && (!inner.is(Kind::Tuple) || inner.parts.empty())) refuse_unknown(id);

  return fill(wanted ? pick("@0 !== $1", "@0 != $1") : pick("@0 === $1", "@0 == $1"),
              {subject, none_for(type)})
      .binds(Binding::Comparison);
}

Phrase Translator::sequence_literal(NodeId id, const NodeIds& items, const Type& wanted, Fit fit) {
  const bool tuple = wanted.is(Kind::Tuple) && wanted.parts.size() == items.size();
  if (cpp_ && !tuple && !wanted.is(Kind::List)) refuse(id, "is mixed with values of another type");
  Phrases parts;
  for (const NodeId item : items) {
    if (!cpp_) {
      parts.push_back(expression(item));
      continue;
    }
    const Type& part = wanted.parts[tuple ? parts.size() : 0];
    // Braces refuse to narrow a number, and take two strings for the ends of one.
    const bool loose = tuple ? fit == Fit::Initializer && (part.is_scalar() || part.is(Kind::Body))
                             : whole_literal(module_, item) || part.is(Kind::Text) ||
                                   part.is(Kind::Tuple) || part.is(Kind::Body);
    parts.push_back(kept_value(
        item, part, loose && (tuple || items.size() > 1) ? Fit::Initializer : Fit::Exact));
  }
  const Phrase inside = item_list(module_, id, items, std::move(parts));
  if (!cpp_ || fit == Fit::Initializer) return fill(pick("[$0]", "{$0}"), {inside});
  if (tuple && items.size() > 1)
    return fill(items.size() == 2 ? "std::pair{$0}" : "std::tuple{$0}", {inside});
  return fill("$0{$1}", {type_name(wanted, id), inside});
}

Phrase Translator::keyed_literal(NodeId id, const Type& wanted, Fit fit) {
  const Type& type = wanted.present();
  if (type.kind != typing_.of(id).kind) refuse(id, "is mixed with values of another type");
  const auto* dict = module_.get_if<syntax::Dict>(id);
  const auto* set = module_.get_if<syntax::Set>(id);
  const NodeIds keys = dict != nullptr ? dict->keys : set != nullptr ? set->items : NodeIds{};
  Phrases entries;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Phrase entry =
        cpp_ ? value(keys[i], type.parts.front(), Fit::Exact) : key(keys[i], type.parts.front());
    entries.push_back(dict == nullptr ? entry
                                      : fill(pick("[$0, $1]", "{$0, $1}"),
                                             {entry, kept_value(dict->values[i], type.parts.back(),
                                                                Fit::Exact)}));
  }
  const Phrase inside = item_list(module_, id, keys, std::move(entries));
  if (cpp_) return fill("$0{$1}", {fit == Fit::Exact ? type_name(type, id) : Phrase{}, inside});
  return fill(keys.empty() ? "new $0()" : "new $0([$1])",
              {fill(dict != nullptr ? "Map" : "Set"), inside});
}

Phrase Translator::choice(const syntax::Conditional& conditional, const Type& wanted) {
  const auto arm = [&](NodeId id) {
    const bool agrees = wanted.is_scalar() ||
                        (wanted.present().is(Kind::Body) && module_.is<syntax::NoneLiteral>(id));
    return value(id, wanted, agrees ? Fit::Initializer : Fit::Exact).within(Binding::Choice);
  };
  Phrase all = condition(conditional.condition).within(Binding::Or);
  all += gap_between(module_, conditional.then, conditional.condition);
  all += fill("? $0", {arm(conditional.then).within(Binding::Or)});
  return infix(module_, std::move(all), ":", arm(conditional.otherwise),
               {conditional.condition, conditional.otherwise})
      .binds(Binding::Choice);
}

}  // namespace hitbox::views
