#include <algorithm>
#include <utility>

#include "script/braced/grammar.hpp"

// Functions, methods and fields, as far as the two languages write them alike.

namespace hitbox::script::braced {

bool Parser::at_arrow() const {
  constexpr std::size_t longest_parameters = 200;
  const std::string_view sign = is_java() ? "->" : "=>";
  if (!at("(")) return at(Kind::Name) && peek(1).is(sign);
  for (std::size_t ahead = 1, depth = 1; ahead < longest_parameters; ++ahead) {
    if (peek(ahead).is("(")) ++depth;
    if (peek(ahead).is(")") && --depth == 0) return peek(ahead + 1).is(sign);
  }
  return false;
}

syntax::NodeId Parser::arrow() {
  const Position begin = here();
  NodeIds given = at("(") ? parameters() : NodeIds{parameter()};
  advance();
  if (!at("{")) return add(begin, syntax::Lambda{std::move(given), expression()});
  const NodeId function = add(begin, syntax::Function{.parameters = std::move(given),
                                                      .body = body({.function = true}),
                                                      .kind = syntax::Function::Kind::Arrow});
  return add(begin, syntax::FunctionValue{function});
}

syntax::NodeIds Parser::parameters() {
  if (!accept("(")) reject("A function's name is one word, with round brackets after it.");
  NodeIds made;
  const auto read = [&](NodeId id) -> auto& { return module_.get<syntax::Parameter>(id); };
  for (bool more = true; more && !at(")"); more = accept(",")) {
    const NodeId next = parameter();
    for (const NodeId earlier : made) {
      if (read(earlier).name == read(next).name)
        fail(begin_of(next), "Two parameters are named `{}`. Rename one.", read(next).name);
      if (read(earlier).kind == syntax::Parameter::Kind::Rest)
        fail(begin_of(earlier), "A parameter with `...` must come last.");
    }
    made.push_back(next);
  }
  if (at(".")) fail(here(), "A parameter is one plain name, with no dot.");
  if (at(":")) fail(here(), "A parameter has no `:` and type after it here. Remove them.");
  expect(")");
  return made;
}

syntax::NodeId Parser::parameter() {
  const Position begin = here();
  syntax::Parameter made;
  if (is_java()) modifiers();
  if (is_java() && (at_typed_name() || peek(type_size(0)).is("..."))) made.hint = type();
  if (accept("...")) made.kind = syntax::Parameter::Kind::Rest;
  if (!is_java() && at("[", "{")) {
    made.target = binding_target();
    made.name = module_.text(made.target);
  } else {
    made.name = expect_name("a parameter");
  }
  if (auto* hint = edit<syntax::TypeName>(made.hint))
    hint->dimensions += dimensions() + (made.kind == syntax::Parameter::Kind::Rest ? 1 : 0);
  if (!is_java() && accept("=")) made.default_value = expression();
  return add(begin, std::move(made));
}

syntax::NodeId Parser::this_parameter(Position position) {
  return add({position, position}, syntax::Parameter{"this"});
}

syntax::NodeId Parser::function_rest(Position begin, syntax::Function made,
                                     std::optional<Method> method) {
  const Restoring outer(method_, method.value_or(Method{}));
  const Position opening = here();
  made.parameters = parameters();
  if (is_java()) {
    for (const NodeId id : made.parameters) {
      if (module_.get<syntax::Parameter>(id).hint == no_node)
        fail(begin_of(id), "A parameter needs its type before it in Java, as in `double x`.");
    }
    for (bool more = accept("throws"); more; more = accept(",")) type();
  }
  if (is_java() && !peek(1).is("{") && accept(";")) {
    made.modifiers.is_abstract = true;
  } else {
    if (at(";")) fail(here(), "Remove this `;`, so that the body follows the brackets.");
    if (!at("{")) reject_expecting("`{`");
    made.body = body({.function = true});
  }
  if (is_java() ? method && !method->is_static : method || method_.uses_this)
    made.parameters.insert(made.parameters.begin(), this_parameter(opening));
  return add(begin, std::move(made));
}

syntax::NodeId Parser::field(const syntax::Token& word, NodeId hint, bool is_static) {
  std::string spelt(word.text);
  const NodeId target = is_static ? add(word.range, syntax::Name{spelt})
                                  : add(word.range, syntax::Attribute{this_at(word.range), spelt});
  const NodeId value = accept("=") ? initial_value() : no_node;
  name_function(value, spelt);
  return add(word.range.begin, syntax::Assign{{target}, hint, value});
}

syntax::NodeId Parser::finish_class(Position begin, syntax::Class made, Members members) {
  made.body = std::move(members.others);
  if (!members.fields.empty()) {
    const syntax::Range range{begin_of(members.fields.front()),
                              module_[members.fields.back()].range.end};
    made.body.insert(made.body.begin(),
                     add(range, syntax::Function{.name = "<fields>",
                                                 .parameters = {this_parameter(range.begin)},
                                                 .body = std::move(members.fields),
                                                 .kind = syntax::Function::Kind::Fields}));
  }
  return add(begin, std::move(made));
}

}  // namespace hitbox::script::braced
