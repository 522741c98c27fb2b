#include <algorithm>

#include <fmt/format.h>

#include "scene/toml.hpp"
#include "scene/toml_library.hpp"

namespace hitbox::scene {
namespace {

constexpr int newest_format = 1;
constexpr int deepest_data = 100;
constexpr auto too_deep = "this is nested deeper than the limit of 100 levels";

/// Where the string or comment that starts at `start` ends.
std::size_t end_of_quoted(std::string_view text, std::size_t start) {
  const char quote = text[start];
  if (quote == '#') return std::min(text.find('\n', start), text.size());
  const std::string triple(3, quote);
  const std::string fence = text.substr(start).starts_with(triple) ? triple : std::string(1, quote);
  std::size_t at = start + fence.size();
  while (at < text.size() && !text.substr(at).starts_with(fence)) {
    at += text[at] == '\\' && quote == '"' ? 2 : 1;
  }
  at += fence.size();
  while (fence == triple && at < text.size() && text[at] == quote) ++at;
  return at;
}

/// toml++ limits nested values but not dotted keys, and a long enough one overflows its stack.
void refuse_long_keys(std::string_view text, const std::string& file_name) {
  int dots = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char letter = text[at];
    if (letter == '\n' || letter == '=' || letter == ',') dots = 0;
    if (letter == '.' && ++dots > deepest_data) {
      const auto line = std::ranges::count(text.substr(0, at), '\n') + 1;
      throw Error({file_name, static_cast<int>(line)}, too_deep);
    }
    at = letter == '"' || letter == '\'' || letter == '#' ? end_of_quoted(text, at) : at + 1;
  }
}

/// The parser's complaint, with the cure for the slips that people usually make.
std::string explained(std::string_view complaint, std::string_view line) {
  if (complaint.contains("TOML_MAX_NESTED")) return too_deep;
  if (complaint.contains("utf-8")) return "this is not UTF-8 text; save the file as UTF-8";
  const std::size_t colon = complaint.find(": ");
  std::string message(colon == std::string_view::npos ? complaint : complaint.substr(colon + 2));
  if (line.contains("“") || line.contains("”")) {
    return message + "; use straight quotes (\") in place of curly ones";
  }
  if (line.starts_with("```")) return "this line is not part of the file; remove the ``` lines";
  if (complaint.contains(R"(\u00A0)")) return "this is a no-break space; type an ordinary one";
  if (complaint.contains(R"(after '\r')"))
    return "save this file with Windows or Unix line endings";
  if (complaint.contains("redefine")) return message + "; give it only once";
  if (complaint.contains("value type") || complaint.contains("boolean") ||
      complaint.contains("floating-point")) {
    return message + R"(; write a value like 2.5, true or "some text")";
  }
  return message;
}

std::string_view line_of(std::string_view text, int line) {
  for (; line > 1 && text.contains('\n'); --line) text.remove_prefix(text.find('\n') + 1);
  return text.substr(0, text.find('\n'));
}

}  // namespace

struct Toml::Builder {
  std::shared_ptr<const std::string> file;

  std::shared_ptr<const Key> key_of(const toml::key& key) const {
    const toml::source_position at = key.source().begin;
    return std::make_shared<const Key>(file, std::string(key.str()), static_cast<int>(at.line),
                                       static_cast<int>(at.column));
  }

  Toml build(const toml::node& node, const std::shared_ptr<const Key>& key, int depth) const {
    Toml made;
    made.key_ = key;
    made.line_ = static_cast<int>(node.source().begin.line);
    made.column_ = static_cast<int>(node.source().begin.column);

    if (depth > deepest_data) made.fail(too_deep);

    if (const auto* table = node.as_table()) {
      auto& members = made.value_.emplace<Table>().members;
      members.reserve(table->size());
      for (const auto& [name, value] : *table)
        members.push_back(build(value, key_of(name), depth + 1));
    } else if (const auto* array = node.as_array()) {
      auto& items = made.value_.emplace<List>().items;
      items.reserve(array->size());
      for (const toml::node& item : *array) items.push_back(build(item, key, depth + 1));
    }
    node.visit([&](const auto& leaf) {
      if constexpr (requires { made.value_ = leaf.get(); }) made.value_ = leaf.get();
    });
    return made;
  }
};

Toml Toml::parse(std::string_view text, const std::string& file_name) {
  refuse_long_keys(text, file_name);
  Toml top;
  try {
    const Builder builder{std::make_shared<std::string>(file_name)};
    top = builder.build(toml::parse(text), builder.key_of({}), 0);
  } catch (const toml::parse_error& error) {
    const auto line = static_cast<int>(error.source().begin.line);
    throw Error({file_name, line, static_cast<int>(error.source().begin.column)},
                explained(error.description(), line_of(text, line)));
  }
  if (const Toml* format = top.find("format")) {
    if (format->is_whole() && format->whole() > newest_format) {
      format->fail(
          fmt::format("this file is in format {}, from a later version of Hitbox Lab; "
                      "update the program to open it",
                      format->whole()));
    }
    if (format->is_text()) format->fail("write format = 1, without quotes");
    if (!format->is_number() || format->number() != newest_format) format->fail("write format = 1");
  }
  return top;
}

}  // namespace hitbox::scene
