#include "views/braced/dialect.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "base/embedded.hpp"
#include "base/words.hpp"

namespace hitbox::views {
namespace {

/// A paragraph of a prelude's file, which starts with the line `//: name needed needed`.
struct PreludePart {
  std::string name;
  std::vector<std::string> needs;
  std::string_view text;
};

std::vector<PreludePart> read_prelude(const Dialect& dialect) {
  std::vector<PreludePart> parts;
  for (const auto paragraph :
       std::views::split(embedded_file(dialect.prelude), std::string_view("//: "))) {
    const std::string_view text(paragraph);
    if (text.empty()) continue;
    const std::size_t line_end = text.find('\n');
    auto names = std::views::split(text.substr(0, line_end), ' ') |
                 std::ranges::to<std::vector<std::string>>();
    parts.push_back({names.front(), {names.begin() + 1, names.end()}, text.substr(line_end + 1)});
  }
  return parts;
}

/// A part comes after those it needs.
const std::vector<PreludePart>& prelude_parts(const Dialect& dialect) {
  static const auto all =
      dialects | std::views::transform(read_prelude) | std::ranges::to<std::vector>();
  return all[dialect.column];
}

}  // namespace

bool is_reserved_in(const Dialect& dialect, std::string_view name) {
  // A program has these two only where it does not use Python's.
  if (name == "dist" || name == "range") return false;
  return has_word(dialect.reserved, name) ||
         std::ranges::contains(prelude_parts(dialect), name, &PreludePart::name);
}

Prelude prelude_for(const Dialect& dialect, const std::vector<Line>& lines,
                    const std::vector<std::string>& shapes) {
  std::set<std::string> used(shapes.begin(), shapes.end());
  std::set<std::string> defined;
  for (const Line& line : lines) {
    const bool is_heading = line.indent == 0 && !line.continued && line.function != no_node;
    for (const Token& token : line.tokens) {
      if (token.kind == TokenKind::Function && is_heading) defined.insert(token.text);
      if (token.kind == TokenKind::Function || token.kind == TokenKind::Type)
        used.insert(token.text);
    }
  }
  Prelude prelude;
  for (const PreludePart& part : prelude_parts(dialect) | std::views::reverse) {
    if (part.name != "*" && (!used.contains(part.name) || defined.contains(part.name))) continue;
    used.insert_range(part.needs);
    const bool is_helper = 'a' <= part.name.front() && part.name.front() <= 'z';
    (is_helper ? prelude.helpers : prelude.bodies).insert(0, part.text);
  }
  return prelude;
}

}  // namespace hitbox::views
