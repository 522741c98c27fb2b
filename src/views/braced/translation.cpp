#include "views/braced/translation.hpp"

#include <array>

#include <fmt/format.h>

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
  Listing all{language};
  for (const Section& section : code.linked.sections) {
    if (!all.lines.empty()) all.lines.emplace_back();
    all.lines.append_range(section_lines(code, section));
  }
  std::string text = prelude_for(code.dialect, all.lines, shapes_passed(module, context));
  if (code.dialect.reads_downward && !code.prototypes.empty()) {
    for (const std::string& prototype : code.prototypes) text += prototype + '\n';
    text += '\n';
  }
  for (const std::string& note : code.notes) text += fmt::format("// {}\n", note);
  return text + plain_text(all);
}

std::string braced_expression(const Module& module, NodeId expression, Language language) {
  braced::Code code(module, language, {});
  section_lines(code, code.linked.sections.back());
  return braced::expression(code, expression).text();
}

}  // namespace hitbox::views
