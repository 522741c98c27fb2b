#include "tasks/variants.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "base/items.hpp"
#include "lesson/truth.hpp"
#include "scene/dice.hpp"
#include "tasks/questions.hpp"

namespace hitbox::tasks {
namespace {

/// The scene with one body, or one group together, moved to a place at or near another body, and
/// heading for it.
scene::Scene with_mover_placed(scene::Scene scene, std::span<const lesson::Argument> arguments,
                               lesson::Space space, scene::Dice& dice) {
  const std::vector<std::size_t>& targets = arguments.back().bodies;
  std::vector<std::size_t> movers = arguments.front().bodies;
  if (movers.empty() || targets.empty()) return scene;
  if (arguments.size() == 1) movers = {dice.pick(movers)};
  const Rect mover = geometry::bounds(scene.bodies[dice.pick(movers)].shape);
  Rect target = geometry::bounds(scene.bodies[dice.pick(targets)].shape);
  if (space != lesson::Space::World) {
    const auto viewport =
        lesson::Viewport::of(scene, arguments, space == lesson::Space::ScreenWithYUp);
    target = viewport.value().to_screen(
        geometry::bounds(scene.bodies[arguments[1].bodies.front()].shape));
  }
  const auto shift = [&](double gap, double reach) {
    const int most = static_cast<int>(0.65 * reach) + 1;
    return std::round(gap) + dice.between(-most, most);
  };
  const Vec2 gap = target.center() - mover.center();
  const Vec2 by{shift(gap.x, mover.w + target.w), shift(gap.y, mover.h + target.h)};
  const auto towards = [](double speed, double way) {
    return speed == 0 || way == 0 ? speed : std::copysign(speed, way);
  };
  for (const std::size_t index : movers) {
    scene::Body& body = scene.bodies[index];
    geometry::move(body.shape, by);
    body.velocity = {towards(body.velocity.x, gap.x - by.x),
                     towards(body.velocity.y, gap.y - by.y)};
  }
  return scene;
}

/// The answer in a run, if that still asks what the page asks: it meets the task's `where`, or with
/// none it has the page's slip, and is not over much sooner.
std::optional<std::string> fair_answer(const judge::Run& run, const judge::Run& own) try {
  const lesson::Task& task = *run.setup().task();
  if (run.ruling() == judge::Ruling::Tie || run.ruling() == judge::Ruling::TooClose)
    return std::nullopt;
  const bool keeps_the_point =
      task.scenes.where.empty()
          ? run.agrees() == own.agrees() && 5 * run.step_count() >= 3 * own.step_count()
          : evaluate_in(run, task.scenes.where).truthy();
  if (!keeps_the_point) return std::nullopt;
  std::string answer = predicted_answer(run);
  if (!task.choices.empty() && !std::ranges::contains(task.choices, answer)) return std::nullopt;
  return answer;
} catch (const Error&) {
  return std::nullopt;  // The question makes no sense there, as when the function returns early.
}

}  // namespace

bool can_vary(const lesson::Lesson& lesson, const lesson::Page& page) {
  constexpr std::size_t most_bodies = 20;
  const lesson::Task& task = *page.task;
  if (task.kind != lesson::TaskKind::Predict || lesson.rule(page.rule).parameters.empty())
    return false;
  return !task.any_scene.empty() || (task.prompt.find_first_of("0123456789") == std::string::npos &&
                                     lesson.load_scene(page.scene).bodies.size() <= most_bodies);
}

Job<Variants> Variants::of(lesson::Setup setup) {
  constexpr int most_tries = 600;
  constexpr Work most_work = 20'000'000;
  constexpr Work cost_of_a_try = 20'000;
  lesson::Setup trial =
      lesson::Setup::of_page(setup.course.as_shipped(), setup.lesson, *setup.page_index);
  Variants variants;
  variants.own_ = trial.scene;
  const auto own = co_await judge::run_to_end(trial);
  if (!can_vary(*trial.lesson, *trial.page()) || own->error()) co_return variants;

  scene::Dice dice(1);
  std::vector<std::string> answers{predicted_answer(*own)};
  std::vector<scene::Scene> tried{variants.own_};
  Work work = 0;
  for (int tries = 0; tries < most_tries && work < most_work; ++tries) {
    trial.scene = with_mover_placed(variants.own_, own->arguments(), trial.truth().space, dice);
    if (std::ranges::contains(tried, trial.scene)) continue;
    tried.push_back(trial.scene);
    judge::Run run(trial);
    co_await run;
    co_await Spend{cost_of_a_try};
    work += run.call() != nullptr ? run.call()->work() : most_work;
    const std::optional<std::string> answer = fair_answer(run, *own);
    if (!answer) continue;
    if (!std::ranges::contains(answers, *answer)) answers.push_back(*answer);
    variants.by_answer_.resize(answers.size());
    variants.by_answer_[*find_index(answers, *answer)].push_back(trial.scene);
  }
  co_return variants;
}

const scene::Scene& Variants::pick(std::uint64_t seed, const scene::Scene* last) const {
  constexpr int most_picks = 20;
  const auto kinds = std::span(by_answer_).subspan(by_answer_.front().empty() ? 1 : 0);
  if (kinds.empty()) return own_;
  scene::Dice dice(seed);
  for (int picks = 1;; ++picks) {
    const scene::Scene& picked = dice.pick(dice.pick(kinds));
    if (last == nullptr || picked != *last || picks == most_picks) return picked;
  }
}

const scene::Scene* Variants::with_another_answer() const {
  return by_answer_.size() > 1 ? &by_answer_[1].front() : nullptr;
}

}  // namespace hitbox::tasks
