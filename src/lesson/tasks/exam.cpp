#include "lesson/tasks/exam.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "geometry/pieces.hpp"
#include "lesson/truth.hpp"

namespace hitbox::lesson {
namespace {

constexpr std::uint64_t exam_seed = 1978;
constexpr std::size_t most_exam_bodies = 200;

/// It would be unfair to fail code for not skipping dead bodies if the task never mentions them.
bool speaks_of_the_dead(const Setup& setup) {
  return setup.original_code().text.contains("alive") || setup.task()->prompt.contains("alive") ||
         !std::ranges::all_of(setup.scene.bodies, &scene::Body::alive);
}

bool is_concave(const scene::Body& body) {
  const auto* polygon = std::get_if<geometry::Polygon>(&body.shape);
  return polygon != nullptr && !is_convex(*polygon);
}

bool has_overlap_in_a_group(const scene::Scene& scene) {
  for (const scene::Body& body : scene.bodies) {
    for (const scene::Body& earlier : std::span(scene.bodies.data(), &body)) {
      if (body.group.empty() || body.group != earlier.group) continue;
      if (geometry::hits(body.shape, earlier.shape)) return true;
    }
  }
  return false;
}

scene::Call right_call(const Setup& setup, const Rule& rule,
                       const std::vector<Parameter>& parameters) {
  const script::Program program = setup.course.compile(rule.code);
  const auto entry = program.entry(setup.writing() ? setup.function() : rule.function,
                                   static_cast<int>(parameters.size()));
  return {program,
          entry,
          setup.scene,
          as_data(arguments_for(parameters, setup.scene)),
          {.limits = marking_limits()}};
}

}  // namespace

script::Limits marking_limits() {
  script::Limits limits;
  limits.work /= 20;
  return limits;
}

Exam::Exam(const Setup& setup)
    : setup_(setup),
      rule_(&setup.lesson->rule(setup.task()->against)),
      parameters_(setup.writing() ? setup.parameters() : rule_->parameters),
      maker_(setup.parameters(), setup.scene, speaks_of_the_dead(setup), exam_seed),
      call_(right_call(setup, *rule_, parameters_)) {
  if (rule_->kind == RuleKind::Exact) truth_ = setup.writing() ? setup.truth() : rule_->truth;
}

const ExamCase& Exam::at(std::size_t index) {
  constexpr int most_unfair = 100;
  for (int unfair = 0; cases_.size() <= index;) {
    const bool own =
        cases_.empty() && unfair == 0 && setup_.scene.bodies.size() <= most_exam_bodies;
    if (auto made = case_for(own ? setup_.scene : maker_.next())) {
      cases_.push_back(std::move(*made));
      unfair = 0;
    } else if (++unfair == most_unfair || call_.outcome().hit_limit) {
      const std::optional<Error>& error = call_.outcome().error;
      throw Error(setup_.task()->place,
                  fmt::format("this task cannot be marked, as the rule \"{}\" {}", rule_->id,
                              error ? fmt::format("fails: {}", error->what())
                                    : "keeps disagreeing with geometry"));
    }
  }
  return cases_[index];
}

std::optional<ExamCase> Exam::case_for(scene::Scene scene) {
  if (setup_.task()->convex && std::ranges::any_of(scene.bodies, is_concave)) return std::nullopt;
  if (setup_.task()->apart && has_overlap_in_a_group(scene)) return std::nullopt;
  const std::vector<Argument> arguments = arguments_for(parameters_, scene);
  const script::Data given = as_data(arguments);
  call_.restart(scene, given);
  const script::Outcome& outcome = call_.finish();
  work_ += call_.work();
  if (outcome.error || hangs_on_rounding(scene)) return std::nullopt;
  const Truth truth = truth_of(truth_, scene, arguments);
  if (truth.answer && !same_answer(truth_, outcome.result, *truth.answer)) return std::nullopt;
  script::Data marked = as_data(arguments_for(setup_.parameters(), scene));
  return ExamCase{std::move(scene), std::move(marked), outcome.result, call_.scene(),
                  removed_bodies(call_, given)};
}

}  // namespace hitbox::lesson
