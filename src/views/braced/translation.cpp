#include "views/braced/translation.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/words.hpp"
#include "views/braced/statements.hpp"

namespace hitbox::views {
namespace {

/// JavaScript names no types, but whoever runs it needs the bodies to pass.
std::vector<std::string> shapes_passed(const Module& module, const Context& context) {
  std::vector<std::string> shapes;
  for (const ParameterType& parameter : context.parameters) {
    shapes.push_back(body_type(parameter.shape).shape);
    if (parameter.shape.empty())
      shapes.append_range(std::array{"Point", "Circle", "Segment", "Polygon", "Sprite"});
  }
  for (const auto& [id, name] : module.all<syntax::Name>())
    shapes.push_back(hinted_type(module, id).shape);
  return shapes;
}

std::vector<Line> section_lines(braced::Code& code, const Section& section) {
  code.notes.clear();
  for (const NodeId id : section.statements) top_level_statement(code, id);
  return code.sheet.finish("//", section.first_line, section.last_line);
}

/// Whether its top level uses anything that another file must have set up.
bool must_follow_imports(const braced::Code& code, const Section& section) {
  bool uses = false;
  for (const NodeId id : section.statements) {
    if (!code.is<syntax::Assign>(id)) continue;
    syntax::walk(code.module, id, [&](NodeId part) {
      const Variable* variable = code.variable(part);
      uses =
          uses || code.scopes.callee(part) != no_node ||
          (variable != nullptr && variable->scope == no_node && !variable->writes.empty() &&
           !std::ranges::contains(section.statements, code.module[variable->writes[0]].statement));
    });
  }
  return uses;
}

Listing own_lines_first(braced::Code& code) {
  Listing all{code.dialect.language};
  for (const Section& section : code.linked.sections) {
    std::vector<Line> lines = section_lines(code, section);
    const bool goes_last = must_follow_imports(code, section);
    if (!all.lines.empty() && !lines.empty())
      lines.emplace(goes_last ? lines.begin() : lines.end());
    all.lines.insert_range(goes_last ? all.lines.end() : all.lines.begin(), lines);
  }
  return all;
}

std::string with_helpers(const Listing& listing, const Prelude& prelude) {
  return std::string(trimmed(plain_text(listing) + '\n' + prelude.helpers, "\n")) + '\n';
}

std::string notes_text(const std::vector<std::string>& notes) {
  std::string text;
  for (const std::string& note : notes) text += fmt::format("// {}\n", note);
  return text;
}

std::string indented(std::string_view text) {
  std::string all;
  for (const char byte : text) {
    if (byte != '\n' && (all.empty() || all.back() == '\n')) all += "  ";
    all += byte;
  }
  return all;
}

}  // namespace

Listing braced_listing(const Module& module, Language language, const Context& context) {
  braced::Code code(module, language, context);
  Listing listing{language};
  for (const Section& section : code.linked.sections) listing.lines = section_lines(code, section);
  listing.notes = code.notes;
  return listing;
}

std::string braced_program(const Module& module, Language language, const Context& context) {
  braced::Code code(module, language, context);
  code.guarded = code.scopes.entry(context);
  Listing all{language};
  for (const Section& section : code.linked.sections) {
    if (!all.lines.empty()) all.lines.emplace_back();
    all.lines.append_range(section_lines(code, section));
  }
  const auto [bodies, helpers] =
      prelude_for(code.dialect, all.lines, shapes_passed(module, context));
  std::string text = helpers;
  if (code.dialect.reads_downward && !code.prototypes.empty()) {
    for (const std::string& prototype : code.prototypes) text += prototype + '\n';
    text += '\n';
  }
  text += notes_text(code.notes) + plain_text(all);
  const std::string_view holder = code.pattern("holder of functions");
  return bodies + (holder.empty() ? text : fmt::format("{}\n{}}}\n", holder, indented(text)));
}

SketchParts braced_parts(const Module& module, Language language, const Context& context) {
  braced::Code code(module, language, context);
  const Listing all = own_lines_first(code);
  const Prelude prelude = prelude_for(code.dialect, all.lines, shapes_passed(module, context));
  SketchParts parts{prelude.bodies, with_helpers(all, prelude)};
  const NodeId entry = code.scopes.entry(context);
  if (entry == no_node) throw Error(fmt::format("It has no function `{}`.", context.function));
  for (const NodeId parameter : code.scopes.parameters(entry)) {
    Type type = code.type(parameter);
    while (type.is(Type::Kind::List)) type = type.item();
    parts.shapes.push_back(type.shape);
  }
  using enum SketchParts::Result;
  const Type& result = code.typing.result_of(entry);
  if (result.is(Type::Kind::None)) return parts;
  parts.result = result.is(Type::Kind::Bool)              ? Truth
                 : result.is_number()                     ? Number
                 : result.is(Type::Kind::List)            ? List
                 : result.present().is(Type::Kind::Tuple) ? Tuple
                                                          : Other;
  parts.result_type = code.type_name(result, entry).text();
  return parts;
}

std::string braced_functions(const Module& module, Language language, const Context& context) {
  braced::Code code(module, language, context);
  const Listing all = own_lines_first(code);
  return with_helpers(all, prelude_for(code.dialect, all.lines, {}));
}

std::string braced_expression(const Module& module, NodeId expression, Language language) {
  braced::Code code(module, language, {});
  section_lines(code, code.linked.sections.back());
  return braced::expression(code, expression).text();
}

}  // namespace hitbox::views
