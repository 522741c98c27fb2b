#include "views/sheet.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <string>
#include <utility>

#include "base/assert.hpp"

namespace hitbox::views {
namespace {

using script::syntax::Comment;

/// Sentences belong to the steps, and a tool's directives to the tool.
bool is_for_readers(const Comment& comment) {
  return !comment.sentence &&
         std::ranges::none_of(
             std::initializer_list<std::string_view>{"fmt:", "noqa",
                                                     "type:", "ruff:", "mypy:", "!/", "-*-"},
             [&](std::string_view directive) { return comment.text.starts_with(directive); });
}

Token comment_token(const Comment& comment, std::string_view mark) {
  // In C++, a backslash at the end would swallow the next line.
  const std::string text = comment.text.substr(0, comment.text.find_last_not_of("\\ \t") + 1);
  return {std::string(mark) + (text.empty() ? "" : " ") + text, TokenKind::Comment};
}

std::vector<Line> with_comments(std::vector<Line> lines, const std::vector<Comment>& comments,
                                std::string_view mark) {
  std::vector<Line> all;
  auto comment = comments.begin();
  const auto place_those_before = [&](const Line& next) {
    for (; comment != comments.end() && comment->position.line < next.source_line; ++comment) {
      all.push_back({next.indent,
                     {comment_token(*comment, mark)},
                     no_node,
                     next.function,
                     comment->position.line,
                     next.continued});
    }
  };
  for (Line& line : lines) {
    place_those_before(line);
    if (comment != comments.end() && comment->position.line == line.source_line) {
      line.tokens.push_back({"  "});
      line.tokens.push_back(comment_token(*comment++, mark));
    }
    all.push_back(std::move(line));
  }
  Line end{.source_line = std::numeric_limits<int>::max()};
  if (!all.empty() && comment != comments.end() && comment->position.column > 1) {
    end.indent = all.back().indent;
  }
  place_those_before(end);
  return all;
}

/// For each source line from 1, whether there is a blank line above it, hidden comments aside.
std::vector<bool> lines_after_blanks(std::string_view source) {
  std::vector<bool> after_blank{false, false};
  for (const auto part : std::views::split(source, '\n')) {
    const std::string_view line(part);
    const std::size_t first = line.find_first_not_of(" \t");
    after_blank.push_back(first == std::string_view::npos ||
                          (line.substr(first).starts_with("#:") && after_blank.back()));
  }
  return after_blank;
}

std::vector<Line> with_blank_lines(std::vector<Line> lines, std::string_view source) {
  const std::vector<bool> after_blank = lines_after_blanks(source);
  std::vector<Line> all;
  for (Line& line : lines) {
    if (!all.empty() && !line.continued && after_blank[line.source_line] &&
        all.back().source_line != line.source_line && all.back().indent >= line.indent &&
        !all.back().text().ends_with('{')) {
      all.push_back({.function = all.back().function == line.function ? line.function : no_node});
    }
    all.push_back(std::move(line));
  }
  return all;
}

}  // namespace

void Sheet::add(NodeId statement, Phrase phrase) {
  const auto& node = module_[statement];
  add_lines({indent_, {}, statement, node.function, node.range.begin.line},
            std::move(phrase).of(statement));
}

void Sheet::add_extra(NodeId beside, Phrase phrase, int further_in) {
  add_lines({indent_ + further_in, {}, no_node, module_[beside].function}, std::move(phrase));
}

void Sheet::add_lines(const Line& first, Phrase phrase) {
  lines_.push_back(first);
  for (Token& token : phrase.tokens) {
    if (token.text == "\n") {
      const int source_line = first.source_line == 0 ? 0 : module_[token.node].range.begin.line;
      lines_.push_back({indent_ + 2, {}, first.statement, first.function, source_line, true});
    } else {
      lines_.back().tokens.push_back(std::move(token));
    }
  }
}

std::vector<Line> Sheet::finish(std::string_view comment_mark, int first_line, int last_line) {
  HITBOX_ASSERT(indent_ == 0);
  std::vector<Comment> comments;
  for (const Comment& comment : module_.comments) {
    const int line = comment.position.line;
    if (first_line <= line && line <= last_line && is_for_readers(comment)) {
      comments.push_back(comment);
    }
  }
  return with_blank_lines(with_comments(std::exchange(lines_, {}), comments, comment_mark),
                          module_.source);
}

}  // namespace hitbox::views
