// Is marking strict enough? Each right rule is changed in every small way, and a mutant that passes
// must behave as the rule does in many more scenes, which owe nothing to the marker's.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <fmt/format.h>

#include "geometry/pieces.hpp"
#include "judge/judge.hpp"
#include "mutants.hpp"
#include "tasks/class_marks.hpp"
#include "tasks/marking/exam.hpp"
#include "tasks/marking/marker.hpp"

namespace hitbox::tasks {
namespace {

/// Scenes of evenly scattered numbers, on grids of several sizes.
class EvenScenes {
 public:
  EvenScenes(const lesson::Setup& setup, const lesson::SceneKeys& keys)
      : setup_(setup), dead_(keys.dead) {}

  scene::Scene next() {
    constexpr std::array reaches{2, 3, 5, 8, 20, 60};
    constexpr std::array grains{1, 1, 1, 2, 8};
    reach_ = dice_.pick(reaches);
    grain_ = dice_.pick(grains);
    scene::Scene scene;
    for (const lesson::Parameter& parameter : setup_.parameters()) {
      const int members = dice_.between(0, dice_.one_in(10) ? 30 : 4);
      const int count =
          parameter.group ? members * std::max(1, static_cast<int>(parameter.rows)) : 1;
      for (int member = 0; member < count; ++member)
        scene.bodies.push_back(body(parameter, member));
    }
    return scene;
  }

 private:
  double number(int low, int high) {
    return 1.0 * dice_.between(low * grain_, high * grain_) / grain_;
  }
  double place() { return number(-reach_, reach_); }
  double size() { return number(1, 2 * reach_); }

  scene::Body body(const lesson::Parameter& parameter, int member) {
    const std::vector<lesson::Argument> usual =
        arguments_for(std::span(&parameter, 1), setup_.scene);
    scene::Body made{.name = parameter.name, .shape = shape(parameter.shapes.front())};
    if (setup_.scene.bodies[usual.front().bodies.front()].velocity != Vec2{}) {
      made.velocity = {place(), place()};
    }
    if (!parameter.group) return made;
    made.name += std::to_string(member);
    made.group = parameter.name;
    made.alive = !dead_ || !dice_.one_in(4);
    return made;
  }

  geometry::Shape shape(geometry::ShapeKind kind) {
    switch (kind) {
      using enum geometry::ShapeKind;
      case Point: return geometry::Point{place(), place()};
      case Box: return geometry::Box{place(), place(), size(), size()};
      case Circle: return geometry::Circle{place(), place(), number(1, reach_)};
      case Segment: return geometry::Segment{place(), place(), place(), place()};
      case Polygon: return polygon();
      case TurnedBox:
        return geometry::TurnedBox{place(), place(), size(), size(),
                                   dice_.one_in(4) ? 0 : number(-180, 360)};
      case Sprite: break;
    }
    const int side = std::min(2 * reach_, 22);
    geometry::Pixels pixels(dice_.between(1, side), dice_.between(1, side));
    const int rarity = dice_.between(1, 8);
    for (int cell = 0; cell < pixels.columns() * pixels.rows(); ++cell) {
      pixels.set(cell % pixels.columns(), cell / pixels.columns(), dice_.one_in(rarity));
    }
    return geometry::Sprite{0.0 + dice_.between(-side, 0), 0.0 + dice_.between(-side, 0), pixels};
  }

  geometry::Polygon polygon() {
    geometry::Polygon made;
    while (!is_simple(made)) {
      const bool is_round = reach_ >= 20 && dice_.one_in(2);
      made.points.resize(dice_.between(3, is_round ? 14 : 7));
      const Vec2 centre{place(), place()};
      const int least_radius = dice_.one_in(2) ? reach_ : 1;
      const double step =
          (dice_.one_in(2) ? 2 : -2) * std::numbers::pi / static_cast<double>(made.points.size());
      double angle = dice_.between(0, 100);
      for (Vec2& at : made.points) {
        const Vec2 out = Vec2{std::cos(angle), std::sin(angle)} * number(least_radius, reach_);
        at =
            is_round ? centre + Vec2{std::round(out.x), std::round(out.y)} : Vec2{place(), place()};
        angle += step;
      }
    }
    return made;
  }

