#include <algorithm>

#include "base/say.hpp"
#include "diagram/listing/progress.hpp"
#include "diagram/listing/values.hpp"
#include "ui/access/pictures.hpp"

namespace hitbox::ui {
namespace {

constexpr std::size_t most_lines_told = 200;

bool is_line_of_step(const reading::Snapshot& now, const diagram::CodeLine& line) {
  const script::Step* step = now.step();
  return step != nullptr && step->module == line.module && !line.line.continued &&
         line.line.statement == now.program()->module(line.module)[step->node].statement;
}

Node line_node(const reading::Snapshot& now, const diagram::CodeProgress& progress,
               const diagram::CodeLine& line, views::Language language) {
  using enum Node::Kind;
  Node item{.kind = Item, .current = is_line_of_step(now, line)};
  if (line.number > 0) item.children.push_back({Words, fmt::format("{}: ", line.number)});
  item.children.push_back(
      {Code, std::string(4 * static_cast<std::size_t>(line.line.indent), ' ') + line.line.text()});
  const diagram::LineValue value = diagram::line_value(now, progress, line, language);
  if (value.forms.empty()) return item;
  item.children.push_back({Words, value.tone == diagram::LineValue::Tone::Skipped
                                      ? " (skipped)"
                                      : say(" (gives {value})", "value"_a = value.forms.front())});
  return item;
}

}  // namespace

std::vector<Node> listing_nodes(const Landmark& listing, views::Language language,
                                diagram::CodeMemo& memo) {
  using enum Node::Kind;
  const reading::Snapshot now(*listing.moment);
  if (const Error* error = now.compile_error()) return {{Paragraph, error->what()}};
  const diagram::CodeText& code = memo.text_of(now, language);
  if (!code.refusal.empty()) return {{Paragraph, code.refusal}};

  std::vector<Node> nodes;
  nodes.reserve(code.notes.size());
  for (const std::string& note : code.notes) nodes.push_back({Paragraph, note});
  const std::size_t count = code.lines.size();
  std::size_t first = 0;
  if (count > most_lines_told) {
    const auto current = std::ranges::find_if(
        code.lines, [&](const diagram::CodeLine& line) { return is_line_of_step(now, line); });
    const std::size_t middle = current == code.lines.end() ? 0 : current - code.lines.begin();
    first = std::min(middle - std::min(middle, most_lines_told / 2), count - most_lines_told);
    nodes.push_back({Paragraph, say("These are the {some} lines round this step, of {all}. Edit "
                                    "shows all of the code.",
                                    "some"_a = most_lines_told, "all"_a = count)});
  }
  const diagram::CodeProgress progress(now);
  Node lines{.kind = List, .name = listing.name.text, .area = listing.visible};
  for (std::size_t index = first; index < std::min(count, first + most_lines_told); ++index) {
    if (!code.lines[index].line.tokens.empty())
      lines.children.push_back(line_node(now, progress, code.lines[index], language));
  }
  nodes.push_back(std::move(lines));
  return nodes;
}

}  // namespace hitbox::ui
