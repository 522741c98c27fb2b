#include <algorithm>
#include <ranges>
#include <utility>

#include "views/braced/expressions.hpp"

namespace hitbox::views::braced {
namespace {

Phrase argument_for(Code& code, NodeId id, const Variable& parameter) {
  const Type& wanted = code.typing.of(parameter);
  if (code.is_reference(parameter.parameter)) {
    return code.is_reference(id) ? expression(code, id)
                                 : fill("*@0", {expression(code, id)}).of(id);
  }
  if (!is_shared(code, parameter)) return kept_value(code, id, wanted);
  if (code.dialect.copies && code.effects.changes_given(wanted) && code.effects.is_fresh(id)) {
    code.refuse(id,
                "needs a name of its own before C++ can pass it to a function that may change it");
  }
  return value(code, id, wanted);
}

Phrase own_call(Code& code, NodeId id, NodeId function) {
  const auto& written = code.module.get<syntax::Call>(id);
  const std::optional<NodeIds> given = code.scopes.arguments(id);
  if (!given) code.refuse(id, "does not give each parameter one value");
  code.check_order(id, *given);
  Phrases parts;
  for (const auto& [wanted, source] : std::views::zip(code.scopes.parameters(function), *given)) {
    const bool is_default = !code.module.contains(id, source);
    if (is_default && !code.is<syntax::NoneLiteral>(source) &&
        (!code.type(source).is_scalar() || code.effects.may_alter(source, function) ||
         code.variable(source) != nullptr)) {
      code.refuse(source, "is a default that is more than a plain value");
    }
    parts.push_back(argument_for(code, source, *code.variable(wanted)));
    for (Token& token : parts.back().tokens) {
      if (is_default) token = {token.text == "\n" ? " " : token.text, token.kind};
    }
  }
  if (*given != written.arguments &&
      std::ranges::any_of(*given, [&](NodeId part) { return code.effects.has_effects(part); })) {
    code.refuse_unknown(id);
  }
  const Phrase inside = *given == written.arguments
                            ? item_list(code.module, id, *given, std::move(parts))
                            : with_commas(std::move(parts));
  const std::string& called = code.module.get<syntax::Function>(function).name;
  const NodeId caller = code.module[id].function;
  const bool in_class = caller != no_node && code.module[caller].parent != no_node;
  const Phrases call_parts{code.identifier(called, TokenKind::Function).of(written.callee), inside};
  if (code.module[function].parent != no_node) return code.say("method call", call_parts);
  return in_class ? code.say("call from a method", call_parts) : fill("$0($1)", call_parts);
}

/// A strict dialect's lambda takes one name, and sees only locals that never change.
void check_captures(const Code& code, NodeId target) {
  const Variable* own = code.variable(target);
  if (own == nullptr) code.refuse_unknown(target);
  const auto* loop = code.module.get_if<syntax::Comprehension>(own->scope);
  const NodeId list = loop == nullptr
                          ? no_node
                          : code.module.get<syntax::ForClause>(loop->clauses.front()).iterable;
  const auto is_first_value = [&](NodeId write) {
    const auto* counting = code.module.get_if<syntax::For>(code.module[write].statement);
    return code.declarations.in_place.contains(write) &&
           (counting == nullptr || !as_count(code.module, counting->iterable));
  };
  syntax::walk(code.module, own->scope, [&](NodeId part) {
    const Variable* used = code.variable(part);
    if (used != nullptr && code.is<syntax::Function>(used->scope) &&
        (list == no_node || !code.module.contains(list, part)) &&
        !std::ranges::all_of(used->writes, is_first_value))
      code.refuse(part, "changes, so a lambda cannot use it. Copy it to a new variable first");
  });
}

Phrase function_of(Code& code, NodeId target, const Type& item, const Phrase& result) {
  const Variable* variable = code.variable(target);
  if (code.dialect.is_strict) check_captures(code, target);
  if (variable == nullptr)
    return code.say("unpacking lambda",
                    {code.unused_name(target, "item"), names_in(code, target), result});
  return code.say(code.module[target].function != no_node ? Idiom("closure") : "lambda",
                  {code.type_name(item, target), code.name_of(*variable).of(target), result});
}

Phrase filtered_items(Code& code, NodeId id) {
  const auto& loop = code.module.get<syntax::Comprehension>(id);
  const auto& clause = code.module.get<syntax::ForClause>(loop.clauses.front());
  const Type list = code.typing.as_sequence(clause.iterable);
  const bool listed = loop.kind == syntax::Comprehension::Kind::List ||
                      (loop.kind == syntax::Comprehension::Kind::Generator &&
                       code.typing.library_call(code.module[id].parent).arguments == NodeIds{id});
  if (!listed || loop.clauses.size() > 1 || !list.is(Kind::List) || code.effects.has_effects(id))
    code.refuse_unknown(id);
  Phrase items = value(code, clause.iterable, list, Fit::Exact);
  for (const NodeId test : clause.conditions) {
    items = code.say("filter",
                     {items, function_of(code, clause.target, list.item(), condition(code, test))});
  }
  return items;
}

Phrase quantifier(Code& code, NodeId loop, bool all) {
  const auto& written = code.module.get<syntax::Comprehension>(loop);
  const auto& clause = code.module.get<syntax::ForClause>(written.clauses.front());
  return code
      .say(all ? Idiom("all") : "any",
           {filtered_items(code, loop),
            function_of(code, clause.target, code.type(clause.iterable).item(),
                        condition(code, written.element))})
      .of(loop);
}

}  // namespace

Phrase call(Code& code, NodeId id, const syntax::Call& written) {
  if (const NodeId function = code.scopes.callee(id); function != no_node)
    return own_call(code, id, function);
  const std::string called = code.scopes.library_name(written.callee);
  const NodeId only = written.arguments.size() == 1 ? written.arguments.front() : no_node;
  if (called == "print") return print_call(code, id, written);
  if (is_empty_call(code, id)) return value(code, id, code.type(id), Fit::Exact);
  if (called == "bool" && only != no_node) return condition(code, only);
  if ((called == "any" || called == "all") && code.is<syntax::Comprehension>(only)) {
    return quantifier(code, only, called == "all");
  }
  if (const auto* text = code.module.get_if<syntax::StringLiteral>(only);
      text != nullptr && called == "float") {
    if (text->value == "inf") return code.say("infinity");
    if (text->value == "-inf") return code.say("minus infinity");
  }
  return routine_call(code, id, code.typing.library_call(id));
}

Phrase routine_call(Code& code, NodeId id, const LibraryCall& found) {
  if (found.routine == nullptr) {
    for (const NodeId part : found.arguments) {
      if (code.type(part).is(Kind::Unknown) && !code.is<syntax::Lambda>(part))
        code.refuse_unknown(part);
    }
    code.refuse_unknown(id);
  }
  const Routine& routine = *found.routine;
  if (routine.name == "len" && code.is_array(found.arguments.front()))
    return fill("@0.length", {expression(code, found.arguments.front())});
  const std::string_view pattern = routine.patterns[code.dialect.column];
  const bool object_first = pattern.starts_with("@0.");
  code.check_order(id, {found.arguments.begin() + (object_first ? 1 : 0), found.arguments.end()});
  Phrases parts;
  for (const auto& [letter, source] : std::views::zip(routine.takes, found.arguments)) {
    const Type wanted = type_for_letter(letter, found.types);
    const auto* function = code.module.get_if<syntax::Lambda>(source);
    const bool stored = routine.changes && routine.name != ".remove";
    if (letter == 'K') {
      if (function == nullptr || function->parameters.size() != 1 ||
          !code.type(function->body).is_number() || code.effects.has_effects(source)) {
        code.refuse(source, "must be a lambda that gives a number");
      }
      parts.push_back(function_of(code, function->parameters.front(), wanted.item(),
                                  expression(code, function->body))
                          .of(source));
    } else if ((letter == 'e' || letter == 's' || letter == 'o') &&
               !found.types.front().is(Kind::List)) {
      parts.push_back(key(code, source, wanted));
    } else if (letter == 'e' || letter == 's' || letter == 'o' || letter == 'v') {
      const Type both = joined(wanted, code.type(source));
      if (!stored && (both.holds({Kind::Mixed}) ||
                      (code.dialect.has_types && both != wanted && !wanted.is(Kind::Body)))) {
        code.refuse(source, "is not of the same type as the other items");
      }
      const Fit fit = code.dialect.has_boxes ? Fit::Exact : Fit::Initializer;
      parts.push_back(stored ? kept_value(code, source, wanted, fit)
                             : value(code, source, wanted, fit));
    } else if (code.dialect.has_boxes && (letter == 'n' || letter == 'f')) {
      parts.push_back(routine.gives == 'r' ? index(code, source) : number(code, source));
    } else {
      const bool deduced = letter != 'f' && (letter != 'n' || routine.gives == 'n');
      parts.push_back(deduced ? value(code, source, wanted, Fit::Exact) : present(code, source));
    }
  }
  if (code.dialect.copies && routine.changes && code.effects.is_fresh(found.arguments.front()))
    code.refuse_unknown(id);
  return fill(pattern, parts);
}

Phrase comprehension(Code& code, NodeId id, const Type& wanted) {
  const auto& loop = code.module.get<syntax::Comprehension>(id);
  const auto& clause = code.module.get<syntax::ForClause>(loop.clauses.front());
  const Type item = code.type(clause.iterable).item();
  Phrase items = filtered_items(code, id);
  const Variable* kept = code.variable(loop.element);
  if (kept != nullptr && kept == code.variable(clause.target) && !clause.conditions.empty() &&
      item == wanted.item()) {
    return items;
  }
  return code.say("map",
                  {items, function_of(code, clause.target, item,
                                      kept_value(code, loop.element, wanted.item(), Fit::Exact))});
}

bool is_shared(const Code& code, const Variable& parameter) {
  const auto rebinds = [&](NodeId write) {
    return !code.is<syntax::AugmentedAssign>(code.module[write].parent);
  };
  return code.typing.of(parameter).is_container() &&
         std::ranges::none_of(parameter.writes, rebinds);
}

}  // namespace hitbox::views::braced
