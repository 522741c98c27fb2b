#include <set>
#include <utility>

#include <fmt/format.h>

#include "script/syntax/grammar.hpp"

// `def` and `class`.

namespace hitbox::script::syntax {

NodeId Parser::definition() {
  NodeIds decorators;
  while (at("@")) {
    const Position begin = advance().range.begin;
    decorators.push_back(add(begin, Decorator{expression()}));
    if (!accept(Token::Kind::LineEnd)) reject_expecting("the end of the line");
  }
  if (at("def")) return function(std::move(decorators));
  if (at("class")) return class_statement(std::move(decorators));
  reject("A line that starts with `@` must have a `def` or a `class` straight under it.");
}

NodeId Parser::function(NodeIds decorators) {
  const Token& heading = advance();
  Function made{std::move(decorators), expect_name("a function")};
  if (!accept("(")) {
    reject(
        fmt::format("A function's name is one word, with brackets after it. Write `def {}():`, "
                    "with any parameters in the brackets.",
                    made.name));
  }
  made.parameters = parameters(")");
  expect(")");
  if (accept("->")) made.result_hint = expression();
  made.body = block(heading, {surroundings_.blocks, true, false});
  return add(heading.range.begin, std::move(made));
}

Parameter Parser::parameter(Parameter::Kind kind, bool has_hint) {
  using enum Parameter::Kind;
  const Position begin = here();
  Parameter made{.name = expect_name("a parameter"), .kind = kind};
  if (at(Token::Kind::Name) || at(".")) {
    fail(begin,
         "A parameter is one plain name, with no type before it and no dot. Put commas between "
         "the names, as in `(ball, brick)`.");
  }
  if (has_hint && accept(":")) made.hint = expression();
  if (kind != Rest && kind != NamedRest && accept("=")) made.default_value = expression();
  return made;
}

NodeIds Parser::parameters(std::string_view closing) {
  using enum Parameter::Kind;
  NodeIds made;
  std::set<std::string> names;
  bool after_default = false;
  Parameter::Kind usual = Plain;
  for (bool more = true; more && !at(closing); more = accept(",")) {
    const Position begin = here();
    if (usual == NamedRest || (usual == ByName && at("*", "/")))
      fail(begin, "Parameters come in this order: plain ones, `*args`, named ones, `**kwargs`.");
    if (!made.empty() && accept("/")) {
      for (const NodeId id : made) std::get<Parameter>(module_.nodes[id].form).kind = ByPosition;
      continue;
    }
    const Parameter::Kind kind = accept("**") ? NamedRest : accept("*") ? Rest : usual;
    usual = kind == Rest ? ByName : kind;
    if (kind == Rest && at(",") && peek(1).is(Token::Kind::Name)) continue;
    Parameter next = parameter(kind, closing == ")");
    if (!names.insert(next.name).second) {
      fail(begin, "Two parameters are named `{}`. Rename one.", next.name);
    }
    if (kind == Plain && after_default && next.default_value == no_node) {
      fail(begin,
           "Parameters with defaults come last. Move this one forward, or give it a default.");
    }
    after_default = next.default_value != no_node;
    made.push_back(add(begin, std::move(next)));
  }
  return made;
}

NodeId Parser::class_statement(NodeIds decorators) {
  const Token& heading = advance();
  Class made{std::move(decorators), expect_name("a class")};
  if (accept("(")) {
    if (peek().text == "object" && peek(1).is(")")) advance();
    made.bases = arguments();
  }
  made.body = block(heading, {surroundings_.blocks, false, false});
  return add(heading.range.begin, std::move(made));
}

}  // namespace hitbox::script::syntax
