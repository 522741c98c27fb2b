#include <utility>

#include "script/braced/grammar.hpp"

namespace hitbox::script::braced {

void Parser::statement(NodeIds& body) {
  const auto deeper = descend();
  const Position begin = here();
  if (accept(";")) return;
  if (at("{")) return body.push_back(add(begin, syntax::Block{braces()}));
  if (const NodeId made = keyword_statement(); made != no_node) return body.push_back(made);
  if (is_java() ? java_statement(body) : javascript_statement(body)) return;
  if (at(Kind::Name) && peek(1).is(":")) {
    fail(begin,
         "Labels are not available here. To leave two loops at once, put them in a function, and "
         "`return`. To give a variable a value, write `=`.");
  }
  simple_statements(body);
  end_statement();
}

/// Nothing unless it is one that both languages have.
syntax::NodeId Parser::keyword_statement() {
  const Position begin = here();
  if (at("if")) return if_statement();
  if (at("for")) return for_statement();
  if (at("do")) return do_statement();
  if (at("switch")) return switch_statement();
  if (at("try")) return try_statement();
  if (accept("while")) return add(begin, syntax::While{condition(), loop_body()});
  if (!at("break", "continue", "return", "throw")) return no_node;
  const NodeId made = jump();
  end_statement();
  return made;
}

syntax::NodeIds Parser::braces() {
  const Position begin = here();
  expect("{");
  NodeIds made;
  while (!accept("}")) {
    if (at(Kind::End)) fail(begin, "This `{` is never closed. Add `}` where it should end.");
    statement(made);
  }
  return made;
}

syntax::NodeIds Parser::body(Surroundings inside) {
  const Restoring outer(surroundings_, inside);
  if (at("{")) return braces();
  if (at(":")) fail(here(), "{} has no `:` here. Put what follows in braces.", language_name());
  if (at("&&", "||")) fail(here(), "The whole condition goes in one pair of brackets. Add them.");
  NodeIds made;
  statement(made);
  return made;
}

syntax::NodeId Parser::condition() {
  if (!accept("(")) reject("A condition goes in round brackets, as in `if (x < 0)`.");
  const NodeId value = expression();
  if (at(",")) fail(here(), "To join two conditions, write `&&` or `||`, and not a comma.");
  expect(")");
  return value;
}

void Parser::simple_statements(NodeIds& body) {
  for (bool more = true; more; more = accept(",")) body.push_back(as_statement(expression()));
}

/// An assignment that stands alone becomes the statement that Python would have.
syntax::NodeId Parser::as_statement(NodeId value) {
  const auto* found = module_.get_if<syntax::NamedValue>(value);
  if (module_.is<syntax::AugmentedAssign>(value)) return alone_.emplace_back(value);
  if (found == nullptr) return add(module_[value].range, syntax::ExpressionStatement{value});
  const syntax::NamedValue named = *found;
  syntax::Form& form = module_.nodes[value].form;
  if (named.op) {
    const bool is_increment =
        module_.text(named.value) == "++" || module_.text(named.value) == "--";
    form = syntax::AugmentedAssign{*named.op, named.target, named.value, is_increment};
  } else {
    form = syntax::Assign{{named.target}, no_node, named.value};
  }
  return value;
}

syntax::NodeId Parser::if_statement() {
  const Position begin = here();
  NodeIds branches;
  for (Position arm = begin;;) {
    const bool is_last = !accept("if");
    const NodeId test = is_last ? no_node : condition();
    branches.push_back(add(arm, syntax::Branch{test, body(surroundings_)}));
    arm = here();
    if (is_last || !accept("else")) break;
  }
  return add(begin, syntax::If{std::move(branches)});
}

syntax::NodeId Parser::for_statement() {
  const Position begin = advance().range.begin;
  if (!accept("(")) reject("A `for` has brackets after it, as in `for (i = 0; i < 3; i++)`.");
  const Position first = here();
  syntax::CountingFor loop;
  if (is_java()) {
    const syntax::Modifiers marks = modifiers();
    if (at_typed_name() && peek(type_size(0) + 1).is(":")) {
      const NodeId hint = type();
      return each_loop(
          begin, {.target = name("a variable"), .hint = hint, .declares = syntax::Declares::Typed});
    }
    if (at_typed_name()) loop.start = {java_declaration(first, marks)};
  } else if (const auto declares = accept_declaring_word();
             declares != syntax::Declares::Nothing || at_word("of", 1) || peek(1).is("in")) {
    const NodeId target = binding_target();
    if (at_word("of") || at("in"))
      return each_loop(begin, {.target = target, .declares = declares, .is_over_keys = at("in")});
    loop.start = {javascript_declaration(first, declares, target)};
  }
  if (loop.start.empty() && !at(";")) simple_statements(loop.start);
  const auto end_part = [&] {
    if (!accept(";")) reject("The three parts of a `for` have `;` between them.");
  };
  end_part();
  if (!at(";")) loop.condition = expression();
  end_part();
  if (!at(")")) simple_statements(loop.updates);
  expect(")");
  const Position inside = here();
  loop.body = add(inside, syntax::Block{loop_body()});
  return add(begin, std::move(loop));
}

syntax::NodeId Parser::each_loop(Position begin, syntax::For loop) {
  advance();
  loop.iterable = expression();
  expect(")");
  loop.body = loop_body();
  return add(begin, std::move(loop));
}

syntax::NodeId Parser::do_statement() {
  const Position begin = advance().range.begin;
  syntax::DoWhile loop{loop_body()};
  expect("while");
  loop.condition = condition();
  const NodeId made = add(begin, std::move(loop));
  if (is_java()) end_statement();
  if (!is_java()) accept(";");
  return made;
}

syntax::NodeId Parser::switch_statement() {
  const Position begin = advance().range.begin;
  syntax::Switch made{condition()};
  expect("{");
  const Restoring outer(surroundings_.breakable, true);
  bool has_default = false;
  while (!accept("}")) {
    if (at("default") && std::exchange(has_default, true))
      fail(here(), "A `switch` has only one `default`. Remove one.");
    made.cases.push_back(switch_case());
  }
  return add(begin, std::move(made));
}

syntax::NodeId Parser::switch_case() {
  const Position begin = here();
  syntax::SwitchCase made;
  if (!accept("default")) {
    expect("case");
    for (bool more = true; more; more = is_java() && accept(","))
      made.values.push_back(operators(0));
  }
  if (is_java() && accept("->")) {
    made.falls_through = false;
    statement(made.body);
  } else {
    expect(":");
    while (!at("case", "default", "}") && !at(Kind::End)) statement(made.body);
  }
  return add(begin, std::move(made));
}

syntax::NodeId Parser::try_statement() {
  const Position begin = advance().range.begin;
  if (at("("))
    fail(here(), "A `try` with brackets is not available here. Move that line above it.");
  syntax::Try made{braces()};
  while (at("catch") && (is_java() || made.handlers.empty())) made.handlers.push_back(handler());
  if (const Position last = here(); accept("finally"))
    made.finally = add(last, syntax::Branch{no_node, braces()});
  if (made.handlers.empty() && made.finally == no_node) reject_expecting("`catch` or `finally`");
  return add(begin, std::move(made));
}

syntax::NodeId Parser::handler() {
  const Position begin = advance().range.begin;
  syntax::Handler made;
  if (is_java() || at("(")) {
    expect("(");
    if (is_java()) {
      modifiers();
      NodeIds kinds{type()};
      while (accept("|")) kinds.push_back(type());
      made.kind = kinds.size() == 1 ? kinds[0] : add(begin_of(kinds[0]), syntax::Tuple{kinds});
    }
    made.target = name("an error");
    expect(")");
  }
  made.body = braces();
  return add(begin, std::move(made));
}

syntax::NodeId Parser::jump() {
  const syntax::Token& word = advance();
  const Position begin = word.range.begin;
  if (word.is("throw")) return add(begin, syntax::Raise{expression()});
  if (word.is("return")) {
    if (!surroundings_.function)
      fail(begin, "This `return` is not in a function. Look for a `}` that comes too early.");
    const bool is_bare = at(";", "}") || at(Kind::End) || (!is_java() && starts_line());
    return add(begin, syntax::Return{is_bare ? no_node : expression()});
  }
  if (!(word.is("break") ? surroundings_.breakable : surroundings_.loop))
    fail(begin, "This `{}` is not in a loop. To leave a function, write `return`.", word.text);
  return word.is("break") ? add(begin, syntax::Break{}) : add(begin, syntax::Continue{});
}

}  // namespace hitbox::script::braced
