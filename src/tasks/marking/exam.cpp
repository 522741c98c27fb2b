#include "tasks/marking/exam.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/assert.hpp"
#include "base/items.hpp"
#include "base/words.hpp"
#include "geometry/contact.hpp"
#include "geometry/pieces.hpp"
#include "script/syntax/parser.hpp"

namespace hitbox::tasks {
namespace {

constexpr std::uint64_t exam_seed = 1978;
/// What making or copying one body of a scene costs.
constexpr Work body_work = 300;

bool reads_alive(const script::syntax::Module& module) {
  using namespace script::syntax;
  return std::ranges::any_of(module.all<Attribute>(), [&](const auto& field) {
    return field.second.name == "alive" && !module.is<Assign>(module[field.first].parent);
  });
}

bool is_concave(const scene::Body& body) {
  const auto* polygon = std::get_if<geometry::Polygon>(&body.shape);
  return polygon != nullptr && !is_convex(*polygon);
}

bool has_overlap_in_a_group(const scene::Scene& scene) {
  const auto shapes = transformed(scene.bodies, [](const scene::Body& it) { return &it.shape; });
  return std::ranges::any_of(geometry::contacts_among(shapes), [&](const auto& pair) {
    const std::string& group = scene.bodies[pair.first].group;
    return pair.contact == geometry::Contact::Overlapping && !group.empty() &&
           group == scene.bodies[pair.second].group;
  });
}

Error fault_in_condition(const Place& place, const Error& error) {
  return {place, "this task's `where` fails: " + error.message()};
}

std::optional<judge::Routine> condition_of(const lesson::Task& task,
                                           const std::vector<lesson::Parameter>& parameters) {
  if (task.scenes.where.empty()) return std::nullopt;
  try {
    script::Program program =
        script::Program::of_expression(script::syntax::parse_expression(task.scenes.where, ""),
                                       as_words(parameters, &lesson::Parameter::name));
    const script::Entry entry = program.entry("expression", static_cast<int>(parameters.size()));
    return judge::Routine{std::move(program), entry, parameters};
  } catch (const Error& error) {
    throw fault_in_condition(task.place, error);
  }
}

}  // namespace

script::Limits marking_limits() {
  script::Limits limits;
  limits.work /= 20;
  return limits;
}

lesson::SceneKeys scene_keys(const lesson::Setup& setup, const lesson::Task& task) {
  lesson::SceneKeys keys = task.scenes;
  if (task.states_dead) return keys;
  const script::Source& start = setup.original_code();
  const auto is_dead_member = [&](const scene::Body& body) {
    return !body.alive &&
           std::ranges::contains(setup.parameters(), body.group, &lesson::Parameter::name);
  };
  keys.dead = std::ranges::any_of(setup.scene.bodies, is_dead_member);
  try {
    keys.dead = keys.dead || reads_alive(script::syntax::parse(start.text, start.file));
  } catch (const Error&) {
    return keys;  // A repair task may start from code that does not parse.
  }
  return keys;
}

ExamCase::ExamCase(scene::Scene tested, const judge::Oracle& oracle)
    : scene(std::move(tested)),
      result(*oracle.expected().result),
      removed(std::from_range, oracle.expected().removed),
      expected(oracle.expected()),
      is_disputed(oracle.is_disputed()),
      work(oracle.model_call()->work()) {
  if (!expected.changes_nothing) after = *expected.after;
  expected.result = &result;
  expected.after = after ? &*after : nullptr;
  expected.removed = removed;
}

Exam::Exam(const lesson::Setup& setup, const lesson::Task& task, const lesson::Rule& rule)
    : place_(task.place),
      rule_id_(rule.id),
      parameters_(setup.parameters()),
      keys_(scene_keys(setup, task)),
      standard_(judge::standard_of_rule(setup, rule)),
      oracle_(standard_, parameters_),
      condition_(condition_of(task, parameters_)),
      models_(model_scenes(*setup.lesson, setup.scene, parameters_, keys_)),
      oddness_(parameters_, models_.front()),
      maker_(parameters_, models_, keys_, exam_seed) {
  plan_first_scenes();
}

void Exam::plan_first_scenes() {
  constexpr int moments = 300;
  std::vector<std::pair<double, scene::Scene>> ranked;
  for (int i = 0; i < moments; ++i) {
    scene::Scene scene = maker_.next_moment(i >= moments / 2);
    const double oddness = oddness_.of(scene);
    ranked.emplace_back(oddness, std::move(scene));
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& it) { return it.first; });
  for (const scene::Scene& model : models_) {
    if (model.bodies.size() > most_bodies_but_a_crowd) {
      // Code that tests every pair can still get through a part of it.
      crowds_.insert(crowds_.end(), 2, model);
      std::vector<scene::Body>& part = crowds_.back().bodies;
      part.resize(std::min(part.size(), 2 * most_bodies_but_a_crowd));
      continue;
    }
    planned_.push_back(model);
    for (auto& [oddness, scene] : std::exchange(ranked, {})) planned_.push_back(std::move(scene));
  }
}

