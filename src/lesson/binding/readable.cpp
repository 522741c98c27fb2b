#include "lesson/binding/readable.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/words.hpp"
#include "script/braced/pieces.hpp"

namespace hitbox::lesson {
namespace {

/// A line on which a statement starts.
struct StatementStart {
  std::size_t line = 0;
  std::size_t indent = 0;
  std::string_view word;
};

std::string_view leading_word(std::string_view text) {
  return text.substr(0, text.starts_with('@') ? 1 : text.find_first_of(" \t(:"));
}

/// It knows only brackets, strings and comments, so it can read what the parser cannot.
std::vector<StatementStart> statement_starts(const std::vector<std::string>& lines) {
  std::vector<StatementStart> starts;
  std::string_view quote;
  int depth = 0;
  bool goes_on = false;
  for (std::size_t number = 0; number < lines.size(); ++number) {
    const std::string_view line = lines[number];
    const std::size_t indent = line.find_first_not_of(" \t");
    if (indent == std::string_view::npos) continue;
    if (quote.empty() && depth == 0 && !goes_on && line[indent] != '#')
      starts.push_back({number, indent, leading_word(line.substr(indent))});
    std::size_t at = indent;
    for (; at < line.size() && (!quote.empty() || line[at] != '#'); ++at) {
      const std::string_view rest = line.substr(at);
      if (!quote.empty() && rest.starts_with(quote)) {
        at += std::exchange(quote, {}).size() - 1;
      } else if (!quote.empty()) {
        at += rest.front() == '\\' ? 1 : 0;
      } else if (rest.front() == '"' || rest.front() == '\'') {
        quote = rest.substr(0, rest.starts_with(std::string(3, rest.front())) ? 3 : 1);
        at += quote.size() - 1;
      } else {
        depth += std::string_view("([{").contains(rest.front()) ? 1 : 0;
        depth -= depth > 0 && std::string_view(")]}").contains(rest.front()) ? 1 : 0;
      }
    }
    goes_on = at >= line.size() && line.ends_with('\\');
    if (quote.size() == 1 && !goes_on) quote = {};
  }
  return starts;
}

/// In JavaScript, its depth in braces counts as its indent.
std::vector<StatementStart> braced_starts(const std::vector<std::string>& lines) {
  std::vector<StatementStart> starts;
  std::size_t depth = 0;
  for (std::size_t number = 0; number < lines.size(); ++number) {
    std::string_view rest = trimmed(lines[number]);
    if (rest.starts_with("export "))
      rest = rest.substr(rest.starts_with("export default ") ? 15 : 7);
    for (bool is_first = true; !rest.empty(); is_first = false) {
      const auto [kind, text] =
          script::braced::first_piece(rest, script::syntax::Language::JavaScript);
      const bool is_word =
          kind == script::syntax::PieceKind::Name || kind == script::syntax::PieceKind::Keyword;
      if (text == "}" && depth > 0) --depth;
      // The end of a class ends its last method.
      if (is_first && (is_word || (text == "}" && depth == 0 && !starts.empty())))
        starts.push_back({number, depth, text});
      if (text == "{") ++depth;
      rest.remove_prefix(text.size());
    }
  }
  return starts;
}

/// Blanks the top-level statement or the member of a class that holds a line. Gives its name if it
/// is a function, or nothing if no change could be made.
std::optional<std::string> leave_out(std::vector<std::string>& lines, std::size_t line,
                                     bool has_braces) {
  const std::vector<StatementStart> starts =
      has_braces ? braced_starts(lines) : statement_starts(lines);
  const auto carries_on = [](const StatementStart& start) {
    return is_one_of(start.word, {"else", "elif", "except", "finally", "}"});
  };
  const auto holder_from = [&](std::size_t first) {
    std::size_t found = first;
    for (std::size_t at = first; at < starts.size() && starts[at].line <= line; ++at) {
      if (starts[at].indent <= starts[first].indent && !carries_on(starts[at])) found = at;
    }
    return found;
  };
  if (starts.empty()) return std::nullopt;
  std::size_t first = holder_from(0);
  if (starts[first].word == "class" && first + 1 < starts.size() && starts[first + 1].line <= line)
    first = holder_from(first + 1);
  const StatementStart& start = starts[first];
  const auto next = std::ranges::find_if(starts | std::views::drop(first + 1), [&](const auto& it) {
    return it.indent < start.indent || (it.indent == start.indent && !carries_on(it));
  });
  const std::string_view heading = trimmed(lines[start.line]);
  std::string name(start.word == "def" ? leading_word(trimmed(heading.substr(3))) : "");
  if (has_braces) {
    const std::string_view lead = trimmed(
        std::string_view(lines[start.line]).substr(0, lines[start.line].find_first_of("(=")));
    name = lead.substr(lead.rfind(' ') + 1);
  }
  const std::vector<std::string> before = lines;
  std::string filler = lines[start.line].substr(0, start.indent) + "pass";
  if (start.word == "@" || has_braces) filler.clear();
  const std::size_t end = next == starts.end() ? lines.size() : next->line;
  for (std::size_t at = start.line; at < end; ++at) lines[at] = std::exchange(filler, {});
  return lines != before ? std::optional(std::move(name)) : std::nullopt;
}

}  // namespace

std::vector<std::string> lines_of_code(std::string_view text) {
  std::vector<std::string> lines;
  for (const auto line : std::views::split(text, '\n')) {
    lines.emplace_back(std::string_view(line));
    if (lines.back().ends_with('\r')) lines.back().pop_back();
  }
  return lines;
}

Readable readable_part(const script::Source& source) {
  // Each gap means parsing it all again.
  constexpr std::size_t most_bytes_parsed = 4'000'000;
  constexpr std::size_t most_gaps = 100;
  std::vector<Readable::Gap> gaps;
  for (std::string text = source.text;;) {
    try {
      return {script::parse({source.file, text}), std::move(gaps)};
    } catch (const Error& error) {
      std::vector<std::string> lines = lines_of_code(text);
      const bool may_go_on =
          gaps.size() < most_gaps && gaps.size() * text.size() < most_bytes_parsed;
      auto name = may_go_on ? leave_out(lines, std::max(error.place().line, 1) - 1,
                                        script::syntax::language_of_file(source.file) !=
                                            script::syntax::Language::Python)
                            : std::nullopt;
      if (!name) throw Error(gaps.empty() ? error : gaps.front().error);
      gaps.push_back({*std::move(name), error});
      text = fmt::format("{}", fmt::join(lines, "\n"));
    }
  }
}

void TextEdits::replace(script::syntax::Range range, std::string text) {
  edits_.emplace_back(range, std::move(text));
}

std::string TextEdits::applied_to(const std::string& source) const {
  auto edits = edits_;
  std::ranges::stable_sort(edits, {}, [](const auto& edit) { return edit.first.begin.byte; });
  std::string text;
  std::size_t done = 0;
  for (const auto& [range, replacement] : edits) {
    if (range.begin.byte < done) continue;
    text += source.substr(done, range.begin.byte - done) + replacement;
    text.append(range.end.line - range.begin.line, '\n');
    done = range.end.byte;
  }
  return text + source.substr(done);
}

}  // namespace hitbox::lesson
