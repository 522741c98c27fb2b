#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "script/syntax/lexer.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/tree.hpp"

namespace hitbox::script::syntax {

/// A recursive-descent parser with a function for each rule of the grammar. It is private to this
/// folder: see parser.hpp.
class Parser {
 public:
  Parser(std::string_view source, std::string file);

  Module whole_file() &&;
  Module lone_expression() &&;

 private:
  /// Counts one level of recursion for as long as it lives.
  class Descent {
   public:
    explicit Descent(Parser& parser);
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;
    ~Descent() { --parser_.recursion_; }

   private:
    Parser& parser_;
  };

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

  // Tokens, nodes and errors: parser.cpp
  const Token& peek(std::size_t ahead = 0) const;
  bool at(Token::Kind kind) const { return peek().kind == kind; }
  bool at(std::string_view spelling) const { return peek().is(spelling); }
  Position here() const { return peek().range.begin; }
  const Token& advance();
  bool accept(Token::Kind kind);
  bool accept(std::string_view spelling);
  void expect(std::string_view spelling);
  std::string expect_name(std::string_view of_what);
  /// Adds a node that ends with the last token taken.
  NodeId add(Position begin, Form form);
  NodeId add(Range range, Form form);
  Position begin_of(NodeId id) const { return module_[id].range.begin; }
  Module finish();
  [[noreturn]] void fail(Position position, std::string message) const;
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
  NodeId function();
  NodeId class_statement();
  NodeIds parameters(std::string_view closing);
  void check_target(NodeId target, bool may_unpack) const;

  // expressions.cpp
  bool at_expression() const;
  NodeId expression_list();
  NodeId target_list();
  NodeId item();
  NodeId expression();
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
  NodeIds items_after(NodeId first, std::string_view closing);
  NodeIds clauses(NodeId element);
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

  Module module_;
  Lexed lexed_;
  std::size_t next_ = 0;
  Position last_end_;
  std::vector<int> heights_;  ///< Of each node.
  int recursion_ = 0;
  Surroundings surroundings_;
};

}  // namespace hitbox::script::syntax
