#include "views/braced/prelude.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include <fmt/format.h>

#include "base/embedded.hpp"

namespace hitbox::views {
namespace {

constexpr std::string_view javascript_words =
    " arguments case catch const debugger default delete do enum eval export extends false "
    "function implements instanceof interface let new null package private protected public "
    "static super switch this throw true typeof undefined var void Array Boolean Infinity Map "
    "Math NaN Number Set String console ";

constexpr std::string_view cpp_words =
    " alignas alignof asm auto bitand bitor case catch char compl concept const constexpr "
    "decltype default delete do double enum errno explicit export extern false friend goto "
    "inline long main mutable namespace new noexcept nullptr operator private protected public "
    "register requires short signed sizeof static std stdin stdout struct switch template this "
    "throw true typedef typeid typename union unsigned using virtual void volatile xor bool "
    "float int infinity EOF INFINITY NAN NULL ";

/// A paragraph of a prelude's file, which starts with the line `//: name needed needed`.
struct PreludePart {
  std::string name;
  std::vector<std::string> needs;
  std::string_view text;
};

std::vector<PreludePart> read_prelude(std::string_view path) {
  std::vector<PreludePart> parts;
  for (const auto paragraph : std::views::split(embedded_file(path), std::string_view("//: "))) {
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
const std::vector<PreludePart>& prelude_parts(Language language) {
  static const auto javascript = read_prelude("assets/views/javascript.txt");
  static const auto cpp = read_prelude("assets/views/cpp.txt");
  return language == Language::Cpp ? cpp : javascript;
}

}  // namespace

bool is_reserved_in(Language language, std::string_view name) {
  // A program has these two only where it does not use Python's.
  if (name == "dist" || name == "range") return false;
  return (language == Language::Cpp ? cpp_words : javascript_words)
             .contains(fmt::format(" {} ", name)) ||
         std::ranges::contains(prelude_parts(language), name, &PreludePart::name);
}

std::string prelude_for(Language language, const std::vector<Line>& lines,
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
  std::string text;
  for (const PreludePart& part : prelude_parts(language) | std::views::reverse) {
    if (part.name != "*" && (!used.contains(part.name) || defined.contains(part.name))) continue;
    used.insert_range(part.needs);
    text.insert(0, part.text);
  }
  return text;
}

}  // namespace hitbox::views
