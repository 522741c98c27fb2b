#include "views/braced/translation.hpp"

#include <array>

#include <fmt/format.h>

#include "views/braced/prelude.hpp"
#include "views/braced/translator.hpp"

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

}  // namespace

Listing braced_listing(const Module& module, Language language, const Context& context) {
  const Linked linked = linked_within_limit(module, context);
  Translator translator(linked, language, context);
  Listing listing{language};
  for (const Section& section : linked.sections) listing.lines = translator.lines(section);
  listing.notes = translator.notes();
  return listing;
}

std::string braced_program(const Module& module, Language language, const Context& context) {
  const Linked linked = linked_within_limit(module, context);
  Translator translator(linked, language, context);
  Listing all{language};
  for (const Section& section : linked.sections) {
    if (!all.lines.empty()) all.lines.emplace_back();
    all.lines.append_range(translator.lines(section));
  }
  std::string text = prelude_for(language, all.lines, shapes_passed(module, context));
  if (language == Language::Cpp && !translator.prototypes().empty()) {
    for (const std::string& prototype : translator.prototypes()) text += prototype + '\n';
    text += '\n';
  }
  for (const std::string& note : translator.notes()) text += fmt::format("// {}\n", note);
  return text + plain_text(all);
}

std::string braced_expression(const Module& module, NodeId expression, Language language) {
  const Linked linked = linked_within_limit(module, {});
  Translator translator(linked, language, {});
  translator.lines(linked.sections.back());
  return translator.expression(expression).text();
}

}  // namespace hitbox::views
