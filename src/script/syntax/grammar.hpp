#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "script/syntax/lexer.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/tree_builder.hpp"

namespace hitbox::script::syntax {

/// A recursive-descent parser with a function for each rule of the grammar. It is private to this
/// folder: see parser.hpp.
class Parser : TreeBuilder {
 public:
  Parser(std::string_view source, std::string file);

  Module whole_file() &&;
  Module lone_expression() &&;

 private:
  /// What the current statement is inside.
  struct Surroundings {
    int blocks = 0;
    bool function = false;
    bool loop = false;
  };

  /// The part of a string literal that is still to be read, and what has been read of it.
  struct StringReader {
    std::string_view rest;
    Position position;
    StringOpening opening;
    NodeIds parts;
    std::string text;  ///< Since the last field.
    Position text_begin;

    void skip(std::size_t bytes);
  };

  // Errors: parser.cpp
  void expect(std::string_view spelling);
  std::string expect_name(std::string_view of_what);
  /// Fails at the next token, with advice if there is any and otherwise with `message`.
  [[noreturn]] void reject(std::string message) const;
  [[noreturn]] void reject_expecting(std::string_view wanted) const;

  // statements.cpp
  void statement(NodeIds& body);
  void simple_statements(NodeIds& body);
  NodeId simple_statement();
  NodeId assignment_or_expression();
  NodeId jump();
  NodeId import_statement();
  NodeId delete_statement();
  std::string dotted_name();
  NodeIds block(const Token& heading, Surroundings inside);
  NodeId branch();
  NodeId if_statement();
  NodeId loop();
  void check_target(NodeId target, bool may_unpack) const;

  // definitions.cpp
  NodeId definition();
  NodeId function(NodeIds decorators);
  NodeId class_statement(NodeIds decorators);
  NodeIds parameters(std::string_view closing);
  Parameter parameter(Parameter::Kind kind, bool has_hint);

  // handling.cpp
  NodeId raise_statement();
  NodeId try_statement();
  NodeId handler();
  NodeId with_statement();
  bool at_match() const;
  NodeId match_statement();
  NodeId case_clause();
  void check_pattern(NodeId pattern) const;

  // expressions.cpp
  bool at_expression() const;
  NodeId expression_list();
  NodeId target_list();
  NodeId item();
  NodeId expression();
  NodeId yield_expression();
  NodeId name(std::string_view of_what);
  NodeId logical(LogicalOperator op);
  NodeId negation();
  NodeId comparison();
  std::optional<CompareOperator> accept_comparison();
  NodeId arithmetic(int least_precedence = 0);
  NodeId factor();
  NodeId postfix();
  NodeId atom();
  NodeId in_round_brackets();
  NodeId in_square_brackets();
  NodeId in_braces();
  NodeId dict_after(Position begin, Dict dict);
  NodeIds items_after(NodeId first, std::string_view closing);
  NodeId comprehension(Position begin, Comprehension loops, std::string_view closing = {});
  NodeIds arguments();
  NodeId argument();
  NodeId index();
  void forbid_star(NodeId id) const;

  // strings.cpp
  NodeId strings();
  void string_content(StringReader& reader, bool in_spec);
  void end_text(StringReader& reader);
  void format_field(StringReader& reader);
  NodeId embedded_expression(std::string_view text, Position begin);

  Surroundings surroundings_;
};

}  // namespace hitbox::script::syntax
