#include "reading/deciding_step.hpp"

#include <algorithm>
#include <utility>

#include "reading/snapshot.hpp"
#include "scene/code/field.hpp"

namespace hitbox::reading {
namespace {

std::optional<std::size_t> step_of_change(const script::Trace& trace,
                                          const judge::EffectDifference& effect) {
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

/// A push goes where the last true comparison in its function sent it.
std::size_t cause_of_push(const script::Trace& trace, const judge::EffectDifference& effect,
                          std::size_t done) {
  const auto steps = trace.steps();
  if (!is_one_of(effect.field, {"x", "y"})) return done;
  for (std::size_t after = done; after > 0 && steps[after - 1].frame == steps[done - 1].frame;
       --after) {
    const std::size_t at = after - 1;
    if (steps[at].kind == script::StepKind::Comparison && trace.value_at(at).truthy() &&
        !trace.origin(steps[at].value).operands.empty() &&
        trace.number(trace.origin(steps[at].value).operands.front()))
      return after;
  }
  return done;
}

/// The member of a group that is listed wrongly, or else the first that is listed or changed.
std::optional<std::size_t> body_in_question(const script::Trace& trace, const scene::Scene& scene,
                                            const Dispute& dispute) {
  std::vector<std::size_t> bodies = bodies_in(dispute.result, scene);
  if (dispute.expected != nullptr) {
    std::vector<std::size_t> wanted = bodies_in(*dispute.expected, scene);
    std::ranges::sort(wanted);
    std::ranges::sort(bodies);
    std::ranges::set_symmetric_difference(std::exchange(bodies, {}), wanted,
                                          std::back_inserter(bodies));
  }
  if (dispute.effect != nullptr) bodies = {dispute.effect->body};
  for (const script::Change& change : trace.changes()) {
    if (const auto body = body_in(script::Datum::host(change.object), scene))
      bodies.push_back(*body);
  }
  const auto member = std::ranges::find_if(
      bodies, [&](std::size_t body) { return !scene.bodies[body].group.empty(); });
  return member == bodies.end() ? std::nullopt : std::optional(*member);
}

/// It gives up on a value that was made in very many operations.
bool is_made_from(const script::Trace& trace, script::OriginId id, std::size_t body) {
  constexpr std::size_t most_origins = 40;
  std::vector<script::OriginId> origins{id};
  for (std::size_t next = 0; next < std::min(origins.size(), most_origins); ++next) {
    if (origins[next] == script::no_origin) continue;
    const script::Origin origin = trace.origin(origins[next]);
    if (origin.operation != script::Operation::Field) {
      origins.append_range(origin.operands);
    } else if (std::cmp_equal(origin.object, body)) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::size_t deciding_step(const script::Trace& trace, const scene::Scene& scene,
                          const Dispute& dispute) {
  const auto steps = trace.steps();
  if (dispute.effect != nullptr) {
    if (const auto step = step_of_change(trace, *dispute.effect))
      return cause_of_push(trace, *dispute.effect, std::min(*step, steps.size()));
  }
  const script::Change* erasing =
      find_item(trace.changes(), script::Change::Kind::Pixel, &script::Change::kind);
  if (erasing != nullptr && dispute.expected == nullptr && dispute.effect == nullptr) {
    const auto earlier = steps.first(std::min<std::size_t>(erasing->step, steps.size()));
    const auto test = std::ranges::find_last(earlier, script::StepKind::Test, &script::Step::kind);
    if (!test.empty()) return test.begin() - earlier.begin() + 1;
  }

  // A hit that should have been a miss comes from a test that is missing, which has no step.
  if (dispute.expected != nullptr && dispute.result == script::Datum(true) && !dispute.touching)
    return steps.size();

  // Far enough back for a game's frame, and near enough to take no time.
  constexpr std::size_t furthest = 20'000;
  const std::optional<std::size_t> body = body_in_question(trace, scene, dispute);
  std::pair<int, std::size_t> best{0, steps.size()};
  for (std::size_t done = steps.size(); done > 0 && steps.size() - done < furthest; --done) {
    const script::Step& step = steps[done - 1];
    if (step.kind != script::StepKind::Comparison || !dispute.is_suspect(step.frame)) continue;
    const auto numbers = transformed(trace.origin(step.value).operands,
                                     [&](script::OriginId id) { return trace.number(id); });
    const bool of_numbers = !numbers.empty() && numbers.front().has_value();
    const bool is_tie =
        dispute.touching && of_numbers && std::ranges::adjacent_find(numbers) != numbers.end();
    const int aptness = 1 + (of_numbers ? 1 : 0) + (is_tie ? 2 : 0) +
                        (body && is_made_from(trace, step.value, *body) ? 4 : 0);
    if (aptness > best.first) best = {aptness, done};
  }
  return best.second;
}

std::size_t deciding_step(const judge::Run& run) {
  if (run.step_count() == 0 || run.error()) return run.step_count();
  const std::optional<judge::EffectDifference>& effect = run.effect_difference();
  return deciding_step(
      *run.trace(), run.before(),
      {run.result(), run.result_differs() ? &*run.expected() : nullptr,
       effect && !run.result_differs() ? &*effect : nullptr, run.truth().only_touching()});
}

}  // namespace hitbox::reading
