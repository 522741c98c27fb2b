#include "diagram/listing/rows.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"
#include "base/indices.hpp"
#include "reading/view_context.hpp"

namespace hitbox::diagram {
namespace {

constexpr int columns_per_indent = 2;

void add_import_heading(CodeText& code, script::ModuleId module) {
  code.lines.push_back({module, {}});
  code.lines.push_back(
      {module, {.tokens = {{"Imported from another lesson:", views::TokenKind::Comment}}}});
}

bool is_question_helper(const reading::Givens& given, const script::syntax::Module& module,
                        script::syntax::NodeId id) {
  namespace syntax = script::syntax;
  const auto* function = module.get_if<syntax::Function>(id);
  if (function == nullptr || syntax::snake_case(function->name) == given.setup().function())
    return false;
  if (function->result_hint != syntax::no_node)
    return module.name_at(function->result_hint) == "bool";
  int answers = 0;
  int others = 0;
  walk(module, id, [&](syntax::NodeId node) {
    if (const auto* giving = module.get_if<syntax::Return>(node))
      ++(module.is<syntax::Compare, syntax::Logical, syntax::BoolLiteral>(giving->value) ? answers
                                                                                         : others);
  });
  return answers > 0 && others == 0;
}

int values_beside(const script::syntax::Module& module, const views::Line& line) {
  if (line.statement == views::no_node || line.statement == line.function) return 0;
  const auto* assign = module.get_if<script::syntax::Assign>(line.statement);
  return assign != nullptr && module.written_items(assign->targets.front()) != nullptr ? 2 : 1;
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

/// Of the functions that can be stepped into.
void add_library_lines(CodeText& code, const script::syntax::Module& module, script::ModuleId id,
                       views::Language language) {
  const auto makes_steps = [&](script::syntax::NodeId node) {
    const auto* function = module.get_if<script::syntax::Function>(node);
    return function != nullptr && !function->body.empty() &&
           module.is_docstring(function->body.front());
  };
  if (std::ranges::none_of(indices(module.nodes.size()), makes_steps)) return;
  const bool is_braced = language != views::Language::Pseudocode;
  for (views::Line& line :
       views::make_listing(module, is_braced ? views::Language::Python : language).lines) {
    if (!makes_steps(line.function) || module.is_docstring(line.statement)) continue;
    if (line.continued) code.library.back().goes_on = true;
    const int values = values_beside(module, line);
    code.library.push_back({.module = id, .line = std::move(line), .values = values});
  }
}

/// First fit, as a typewriter breaks lines: the row takes pieces until one overflows, and then goes
/// back to the last good place to break, if it has passed one. It takes at least one piece.
CodeRow filled_row(std::span<const CodePiece> pieces, std::size_t begin, int column, int columns) {
  CodeRow row{.begin = begin, .end = begin, .column = column, .end_column = column};
  std::optional<CodeRow> at_break;
  for (; row.end < pieces.size(); ++row.end) {
    const CodePiece& piece = pieces[row.end];
    if (row.end > begin && piece.breaks) at_break = row;
    if (row.end > begin && row.end_column + piece.columns > columns) return at_break.value_or(row);
    row.end_column += piece.columns;
  }
  return row;
}

}  // namespace

CodeText code_text(const reading::Givens& given, views::Language language) {
  HITBOX_ASSERT(given.program() != nullptr);
  CodeText code;
  const script::Program& program = *given.program();
  const views::Context context = reading::view_context(given.setup(), program);
  int number = 0;
  for (script::ModuleId id = 0; id < program.modules().size(); ++id) {
    if (program.module(id).is_library) {
      add_library_lines(code, program.module(id), id, language);
      continue;
    }
    views::Listing listing = views::make_listing(
        program.module(id), language,
        id == script::main_module ? context : views::Context{.find_module = context.find_module});
    if (id == script::main_module && !listing.refusal.empty()) return {.refusal = listing.refusal};
    if (id != script::main_module && !listing.lines.empty()) add_import_heading(code, id);
    script::syntax::NodeId function = views::no_node;
    bool is_question = false;
    for (views::Line& line : listing.lines) {
      split_words(line);
      if (line.continued) code.lines.back().goes_on = true;
      const script::syntax::Module& module = program.module(id);
      if (std::exchange(function, line.function) != line.function)
        is_question = is_question_helper(given, module, function);
      const int values = values_beside(module, line);
      number = module.has_braces()     ? line.source_line
               : given.is_whole_game() ? (line.continued ? 0 : line.source_line)
                                       : number + 1;
      code.lines.push_back({id, std::move(line), number, false, is_question, values});
    }
    code.notes.append_range(listing.notes);
  }
  return code;
}

std::vector<CodeLine> lines_with_library(const CodeText& code, const reading::Snapshot& now) {
  std::vector<CodeLine> lines = code.lines;
  const script::Trace& trace = *now.trace();
  const script::Site call = reading::own_site(trace, now.scope()->step());
  const script::syntax::NodeId statement = trace.program().module(call.module)[call.node].statement;
  const auto caller = std::ranges::find_last_if(lines, [&](const CodeLine& line) {
    return line.module == call.module && line.line.statement == statement;
  });
  if (caller.empty()) return lines;
  const script::Site function =
      trace.program().function(trace.frame(now.step()->frame).function).site;
  const int indent = caller.front().line.indent + 1;
  std::vector<CodeLine> opened{
      {function.module,
       {indent,
        {{trace.program().module(function.module).has_braces() ? "Inside the library:"
                                                               : "Inside pygame:",
          views::TokenKind::Comment}}}}};
  std::optional<int> own_indent;
  for (const CodeLine& line : code.library) {
    if (line.function() != function) continue;
    own_indent = own_indent.value_or(line.line.indent);
    opened.emplace_back(line).line.indent += indent - *own_indent;
  }
  for (CodeLine& line : opened) line.is_library = true;
  lines.insert_range(caller.begin() + 1, opened);
  return lines;
}

const CodeText& CodeMemo::text_of(const reading::Givens& given, views::Language language) {
  const lesson::Setup& setup = given.setup();
  if (!program_ || &program_->module() != &given.program()->module() ||
      parameters_ != &setup.parameters() || language_ != language) {
    text_ = code_text(given, language);
    program_ = *given.program();
    lesson_ = setup.lesson;
    parameters_ = &setup.parameters();
    language_ = language;
  }
  return text_;
}

std::vector<CodeRow> wrap_pieces(std::span<const CodePiece> pieces, int indent, int hang,
                                 int columns) {
  std::vector<CodeRow> rows{filled_row(pieces, 0, indent, columns)};
  for (std::size_t next = rows.back().end; next < pieces.size();)
    next = pieces[next].blank ? next + 1
                              : rows.emplace_back(filled_row(pieces, next, hang, columns)).end;
  return rows;
}

std::vector<CodeRow> wrap_code(const std::vector<CodeLine>& lines, int columns, int value_columns) {
  std::vector<CodeRow> rows;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const views::Line& line = lines[index].line;
    const int indent = std::min(line.indent * columns_per_indent, columns / 2);
    std::vector<CodePiece> pieces;
    for (const views::Token& token : line.tokens) {
      const bool space = token.kind == views::TokenKind::Space;
      pieces.push_back({columns_of(token.text), space, space});
    }
    const int room = columns - lines[index].values * value_columns;
    for (const CodeRow& row : wrap_pieces(pieces, indent, indent + 2 * columns_per_indent, room))
      rows.emplace_back(row).line = index;
  }
  return rows;
}

}  // namespace hitbox::diagram