  const lesson::Setup& setup_;
  bool dead_;
  scene::Dice dice_{9};
  int reach_ = 1;
  int grain_ = 1;
};

struct Marked {
  lesson::Setup setup;
  const lesson::Rule* rule;  ///< The code to mutate.
};

/// Each code task with each right rule for it, and each exact rule that no task covers.
std::vector<Marked> all_that_is_marked(const lesson::LessonPointer& lesson) {
  std::vector<Marked> all;
  for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
    const std::optional<lesson::Task>& task = lesson->pages[page].task;
    if (!task || task->against.empty()) continue;
    const lesson::Setup setup = lesson::Setup::of_page({}, lesson, page);
    Marker marker(setup);
    for (const lesson::Rule& rule : lesson->rules) {
      const bool is_alike = rule.function == task->function && rule.parameters == task->parameters;
      if (rule.id != task->against && !is_alike) continue;
      const bool is_right = rule.id == task->against || (rule.kind == lesson::RuleKind::Exact &&
                                                         marker.mark_now(rule.code).passed());
      if (is_right) all.push_back({setup, &rule});
    }
  }
  for (const lesson::Rule& rule : lesson->rules) {
    if (rule.kind != lesson::RuleKind::Exact || !rule.judged ||
        std::ranges::contains(all, &rule, &Marked::rule)) {
      continue;
    }
    all.push_back(
        {{.lesson = lesson, .rule_id = rule.id, .scene = scene_for(*lesson, rule)}, &rule});
  }
  return all;
}

/// The first case in which the code is at fault.
CasePointer counterexample(const lesson::Setup& setup, const script::Source& code, const Exam& exam,
                           std::span<const CasePointer> cases) {
  judge::Judge judge(judge::routine_in(setup.course.compile(code), setup), exam.standard(),
                     {.limits = marking_limits()});
  for (const CasePointer& other : cases) {
    judge.start(other->scene, other->expected);
    finish(judge);
    if (is_fault(judge.ruling())) return other;
  }
  return nullptr;
}

/// Tries those that pass on `times` as many scenes as marking has. Gives how many were caught.
int check_mutants(const Marked& marked, std::span<const Mutant> mutants, std::size_t times) {
  const lesson::Setup& setup = marked.setup;
  const lesson::Task task = task_to_mark(setup);
  const bool is_also_right = std::ranges::contains(task.also_right, marked.rule->id);
  Exam exam(setup, task, is_also_right ? *marked.rule : setup.lesson->rule(task.against));
  std::size_t marked_on = 0;
  while (exam.at(marked_on).finish()) ++marked_on;
  EvenScenes scenes(setup, scene_keys(setup, task));
  std::vector<CasePointer> cases;
  Marker marker(setup);
  int caught = 0;
  for (const Mutant& mutant : mutants) {
    if (!marker.mark_now(mutant.code).passed()) {
      ++caught;
      continue;
    }
    while (cases.size() < times * marked_on) {
      if (CasePointer made = exam.case_for(scenes.next()).finish())
        cases.push_back(std::move(made));
    }
    const CasePointer shown = counterexample(setup, mutant.code, exam, cases);
    // A mutant of one right rule may have become another.
    const auto is_like = [&](const std::string& id) {
      Exam other(setup, task, setup.lesson->rule(id));
      const CasePointer there = other.case_for(shown->scene).finish();
      return !counterexample(setup, mutant.code, other, std::span(&there, 1));
    };
    if (!shown || (is_also_right && is_like(task.against))) continue;
    FAIL_CHECK(fmt::format("{} {} passes {} with {}, but is wrong in {}", setup.lesson->id,
                           marked.rule->id, task.id, mutant.change, scene_summary(shown->scene)));
  }
  return caught;
}

}  // namespace

TEST_CASE("a sample of mutants pass only if they behave as their rule does") {
  const lesson::LessonPointer lesson =
      lesson::Course().find(GENERATE(from_range(lesson::Course::ids())));
  const std::vector<Marked> all = all_that_is_marked(lesson);
  if (all.empty()) return;
  scene::Dice dice(2027);
  const Marked& marked = dice.pick(all);
  const std::vector<Mutant> mutants = mutants_of(marked.rule->code);
  std::vector<Mutant> sample(25);
  std::ranges::generate(sample, [&] { return dice.pick(mutants); });
  CAPTURE(lesson->id, marked.rule->id);
  CHECK(check_mutants(marked, sample, 3) >= 8);
}

TEST_CASE("every mutant passes only if it behaves as its rule does", "[.long]") {
  const lesson::LessonPointer lesson =
      lesson::Course().find(GENERATE(from_range(lesson::Course::ids())));
  const char* only = std::getenv("HITBOX_LESSONS");
  if (only != nullptr && !std::string_view(only).contains(lesson->id)) return;
  for (const Marked& marked : all_that_is_marked(lesson)) {
    const std::vector<Mutant> mutants = mutants_of(marked.rule->code);
    const int caught = check_mutants(marked, mutants, 10);
    fmt::println("{} {} {}: {} of {} caught", lesson->id, task_to_mark(marked.setup).id,
                 marked.rule->id, caught, mutants.size());
    CHECK(caught > 0);
  }
}

}  // namespace hitbox::tasks
