#include <algorithm>
#include <ranges>
#include <utility>

#include "views/braced/translator.hpp"

namespace hitbox::views {

Phrase Translator::call(NodeId id, const syntax::Call& written) {
  if (const NodeId function = scopes_.callee(id); function != no_node)
    return own_call(id, function);
  const std::string called = scopes_.library_name(written.callee);
  const NodeId only = written.arguments.size() == 1 ? written.arguments.front() : no_node;
  if (called == "print") return print_call(id, written);
  if (is_empty_call(id)) return value(id, typing_.of(id), Fit::Exact);
  if (called == "bool" && only != no_node) return condition(only);
  if ((called == "any" || called == "all") && module_.is<syntax::Comprehension>(only)) {
    return quantifier(only, called == "all");
  }
  if (const auto* text = module_.get_if<syntax::StringLiteral>(only);
      text != nullptr && called == "float") {
    if (text->value == "inf") return fill(pick("Infinity", "infinity"));
    if (text->value == "-inf") return fill(pick("-Infinity", "-infinity")).binds(Binding::Sign);
  }
  return routine_call(id, typing_.library_call(id));
}

Phrase Translator::own_call(NodeId id, NodeId function) {
  const auto& written = module_.get<syntax::Call>(id);
  const std::optional<NodeIds> given = scopes_.arguments(id);
  if (!given) refuse(id, "does not give each parameter one value");
  check_order(id, *given);
  Phrases parts;
  for (const auto& [wanted, source] : std::views::zip(scopes_.parameters(function), *given)) {
    const bool is_default = !module_.contains(id, source);
    if (is_default && !module_.is<syntax::NoneLiteral>(source) &&
        (!typing_.of(source).is_scalar() || effects_.may_alter(source, function) ||
         scopes_.variable(source) != nullptr)) {
      refuse(source, "is a default that is more than a plain value");
    }
    parts.push_back(argument(source, *scopes_.variable(wanted)));
    for (Token& token : parts.back().tokens) {
      if (is_default) token = {token.text == "\n" ? " " : token.text, token.kind};
    }
  }
  if (*given != written.arguments &&
      std::ranges::any_of(*given, [&](NodeId part) { return effects_.has_effects(part); })) {
    refuse_unknown(id);
  }
  const Phrase inside = *given == written.arguments
                            ? item_list(module_, id, *given, std::move(parts))
                            : with_commas(std::move(parts));
  const std::string& called = module_.get<syntax::Function>(function).name;
  const NodeId caller = module_[id].function;
  const bool in_class = caller != no_node && module_[caller].parent != no_node;
  const bool is_method = module_[function].parent != no_node;
  // Inside a C++ class, a method would hide a plain function of the same name.
  const auto pattern = is_method  ? pick("this.$0($1)", "this->$0($1)")
                       : in_class ? pick("$0($1)", "::$0($1)")
                                  : "$0($1)";
  return fill(pattern, {identifier(called, TokenKind::Function).of(written.callee), inside});
}

Phrase Translator::argument(NodeId id, const Variable& parameter) {
  const Type& wanted = typing_.of(parameter);
  if (is_reference(parameter.parameter)) {
    return is_reference(id) ? expression(id) : fill("*@0", {expression(id)}).of(id);
  }
  if (!is_shared(parameter)) return kept_value(id, wanted);
  if (cpp_ && effects_.changes_given(wanted) && effects_.is_fresh(id)) {
    refuse(id, "needs a name of its own before C++ can pass it to a function that may change it");
  }
  return value(id, wanted);
}

Phrase Translator::routine_call(NodeId id, const LibraryCall& found) {
  if (found.routine == nullptr) {
    for (const NodeId part : found.arguments) {
      if (typing_.of(part).is(Kind::Unknown) && !module_.is<syntax::Lambda>(part))
        refuse_unknown(part);
    }
    refuse_unknown(id);
  }
  const Routine& routine = *found.routine;
  const bool object_first = routine.cpp.starts_with("@0.");
  check_order(id, {found.arguments.begin() + (object_first ? 1 : 0), found.arguments.end()});
  Phrases parts;
  for (const auto& [letter, source] : std::views::zip(routine.takes, found.arguments)) {
    const Type wanted = type_for_letter(letter, found.types);
    const auto* function = module_.get_if<syntax::Lambda>(source);
    const bool stored = routine.changes && routine.name != ".remove";
    if (letter == 'K') {
      if (function == nullptr || function->parameters.size() != 1 ||
          !typing_.of(function->body).is_number() || effects_.has_effects(source)) {
        refuse(source, "must be a lambda that gives a number");
      }
      parts.push_back(
          function_of(function->parameters.front(), wanted.item(), expression(function->body))
              .of(source));
    } else if ((letter == 'e' || letter == 's') && !found.types.front().is(Kind::List)) {
      parts.push_back(key(source, wanted));
    } else if (letter == 'e' || letter == 's' || letter == 'v') {
      const Type both = joined(wanted, typing_.of(source));
      if (!stored &&
          (both.holds({Kind::Mixed}) || (cpp_ && both != wanted && !wanted.is(Kind::Body)))) {
        refuse(source, "is not of the same type as the other items");
      }
      parts.push_back(stored ? kept_value(source, wanted) : value(source, wanted));
    } else {
      const bool deduced = letter != 'f' && (letter != 'n' || routine.gives == 'n');
      parts.push_back(deduced ? value(source, wanted, Fit::Exact) : present(source));
    }
  }
  if (cpp_ && routine.changes && effects_.is_fresh(found.arguments.front())) refuse_unknown(id);
  return fill(pick(routine.javascript, routine.cpp), parts);
}

Phrase Translator::print_call(NodeId id, const syntax::Call& written) {
  if (!module_.is<syntax::ExpressionStatement>(module_[id].parent)) refuse_unknown(id);
  Phrases parts;
  for (const NodeId part : written.arguments) {
    const auto* text = module_.get_if<syntax::FormatString>(part);
    if (cpp_ && !typing_.of(part).is_scalar()) refuse(part, "is not something that C++ can print");
    parts.push_back(text != nullptr
                        ? format_string(*text, true).of(part)
                        : expression(part).within(cpp_ ? Binding::Sum : Binding::Loose));
  }
  if (!cpp_) return fill("console.log($0)", {with_commas(std::move(parts))});
  Phrase all = fill("std::cout");
  for (std::size_t i = 0; i < parts.size(); ++i)
    all += fill(i == 0 ? " << $0" : R"( << " " << $0)", {parts[i]});
  return std::move(all += fill(R"( << "\n")"));
}

Phrase Translator::function_of(NodeId target, const Type& item, const Phrase& result) {
  const Variable* variable = scopes_.variable(target);
  if (!cpp_) {
    return fill("($0) => $1", {variable != nullptr ? identifier(variable->name).of(target)
                                                   : fill("[$0]", {names_in(target)}),
                               result})
        .binds(Binding::Loose);
  }
  if (variable == nullptr) {
    return fill("[&](auto $0) { auto [$1] = $0; return $2; }",
                {unused_name(target, "item"), names_in(target), result});
  }
  const bool captures = module_[target].function != no_node;
  return fill(captures ? "[&]($0 $1) { return $2; }" : "[]($0 $1) { return $2; }",
              {type_name(item, target), identifier(variable->name).of(target), result});
}

Phrase Translator::filtered_items(NodeId id) {
  const auto& loop = module_.get<syntax::Comprehension>(id);
  const auto& clause = module_.get<syntax::ForClause>(loop.clauses.front());
  const Type list = typing_.as_sequence(clause.iterable);
  const bool listed = loop.kind == syntax::Comprehension::Kind::List ||
                      (loop.kind == syntax::Comprehension::Kind::Generator &&
                       typing_.library_call(module_[id].parent).arguments == NodeIds{id});
  if (!listed || loop.clauses.size() > 1 || !list.is(Kind::List) || effects_.has_effects(id))
    refuse_unknown(id);
  Phrase items = value(clause.iterable, list, Fit::Exact);
  for (const NodeId test : clause.conditions) {
    items = fill(pick("@0.filter($1)", "filtered($0, $1)"),
                 {items, function_of(clause.target, list.item(), condition(test))});
  }
  return items;
}

Phrase Translator::comprehension(NodeId id, const Type& wanted) {
  const auto& loop = module_.get<syntax::Comprehension>(id);
  const auto& clause = module_.get<syntax::ForClause>(loop.clauses.front());
  const Type item = typing_.of(clause.iterable).item();
  Phrase items = filtered_items(id);
  const Variable* kept = scopes_.variable(loop.element);
  if (kept != nullptr && kept == scopes_.variable(clause.target) && !clause.conditions.empty() &&
      item == wanted.item()) {
    return items;
  }
  return fill(pick("@0.map($1)", "mapped($0, $1)"),
              {items, function_of(clause.target, item,
                                  kept_value(loop.element, wanted.item(), Fit::Exact))});
}

Phrase Translator::quantifier(NodeId loop, bool all) {
  const auto& written = module_.get<syntax::Comprehension>(loop);
  const auto& clause = module_.get<syntax::ForClause>(written.clauses.front());
  return fill(all ? pick("@0.every($1)", "all_of($0, $1)") : pick("@0.some($1)", "any_of($0, $1)"),
              {filtered_items(loop), function_of(clause.target, typing_.of(clause.iterable).item(),
                                                 condition(written.element))})
      .of(loop);
}

}  // namespace hitbox::views
