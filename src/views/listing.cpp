#include "views/listing.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/assert.hpp"
#include "base/error.hpp"
#include "script/syntax/names.hpp"
#include "views/as_typed.hpp"
#include "views/braced/dialect.hpp"
#include "views/braced/translation.hpp"
#include "views/indented/expressions.hpp"
#include "views/indented/statements.hpp"
#include "views/linking.hpp"

namespace hitbox::views {
namespace {

Error refusal_for(const Error& cause, const Module& module, Language language) {
  const int line = cause.place().line;
  const bool imported = line > whole_section(module).last_line;
  const std::string where = line == 0  ? "this code"
                            : imported ? "the imported code"
                                       : fmt::format("line {}", line);
  return Error(line == 0 || imported ? Place{module.file} : cause.place(),
               fmt::format("The {} view cannot show {}. {}", language_title(language), where,
                           cause.message()));
}

void need_python(const Module& module) {
  if (!module.has_braces()) return;
  throw Error({module.file}, fmt::format("This code is {}, and only Python can be translated.",
                                         language_title(shown_language(module, {}))));
}

/// Processing's functions, which plain Python lacks.
std::string python_helpers(const Linked& linked) {
  const Module& module = linked.module;
  const syntax::Names names(module, module.body);
  const auto is_needed = [&](std::string_view name) {
    return std::ranges::any_of(names.nodes(), [&](NodeId id) {
      return call_of(module, id, name) != nullptr &&
             names.variable(module.callee_of(id)) == nullptr;
    });
  };
  std::string text;
  if (is_needed("dist")) {
    text += "import math\n\ndef dist(x1, y1, x2, y2):\n    return math.hypot(x2 - x1, y2 - y1)\n\n";
  }
  if (is_needed("constrain")) {
    text +=
        "def constrain(value, low, high):\n    return low if value < low else min(value, high)\n\n";
  }
  return text;
}

}  // namespace

std::string Line::text() const {
  std::string all;
  for (const Token& token : tokens) all += token.text;
  return all;
}

Language shown_language(const Module& module, Language chosen) {
  if (!module.has_braces()) return chosen;
  return module.language == syntax::Language::Java ? Language::Java : Language::JavaScript;
}

Listing make_listing(const Module& module, Language language, const Context& context) {
  if (module.has_braces()) return typed_listing(module);
  if (dialect_of(language) != nullptr) {
    try {
      return braced_listing(module, language, context);
    } catch (const Error& error) {
      return {language, {}, refusal_for(error, module, language).message()};
    }
  }
  const auto style =
      language == Language::Python ? IndentedStyle::Python : IndentedStyle::Pseudocode;
  return {language, indented_lines(module, whole_section(module), style)};
}

std::string expression_text(const Module& module, NodeId expression, Language language) {
  if (module.has_braces()) return typed_expression(module, expression);
  if (dialect_of(language) != nullptr) {
    try {
      return braced_expression(module, expression, language);
    } catch (const Error&) {
      language = Language::Pseudocode;
    }
  }
  return IndentedExpressions(module, language != Language::Python).phrase(expression).text();
}

std::string plain_text(const Listing& listing) {
  const std::size_t indent_width = listing.language == Language::Python ? 4 : 2;
  std::string text;
  for (const Line& line : listing.lines) {
    text += std::string(line.indent * indent_width, ' ') + line.text() + '\n';
  }
  return text;
}

SketchParts sketch_parts(const Module& module, Language language, const Context& context) try {
  need_python(module);
  return braced_parts(module, language, context);
} catch (const Error& error) {
  throw refusal_for(error, module, language);
}

script::Source translated_source(const Module& module, Language language,
                                 const Context& context) try {
  HITBOX_ASSERT(dialect_of(language) != nullptr);
  need_python(module);
  const std::string_view file = module.file;
  return {fmt::format("{}{}", file.substr(0, file.rfind(".py")), dialect_of(language)->extension),
          braced_functions(module, language, context)};
} catch (const Error& error) {
  throw refusal_for(error, module, language);
}

std::string program_text(const Module& module, Language language, const Context& context) {
  if (module.has_braces() &&
      (language == Language::Pseudocode || language == shown_language(module, language)))
    return module.source;
  need_python(module);
  if (dialect_of(language) != nullptr) {
    try {
      return braced_program(module, language, context);
    } catch (const Error& error) {
      throw refusal_for(error, module, language);
    }
  }
  if (language != Language::Python) return plain_text(make_listing(module, language, context));
  const Linked linked = link_imports(module, context);
  std::string text = python_helpers(linked);
  for (const Section& section : linked.sections) {
    const auto lines = indented_lines(linked.module, section, IndentedStyle::PythonWithDocstrings);
    text += plain_text({language, lines});
    if (&section != &linked.sections.back() && !lines.empty()) text += '\n';
  }
  return text;
}

}  // namespace hitbox::views
