#include "script/braced/pieces.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "script/syntax/characters.hpp"

namespace hitbox::script::braced {
namespace {

using syntax::Language;
using syntax::Piece;
using syntax::PieceKind;

/// Longer ones first.
constexpr auto long_symbols = std::to_array<std::string_view>(
    {">>>=", "===", "!==", ">>>", "<<=", ">>=", "**=", "...", "&&=", "||=", "?\?=", "==",
     "!=",   "<=",  ">=",  "&&",  "||",  "++",  "--",  "+=",  "-=",  "*=",  "/=",   "%=",
     "&=",   "|=",  "^=",  "<<",  ">>",  "**",  "=>",  "->",  "::",  "??",  "?."});

// What a word processor or a web page puts in place of what was typed.
constexpr std::u32string_view blanks = U" \t\f\v\u00A0\u2002\u2003\u2009\u200B\u202F\u3000\uFEFF";
constexpr std::u32string_view dashes = U"‐‑‒–—−";

std::u32string_view closing_quotes(char32_t opening) {
  if (opening == '"') return U"\"";
  if (opening == '\'') return U"'";
  for (const std::u32string_view curly : {U"\"“”„", U"'‘’"}) {
    if (curly.contains(opening)) return curly;
  }
  return {};
}

std::size_t size_while(std::string_view text, const auto& holds) {
  std::size_t size = 0;
  while (size < text.size() && holds(first_character(text.substr(size)).code))
    size += first_character(text.substr(size)).length;
  return size;
}

bool is_in_word(char32_t code) { return code == '$' || syntax::is_name_character(code); }

Piece quoted_piece(std::string_view text, std::u32string_view closers) {
  std::size_t at = first_character(text).length;
  while (at < text.size() && text[at] != '\n') {
    const auto next = first_character(text.substr(at));
    at += next.length + (next.code == '\\' ? 1 : 0);
    if (closers.contains(next.code)) return {PieceKind::String, text.substr(0, at)};
  }
  return {PieceKind::OpenString, text.substr(0, at)};
}

Piece template_piece(std::string_view text, int depth) {
  for (std::size_t at = 1; at < text.size() && depth < syntax::nesting_limit; ++at) {
    if (text[at] == '`') return {PieceKind::String, text.substr(0, at + 1)};
    if (text.substr(at).starts_with("${")) {
      at += 2 + template_field_size(text.substr(at + 2), depth + 1);
    } else if (text[at] == '\\') {
      ++at;
    }
  }
  return {PieceKind::OpenString, text};
}

std::size_t number_size(std::string_view text) {
  const bool is_hex = text.starts_with("0x") || text.starts_with("0X");
  bool may_have_point = !is_hex;
  std::size_t at = 0;
  for (; at < text.size(); ++at) {
    const bool is_sign = (text[at] == '-' || text[at] == '+') && !is_hex &&
                         (text[at - 1] == 'e' || text[at - 1] == 'E');
    if (text[at] == '.' && may_have_point) {
      may_have_point = false;
    } else if (!is_sign && (text[at] < 0 || !is_in_word(static_cast<unsigned char>(text[at])))) {
      break;
    }
  }
  return at;
}

std::size_t symbol_size(std::string_view text) {
  if (text.starts_with("?.") && text.size() > 2 && syntax::is_digit(text[2])) return 1;
  for (const std::string_view symbol : long_symbols) {
    if (text.starts_with(symbol)) return symbol.size();
  }
  return std::string_view("()[]{}<>+-*/%&|^~!=?:;,.@").contains(text.front()) ? 1 : 0;
}

std::string fault_of(const Piece& piece) {
  if (piece.kind == PieceKind::Comment) return "This comment is never closed. End it with `*/`.";
  if (piece.kind == PieceKind::OpenString) {
    return piece.text.starts_with('`')
               ? "This template string is never closed. End it with a backtick."
               : "This text has no closing quote on its line. Add one where it should end.";
  }
  if (piece.text == "#") return "A comment starts with `//` here, not with `#`.";
  const char32_t code = first_character(piece.text).code;
  if (code < ' ') return "This file is not plain text. Save it again with the encoding UTF-8.";
  return fmt::format("`{}` has no meaning here. Remove it, or put it in quotes.", piece.text);
}

syntax::Comment comment_of(std::string_view text, syntax::Position position, bool own_line) {
  const bool is_sentence = text.starts_with("//:");
  if (text.starts_with("/*")) text.remove_suffix(2);
  return {std::string(trimmed(text.substr(is_sentence ? 3 : 2))), position, own_line, is_sentence};
}

/// Marks each opening bracket that has no closing one of its kind.
void mark_unclosed(std::vector<syntax::Token>& tokens) {
  for (const std::string_view pair : {"()", "[]", "{}"}) {
    std::vector<syntax::Token*> open;
    for (syntax::Token& token : tokens) {
      if (token.is(pair.substr(0, 1))) open.push_back(&token);
      if (token.is(pair.substr(1)) && !open.empty()) open.pop_back();
    }
    if (!open.empty() && pair != "{}") open.back()->unclosed = true;
  }
}

}  // namespace

std::string_view reserved_words(Language language) {
  if (language == Language::JavaScript) {
    return "break case catch class const continue debugger default delete do else export extends "
           "false finally for function if import in instanceof let new null return super switch "
           "this throw true try typeof var void while with";
  }
  return "abstract assert boolean break byte case catch char class const continue default do "
         "double else enum extends false final finally float for goto if implements import "
         "instanceof int interface long native new null package private protected public return "
         "short static super switch synchronized this throw throws transient true try void "
         "volatile while";
}

std::size_t template_field_size(std::string_view text, int depth) {
  std::size_t at = 0;
  for (int braces = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const Piece piece =
        rest.front() == '`' ? template_piece(rest, depth) : first_piece(rest, Language::JavaScript);
    if (piece.text == "{") ++braces;
    if (piece.text == "}" && braces-- == 0) break;
    at += piece.text.size();
  }
  return at;
}

Piece first_piece(std::string_view text, Language language) {
  const auto piece = [&](PieceKind kind, std::size_t size) {
    return Piece{kind, text.substr(0, size)};
  };
  const auto [code, size] = first_character(text);
  if (code == '\n') return piece(PieceKind::LineEnd, 1);
  if (blanks.contains(code))
    return piece(PieceKind::Space, size_while(text, [](char32_t c) { return blanks.contains(c); }));
  if (text.starts_with("//")) return piece(PieceKind::Comment, text.find('\n'));
  if (text.starts_with("/*"))
    return piece(PieceKind::Comment, std::min(text.find("*/", 2), text.size()) + 2);
  if (syntax::is_digit(code) || (code == '.' && text.size() > 1 && syntax::is_digit(text[1])))
    return piece(PieceKind::Number, number_size(text));
  if (code == '`' && language == Language::JavaScript) return template_piece(text, 0);
  if (const auto closers = closing_quotes(code); !closers.empty())
    return quoted_piece(text, closers);
  // JavaScript's private fields, and Processing's colours.
  const std::size_t mark = code == '#' ? 1 : 0;
  if (const std::size_t word = size_while(text.substr(mark), is_in_word); word > 0) {
    if (mark == 1 && language == Language::Java) return piece(PieceKind::Number, word + 1);
    const bool is_reserved = has_word(reserved_words(language), text.substr(0, mark + word));
    return piece(is_reserved ? PieceKind::Keyword : PieceKind::Name, mark + word);
  }
  if (const std::size_t symbol = symbol_size(text); symbol > 0)
    return piece(PieceKind::Symbol, symbol);
  return piece(dashes.contains(code) ? PieceKind::Symbol : PieceKind::Unknown, size);
}

syntax::Lexed lex(std::string_view text, syntax::Position begin, Language language) {
  syntax::Lexed lexed;
  while (!text.empty()) {
    Piece piece = first_piece(text, language);
    const syntax::Range range{begin, syntax::position_after(begin, piece.text)};
    text.remove_prefix(piece.text.size());
    const bool is_open_comment =
        piece.text.starts_with("/*") && !piece.text.substr(2).ends_with("*/");
    if (is_open_comment || piece.kind == PieceKind::OpenString ||
        piece.kind == PieceKind::Unknown) {
      lexed.fault = fault_of(piece);
      lexed.tokens.push_back({PieceKind::Fault, {}, {begin, begin}});
      return lexed;
    }
    if (piece.kind == PieceKind::Comment) {
      const bool own_line = lexed.tokens.empty() || lexed.tokens.back().range.end.line < begin.line;
      lexed.comments.push_back(comment_of(piece.text, begin, own_line));
    } else if (piece.kind != PieceKind::Space && piece.kind != PieceKind::LineEnd) {
      if (piece.kind == PieceKind::Symbol && dashes.contains(first_character(piece.text).code))
        piece.text = "-";
      lexed.tokens.push_back({piece.kind, piece.text, range});
    }
    begin = range.end;
  }
  mark_unclosed(lexed.tokens);
  lexed.tokens.push_back({PieceKind::End, {}, {begin, begin}});
  return lexed;
}

}  // namespace hitbox::script::braced
