#include "tasks/handins/notebook.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/sizes.hpp"
#include "script/syntax/characters.hpp"

namespace hitbox::tasks {
namespace {

/// It is one string, or a list of lines.
std::string source_of_cell(const nlohmann::json& cell) {
  std::string text;
  for (const nlohmann::json& line : cell.at("source")) text += line.get_ref<const std::string&>();
  return script::syntax::with_plain_line_ends(text);
}

constexpr int depth_of_lines = 4;

/// The JSON with every list and object emptied that lies deeper than a cell's lines. Those hold the
/// outputs and pictures that make a notebook large, and the parser cannot pause in them.
Job<std::string> without_outputs(std::string_view json) {
  constexpr std::size_t piece = megabyte / 16;
  std::string kept;
  int depth = 0;
  bool in_text = false;
  bool is_escaped = false;
  for (std::size_t at = 0; at < json.size(); at += piece) {
    co_await Spend{3 * piece};
    for (const char letter : json.substr(at, piece)) {
      if (!in_text && (letter == ']' || letter == '}')) --depth;
      if (depth <= depth_of_lines) kept += letter;
      if (!in_text && (letter == '[' || letter == '{')) ++depth;
      if (letter == '"' && !is_escaped) in_text = !in_text;
      is_escaped = letter == '\\' && !is_escaped;
    }
  }
  co_return kept;
}

/// The rest is passed over as it is read, so it costs no memory.
bool leads_to_code(int depth, nlohmann::json::parse_event_t event, const nlohmann::json& value) {
  if (event != nlohmann::json::parse_event_t::key) return depth <= depth_of_lines;
  return value == "cells" || value == "cell_type" || value == "source";
}

}  // namespace

bool looks_like_notebook(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  return first != std::string_view::npos && text[first] == '{' && text.contains("\"nbformat\"");
}

Job<Notebook> read_notebook(std::string_view json, std::size_t code_limit) {
  const std::string outline = co_await without_outputs(json);
  Notebook notebook;
  try {
    const nlohmann::json whole = nlohmann::json::parse(outline, leads_to_code);
    for (const nlohmann::json& cell : whole.at("cells")) {
      if (cell.at("cell_type") == "code") notebook.code_cells.push_back(source_of_cell(cell));
    }
  } catch (const nlohmann::json::exception&) {
    throw Error(
        "this notebook is damaged, or is not a notebook; ask for it to be saved again from Jupyter "
        "or Colab, or for a .py file");
  }
  std::size_t size = 0;
  for (const std::string& cell : notebook.code_cells) size += cell.size();
  if (size == 0) throw Error("this notebook has no code; ask for the answer in a code cell");
  if (size > code_limit) {
    throw Error(
        fmt::format("this notebook has more than the limit of {} MB of code; ask for the "
                    "answer alone",
                    code_limit / megabyte));
  }
  co_return notebook;
}

}  // namespace hitbox::tasks
