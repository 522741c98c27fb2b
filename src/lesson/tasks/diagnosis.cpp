#include "lesson/tasks/diagnosis.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "lesson/tasks/slips.hpp"
#include "lesson/truth.hpp"
#include "scene/code/field.hpp"

namespace hitbox::lesson {
namespace {

std::optional<EffectDifference> wrong_effect(const scene::Call& call, const ExamCase& right) {
  return first_difference({call.scene(), removed_bodies(call, right.arguments)},
                          {right.after, right.removed});
}

std::string brief(const script::Datum& datum, const scene::Scene& scene) {
  constexpr std::size_t longest = 120;
  std::string text = scene::repr(datum, scene);
  if (text.size() <= longest) return text;
  text.resize(text.find_last_of(" '[(", longest) + 1);
  return text + "...";
}

std::string result_sentence(const scene::Call& call, const ExamCase& right, const Truth& truth) {
  const std::string wanted = brief(right.result, right.scene);
  if (call.outcome().fell_off_end) {
    return fmt::format(
        "Your function ends without a return, so it gives None. Here it should give {}.", wanted);
  }
  return fmt::format("Your code gives {}, but here it should give {}.{}",
                     brief(call.outcome().result, call.scene()), wanted,
                     truth.only_touching() && !right.result.truthy()
                         ? " They only touch, and touching is not a hit."
                         : "");
}

/// The step, counted from 1, that made the change at fault, if the code made one.
std::optional<std::size_t> step_of_change(const script::Trace& trace,
                                          const EffectDifference& effect) {
  const auto field = scene::field_named(effect.field);
  std::optional<std::size_t> step;
  for (const script::Change& change : trace.changes()) {
    const bool same_place = change.kind == script::Change::Kind::Pixel
                                ? change.row == effect.row && change.column == effect.column
                                : field && change.field == static_cast<int>(*field);
    if (same_place && std::cmp_equal(change.object, effect.body)) step = change.step + 1;
  }
  return step;
}

bool is_tie(const script::Trace& trace, const script::Step& step) {
  if (step.kind != script::StepKind::Comparison) return false;
  const std::vector<script::OriginId> sides = trace.origin(step.value).operands;
  return std::ranges::adjacent_find(sides, [&](script::OriginId a, script::OriginId b) {
           return trace.number(a) && trace.number(a) == trace.number(b);
         }) != sides.end();
}

/// The step, counted from 1, that most likely decided a wrong result: the comparison of two equal
/// numbers if the bodies only touch, and else the last comparison.
std::size_t deciding_step(const script::Trace& trace, bool touching) {
  const auto steps = trace.steps();
  for (const bool ties_only : {touching, false}) {
    for (std::size_t done = steps.size(); done > 0; --done) {
      const script::Step& step = steps[done - 1];
      if (ties_only ? is_tie(trace, step) : step.kind == script::StepKind::Comparison) return done;
    }
  }
  return steps.size();
}

/// Adds the likely cause to a mark, and points at the step that shows it.
void add_slip(Mark& mark, const scene::Call& call, const ExamCase& right, const Setup& setup) {
  if (!call.trace() || call.trace()->steps().empty()) return;
  const std::optional<Slip> slip = likely_slip(call, right, setup);
  if (!slip) return;
  mark.sentence += " " + slip->sentence;
  if (slip->step > 0 && !mark.error) mark.step = slip->step;
}

}  // namespace

Fault fault_of(const scene::Call& call, const ExamCase& right, TruthQuery query) {
  const script::Outcome& outcome = call.outcome();
  if (outcome.error) return outcome.hit_limit ? Fault::Limit : Fault::Error;
  if (!same_answer(query, outcome.result, right.result)) return Fault::Result;
  return wrong_effect(call, right) ? Fault::Effects : Fault::None;
}

Mark diagnose(const scene::Call& call, const ExamCase& right, const Setup& setup) {
  const script::Outcome& outcome = call.outcome();
  const std::optional<script::Trace>& trace = call.trace();
  Mark mark{.grade = Grade::Wrong, .error = outcome.error, .scene = right.scene};
  if (trace) mark.step = trace->steps().size();
  if (outcome.error) {
    mark.grade = outcome.hit_limit ? Grade::OverLimit : Grade::Failed;
    mark.sentence = outcome.error->message();
    if (outcome.error->place().file == setup.code().file) mark.line = outcome.error->place().line;
    add_slip(mark, call, right, setup);
    return mark;
  }
  if (fault_of(call, right, setup.truth()) == Fault::Result) {
    const Truth truth =
        truth_of(setup.truth(), right.scene, arguments_for(setup.parameters(), right.scene));
    mark.sentence = result_sentence(call, right, truth);
    if (trace && !outcome.fell_off_end) mark.step = deciding_step(*trace, truth.only_touching());
  } else if (const auto effect = wrong_effect(call, right)) {
    mark.sentence = "The result is right, but not the effect. " + describe(*effect, right.scene);
    if (trace) mark.step = step_of_change(*trace, *effect).value_or(mark.step);
  }
  add_slip(mark, call, right, setup);
  if (mark.step > 0 && mark.step <= trace->steps().size()) {
    const script::Site site = trace->steps()[mark.step - 1].site();
    if (site.module == script::main_module) mark.line = trace->program().place(site).line;
  }
  return mark;
}

}  // namespace hitbox::lesson
