#include <utility>

#include "base/restoring.hpp"
#include "script/syntax/grammar.hpp"
#include "script/syntax/literals.hpp"

namespace hitbox::script::syntax {

void Parser::StringReader::skip(std::size_t bytes) {
  position = position_after(position, rest.substr(0, bytes));
  rest.remove_prefix(bytes);
}

NodeId Parser::strings() {
  const Position begin = here();
  StringReader reader{.text_begin = begin};
  bool format = false;
  while (at(Token::Kind::String)) {
    const Token token = advance();
    reader.opening = string_opening(token.text);
    const std::string_view prefix = token.text.substr(0, reader.opening.prefix_size);
    if (prefix.find_first_of("bBtT") != std::string_view::npos) {
      fail(token.range.begin,
           "This kind of string is not available here. Remove the letter before the quote.");
    }
    format = format || reader.opening.format;
    reader.rest = token.text.substr(0, token.text.size() - reader.opening.quote.size());
    reader.position = token.range.begin;
    reader.skip(reader.opening.size());
    string_content(reader, false);
  }
  if (!format) return add(begin, StringLiteral{std::move(reader.text)});
  end_text(reader);
  return add(begin, FormatString{std::move(reader.parts)});
}

/// Reads to the end of the literal, or in a format spec to its closing brace.
void Parser::string_content(StringReader& reader, bool in_spec) {
  const bool format = reader.opening.format;
  while (!reader.rest.empty() && (!in_spec || reader.rest.front() != '}')) {
    const char next = reader.rest.front();
    if (format && !in_spec && (reader.rest.starts_with("{{") || reader.rest.starts_with("}}"))) {
      reader.text += next;
      reader.skip(2);
    } else if (format && next == '{') {
      format_field(reader);
    } else if (format && next == '}') {
      fail(reader.position, "This `}` has nothing to close. To show a brace, write `}}`.");
    } else if (next == '\\' && !reader.opening.raw) {
      const auto taken = read_escape(reader.rest, reader.text);
      if (!taken) fail(reader.position, taken.error());
      reader.skip(*taken);
    } else {
      reader.text += next;
      reader.skip(1);
    }
  }
}

void Parser::end_text(StringReader& reader) {
  if (reader.text.empty()) return;
  reader.parts.push_back(
      add({reader.text_begin, reader.position}, StringLiteral{std::exchange(reader.text, {})}));
}

void Parser::format_field(StringReader& reader) {
  const auto descent = descend();
  const Position begin = reader.position;
  const std::string_view inside = reader.rest.substr(1);
  const std::string_view code = inside.substr(0, field_expression_size(inside));
  const auto never_closed = "This `{` is never closed. Add `}`, or write `{{` to show a brace.";
  if (code.size() == inside.size()) fail(begin, never_closed);
  if (code.find_first_not_of(" \t\n") == std::string_view::npos) {
    fail(begin, "These braces are empty. Put a value in them, or write `{{}}` to show braces.");
  }
  const bool shows_code = inside[code.size()] == '=';
  const std::string_view taken =
      inside.substr(0, shows_code ? inside.find_first_not_of(' ', code.size() + 1) : code.size());
  if (shows_code) reader.text += taken;
  end_text(reader);
  reader.skip(1);
  FormatField field{.value = embedded_expression(code, reader.position)};
  reader.skip(taken.size());
  if (reader.rest.starts_with('!')) {
    if (!reader.rest.starts_with("!r") && !reader.rest.starts_with("!s")) {
      fail(reader.position, "Only `!r` and `!s` can follow a value in braces. Remove the `!`.");
    }
    field.conversion = reader.rest[1];
    reader.skip(2);
  }
  if (reader.rest.starts_with(':')) {
    reader.skip(1);
    StringReader spec{reader.rest, reader.position, reader.opening, {}, {}, reader.position};
    string_content(spec, true);
    end_text(spec);
    field.spec = add({reader.position, spec.position}, FormatString{std::move(spec.parts)});
    reader.skip(reader.rest.size() - spec.rest.size());
  } else if (shows_code && field.conversion == 0) {
    field.conversion = 'r';
  }
  if (!reader.rest.starts_with('}')) fail(begin, never_closed);
  reader.skip(1);
  reader.parts.push_back(add({begin, reader.position}, field));
  reader.text_begin = reader.position;
}

NodeId Parser::embedded_expression(std::string_view text, Position begin) {
  const Restoring outer_tokens(lexed_, lex_expression(text, begin));
  const Restoring outer_next(next_, std::size_t{0});
  const Restoring outer_end(last_end_, last_end_);
  const NodeId value = expression_list();
  if (!at(Token::Kind::End)) reject_expecting("the end of the expression");
  return value;
}

}  // namespace hitbox::script::syntax
