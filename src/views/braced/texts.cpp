#include <algorithm>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "views/braced/expressions.hpp"

namespace hitbox::views::braced {
namespace {

/// Text between backticks, where `${` would start a field.
std::string template_text(std::string_view text) {
  std::string spelt;
  for (const char byte : escaped(text, '`')) spelt += byte == '$' ? "\\$" : std::string(1, byte);
  return spelt;
}

/// What is printed need only look alike, but text that is kept must be the very same.
NodeId shown_value(const Code& code, NodeId part, bool printed) {
  const auto& field = code.module.get<syntax::FormatField>(part);
  const Type& type = code.type(field.value);
  if (field.spec != no_node || field.conversion != 0 ||
      !(printed ? type.is_scalar() : type.is(Kind::Int, Kind::Text))) {
    code.refuse(part,
                "would be written differently. Only whole numbers and text come out the same");
  }
  return field.value;
}

Phrase template_string(Code& code, const syntax::FormatString& text, bool printed) {
  Phrase all = word(TokenKind::String, "`");
  for (const NodeId part : text.parts) {
    const auto* literal = code.module.get_if<syntax::StringLiteral>(part);
    all += literal != nullptr ? word(TokenKind::String, template_text(literal->value))
                              : fill("$0$1}", {word(TokenKind::Punctuation, "${"),
                                               expression(code, shown_value(code, part, printed))});
  }
  return std::move(all += word(TokenKind::String, "`"));
}

Phrase joined_string(Code& code, const syntax::FormatString& text, bool printed) {
  const auto is_literal = [&](NodeId part) { return code.is<syntax::StringLiteral>(part); };
  Phrase all;
  for (const NodeId part : text.parts) {
    if (!all.empty()) all += printed ? code.say("then print") : fill(" + ");
    if (all.empty() && code.dialect.is_strict && !is_literal(part) &&
        !code.type(shown_value(code, part, printed)).is(Kind::Text))
      all = fill(R"("" + )");
    if (is_literal(part)) {
      all += expression(code, part);
    } else if (const NodeId shown = shown_value(code, part, printed);
               !printed && code.type(shown).is(Kind::Int)) {
      all += code.say("number as text", {expression(code, shown)});
    } else {
      all += value(code, shown, code.type(shown), Fit::Exact).within(Binding::Tight);
    }
  }
  if (all.empty()) all = string_literal("");
  return code.dialect.copies && std::ranges::all_of(text.parts, is_literal)
             ? code.cast({Kind::Text}, all, no_node)
             : std::move(all).binds(Binding::Sum);
}

}  // namespace

Phrase format_string(Code& code, const syntax::FormatString& text, bool printed) {
  return code.dialect.has_templates ? template_string(code, text, printed)
                                    : joined_string(code, text, printed);
}

Phrase print_call(Code& code, NodeId id, const syntax::Call& written) {
  if (!code.is<syntax::ExpressionStatement>(code.module[id].parent)) code.refuse_unknown(id);
  Phrases parts;
  for (const NodeId part : written.arguments) {
    const auto* text = code.module.get_if<syntax::FormatString>(part);
    if (code.dialect.has_types && !code.type(part).is_scalar())
      code.refuse(part, fmt::format("is not something that {} can print",
                                    language_title(code.dialect.language)));
    parts.push_back(text != nullptr
                        ? format_string(code, *text, true).of(part)
                        : expression(code, part)
                              .within(!code.dialect.has_types || (code.dialect.is_strict &&
                                                                  written.arguments.size() == 1)
                                          ? Binding::Loose
                                      : code.dialect.is_strict ? Binding::Product
                                                               : Binding::Sum));
  }
  Phrase all = parts.empty() ? string_literal("") : Phrase{};
  const Phrase then = code.say("then print");
  for (const Phrase& part : parts) {
    if (!all.empty()) all += code.dialect.has_types ? fill(R"($0" "$0)", {then}) : then;
    all += part;
  }
  return code.say("print", {all});
}

}  // namespace hitbox::views::braced