/// A very slow body hits only what it touches already, which seeded scenes seldom have at once.
void Exam::plan_slow_scenes() {
  constexpr std::size_t most_scenes = 200;
  constexpr double slowing = 256;
  const auto can_slow = [](const scene::Body& body) {
    return body.velocity != Vec2{} && !std::holds_alternative<geometry::Sprite>(body.shape);
  };
  for (const CasePointer& known : cases_) {
    const std::vector<scene::Body>& bodies = known->scene.bodies;
    const auto mover = std::ranges::find_if(bodies, can_slow);
    const auto is_touched = [&](const scene::Body& other) {
      return geometry::contact(mover->shape, other.shape) == geometry::Contact::Touching;
    };
    if (mover == bodies.end() || std::ranges::none_of(bodies, is_touched)) continue;
    for (scene::Body& body : planned_.emplace_back(known->scene).bodies) {
      if (can_slow(body)) body.velocity = body.velocity / slowing;
    }
    if (planned_.size() == most_scenes) break;
  }
}

bool Exam::plan_a_scene() {
  const bool wants_more = cases_.size() < most_cases;
  if (cases_.size() < least_cases || (wants_more && work_ < most_work)) {
    planned_.push_back(maker_.next());
  } else if (wants_more && work_ < most_work + work_on_lean_scenes) {
    planned_.push_back(maker_.next_lean());
  } else if (!std::exchange(has_slowed_, true)) {
    plan_slow_scenes();
  }
  if (planned_.empty() && !crowds_.empty()) {
    planned_.push_back(std::move(crowds_.back()));
    crowds_.pop_back();
  }
  return !planned_.empty();
}

Job<CasePointer> Exam::at(std::size_t index) {
  constexpr int most_unfair = 1'000;
  while (cases_.size() <= index) {
    if (planned_.empty() && !plan_a_scene()) co_return nullptr;
    // It stays in the plan until it is done, as this job may be cancelled.
    CasePointer made = co_await case_for(planned_.front());
    const scene::Call* model = oracle_.model_call();
    const auto* failure = model != nullptr && model->outcome().error ? &model->outcome() : nullptr;
    if (made) {
      work_ += model->work() + body_work * std::ssize(made->scene.bodies);
      cases_.push_back(std::move(made));
      unfair_ = 0;
    } else if (unfair_ == most_unfair ||
               (failure != nullptr && failure->hit_limit &&
                planned_.front().bodies.size() <= most_bodies_but_a_crowd)) {
      throw Error(place_,
                  fmt::format("this task cannot be marked, as the rule \"{}\" {}", rule_id_,
                              failure != nullptr
                                  ? fmt::format("fails: {}", failure->error->what())
                                  : "keeps disagreeing with geometry, or no scene meets its keys"));
    } else {
      ++unfair_;
    }
    planned_.pop_front();
  }
  co_return cases_[index];
}

Job<CasePointer> Exam::case_for(scene::Scene scene) {
  co_await Spend{5 * body_work * std::ssize(scene.bodies)};
  if (!is_allowed(scene)) co_return nullptr;
  HITBOX_ASSERT(
      std::ranges::none_of(scene.bodies, [](const auto& it) { return fault_in(it).has_value(); }));
  oracle_.start(scene);
  co_await oracle_;
  if (oracle_.model_call() == nullptr || oracle_.doubts_model()) co_return nullptr;
  co_return std::make_shared<const ExamCase>(std::move(scene), oracle_);
}

bool Exam::is_allowed(const scene::Scene& scene) {
  if (!fits(parameters_, scene)) return false;
  if (keys_.convex && std::ranges::any_of(scene.bodies, is_concave)) return false;
  if (keys_.apart && has_overlap_in_a_group(scene)) return false;
  if (!condition_) return true;
  condition_->start(condition_call_, scene, {.limits = marking_limits()});
  const script::Outcome& outcome = condition_call_->finish();
  if (outcome.error) throw fault_in_condition(place_, *outcome.error);
  return outcome.result.truthy();
}

double Exam::share_before(std::size_t index) const {
  return std::min(0.99, static_cast<double>(index) / most_cases);
}

}  // namespace hitbox::tasks
