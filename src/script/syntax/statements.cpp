#include <utility>

#include <fmt/format.h>

#include "base/restoring.hpp"
#include "script/syntax/grammar.hpp"
#include "script/syntax/literals.hpp"

namespace hitbox::script::syntax {
namespace {

std::optional<BinaryOperator> augmenting_operator(const Token& token) {
  if (token.kind != Token::Kind::Symbol || !token.text.ends_with('=')) return std::nullopt;
  return binary_operator_spelt(token.text.substr(0, token.text.size() - 1));
}

}  // namespace

void Parser::statement(NodeIds& body) {
  if (at(Token::Kind::Indent)) {
    fail(here(),
         "This line is indented, but the line above does not start a block. Line it up with that "
         "line, or end that line with `:`.");
  }
  if (at("elif", "else")) {
    fail(here(),
         "This `{0}` has no `if` before it. Line it up with its `if`, and "
         "indent all that stands between them.",
         peek().text);
  }
  if (at("if")) return body.push_back(if_statement());
  if (at("for", "while")) return body.push_back(loop());
  if (at("def", "class", "@")) return body.push_back(definition());
  if (at("try")) return body.push_back(try_statement());
  if (at("with")) return body.push_back(with_statement());
  if (at_match()) return body.push_back(match_statement());
  if (at("except", "finally")) {
    fail(here(), "This `{}` has no `try` before it. Line it up with its `try`.", peek().text);
  }
  if (at("and", "or")) {
    fail(here(),
         "A line cannot start with `{}`. To carry a condition on from the line "
         "above, put brackets round the whole of it.",
         peek().text);
  }
  simple_statements(body);
}

void Parser::simple_statements(NodeIds& body) {
  do {
    body.push_back(simple_statement());
  } while (accept(";") && !at(Token::Kind::LineEnd));
  if (accept(Token::Kind::LineEnd)) return;
  if (at_expression()) {
    reject("Something is missing before this. Add an operator, or start a new line here.");
  }
  reject_expecting("the end of the line");
}

NodeId Parser::simple_statement() {
  const Position begin = here();
  if (accept("pass", "...")) return add(begin, Pass{});
  if (at("return", "break", "continue")) return jump();
  if (at("import", "from")) return import_statement();
  if (at("del")) return delete_statement();
  if (at("raise")) return raise_statement();
  if (at("global", "nonlocal")) {
    Global global{.is_nonlocal = advance().is("nonlocal")};
    do {
      global.names.push_back(expect_name("a variable"));
    } while (accept(","));
    return add(begin, std::move(global));
  }
  if (accept("assert"))
    return add(begin, Assert{expression(), accept(",") ? expression() : no_node});
  return assignment_or_expression();
}

NodeId Parser::assignment_or_expression() {
  const Position begin = here();
  if (at(Token::Kind::Keyword) && peek(1).is("=")) expect_name("a variable");
  if (peek(1).is(":="))
    fail(peek(1).range.begin, "To store a value in Python, write `=` instead of `:=`.");
  NodeId value = expression_list();
  if (const auto op = augmenting_operator(peek())) {
    check_target(value, false);
    advance();
    return add(begin, AugmentedAssign{*op, value, expression_list()});
  }
  if (accept(":")) {
    if (at(Token::Kind::LineEnd)) {
      reject(
          "Only a line that starts with a word such as `if`, `for` or `def` ends with `:`. Add "
          "that word, or remove the colon.");
    }
    check_target(value, false);
    const NodeId hint = expression();
    const NodeId assigned = accept("=") ? expression_list() : no_node;
    return add(begin, Assign{{value}, hint, assigned});
  }
  NodeIds targets;
  while (at("=")) {
    check_target(value, true);
    targets.push_back(value);
    advance();
    value = expression_list();
  }
  if (targets.empty()) return add(begin, ExpressionStatement{value});
  return add(begin, Assign{std::move(targets), no_node, value});
}

void Parser::check_target(NodeId target, bool may_unpack) const {
  if (module_.is<Name, Attribute, Subscript>(target)) {
    return;
  }
  const NodeIds* items = module_.written_items(target);
  if (items == nullptr) {
    fail(begin_of(target),
         "Only a variable, a field or an item can be changed, and this is none of them. Put the "
         "name on the left of `=`, or write `==` to compare.");
  }
  if (!may_unpack)
    fail(begin_of(target), "This changes one thing at a time. Give each its own line.");
  int stars = 0;
  for (const NodeId part : *items) {
    const auto* starred = module_.get_if<Starred>(part);
    if (starred != nullptr && ++stars > 1) {
      fail(begin_of(part), "Only one name can take the rest of the values. Remove this `*`.");
    }
    check_target(starred != nullptr ? starred->value : part, true);
  }
}

NodeId Parser::jump() {
  const Token& word = advance();
  const Position begin = word.range.begin;
  if (word.is("return")) {
    if (!surroundings_.function) {
      fail(begin, "This `return` is outside any function. Indent it under its `def`.");
    }
    return add(begin, Return{at_expression() ? expression_list() : no_node});
  }
  if (!surroundings_.loop) {
    fail(begin,
         "This `{}` is outside any loop. Indent it under its `for` or `while`, "
         "or write `return` to leave the function.",
         word.text);
  }
  return word.is("break") ? add(begin, Break{}) : add(begin, Continue{});
}

std::string Parser::dotted_name() {
  std::string name = expect_name("a module");
  while (accept(".")) name += "." + expect_name("a module");
  return name;
}

NodeId Parser::import_statement() {
  const Position begin = here();
  Import statement;
  if (accept("from")) statement.from = dotted_name();
  expect("import");
  const bool whole_modules = statement.from.empty();
  if (!whole_modules && accept("*")) {
    if (surroundings_.function) {
      fail(begin, "`import *` cannot be inside a function. Move it to the top of the file.");
    }
    statement.names.push_back({"*", ""});
    return add(begin, std::move(statement));
  }
  const bool bracketed = !whole_modules && accept("(");
  do {
    ImportedName imported{whole_modules ? dotted_name() : expect_name("a function"), ""};
    if (accept("as")) imported.alias = expect_name("a variable");
    statement.names.push_back(std::move(imported));
  } while (accept(",") && !(bracketed && at(")")));
  if (bracketed) expect(")");
  return add(begin, std::move(statement));
}

NodeId Parser::delete_statement() {
  const Position begin = advance().range.begin;
  NodeIds targets;
  do {
    targets.push_back(arithmetic());
    check_target(targets.back(), false);
  } while (accept(",") && at_expression());
  return add(begin, Delete{std::move(targets)});
}

NodeIds Parser::block(const Token& heading, Surroundings inside) {
  if (at(Token::Kind::LineEnd)) {
    const bool carries_on =
        peek(1).is("and", "or") || (peek(1).kind == Token::Kind::Indent && peek(2).is("and", "or"));
    if (carries_on) reject("To carry a condition on to the next line, put brackets round it all.");
    reject(fmt::format("A colon is missing. End this `{}` line with `:`.", heading.text));
  }
  if (heading.is("else") && at_expression()) {
    reject("`else` is followed by `:` and takes no condition. For a condition, write `elif`.");
  }
  expect(":");
  if (++inside.blocks > nesting_limit) {
    fail(heading.range.begin,
         "Blocks nest more than {} deep here. Move some into a function of their own.",
         nesting_limit);
  }
  const Restoring outside(surroundings_, inside);
  NodeIds body;
  if (!accept(Token::Kind::LineEnd)) {
    simple_statements(body);
  } else if (accept(Token::Kind::Indent)) {
    while (!accept(Token::Kind::Dedent)) statement(body);
  } else if (at(Token::Kind::Fault)) {
    fail(here(), lexed_.fault);
  } else {
    const bool line_follows = !peek().text.empty();
    fail(line_follows ? here() : heading.range.begin,
         "The `{}` on line {} has nothing under it. Indent the lines that belong to "
         "it, or write `pass` there.",
         heading.text, heading.range.begin.line);
  }
  return body;
}

NodeId Parser::branch() {
  const Token& heading = advance();
  const NodeId condition = heading.is("else", "finally") ? no_node : expression();
  return add(heading.range.begin, Branch{condition, block(heading, surroundings_)});
}

NodeId Parser::if_statement() {
  const Position begin = here();
  NodeIds branches{branch()};
  while (at("elif")) branches.push_back(branch());
  if (at("else")) branches.push_back(branch());
  return add(begin, If{std::move(branches)});
}

NodeId Parser::loop() {
  const Token& heading = advance();
  const NodeId target = heading.is("for") ? target_list() : no_node;
  const NodeId subject = heading.is("for") ? expression_list() : expression();
  NodeIds body = block(heading, {surroundings_.blocks, surroundings_.function, true});
  const NodeId otherwise = at("else") ? branch() : no_node;
  if (target == no_node) {
    return add(heading.range.begin, While{subject, std::move(body), otherwise});
  }
  return add(heading.range.begin, For{target, subject, std::move(body), otherwise});
}

}  // namespace hitbox::script::syntax
