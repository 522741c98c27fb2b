#include <utility>

#include "script/braced/grammar.hpp"

// What only Java and Processing write.

namespace hitbox::script::braced {
namespace {

bool is_primitive(const syntax::Token& token) {
  return token.is("int", "double", "float", "boolean", "char", "long", "short", "byte", "void");
}

}  // namespace

/// Tells whether there was one.
bool Parser::java_statement(NodeIds& body) {
  const Position begin = here();
  if (at("import", "package")) {
    const NodeId import = java_import();
    if (import != no_node) body.push_back(import);
  } else if (accept("assert")) {
    body.push_back(add(begin, syntax::Assert{expression(), accept(":") ? expression() : no_node}));
  } else {
    const std::size_t first = next_;
    const syntax::Modifiers marks = modifiers();
    if (at("class", "interface", "enum")) {
      body.push_back(java_class(begin, marks));
      return true;
    }
    if (at("<") || (at_typed_name() && peek(type_size(0) + 1).is("("))) {
      if (surroundings_.function)
        fail(begin, "A method cannot be inside another. Look for a missing `}` above this.");
      body.push_back(java_method(begin, marks, ""));
      return true;
    }
    if (next_ == first && !at_typed_name()) return false;
    body.push_back(java_declaration(begin, marks));
  }
  end_statement();
  return true;
}

std::size_t Parser::type_size(std::size_t ahead) const {
  std::size_t end = ahead + 1;
  if (!is_primitive(peek(ahead))) {
    if (!peek(ahead).is(Kind::Name)) return 0;
    while (peek(end).is(".") && peek(end + 1).is(Kind::Name)) end += 2;
    for (std::ptrdiff_t depth = 0; depth > 0 || peek(end).is("<"); ++end) {
      const syntax::Token& token = peek(end);
      if (token.is("<")) {
        if (++depth > syntax::nesting_limit) return 0;
      } else if (token.is(">", ">>", ">>>")) {
        depth -= std::ssize(token.text);
        if (depth < 0) return 0;
      } else if (!token.is(Kind::Name) && !is_primitive(token) &&
                 !token.is(",", ".", "?", "[", "]", "extends", "super")) {
        return 0;
      }
    }
  }
  while (peek(end).is("[") && peek(end + 1).is("]")) end += 2;
  return end - ahead;
}

bool Parser::at_typed_name() const {
  const std::size_t size = type_size(0);
  return size > 0 &&
         (peek(size).is(Kind::Name) || (is_primitive(peek()) && peek(size).is(Kind::Keyword)));
}

/// A name in brackets is a cast unless an operator follows, as the Java Language Specification has
/// it in section 15.16.
bool Parser::at_cast() const {
  const std::size_t size = at("(") ? type_size(1) : 0;
  if (size == 0 || !peek(size + 1).is(")")) return false;
  const syntax::Token& after = peek(size + 2);
  return is_primitive(peek(1)) || after.is(Kind::Name, Kind::Number, Kind::String) ||
         after.is("(", "!", "~", "this", "new", "super", "null", "true", "false");
}

syntax::NodeId Parser::type(bool takes_dimensions) {
  const auto deeper = descend();
  const Position begin = here();
  if (accept("?")) return accept("extends", "super") ? type() : add(begin, syntax::TypeName{"?"});
  syntax::TypeName made{is_primitive(peek()) ? std::string(advance().text) : expect_name("a type")};
  while (accept(".")) made.name += "." + expect_name("a type");
  if (accept("<")) {
    for (bool more = !at(">"); more; more = closings_taken_ == 0 && accept(","))
      made.arguments.push_back(type());
    if (!at(">", ">>", ">>>")) reject_expecting("`>`");
    if (++closings_taken_ == peek().text.size()) {
      closings_taken_ = 0;
      advance();
    }
  }
  if (takes_dimensions) made.dimensions = dimensions();
  return add(begin, std::move(made));
}

syntax::NodeId Parser::copy_of_type(NodeId id) {
  syntax::TypeName copy = module_.get<syntax::TypeName>(id);
  for (NodeId& argument : copy.arguments) argument = copy_of_type(argument);
  return add(module_[id].range, std::move(copy));
}

int Parser::dimensions() {
  int count = 0;
  for (; at("[") && peek(1).is("]"); ++count) {
    advance();
    advance();
  }
  return count;
}

std::vector<std::string> Parser::type_parameters() {
  std::vector<std::string> names;
  if (!accept("<")) return names;
  for (bool more = true; more; more = closings_taken_ == 0 && accept(",")) {
    names.push_back(expect_name("a type"));
    if (accept("extends")) names.back() += " " + module_.get<syntax::TypeName>(type(false)).name;
  }
  closings_taken_ = 0;
  if (!accept(">", ">>")) reject_expecting("`>`");
  return names;
}

syntax::Modifiers Parser::modifiers() {
  syntax::Modifiers marks;
  for (;;) {
    if (accept("@")) {
      expect_name("an annotation");
      if (!accept("(")) continue;
      while (!accept(")")) at(Kind::End, Kind::Fault) ? expect(")") : void(advance());
    } else if (at("public", "protected", "private", "static", "final", "abstract", "synchronized",
                  "transient", "volatile", "default")) {
      const syntax::Token& word = advance();
      marks.is_static |= word.is("static");
      marks.is_final |= word.is("final");
      marks.is_abstract |= word.is("abstract");
      marks.is_private |= word.is("private");
    } else {
      return marks;
    }
  }
}

syntax::NodeId Parser::java_declaration(Position begin, syntax::Modifiers marks, bool is_field) {
  syntax::Declaration made{syntax::Declares::Typed, {}, marks};
  const NodeId written = type();
  for (bool more = true; more; more = accept(",")) {
    const syntax::Token& word = peek();
    expect_name("a variable");
    const NodeId hint = copy_of_type(written);
    edit<syntax::TypeName>(hint)->dimensions += dimensions();
    made.variables.push_back(field(word, hint, !is_field || marks.is_static));
  }
  return add(begin, std::move(made));
}

/// In Java it may be an array's items in braces.
syntax::NodeId Parser::initial_value() {
  const auto deeper = descend();
  const Position begin = here();
  return is_java() && accept("{") ? add(begin, syntax::List{items("}")}) : expression();
}

/// With no owner, it is outside any class, and has no `this`.
syntax::NodeId Parser::java_method(Position begin, syntax::Modifiers marks,
                                   const std::string& owner) {
  syntax::Function made{.modifiers = marks, .type_parameters = type_parameters()};
  if (peek(1).is("(")) {
    if (!at_word(owner))
      fail(here(), "A method needs the type of its result before its name, or `void` for none.");
    made.kind = syntax::Function::Kind::Constructor;
  } else {
    made.result_hint = type();
  }
  made.name = expect_name("a method");
  if (owner.empty()) return function_rest(begin, std::move(made));
  return function_rest(begin, std::move(made), Method{owner, marks.is_static});
}

syntax::NodeId Parser::java_class(Position begin, syntax::Modifiers marks) {
  using enum syntax::Class::Kind;
  const auto deeper = descend();
  const syntax::Token& word = advance();
  syntax::Class made{.name = expect_name("a class"),
                     .kind = word.is("class")  ? Plain
                             : word.is("enum") ? Enum
                                               : Interface,
                     .modifiers = marks,
                     .type_parameters = type_parameters()};
  if (made.kind == Plain && accept("extends")) made.bases.push_back(type());
  for (bool more = accept(made.kind == Interface ? "extends" : "implements"); more;
       more = accept(",")) {
    made.bases.push_back(type());
    ++made.interface_count;
  }
  const Position opening = here();
  expect("{");
  const Restoring outer(surroundings_, Surroundings{});
  Members members;
  if (made.kind == Enum) enum_constants(made.name, members);
  while (!accept("}")) {
    if (at(Kind::End)) fail(opening, "This `{` is never closed. Add `}` where it should end.");
    if (!accept(";")) java_member(made, members);
  }
  return finish_class(begin, std::move(made), std::move(members));
}

void Parser::enum_constants(const std::string& owner, Members& members) {
  for (bool more = true; more && at(Kind::Name); more = accept(",")) {
    const syntax::Range range = peek().range;
    const NodeId target = name("a constant");
    const NodeId hint = add(range, syntax::TypeName{owner});
    const NodeId value =
        add(range.begin, syntax::New{copy_of_type(hint), accept("(") ? items(")") : NodeIds{}});
    const NodeId variable = add(range.begin, syntax::Assign{{target}, hint, value});
    members.others.push_back(
        add(range.begin, syntax::Declaration{syntax::Declares::Typed, {variable}, {true, true}}));
  }
}

void Parser::java_member(const syntax::Class& owner, Members& members) {
  const Position begin = here();
  syntax::Modifiers marks = modifiers();
  if (at("class", "interface", "enum")) return members.others.push_back(java_class(begin, marks));
  if (at_word("record") && peek(2).is("("))
    fail(here(), "Records are not available here. Write a class with fields and a constructor.");
  const bool has_result = at_typed_name() && peek(type_size(0) + 1).is("(");
  if (at("<") || has_result || (at(Kind::Name) && peek(1).is("(")))
    return members.others.push_back(java_method(begin, marks, owner.name));
  if (owner.kind == syntax::Class::Kind::Interface) marks.is_static = marks.is_final = true;
  const Restoring outer(method_, Method{owner.name, marks.is_static});
  NodeIds& group = marks.is_static ? members.others : members.fields;
  if (at("{")) return group.push_back(add(begin, syntax::Block{braces()}));
  if (!at_typed_name())
    reject("This line is in no method. Move it into one, or look for a `}` that comes too early.");
  group.push_back(java_declaration(begin, marks, true));
  end_statement();
}

syntax::NodeId Parser::java_new(Position begin) {
  const NodeId made = type(false);
  if (!at("[")) {
    expect("(");
    NodeIds arguments = items(")");
    // The checker refuses it, unless it is in a part of the file that is not needed.
    if (accept("{")) {
      for (int depth = 1; depth > 0; advance()) {
        if (peek().is(Kind::End)) reject_expecting("`}`");
        depth += at("{") ? 1 : at("}") ? -1 : 0;
      }
      return add(begin, syntax::Name{std::string(syntax::nameless_class)});
    }
    return add(begin, syntax::New{made, std::move(arguments)});
  }
  syntax::NewArray array{made};
  while (!peek(1).is("]") && accept("[")) {
    array.sizes.push_back(expression());
    expect("]");
  }
  edit<syntax::TypeName>(made)->dimensions = static_cast<int>(array.sizes.size()) + dimensions();
  if (array.sizes.empty() != at("{"))
    fail(begin,
         "A new array has a size, as in `new int[3]`, or else items, as in `new int[] {1}`.");
  if (array.sizes.empty()) array.items = initial_value();
  return add(begin, std::move(array));
}

/// `import a.b.C` is `from a.b import C`. A `package` line makes no node.
syntax::NodeId Parser::java_import() {
  const syntax::Token& word = advance();
  accept("static");
  syntax::Import made;
  std::string last = expect_name("a package");
  while (last != "*" && accept(".")) {
    made.from += (made.from.empty() ? "" : ".") + last;
    last = accept("*") ? "*" : expect_name("a package");
  }
  made.names = {{last}};
  return word.is("import") ? add(word.range.begin, std::move(made)) : no_node;
}

}  // namespace hitbox::script::braced
