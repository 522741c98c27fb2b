#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "script/syntax/tree_builder.hpp"

namespace hitbox::script::braced {

/// One parser for JavaScript and Java: recursive descent for statements, and for operators the way
/// of Pratt, "Top down operator precedence" (1973). It is private to this folder: see parser.hpp.
class Parser : syntax::TreeBuilder {
 public:
  Parser(std::string_view source, std::string file, syntax::Language language);

  syntax::Module whole_file() &&;

 private:
  using NodeId = syntax::NodeId;
  using NodeIds = syntax::NodeIds;
  using Position = syntax::Position;
  using Kind = syntax::Token::Kind;
  static constexpr NodeId no_node = syntax::no_node;

  /// What the current statement is inside.
  struct Surroundings {
    bool function = false;
    bool loop = false;
    bool breakable = false;
  };
  /// The nearest function that is not an arrow, which `this` and `super` belong to.
  struct Method {
    std::string owner;  ///< Its class, if it has one.
    bool is_static = false;
    bool uses_this = false;
  };
  struct Members {
    NodeIds fields;  ///< For its `Function::Kind::Fields`.
    NodeIds others;
  };

  // parser.cpp: tokens and errors.
  bool is_java() const { return module_.language == syntax::Language::Java; }
  std::string_view language_name() const { return is_java() ? "Java" : "JavaScript"; }
  /// Whether that token is this name, which is a keyword only in some places.
  bool at_word(std::string_view word, std::size_t ahead = 0) const;
  bool accept_word(std::string_view word);
  bool starts_line() const { return here().line > last_end_.line; }
  void expect(std::string_view spelling);
  std::string expect_name(std::string_view of_what);
  /// After a dot, where a keyword will do too.
  std::string expect_member();
  void end_statement();
  template <typename T>
  T* edit(NodeId id) {
    return id == no_node ? nullptr : std::get_if<T>(&module_.nodes[id].form);
  }
  /// Fails at the next token, with advice if there is any and otherwise with `message`.
  [[noreturn]] void reject(std::string message) const;
  [[noreturn]] void reject_expecting(std::string_view wanted) const;

  // statements.cpp
  void statement(NodeIds& body);
  NodeId keyword_statement();
  NodeIds braces();
  NodeIds body(Surroundings inside);
  NodeIds loop_body() { return body({surroundings_.function, true, true}); }
  NodeId condition();
  void simple_statements(NodeIds& body);
  NodeId as_statement(NodeId value);
  NodeId if_statement();
  NodeId for_statement();
  NodeId each_loop(Position begin, syntax::For loop);
  NodeId do_statement();
  NodeId switch_statement();
  NodeId switch_case();
  NodeId try_statement();
  NodeId handler();
  NodeId jump();

  // expressions.cpp
  NodeId expression();
  NodeId assignment(Position begin, NodeId target);
  NodeId operators(int least_precedence);
  NodeId combine(Position begin, NodeId left, int precedence);
  NodeId unary();
  NodeId increment(Position begin, NodeId target, const syntax::Token& sign, bool gives_old);
  NodeId postfix(Position begin, NodeId value, bool takes_calls = true);
  NodeId atom();
  NodeId keyword_atom();
  NodeId name(std::string_view of_what);
  NodeId this_at(syntax::Range range);
  NodeIds items(std::string_view closing);
  void check_target(NodeId target, bool may_unpack);

  // literals.cpp
  NodeId number();
  NodeId string();
  NodeId template_string();
  NodeId embedded_expression(std::string_view text, Position begin);
  std::string unescaped(std::string_view text, Position position) const;

  // functions.cpp
  bool at_arrow() const;
  NodeId arrow();
  NodeIds parameters();
  NodeId parameter();
  NodeId this_parameter(Position position);
  /// From its parameters on. A method always has `this`, unless it is one of Java's static ones.
  NodeId function_rest(Position begin, syntax::Function made, std::optional<Method> method = {});
  NodeId finish_class(Position begin, syntax::Class made, Members members);
  /// A field of the class that is being read, whose name has just been taken.
  NodeId field(const syntax::Token& word, NodeId hint, bool is_static);

  // javascript.cpp
  bool javascript_statement(NodeIds& body);
  bool at_method() const;
  syntax::Declares accept_declaring_word();
  NodeId binding_target();
  NodeId javascript_declaration(Position begin, syntax::Declares declares, NodeId first);
  NodeId javascript_function(bool needs_name);
  NodeId javascript_class();
  NodeId implied_constructor(syntax::Range range, const syntax::Class& owner);
  void javascript_member(const std::string& owner, Members& members);
  syntax::Function::Kind accept_accessor_word();
  NodeId object_literal();
  NodeId property();
  NodeId javascript_new(Position begin);
  NodeId javascript_import();
  void name_function(NodeId value, std::string_view name);

  // java.cpp
  bool java_statement(NodeIds& body);
  /// How many tokens from that one make a type; 0 if they do not.
  std::size_t type_size(std::size_t ahead) const;
  bool at_typed_name() const;
  bool at_cast() const;
  NodeId type(bool takes_dimensions = true);
  NodeId copy_of_type(NodeId id);
  int dimensions();
  std::vector<std::string> type_parameters();
  syntax::Modifiers modifiers();
  NodeId java_declaration(Position begin, syntax::Modifiers marks, bool is_field = false);
  NodeId initial_value();
  NodeId java_method(Position begin, syntax::Modifiers marks, const std::string& owner);
  NodeId java_class(Position begin, syntax::Modifiers marks);
  void enum_constants(const std::string& owner, Members& members);
  void java_member(const syntax::Class& owner, Members& members);
  NodeId java_new(Position begin);
  NodeId java_import();

  Surroundings surroundings_;
  Method method_;
  NodeIds alone_;                   ///< Each `>>>=` that is a statement.
  std::size_t closings_taken_ = 0;  ///< Of the `>`s in the next token, when they end types.
};

}  // namespace hitbox::script::braced
