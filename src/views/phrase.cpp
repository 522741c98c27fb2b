#include "views/phrase.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "base/assert.hpp"
#include "base/items.hpp"
#include "script/syntax/scanner.hpp"

namespace hitbox::views {
namespace {

using script::syntax::PieceKind;

TokenKind kind_of_word(std::string_view text, std::string_view before, std::string_view after) {
  if (is_one_of(text, {"bool", "boolean", "double", "int", "std", "void"})) return TokenKind::Type;
  if (after.starts_with('(')) return TokenKind::Function;
  if (before.ends_with('.') || before.ends_with("->")) return TokenKind::Field;
  if (is_one_of(text, {"True", "False", "None", "true", "false", "nothing", "null", "nullptr",
                       "nullopt", "Infinity", "infinity", "empty", "list"}))
    return TokenKind::Constant;
  const bool capital = 'A' <= text.front() && text.front() <= 'Z';
  return capital || before.ends_with("::") ? TokenKind::Type : TokenKind::Keyword;
}

TokenKind kind_in_pattern(const script::syntax::Piece& piece, std::string_view before,
                          std::string_view after) {
  switch (piece.kind) {
    case PieceKind::Name:
    case PieceKind::Keyword: return kind_of_word(piece.text, before, after);
    case PieceKind::Number: return TokenKind::Number;
    case PieceKind::String: return TokenKind::String;
    case PieceKind::Space: return TokenKind::Space;
    default:
      return std::string_view("()[]{},;:.").contains(piece.text) ? TokenKind::Punctuation
                                                                 : TokenKind::Operator;
  }
}

Phrase break_before(NodeId node) { return {{{"\n", TokenKind::Space, node}}}; }

}  // namespace

Binding binding_of(script::syntax::BinaryOperator op) {
  return static_cast<Binding>(std::to_underlying(Binding::Comparison) + precedence(op));
}

Binding binding_of(script::syntax::LogicalOperator op) {
  return op == script::syntax::LogicalOperator::And ? Binding::And : Binding::Or;
}

Phrase& Phrase::operator+=(Phrase more) {
  std::ranges::move(more.tokens, std::back_inserter(tokens));
  return *this;
}

Phrase Phrase::of(NodeId node) && {
  for (Token& token : tokens) {
    if (token.node == no_node) token.node = node;
  }
  return std::move(*this);
}

Phrase Phrase::binds(Binding how) && {
  binding = how;
  return std::move(*this);
}

Phrase Phrase::within(Binding least) && {
  if (binding >= least) return std::move(*this);
  tokens.insert(tokens.begin(), {"(", TokenKind::Punctuation});
  tokens.push_back({")", TokenKind::Punctuation});
  return std::move(*this).binds(Binding::Tight);
}

bool Phrase::has_break() const { return std::ranges::contains(tokens, "\n", &Token::text); }

std::string Phrase::text() const {
  std::string line;
  for (const Token& token : tokens) {
    if (token.text != "\n") {
      line += token.text;
    } else if (!line.empty() && !std::string_view("([{").contains(line.back())) {
      line += ' ';
    }
  }
  return line;
}

Phrase word(TokenKind kind, std::string text) { return {{{std::move(text), kind}}}; }

Phrase fill(std::string_view pattern, const Phrases& parts) {
  Phrase filled;
  for (std::size_t at = 0; at < pattern.size();) {
    const std::string_view rest = pattern.substr(at);
    if (rest.front() == '$' || rest.front() == '@') {
      Phrase part = parts.at(rest[1] - '0');
      filled += std::move(part).within(rest.front() == '@' ? Binding::Tight : Binding::Loose);
      at += 2;
      continue;
    }
    const auto piece = script::syntax::first_piece(rest.substr(0, rest.find_first_of("$@")));
    const auto kind = kind_in_pattern(piece, pattern.substr(0, at), rest.substr(piece.text.size()));
    filled.tokens.push_back({std::string(piece.text), kind});
    at += piece.text.size();
  }
  return filled;
}

Phrase with_commas(Phrases parts) {
  Phrase all;
  for (Phrase& part : parts) {
    if (!all.empty()) all += fill(", ");
    all += std::move(part);
  }
  return all;
}

Phrase gap_between(const Module& module, NodeId previous, NodeId next) {
  const bool broken = module[next].range.begin.line > module[previous].range.end.line;
  return broken ? break_before(next) : word(TokenKind::Space, " ");
}

Phrase infix(const Module& module, Phrase left, std::string_view symbol, Phrase right,
             std::pair<NodeId, NodeId> operands) {
  left += gap_between(module, operands.first, operands.second);
  left += fill(symbol);
  left += word(TokenKind::Space, " ");
  left += std::move(right);
  return left;
}

Phrase item_list(const Module& module, NodeId holder, const script::syntax::NodeIds& ids,
                 Phrases items) {
  HITBOX_ASSERT(ids.size() == items.size());
  Phrase all;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (i > 0) {
      all += fill(",");
      all += gap_between(module, ids[i - 1], ids[i]);
    } else if (module[ids[i]].range.begin.line > module[holder].range.begin.line) {
      all += break_before(ids[i]);
    }
    all += std::move(items[i]);
  }
  return all;
}

std::string escaped(std::string_view text, char quote) {
  std::string spelt;
  for (const char byte : text) {
    if (byte == quote || byte == '\\') {
      spelt += {'\\', byte};
    } else if (byte == '\n' || byte == '\t') {
      spelt += byte == '\n' ? "\\n" : "\\t";
    } else if (static_cast<unsigned char>(byte) < ' ') {
      spelt += fmt::format("\\u{:04x}", static_cast<int>(byte));
    } else {
      spelt += byte;
    }
  }
  return spelt;
}

Phrase string_literal(std::string_view text) {
  return word(TokenKind::String, '"' + escaped(text, '"') + '"');
}

}  // namespace hitbox::views
