#include "judge/standard.hpp"

#include <algorithm>
#include <array>

#include "base/overloaded.hpp"

namespace hitbox::judge {
namespace {

/// The rule's own function, or the one that a write task asks for in its place.
Routine model_of(const lesson::Setup& setup, const lesson::Rule& rule) {
  const bool as_task = setup.writing() && setup.function() != setup.rule().function;
  const std::vector<lesson::Parameter>& parameters = as_task ? setup.parameters() : rule.parameters;
  script::Program program = setup.course.as_shipped().compile(rule.code);
  const script::Entry entry = program.entry(as_task ? setup.function() : rule.function,
                                            static_cast<int>(parameters.size()));
  return {std::move(program), entry, parameters};
}

/// Errs towards true: whether any line could write to a body, or take one out of its list.
bool may_change_bodies(const script::syntax::Module& module) {
  using namespace script::syntax;
  constexpr std::array<std::string_view, 4> changing_methods{"remove", "pop", "clear", "spawn"};
  const auto holds_a_part = [&](NodeId target) {
    bool found = false;
    walk(module, target,
         [&](NodeId id) { found = found || module.is<Attribute>(id) || module.is<Subscript>(id); });
    return found;
  };
  return std::ranges::any_of(module.nodes, [&](const Node& node) {
    return std::visit(
        Overloaded{
            [&](const Assign& it) { return std::ranges::any_of(it.targets, holds_a_part); },
            [&](const AugmentedAssign& it) {
              return holds_a_part(it.target) || it.op == BinaryOperator::Multiply;
            },
            [&](const For& it) { return holds_a_part(it.target); },
            [&](const ForClause& it) { return holds_a_part(it.target); },
            [](const Delete&) { return true; },
            [&](const Attribute& it) { return std::ranges::contains(changing_methods, it.name); },
            [](const Name& it) { return it.name == "setattr" || it.name == "getattr"; },
            [](const auto&) { return false; }},
        node.form);
  });
}

}  // namespace

Routine routine_in(script::Program program, const lesson::Setup& setup) {
  const script::Entry entry =
      program.entry(setup.function(), static_cast<int>(setup.parameters().size()));
  return {std::move(program), entry, setup.parameters()};
}

Standard standard_of(const lesson::Setup& setup, const script::Program& code) {
  const lesson::Rule& rule = setup.reference();
  Standard standard{.query = &setup.truth(), .leeway = rule.leeway};
  const bool imports_edits = setup.course.has_edits() && code.modules().size() > 1;
  if (!rule.judged || (setup.code().text == rule.code.text && !imports_edits)) return standard;
  try {
    standard = standard_of_rule(setup, rule);
  } catch (const Error&) {
    return standard;  // A lesson that is being written; geometry can still judge.
  }
  standard.model_changes_nothing =
      std::ranges::none_of(standard.model->program.modules(), may_change_bodies);
  return standard;
}

Standard standard_of_rule(const lesson::Setup& setup, const lesson::Rule& rule) {
  return {.query = &setup.truth(),
          .by_geometry = rule.kind == lesson::RuleKind::Exact,
          .model = model_of(setup, rule),
          .model_answers_query = rule.truth == &setup.truth(),
          .leeway = rule.leeway};
}

}  // namespace hitbox::judge
