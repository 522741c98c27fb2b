#include "views/braced/translation.hpp"

#include <array>

#include <fmt/format.h>

#include "views/braced/statements.hpp"

namespace hitbox::views {
namespace {

/// Some of the checks take time by the square of the size. This is about 400 lines.
constexpr std::size_t translated_nodes_limit = 4000;

Linked linked_within_limit(const Module& module, const Context& context) {
  if (module.nodes.size() <= translated_nodes_limit) {
    Linked linked = link_imports(module, context);
    if (linked.module.nodes.size() <= translated_nodes_limit) return linked;
  }
  throw Error("It is too long. This view is for rules of up to a few hundred lines.");
}

/// JavaScript names no types, but whoever runs it needs the bodies to pass.
std::vector<std::string> shapes_passed(const Module& module, const Context& context) {
  std::vector<std::string> shapes;
  for (const ParameterType& parameter : context.parameters) {
    shapes.push_back(body_type(parameter.shape).shape);
    if (parameter.shape.empty())
      shapes.append_range(std::array{"Point", "Circle", "Segment", "Polygon", "Sprite"});
  }
  for (NodeId id = 0; id < module.nodes.size(); ++id) {
    if (module.is<syntax::Name>(id)) shapes.push_back(hinted_type(module, id).shape);
  }
  return shapes;
}

std::vector<Line> section_lines(braced::Code& code, const Section& section) {
  code.notes.clear();
  for (const NodeId id : section.statements) top_level_statement(code, id);
  return code.sheet.finish("//", section.first_line, section.last_line);
}

}  // namespace

Listing braced_listing(const Module& module, Language language, const Context& context) {
  const Linked linked = linked_within_limit(module, context);
  braced::Code code(linked, *dialect_of(language), context);
  Listing listing{language};
  for (const Section& section : linked.sections) listing.lines = section_lines(code, section);
  listing.notes = code.notes;
  return listing;
}

std::string braced_program(const Module& module, Language language, const Context& context) {
  const Linked linked = linked_within_limit(module, context);
  braced::Code code(linked, *dialect_of(language), context);
  Listing all{language};
  for (const Section& section : linked.sections) {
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
  const Linked linked = linked_within_limit(module, {});
  braced::Code code(linked, *dialect_of(language), {});
  section_lines(code, linked.sections.back());
  return braced::expression(code, expression).text();
}

}  // namespace hitbox::views
