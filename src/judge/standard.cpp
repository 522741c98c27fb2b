#include "judge/standard.hpp"

#include <algorithm>
#include <functional>

#include "script/syntax/names.hpp"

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
bool may_change_bodies(const script::syntax::Module& module, bool is_given_lists) {
  using namespace script::syntax;
  std::vector<std::string_view> changing_methods{"spawn"};
  if (is_given_lists) changing_methods.insert(changing_methods.end(), {"remove", "pop", "clear"});
  const auto is_part = [&](NodeId place) { return !module.is<Name>(place); };
  return std::ranges::any_of(Names(module, module.body).nodes(), [&](NodeId id) {
    const auto* attribute = module.get_if<Attribute>(id);
    const auto* update = module.get_if<AugmentedAssign>(id);
    return std::ranges::any_of(places_written(module, id), is_part) ||
           (attribute != nullptr && std::ranges::contains(changing_methods, attribute->name)) ||
           (update != nullptr && update->op == BinaryOperator::Multiply) ||
           (module.is<Name>(id) && module.text(id).ends_with("attr"));
  });
}

}  // namespace

script::Data Routine::start(std::optional<scene::Call>& call, const scene::Scene& scene,
                            const scene::CallOptions& options) const {
  script::Data given = as_data(arguments_for(parameters, scene));
  if (call) call->restart(scene, given);
  if (!call) call.emplace(program, entry, scene, given, options);
  return given;
}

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
  const bool is_given_lists =
      std::ranges::any_of(standard.model->parameters, &lesson::Parameter::group);
  standard.model_changes_nothing = std::ranges::none_of(
      standard.model->program.modules(), std::bind_back(may_change_bodies, is_given_lists));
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
