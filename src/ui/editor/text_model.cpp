#include "ui/editor/text_model.hpp"

#include <optional>
#include <utility>

#include "base/utf8.hpp"
#include "script/syntax/characters.hpp"
#include "views/coloring.hpp"

namespace hitbox::ui {
namespace {

constexpr std::size_t python_indent = 4;

enum class CharacterClass { Space, LineEnd, Word, Symbol };

CharacterClass class_at(std::string_view text, std::size_t byte) {
  if (text[byte] == '\n') return CharacterClass::LineEnd;
  if (text[byte] == ' ' || text[byte] == '\t') return CharacterClass::Space;
  const bool in_word = script::syntax::is_name_character(first_character(text.substr(byte)).code);
  return in_word ? CharacterClass::Word : CharacterClass::Symbol;
}

std::size_t character_before(std::string_view text, std::size_t byte) {
  if (byte > 0) --byte;
  while (byte > 0 && is_continuation_byte(text[byte])) --byte;
  return byte;
}

std::size_t character_after(std::string_view text, std::size_t byte) {
  return byte < text.size() ? byte + first_character(text.substr(byte)).length : byte;
}

std::size_t run_begin(std::string_view text, std::size_t byte, CharacterClass kind) {
  while (byte > 0 && class_at(text, character_before(text, byte)) == kind) {
    byte = character_before(text, byte);
  }
  return byte;
}

std::size_t run_end(std::string_view text, std::size_t byte, CharacterClass kind) {
  while (byte < text.size() && class_at(text, byte) == kind) byte = character_after(text, byte);
  return byte;
}

std::size_t leading_spaces(std::string_view line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

std::string as_editable(std::string_view text) {
  std::string editable;
  std::size_t column = 0;
  bool in_indent = true;
  for (const char byte : script::syntax::with_plain_line_ends(text)) {
    in_indent = byte == '\n' || (in_indent && (byte == ' ' || byte == '\t'));
    const bool expands = in_indent && byte == '\t';
    const std::size_t count = expands ? python_indent - column % python_indent : 1;
    editable.append(count, expands ? ' ' : byte);
    column = byte == '\n' ? 0 : column + count;
  }
  return with_valid_bytes(std::move(editable));
}

/// How far in the next line starts, after this much code.
std::size_t next_indent(std::string_view code) {
  std::size_t statement_indent = 0;
  std::size_t line_indent = 0;
  std::string_view first;
  std::string_view last;
  int brackets = 0;
  for (const views::ColoredSpan& span : views::color_code(code, script::syntax::Language::Python)) {
    const std::string_view piece = code.substr(span.begin, span.end - span.begin);
    if (piece == "\n") {
      line_indent = leading_spaces(code.substr(span.end));
      if (brackets == 0) first = last = {};
    }
    if (span.begin == 0) line_indent = leading_spaces(code);
    if (span.kind == views::TokenKind::Space || span.kind == views::TokenKind::Comment) continue;
    if (first.empty()) {
      first = piece;
      statement_indent = line_indent;
    }
    last = piece;
    if (piece == "(" || piece == "[" || piece == "{") ++brackets;
    if (piece == ")" || piece == "]" || piece == "}") brackets = std::max(brackets - 1, 0);
  }
  if (first.empty()) return line_indent;
  if (brackets > 0) return std::max(line_indent, statement_indent + python_indent);
  if (last == ":") return statement_indent + python_indent;
  const bool leaves =
      first == "return" || first == "break" || first == "continue" || first == "pass";
  return statement_indent - (leaves ? std::min(statement_indent, python_indent) : 0);
}

/// The indent of the line that has the innermost open bracket, if any is open.
std::optional<std::size_t> indent_of_opening(std::string_view code,
                                             script::syntax::Language language) {
  std::vector<std::size_t> open;
  std::size_t indent = leading_spaces(code);
  for (const views::ColoredSpan& span : views::color_code(code, language)) {
    const std::string_view piece = code.substr(span.begin, span.end - span.begin);
    if (piece == "\n") indent = leading_spaces(code.substr(span.end));
    if (piece == "(" || piece == "[" || piece == "{") open.push_back(indent);
    if ((piece == ")" || piece == "]" || piece == "}") && !open.empty()) {
      indent = open.back();  // The `{` after a condition of several lines belongs to the first.
      open.pop_back();
    }
  }
  return open.empty() ? std::nullopt : std::optional(open.back());
}

}  // namespace

TextModel::TextModel(std::string_view text) : text_(as_editable(text)) {}

std::string TextModel::selected_text() const {
  return text_.substr(selection_.low(), selection_.high() - selection_.low());
}

void TextModel::select(Selection selection) {
  const auto settled = [this](std::size_t byte) {
    return byte >= text_.size() ? text_.size() : character_before(text_, byte + 1);
  };
  selection_ = {settled(selection.anchor), settled(selection.cursor)};
  typing_ = false;
}

std::size_t TextModel::line_begin(std::size_t byte) const {
  return byte == 0 ? 0 : text_.rfind('\n', byte - 1) + 1;
}

std::size_t TextModel::line_end(std::size_t byte) const {
  return std::min(text_.find('\n', byte), text_.size());
}

std::size_t TextModel::indent_end(std::size_t byte) const {
  return run_end(text_, line_begin(byte), CharacterClass::Space);
}

std::size_t TextModel::target_of(Motion motion) const {
  const std::size_t from = selection_.cursor;
  switch (motion) {
    case Motion::Left: return character_before(text_, from);
    case Motion::Right: return character_after(text_, from);
    case Motion::WordLeft: {
      const std::size_t byte = run_begin(text_, from, CharacterClass::Space);
      if (byte == line_begin(from)) return byte == from ? character_before(text_, from) : byte;
      return run_begin(text_, byte, class_at(text_, character_before(text_, byte)));
    }
    case Motion::WordRight: {
      const std::size_t byte = run_end(text_, from, CharacterClass::Space);
      if (byte == line_end(from)) return byte == from ? character_after(text_, from) : byte;
      return run_end(text_, byte, class_at(text_, byte));
    }
    case Motion::LineStart: return from == indent_end(from) ? line_begin(from) : indent_end(from);
    case Motion::LineEnd: return line_end(from);
    case Motion::TextStart: return 0;
    case Motion::TextEnd: break;
  }
  return text_.size();
}

void TextModel::move(Motion motion, bool extend) {
  std::size_t target = target_of(motion);
  if (!extend && !selection_.empty()) {
    if (motion == Motion::Left) target = selection_.low();
    if (motion == Motion::Right) target = selection_.high();
  }
  select({extend ? selection_.anchor : target, target});
}

Selection TextModel::word_at(std::size_t byte) const {
  const bool on_word = byte < text_.size() && class_at(text_, byte) == CharacterClass::Word;
  const bool after_word = run_begin(text_, byte, CharacterClass::Word) != byte;
  if (!on_word && !after_word)
    return {byte, std::min(character_after(text_, byte), line_end(byte))};
  return {run_begin(text_, byte, CharacterClass::Word), run_end(text_, byte, CharacterClass::Word)};
}

Selection TextModel::line_at(std::size_t byte) const {
  return {line_begin(byte), std::min(line_end(byte) + 1, text_.size())};
}

void TextModel::replace(Selection range, std::string inserted) {
  const std::size_t at = range.low();
  std::string removed = text_.substr(at, range.high() - at);
  text_.replace(at, removed.size(), inserted);
  const Selection before = selection_;
  select({at + inserted.size(), at + inserted.size()});
  if (removed == inserted) return;
  done_.push_back({at, std::move(removed), std::move(inserted), before, selection_});
  undone_.clear();
}

void TextModel::type(std::string_view characters) {
  if (characters.empty()) return;
  if (const std::size_t at = selection_.low();
      has_braces() && characters == "}" && at == indent_end(at)) {
    const auto outer = indent_of_opening(std::string_view(text_).substr(0, at), language_);
    if (outer) return replace({line_begin(at), selection_.high()}, std::string(*outer, ' ') + '}');
  }
  const bool joins = typing_ && (characters != " " || done_.back().inserted.ends_with(' '));
  const std::size_t edits = done_.size();
  replace(selection_, std::string(characters));
  typing_ = done_.size() > edits;
  if (!joins) return;
  done_.pop_back();
  done_.back().inserted += characters;
  done_.back().after = selection_;
}

void TextModel::paste(std::string_view text) {
  std::string pasted = as_editable(text);
  if (pasted.empty()) return;
  // Lines that bring their own indent replace the one that the editor offered.
  const std::size_t begin = selection_.low();
  const bool own_indent =
      pasted.starts_with(' ') && pasted.contains('\n') && begin <= indent_end(begin);
  replace({own_indent ? line_begin(begin) : begin, selection_.high()}, std::move(pasted));
}

void TextModel::erase(Motion motion) {
  if (!selection_.empty()) return replace(selection_, {});
  const std::size_t cursor = selection_.cursor;
  const std::size_t column = cursor - line_begin(cursor);
  const bool in_indent = motion == Motion::Left && column > 0 && cursor <= indent_end(cursor);
  replace({cursor, in_indent ? cursor - 1 - (column - 1) % indent_size() : target_of(motion)}, {});
}

void TextModel::new_line() {
  const std::size_t begin = selection_.low();
  const std::string_view before = std::string_view(text_).substr(0, begin);
  const auto outer = has_braces() ? indent_of_opening(before, language_) : std::nullopt;
  const std::string indent(!has_braces() ? next_indent(before)
                           : outer       ? *outer + indent_size()
                                         : 0,
                           ' ');
  // Between `{` and `}`, it opens a line for what goes inside.
  const bool closes =
      outer && text_[run_end(text_, selection_.high(), CharacterClass::Space)] == '}';
  const std::string closing = closes ? "\n" + std::string(*outer, ' ') : "";
  const bool in_indent = begin <= indent_end(begin);
  replace(
      {run_begin(text_, begin, CharacterClass::Space),
       in_indent ? selection_.high() : run_end(text_, selection_.high(), CharacterClass::Space)},
      "\n" + indent + closing);
  if (closes) select({selection_.cursor - closing.size(), selection_.cursor - closing.size()});
}

Selection TextModel::selected_lines() const {
  const bool ends_between_lines = !selection_.empty() && text_[selection_.high() - 1] == '\n';
  return {line_begin(selection_.low()), line_end(selection_.high() - (ends_between_lines ? 1 : 0))};
}

template <typename Change>
void TextModel::change_lines(const Change& change) {
  const Selection lines = selected_lines();
  const Selection before = selection_;
  std::string changed;
  for (std::size_t begin = lines.low(); begin <= lines.high(); begin = line_end(begin) + 1) {
    changed += change(std::string_view(text_).substr(begin, line_end(begin) - begin)) + '\n';
  }
  changed.pop_back();
  const std::size_t old_size = text_.size();
  const std::size_t edits = done_.size();
  replace(lines, std::move(changed));
  const std::size_t end = std::max(before.high() + text_.size(), lines.low() + old_size) - old_size;
  select({before.empty() ? end : lines.low(), end});
  if (done_.size() > edits) done_.back().after = selection_;
}

void TextModel::indent() {
  if (selection_.empty()) {
    std::size_t column = 0;
    for (std::size_t byte = line_begin(selection_.cursor); byte < selection_.cursor; ++column) {
      byte = character_after(text_, byte);
    }
    return replace(selection_, std::string(indent_size() - column % indent_size(), ' '));
  }
  change_lines([&](std::string_view line) {
    return std::string(line.empty() ? 0 : indent_size(), ' ').append(line);
  });
}

void TextModel::outdent() {
  change_lines([&](std::string_view line) {
    return std::string(line.substr(std::min(leading_spaces(line), indent_size())));
  });
}

void TextModel::toggle_comment() {
  const Selection lines = selected_lines();
  const std::string mark = has_braces() ? "//" : "#";
  bool all_comments = true;
  std::size_t column = text_.size();
  for (std::size_t begin = lines.low(); begin < lines.high(); begin = line_end(begin) + 1) {
    if (indent_end(begin) == line_end(begin)) continue;
    all_comments =
        all_comments && std::string_view(text_).substr(indent_end(begin)).starts_with(mark);
    column = std::min(column, indent_end(begin) - begin);
  }
  change_lines([&](std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t");
    std::string changed(line);
    if (first == std::string_view::npos) return changed;
    if (!all_comments) return changed.insert(column, mark + ' ');
    return changed.erase(first, mark.size() + (line.substr(first).starts_with(mark + ' ') ? 1 : 0));
  });
}

void TextModel::replace_all(std::string_view text) {
  const std::size_t cursor = selection_.cursor;
  replace({0, text_.size()}, as_editable(text));
  select({cursor, cursor});
}

void TextModel::undo() {
  if (done_.empty()) return;
  const Edit& edit = undone_.emplace_back(std::move(done_.back()));
  done_.pop_back();
  text_.replace(edit.at, edit.inserted.size(), edit.removed);
  select(edit.before);
}

void TextModel::redo() {
  if (undone_.empty()) return;
  const Edit& edit = done_.emplace_back(std::move(undone_.back()));
  undone_.pop_back();
  text_.replace(edit.at, edit.removed.size(), edit.inserted);
  select(edit.after);
}

}  // namespace hitbox::ui
