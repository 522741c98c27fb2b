#include "diagram/listing/rows.hpp"

#include <algorithm>

#include "reading/view_context.hpp"

namespace hitbox::diagram {
namespace {

constexpr int columns_per_indent = 2;

void add_import_heading(CodeText& code, script::ModuleId module) {
  code.lines.push_back({module, {}});
  code.lines.push_back(
      {module, {.tokens = {{"Imported from another lesson:", views::TokenKind::Comment}}}});
}

/// Splits long comments and strings at their spaces, so that they can wrap.
void split_words(views::Line& line) {
  std::vector<views::Token> tokens;
  for (const views::Token& token : line.tokens) {
    std::string_view rest = token.text;
    const bool prose =
        token.kind == views::TokenKind::Comment || token.kind == views::TokenKind::String;
    for (std::size_t space = 0; prose && (space = rest.find(' ', 1)) != std::string_view::npos;) {
      tokens.push_back({std::string(rest.substr(0, space)), token.kind, token.node});
      tokens.push_back({" ", views::TokenKind::Space, token.node});
      rest.remove_prefix(space + 1);
    }
    tokens.push_back({std::string(rest), token.kind, token.node});
  }
  line.tokens = std::move(tokens);
}

/// The tokens from `row.begin` that fit, ending at a space where there is one.
void fill_row(CodeRow& row, const std::vector<views::Token>& tokens, int columns) {
  std::optional<CodeRow> at_space;
  row.end = row.begin;
  row.end_column = row.column;
  for (; row.end < tokens.size(); ++row.end) {
    if (tokens[row.end].kind == views::TokenKind::Space && row.end > row.begin) at_space = row;
    const int width = columns_of(tokens[row.end].text);
    if (row.end > row.begin && row.end_column + width > columns) {
      row = at_space.value_or(row);
      return;
    }
    row.end_column += width;
  }
}

}  // namespace

int columns_of(std::string_view text) {
  return static_cast<int>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

CodeText code_text(const judge::Run& run, views::Language language) {
  CodeText code;
  const script::Program& program = *run.program();
  const views::Context context = reading::view_context(run.setup(), program);
  int number = 0;
  for (script::ModuleId id = 0; id < program.modules().size(); ++id) {
    views::Listing listing = views::make_listing(
        program.module(id), language,
        id == script::main_module ? context : views::Context{.find_module = context.find_module});
    if (id == script::main_module && !listing.refusal.empty()) return {.refusal = listing.refusal};
    if (id != script::main_module && !listing.lines.empty()) add_import_heading(code, id);
    for (views::Line& line : listing.lines) {
      split_words(line);
      if (line.continued) code.lines.back().goes_on = true;
      code.lines.push_back({id, std::move(line), ++number});
    }
    code.notes.append_range(listing.notes);
  }
  return code;
}

const CodeText& CodeMemo::text_of(const judge::Run& run, views::Language language) {
  const lesson::Setup& setup = run.setup();
  if (!program_ || &program_->module() != &run.program()->module() ||
      parameters_ != &setup.parameters() || language_ != language) {
    text_ = code_text(run, language);
    program_ = *run.program();
    lesson_ = setup.lesson;
    parameters_ = &setup.parameters();
    language_ = language;
  }
  return text_;
}

std::vector<CodeRow> wrap_code(const std::vector<CodeLine>& lines, int columns, int value_columns) {
  std::vector<CodeRow> rows;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const views::Line& line = lines[index].line;
    const int indent = std::min(line.indent * columns_per_indent, columns / 2);
    const bool has_value = line.statement != views::no_node && line.statement != line.function;
    CodeRow row{.line = index, .column = indent};
    do {
      fill_row(row, line.tokens, columns - (has_value ? value_columns : 0));
      rows.push_back(row);
      row.begin = row.end;
      while (row.begin < line.tokens.size() &&
             line.tokens[row.begin].kind == views::TokenKind::Space)
        ++row.begin;
      row.column = indent + 2 * columns_per_indent;
    } while (row.begin < line.tokens.size());
  }
  return rows;
}

}  // namespace hitbox::diagram
