#include "tasks/handins/notebook_answer.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/error.hpp"
#include "base/items.hpp"
#include "script/syntax/parser.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/top_level.hpp"
#include "script/syntax/typography.hpp"

// A backward slice (Weiser, "Program Slicing", 1981) over whole top-level statements: start from
// the function, and take every statement that sets a name which one already taken uses. The scanner
// cuts the cells into statements, since most notebooks hold some that the parser would refuse.

namespace hitbox::tasks {
namespace {

namespace syntax = script::syntax;

using syntax::NameSet;

/// A statement at the top level of a cell, with its blocks.
struct CellStatement {
  CellLine start;
  std::string text;
  NameSet sets;
  NameSet replaces;  ///< Those of `sets` that are made anew, by `def` or `class`.
  NameSet uses;
  NameSet functions;  ///< Methods too.
  std::set<std::size_t> parameter_counts;
};

/// A line such as `%%bash` makes a cell something other than Python.
bool is_python_cell(std::string_view cell) {
  constexpr auto around_python =
      std::to_array<std::string_view>({"%%time", "%%capture", "%%writefile", "%%file", "%%prun"});
  cell.remove_prefix(std::min(cell.find_first_not_of(" \n"), cell.size()));
  return !cell.starts_with("%%") ||
         std::ranges::any_of(around_python, [&](auto magic) { return cell.starts_with(magic); });
}

/// Takes the first line off the text, with any more that brackets or strings join to it. A magic or
/// a shell command is given as `pass`.
std::string take_logical_line(std::string_view& text) {
  const std::size_t indent = std::min(text.find_first_not_of(" \t"), text.size());
  if (indent < text.size() && std::string_view("%!?").contains(text[indent])) {
    const std::string line = std::string(text.substr(0, indent)) + "pass\n";
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    return line;
  }
  std::string line;
  for (int brackets = 0; !text.empty();) {
    const syntax::Piece piece = syntax::first_piece(text);
    line += piece.text;
    text.remove_prefix(piece.text.size());
    if (piece.kind == syntax::PieceKind::LineEnd && brackets <= 0) return line;
    if (piece.kind != syntax::PieceKind::Symbol) continue;
    if (std::string_view("([{").contains(piece.text.front())) ++brackets;
    if (std::string_view(")]}").contains(piece.text.front())) --brackets;
  }
  return line.ends_with('\n') ? line : line + '\n';
}

/// Whether a line of code, with its indent, belongs to the statement above it.
bool carries_on(std::string_view line) {
  const syntax::Piece first = syntax::first_piece(line);
  return first.kind == syntax::PieceKind::Space ||
         is_one_of(first.text, {"elif", "else", "except", "finally"});
}

void add_statements(std::string_view cell, int number, std::vector<CellStatement>& statements) {
  std::optional<std::string> margin;  // Jupyter takes the first line's indent off every line.
  bool decorated = false;
  for (int line_number = 1; !cell.empty();) {
    std::string line = take_logical_line(cell);
    const std::size_t indent = line.find_first_not_of(" \t");
    const bool is_code = line[indent] != '\n' && line[indent] != '#';
    const bool is_first = is_code && !margin;
    if (is_first) margin = line.substr(0, indent);
    if (margin && line.starts_with(*margin)) line.erase(0, margin->size());
    if (is_first || (is_code && !decorated && !carries_on(line))) {
      statements.push_back({.start = {number, line_number}});
    }
    if (is_code) decorated = line.starts_with('@');
    if (margin) statements.back().text += line;
    line_number += static_cast<int>(std::ranges::count(line, '\n'));
  }
}

void find_names(const syntax::Module& module, CellStatement& statement) {
  syntax::TopLevelNames names = top_level_names(module, module.body);
  statement.sets.merge(names.sets);
  statement.uses = std::move(names.uses);
  for (const auto& [id, function] : module.all<syntax::Function>()) {
    if (function.name.starts_with("test") || function.name.starts_with("__")) continue;
    statement.parameter_counts.insert(function.parameters.size() - (module.takes_self(id) ? 1 : 0));
  }
}

/// Needs no parser, so that a definition with a mistake in it is still found, and blamed.
void find_definitions(CellStatement& statement) {
  std::string_view keyword;
  bool at_top = true;
  for (std::string_view rest = statement.text; !rest.empty();) {
    const syntax::Piece piece = syntax::first_piece(rest);
    rest.remove_prefix(piece.text.size());
    if (piece.kind == syntax::PieceKind::Space) continue;
    if (keyword == "def") statement.functions.emplace(piece.text);
    if ((keyword == "def" || keyword == "class") && at_top) {
      statement.replaces.emplace(piece.text);
      statement.sets.emplace(piece.text);
    }
    if (piece.text == ":") at_top = false;
    keyword = piece.text;
  }
}

std::vector<CellStatement> statements_of(const Notebook& notebook) {
  std::vector<CellStatement> statements;
  int number = 0;
  for (const std::string& cell : notebook.code_cells) {
    ++number;
    if (is_python_cell(cell))
      add_statements(syntax::with_plain_typography(cell), number, statements);
  }
  for (CellStatement& statement : statements) {
    find_definitions(statement);
    try {
      find_names(syntax::parse(statement.text, ""), statement);
    } catch (const Error&) {
      statement.uses.clear();  // If it is needed at all, marking reports its mistake.
    }
  }
  return statements;
}

/// The statements that make each name what it is at the notebook's end.
std::map<std::string, std::vector<std::size_t>, std::less<>> setters_in(
    const std::vector<CellStatement>& statements) {
  std::map<std::string, std::vector<std::size_t>, std::less<>> setters;
  for (std::size_t index = 0; index < statements.size(); ++index) {
    const CellStatement& statement = statements[index];
    for (const std::string& name : statement.replaces) setters.erase(name);
    for (const std::string& name : statement.sets) setters[name].push_back(index);
  }
  return setters;
}

}  // namespace

NotebookAnswer answer_in(const Notebook& notebook, std::string_view function,
                         std::size_t parameter_count) {
  const std::vector<CellStatement> statements = statements_of(notebook);
  auto setters = setters_in(statements);
  std::vector<std::size_t> wanted;
  std::vector<std::size_t> fitting;
  for (std::size_t index = 0; index < statements.size(); ++index) {
    if (statements[index].functions.contains(function)) wanted = {index};
    if (statements[index].parameter_counts.contains(parameter_count)) fitting.push_back(index);
  }
  if (wanted.empty()) wanted = fitting;
  const auto want_name = [&](const std::string& name) {
    wanted.append_range(std::exchange(setters[name], {}));
  };
  want_name("*");
  std::set<std::size_t> taken;
  while (!wanted.empty()) {
    const std::size_t index = wanted.back();
    wanted.pop_back();
    if (taken.insert(index).second) std::ranges::for_each(statements[index].uses, want_name);
  }

  NotebookAnswer answer;
  for (const std::size_t index : taken) {
    const CellStatement& statement = statements[index];
    answer.code += statement.text;
    const auto count = static_cast<int>(std::ranges::count(statement.text, '\n'));
    for (int line = 0; line < count; ++line) {
      answer.lines.push_back({statement.start.cell, statement.start.line + line});
    }
  }
  return answer;
}

}  // namespace hitbox::tasks
