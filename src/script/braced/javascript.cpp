#include <algorithm>
#include <utility>

#include "script/braced/grammar.hpp"

// What only JavaScript writes.

namespace hitbox::script::braced {

/// Tells whether there was one.
bool Parser::javascript_statement(NodeIds& body) {
  // Every name at the top of a file can be imported, so `export` adds nothing.
  if (accept("export")) {
    accept("default");
    if (accept("{")) {
      while (!accept("}")) at(",") ? expect(",") : void(expect_name("what is exported"));
      return true;
    }
  }
  const Position begin = here();
  if (at("function", "class")) {
    body.push_back(at("class") ? javascript_class() : javascript_function(true));
    return true;
  }
  if (at("import")) {
    body.push_back(javascript_import());
  } else if (accept("delete")) {
    const NodeId target = unary();
    if (!module_.is<syntax::Attribute, syntax::Subscript>(target))
      fail(begin, "`delete` removes a field, as in `delete ball.x`. It cannot remove a variable.");
    body.push_back(add(begin, syntax::Delete{{target}}));
  } else if (const auto declares = accept_declaring_word(); declares != syntax::Declares::Nothing) {
    body.push_back(javascript_declaration(begin, declares, binding_target()));
  } else if (at_method()) {
    // One that was pasted without its class.
    body.push_back(function_rest(begin, {.name = expect_name("a function")}));
    return true;
  } else {
    return false;
  }
  end_statement();
  return true;
}

/// Whether `name(a, b) {` comes next, outside any function.
bool Parser::at_method() const {
  if (surroundings_.function || !at(Kind::Name) || !peek(1).is("(")) return false;
  std::size_t ahead = 2;
  while (peek(ahead).is(Kind::Name) || peek(ahead).is(",")) ++ahead;
  return peek(ahead).is(")") && peek(ahead + 1).is("{") && !at_word("elif");
}

syntax::Declares Parser::accept_declaring_word() {
  using enum syntax::Declares;
  return accept("let") ? Let : accept("const") ? Const : accept("var") ? Var : Nothing;
}

syntax::NodeId Parser::binding_target() {
  if (!at("[", "{")) return name("a variable");
  const auto deeper = descend();
  const NodeId target = atom();
  check_target(target, true);
  return target;
}

syntax::NodeId Parser::javascript_declaration(Position begin, syntax::Declares declares,
                                              NodeId first) {
  syntax::Declaration made{declares};
  for (NodeId target = first;; target = binding_target()) {
    if (at(".")) fail(begin, "A field needs no `let`, `const` or `var` before it. Remove that.");
    const NodeId value = accept("=") ? expression() : no_node;
    if (value == no_node &&
        (declares == syntax::Declares::Const || !module_.is<syntax::Name>(target)))
      reject_expecting("`=` and a value");
    name_function(value, module_.name_at(target));
    made.variables.push_back(add(begin_of(target), syntax::Assign{{target}, no_node, value}));
    if (!accept(",")) return add(begin, std::move(made));
  }
}

void Parser::name_function(NodeId value, std::string_view name) {
  const auto* written = module_.get_if<syntax::FunctionValue>(value);
  if (written == nullptr) return;
  std::string& own = edit<syntax::Function>(written->function)->name;
  if (own.empty()) own = name;
}

syntax::NodeId Parser::javascript_function(bool needs_name) {
  const Position begin = advance().range.begin;
  if (at("*")) fail(here(), "Generators are not available here. Fill an array, and return that.");
  return function_rest(begin, {.name = needs_name || !at("(") ? expect_name("a function") : ""});
}

syntax::NodeId Parser::javascript_class() {
  const Position begin = advance().range.begin;
  syntax::Class made{.name = expect_name("a class")};
  if (accept("extends")) made.bases = {unary()};
  if (at("(")) fail(here(), "A class has no brackets. Its parameters go in `constructor(...)`.");
  const Position opening = here();
  expect("{");
  Members members;
  while (!accept("}")) {
    if (at(Kind::End)) fail(opening, "This `{` is never closed. Add `}` where it should end.");
    if (!accept(";")) javascript_member(made.name, members);
  }
  const auto is_constructor = [&](NodeId id) {
    const auto* method = module_.get_if<syntax::Function>(id);
    return method != nullptr && method->kind == syntax::Function::Kind::Constructor;
  };
  if (!members.fields.empty() && std::ranges::none_of(members.others, is_constructor))
    members.others.push_back(implied_constructor({begin, opening}, made));
  return finish_class(begin, std::move(made), std::move(members));
}

/// What a class with fields needs to set them up: `constructor(...rest) { super(...rest) }`.
syntax::NodeId Parser::implied_constructor(syntax::Range range, const syntax::Class& owner) {
  using namespace syntax;
  Function made{.name = "constructor",
                .parameters = {this_parameter(range.begin)},
                .kind = Function::Kind::Constructor};
  if (!owner.bases.empty()) {
    made.parameters.push_back(add(range, Parameter{.name = "rest", .kind = Parameter::Kind::Rest}));
    const NodeId super = add(range, Super{add(range, Name{"this"}), add(range, Name{owner.name})});
    const NodeId call = add(range, Call{super, {add(range, Starred{add(range, Name{"rest"})})}});
    made.body = {add(range, ExpressionStatement{call})};
  }
  return add(range, std::move(made));
}

syntax::Function::Kind Parser::accept_accessor_word() {
  using enum syntax::Function::Kind;
  if (at("*") || (at_word("async") && peek(1).is(Kind::Name)))
    fail(here(), "`{}` is not available here. Write an ordinary method.", peek().text);
  if (!peek(1).is(Kind::Name, Kind::Keyword) || !peek(2).is("(")) return Plain;
  return accept_word("get") ? Getter : accept_word("set") ? Setter : Plain;
}

void Parser::javascript_member(const std::string& owner, Members& members) {
  const Position begin = here();
  const syntax::Modifiers marks{.is_static = !peek(1).is("(", "=") && accept_word("static")};
  if (at("function", "let", "const", "var") && !peek(1).is("("))
    fail(here(), "Directly inside a class, leave out `{}`.", peek().text);
  if (at("this") || (at("if", "for", "while") && peek(1).is("(")))
    fail(here(), "This line is in no method. Move it into one, such as `constructor()`.");
  if (at("[", "{")) fail(here(), "Here each member of a class needs a plain name.");
  auto kind = accept_accessor_word();
  const syntax::Token& word = peek();
  const std::string spelt = expect_member();
  if (at("(")) {
    if (spelt == "constructor") kind = syntax::Function::Kind::Constructor;
    return members.others.push_back(function_rest(
        begin, {.name = spelt, .kind = kind, .modifiers = marks}, Method{owner, marks.is_static}));
  }
  const Restoring outer(method_, Method{marks.is_static ? "" : owner});
  const NodeId variable = field(word, no_node, marks.is_static);
  (marks.is_static ? members.others : members.fields)
      .push_back(add(begin, syntax::Declaration{syntax::Declares::Nothing, {variable}, marks}));
  end_statement();
}

syntax::NodeId Parser::object_literal() {
  const Position begin = advance().range.begin;
  NodeIds members;
  for (bool more = true; more && !at("}"); more = accept(",")) members.push_back(property());
  if (at(";")) fail(here(), "The parts of an object have commas between them, and no `;`.");
  expect("}");
  return add(begin, syntax::ObjectLiteral{std::move(members)});
}

syntax::NodeId Parser::property() {
  const Position begin = here();
  if (accept("...")) return add(begin, syntax::Starred{expression()});
  const auto kind = accept_accessor_word();
  syntax::Property made;
  if (at(Kind::Name) && peek(1).is(",", "}", "=")) {
    made.name = peek().text;
    made.value = expression();
    return add(begin, std::move(made));
  }
  if (accept("[")) {
    made.key = expression();
    expect("]");
  } else if (at(Kind::Number)) {
    made.key = number();
  } else if (at(Kind::String) && !peek().text.starts_with('`')) {
    made.key = string();
    made.name = module_.get<syntax::StringLiteral>(made.key).value;
  } else {
    made.name = expect_member();
  }
  if (at("(")) {
    made.value = add(begin, syntax::FunctionValue{function_rest(begin, {.kind = kind}, Method{})});
  } else {
    expect(":");
    made.value = expression();
  }
  name_function(made.value, made.name);
  return add(begin, std::move(made));
}

syntax::NodeId Parser::javascript_new(Position begin) {
  const auto deeper = descend();
  const Position first = here();
  const NodeId made = postfix(first, atom(), false);
  return add(begin, syntax::New{made, accept("(") ? items(")") : NodeIds{}});
}

/// The module's name is that of its file, without the folder or the ending.
syntax::NodeId Parser::javascript_import() {
  const Position begin = advance().range.begin;
  syntax::Import made;
  const bool is_whole = accept("*") && accept_word("as");
  if (is_whole) {
    made.names = {{"", expect_name("a module")}};
  } else {
    if (!accept("{")) reject("Write an import as `import { name } from \"./file.js\"`.");
    for (bool more = true; more; more = accept(",") && !at("}")) {
      made.names.push_back({expect_name("what is imported")});
      if (accept_word("as")) made.names.back().alias = expect_name("what is imported");
    }
    expect("}");
  }
  if (!accept_word("from") || !at(Kind::String)) reject_expecting("`from` and a file in quotes");
  std::string file = module_.get<syntax::StringLiteral>(string()).value;
  file.erase(0, file.rfind('/') + 1);
  file = file.substr(0, file.find('.'));
  if (file.empty()) fail(begin, "This import names no file.");
  std::ranges::replace(file, '-', '_');
  (is_whole ? made.names.front().name : made.from) = file;
  return add(begin, std::move(made));
}

}  // namespace hitbox::script::braced
