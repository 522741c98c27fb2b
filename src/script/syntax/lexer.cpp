#include "script/syntax/lexer.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "script/syntax/advice.hpp"
#include "script/syntax/scanner.hpp"

namespace hitbox::script::syntax {
namespace {

/// As in CPython, an indent is measured two ways, and tabs and spaces may mix only where both
/// agree.
struct IndentWidth {
  int wide_tabs = 0;
  int narrow_tabs = 0;
};

IndentWidth measure_indent(std::string_view spaces) {
  constexpr int tab_stop = 8;
  IndentWidth width;
  for (const char space : spaces) {
    width.wide_tabs += space == '\t' ? tab_stop - width.wide_tabs % tab_stop : 1;
    ++width.narrow_tabs;
    if (space == '\f') width = {};
  }
  return width;
}

Comment read_comment(std::string_view text, Position position, bool own_line) {
  const bool sentence = text.starts_with("#:");
  return {std::string(trimmed(text.substr(sentence ? 2 : 1))), position, own_line, sentence};
}

class Lexer {
 public:
  Lexer(std::string_view text, Position begin, bool has_lines)
      : rest_(text), position_(begin), has_lines_(has_lines) {}

  Lexed run() && {
    while (!rest_.empty() && lexed_.fault.empty()) {
      const Piece piece = first_piece(rest_);
      take(piece);
      rest_.remove_prefix(piece.text.size());
      position_ = position_after(position_, piece.text);
    }
    if (lexed_.fault.empty()) finish();
    return std::move(lexed_);
  }

 private:
  void take(const Piece& piece) {
    switch (piece.kind) {
      case PieceKind::OpenString: return give_up(advice_on_open_string(piece.text));
      case PieceKind::Unknown: return give_up(advice_on_character(rest_));
      case PieceKind::LineEnd: return end_line();
      case PieceKind::Continuation: return;
      case PieceKind::Space:
        if (position_.column == 1) indent_ = measure_indent(piece.text);
        return;
      case PieceKind::Comment:
        lexed_.comments.push_back(
            read_comment(piece.text, position_, last_code_end_.line != position_.line));
        return;
      default: return add_code(piece.kind, piece.text);
    }
  }

  void add(Token::Kind kind, std::string_view text = {}) {
    if (!lexed_.fault.empty()) return;
    lexed_.tokens.push_back({kind, text, {position_, position_after(position_, text)}});
  }

  void give_up(std::string message) {
    add(Token::Kind::Fault);
    if (lexed_.fault.empty()) lexed_.fault = std::move(message);
  }

  void add_code(Token::Kind kind, std::string_view text) {
    if (has_lines_ && !in_line_) start_line(text == "def");
    if (kind == Token::Kind::Symbol) match_bracket(text.front());
    add(kind, text);
    last_code_end_ = lexed_.tokens.back().range.end;
  }

  void match_bracket(char symbol) {
    if (closing_bracket(symbol) != 0) {
      if (brackets_.size() >= nesting_limit) {
        return give_up(fmt::format(
            "Brackets nest more than {} deep here. Give some of the parts names of their own.",
            nesting_limit));
      }
      brackets_.push_back(lexed_.tokens.size());
    } else if (std::string_view(")]}").contains(symbol)) {
      const Token* opening = brackets_.empty() ? nullptr : &lexed_.tokens[brackets_.back()];
      if (opening == nullptr || closing_bracket(opening->text.front()) != symbol) {
        return give_up(advice_on_closing_bracket(symbol, opening));
      }
      brackets_.pop_back();
    }
  }

  void start_line(bool is_def) {
    in_line_ = true;
    if (levels_.empty()) levels_.push_back(indent_);
    const bool dedented = indent_.wide_tabs < levels_.back().wide_tabs;
    while (levels_.size() > 1 && indent_.wide_tabs < levels_.back().wide_tabs) {
      levels_.pop_back();
      add(Token::Kind::Dedent);
    }
    if (levels_.size() == 1 && moves_top_level(is_def, dedented)) levels_.back() = indent_;
    const auto order = indent_.wide_tabs <=> levels_.back().wide_tabs;
    if (order != (indent_.narrow_tabs <=> levels_.back().narrow_tabs)) {
      give_up(
          "This line's indent mixes tabs and spaces differently from the lines above. Indent them "
          "all with spaces.");
    } else if (order != 0 && (dedented || order < 0)) {
      give_up(
          "This line's indent matches no line above it. Line it up with the other lines of its "
          "block.");
    } else if (order > 0) {
      levels_.push_back(indent_);
      add(Token::Kind::Indent);
    }
    if (levels_.size() == 1) in_top_level_def_ = is_def;
  }

  /// Pasted functions keep the indent that they had, except often on the very first line.
  bool moves_top_level(bool is_def, bool dedented) const {
    if (indent_.wide_tabs == 0) return true;
    if (!is_def) return false;
    if (dedented) return in_top_level_def_ || indent_.wide_tabs < levels_.back().wide_tabs;
    return !block_expected_;
  }

  void end_line() {
    indent_ = {};
    if (!in_line_ || !brackets_.empty()) return;
    in_line_ = false;
    block_expected_ = lexed_.tokens.back().is(":");
    lexed_.tokens.push_back({Token::Kind::LineEnd, {}, {last_code_end_, last_code_end_}});
  }

  void finish() {
    for (const std::size_t opening : brackets_) lexed_.tokens[opening].unclosed = true;
    end_line();
    for (std::size_t level = 1; level < levels_.size(); ++level) add(Token::Kind::Dedent);
    add(Token::Kind::End);
  }

  std::string_view rest_;
  Position position_;
  bool has_lines_;
  Lexed lexed_;
  Position last_code_end_;
  std::vector<std::size_t> brackets_;  ///< The tokens of those still open.
  std::vector<IndentWidth> levels_;
  IndentWidth indent_;    ///< Of the current line.
  bool in_line_ = false;  ///< Whether a logical line has begun.
  bool block_expected_ = false;
  bool in_top_level_def_ = false;
};

}  // namespace

Lexed lex_file(std::string_view source) { return Lexer(source, {1, 1, 0}, true).run(); }

Lexed lex_expression(std::string_view text, Position begin) {
  return Lexer(text, begin, false).run();
}

Position position_after(Position from, std::string_view text) {
  from.byte += static_cast<std::uint32_t>(text.size());
  for (const char byte : text) {
    if (byte == '\n') {
      ++from.line;
      from.column = 1;
    } else if (!is_continuation_byte(byte)) {
      ++from.column;
    }
  }
  return from;
}

}  // namespace hitbox::script::syntax
