#include "tasks/marking/part_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "store/version.hpp"
#include "tasks/marking/metered.hpp"

// The score is a balanced accuracy, adjusted for chance as in Cohen's kappa. Scenes are sorted by
// their right answer, such as hit or miss, and each answer weighs the same however rare it is. What
// a fixed answer or the starting code gets right is then taken off, and the rest stretched to 1.

namespace hitbox::tasks {
namespace {

constexpr std::size_t cases_looked_at = 1'000;
/// A `Behaviour`'s number is odd where the result was right, and only the effect was not.
constexpr std::uint32_t half_right = 1;
constexpr std::uint32_t never_ends = 2;

std::string kind_of_answer(const ExamCase& right) {
  if (const auto side = judge::side_in(right.result))
    return fmt::to_string(std::to_underlying(*side));
  if (const script::Data* items = right.result.items())
    return fmt::format("list of {}", std::min<std::size_t>(items->size(), 2));
  if (!right.result.is<script::None>()) return right.result.truthy() ? "yes" : "no";
  const bool changes = (right.after && *right.after != right.scene) || !right.removed.empty();
  return changes ? "a change" : "no";
}

/// Alike for values that differ only in their order, type or rounding.
std::string outline_of(const script::Datum& value, const scene::Scene& scene) {
  if (const auto number = value.number()) return fmt::format("{:.4g}", *number + 0.0);
  const script::Data* items = value.items();
  if (items != nullptr && !judge::side_in(value)) return fmt::format("{} items", items->size());
  return scene::repr(value, scene);
}

std::uint32_t fault_number(const judge::Judge& judge, const ExamCase& right) {
  if (!is_fault(judge.ruling())) return 0;
  if (judge.ruling() == judge::Ruling::OverLimit) return never_ends;
  std::string fault = "error";
  if (judge.ruling() == judge::Ruling::WrongResult)
    fault = outline_of(judge.call().outcome().result, judge.call().scene());
  const bool only_effect = judge.ruling() == judge::Ruling::WrongEffect;
  if (only_effect) {
    const judge::EffectDifference effect = *judge.wrong_effect();
    fault = fmt::format("{} {} {}", effect.body, effect.field, outline_of(effect.got, right.scene));
    // Two slips may leave a body in the same wrong place, and yet send it different ways.
    const Vec2 velocity = judge.call().scene().bodies[effect.body].velocity;
    if (effect.field == "x" || effect.field == "y")
      fault += fmt::format(" {:.4g} {:.4g}", velocity.x + 0.0, velocity.y + 0.0);
  }
  const auto number = static_cast<std::uint32_t>(store::hash_of(fault) << 3U) | 4U;
  return only_effect && right.result.truthy() ? number | half_right : number;
}

Job<std::uint32_t> fault_in_case(judge::Judge& judge, const ExamCase& right) {
  constexpr Work least_allowed = 20'000;
  constexpr Work times_as_slow = 30;
  Work spent = 0;
  judge.start(right.scene, right.expected);
  co_await Spend{scene_cost};
  if (!co_await Metered{judge, spent, least_allowed + times_as_slow * right.work})
    co_return never_ends;
  co_return fault_number(judge, right);
}

std::optional<judge::Routine> routine_of(const script::Source& code,
                                         const lesson::Setup& setup) try {
  return judge::routine_in(setup.course.compile(code), setup);
} catch (const Error&) {
  return std::nullopt;  // A repair task may start from code that does not compile.
}

bool is_slip_of(const lesson::Rule& rule, const lesson::Setup& setup) {
  return rule.kind == lesson::RuleKind::Faulty && rule.function == setup.function() &&
         std::ranges::equal(rule.parameters, setup.parameters(), {}, &lesson::Parameter::name,
                            &lesson::Parameter::name);
}

}  // namespace

Job<PartMarker> PartMarker::of(lesson::Setup setup, Exam& exam) {
  constexpr int probes_for_a_slip = 12;
  std::vector<CasePointer> cases;
  while (cases.size() < cases_looked_at) {
    CasePointer next = co_await exam.at(cases.size());
    if (!next || next->scene.bodies.size() > most_bodies_but_a_crowd) break;
    cases.push_back(std::move(next));
  }
  PartMarker marker(exam);
  const int answers = marker.choose_by_kind(setup, cases);
  co_await Spend{scene_cost * std::ssize(cases)};

  for (const lesson::Rule& rule : setup.lesson->rules) {
    const auto code = is_slip_of(rule, setup) ? routine_of(rule.code, setup) : std::nullopt;
    if (!code) continue;
    marker.faulty_.push_back({rule.id, *code});
    // Its fault may be too rare for the other probes.
    judge::Judge judge(*code, exam.standard(), {.limits = marking_limits()});
    for (int found = 0; const CasePointer& right : cases) {
      if (co_await fault_in_case(judge, *right) == 0) continue;
      marker.probes_.push_back({right});
      if (++found == probes_for_a_slip) break;
    }
  }
  // Always answering "hit" is much like several slips, and is none of them.
  for (const std::string_view answer : {"True", "False", "None"}) {
    const std::string text = fmt::format(
        "def {}({}): return {}", setup.function(),
        fmt::join(as_words(setup.parameters(), &lesson::Parameter::name), ", "), answer);
    if (const auto code = routine_of({"", text}, setup)) marker.faulty_.push_back({"", *code});
  }
  for (Faulty& rule : marker.faulty_) rule.behaviour = co_await marker.behaviour_of(rule.code);

  marker.free_share_ = answers > 1 ? 1.0 / answers : 0;
  const bool has_start = setup.task() != nullptr;
  if (const auto start = has_start ? routine_of(setup.original_code(), setup) : std::nullopt) {
    const Behaviour untouched = co_await marker.behaviour_of(*start);
    marker.free_share_ = std::max(marker.free_share_, marker.share_right(untouched));
  }
  co_return marker;
}

int PartMarker::choose_by_kind(const lesson::Setup& setup, const std::vector<CasePointer>& cases) {
  constexpr std::size_t fewest_of_a_kind = 8;
  constexpr std::size_t most_of_a_kind = 60;
  constexpr double share_of_touching = 0.25;
  // By their answer, and then by whether the bodies only touch.
  std::map<std::string, std::array<std::vector<CasePointer>, 2>> kinds;
  for (const CasePointer& right : cases) {
    const lesson::Truth truth =
        setup.truth().ask(right->scene, arguments_for(setup.parameters(), right->scene));
    kinds[kind_of_answer(*right)][truth.only_touching() ? 1 : 0].push_back(right);
  }
  for (auto& [answer, parts] : kinds) {
    if (std::min(parts[0].size(), parts[1].size()) < fewest_of_a_kind)
      parts[0].append_range(std::exchange(parts[1], {}));
  }
  std::erase_if(kinds, [](const auto& kind) { return kind.second[0].size() < fewest_of_a_kind; });
  for (const auto& [answer, parts] : kinds) {
    const double touching = parts[1].empty() ? 0 : share_of_touching;
    for (const std::vector<CasePointer>& part : parts) {
      const std::size_t count = std::min(part.size(), most_of_a_kind);
      const double share = &part == parts.data() ? 1 - touching : touching;
      for (std::size_t index = 0; index < count; ++index) {
        probes_.push_back(
            {part[index * part.size() / count], share / static_cast<double>(count * kinds.size())});
      }
    }
  }
  return static_cast<int>(kinds.size());
}

Job<Behaviour> PartMarker::behaviour_of(const judge::Routine& code) const {
  judge::Judge judge(code, exam_->standard(), {.limits = marking_limits()});
  Behaviour behaviour;
  for (const Probe& probe : probes_)
    behaviour.push_back(co_await fault_in_case(judge, *probe.right));
  co_return behaviour;
}

double PartMarker::share_right(const Behaviour& behaviour) const {
  double share = 0;
  for (std::size_t index = 0; index < probes_.size(); ++index) {
    if (behaviour[index] == 0) share += probes_[index].weight;
    if ((behaviour[index] & half_right) != 0) share += probes_[index].weight / 2;
  }
  return share;
}

Job<PartMark> PartMarker::marked(const judge::Routine& code) const {
  constexpr double steps = 10;
  constexpr double hair = 1e-6;
  PartMark mark{.behaviour = co_await behaviour_of(code)};
  const double gain = (share_right(mark.behaviour) - free_share_) / std::max(1 - free_share_, hair);
  mark.score = std::clamp(std::floor(gain * steps + hair), 0.0, steps - 1) / steps;
  double best = alike;
  for (const Faulty& rule : faulty_) {
    const double each = likeness(mark.behaviour, rule.behaviour);
    if (each < best || (each == best && !mark.slip.empty())) continue;
    best = each;
    mark.slip = rule.id;
  }
  co_return mark;
}

}  // namespace hitbox::tasks
