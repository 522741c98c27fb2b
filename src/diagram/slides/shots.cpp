#include "diagram/slides/shots.hpp"

#include "base/indices.hpp"
#include "diagram/prose.hpp"
#include "diagram/stage.hpp"
#include "game/play.hpp"
#include "judge/run.hpp"

namespace hitbox::diagram {
namespace {

/// A run of up to this many steps is shown whole.
constexpr std::size_t short_run = 100;

bool gathers(const script::Trace& trace, const script::Step& step) {
  if (step.kind != script::StepKind::Expression || step.value == script::no_origin) return false;
  const std::string_view method = trace.origin(step.value).name;
  return method == "append" || method == "add" || method == "remove";
}

/// The page with its task done in one of the ways that it can be.
lesson::Setup solved_setup(lesson::Setup setup) {
  const lesson::Task& task = *setup.task();
  for (const std::string& setting : task.solution) scene::apply_setting(setup.scene, setting);
  if (task.against.empty()) return setup;
  setup.rule_id = task.against;
  if (setup.writing()) setup.edited = setup.rule().code;
  return setup;
}

Shot question_shot(const std::shared_ptr<const judge::Run>& run) {
  const lesson::Task* task = run->setup().task();
  if (task != nullptr && task->kind == lesson::TaskKind::Write) {
    // A stub does nothing yet, so it is shown before its first step.
    return {.moment = {run, 0}, .caption = "Finish the code, and then try it on this scene."};
  }
  const bool predicts = task != nullptr && task->kind == lesson::TaskKind::Predict;
  return {.moment = {run, run->step_count(), predicts}};
}

Job<std::optional<Shot>> answer_shot(const std::shared_ptr<const judge::Run>& run) {
  const lesson::Task* task = run->setup().task();
  if (task == nullptr || (task->against.empty() && opening_sight(run->setup())))
    co_return std::nullopt;
  const bool predicts = task->kind == lesson::TaskKind::Predict;
  auto shown = run;
  if (!predicts) shown = co_await judge::run_to_end(solved_setup(run->setup()));
  co_return Shot{.moment = {shown, shown->step_count()},
                 .caption = plain_text(task->explanation),
                 .solved = !predicts};
}

/// From a question to its answer, only the bodies should move.
void share_view(PageShots& page) {
  if (!page.answer) return;
  page.question.view = page.answer->view =
      fitted_view(*page.question.moment.run).united(fitted_view(*page.answer->moment.run));
}

/// The game playing itself for this long, or until it does what `wanted` names.
Job<game::Sight> played_sight(const lesson::Setup& setup, std::size_t frames,
                              lesson::PauseOn wanted) {
  constexpr Work slice = 100'000;
  game::Play play(setup);
  while (play.now() < frames && !play.error() && !game::is_over(play.frame().state) &&
         !stops_at(play.frame(), wanted)) {
    co_await Spend{slice};
    play.advance({.automatic = true}, slice);
  }
  const lesson::PagePlay& options = *setup.page()->play;
  co_return {frames_up_to(play.frames(), play.now() - play.first()), options.hitboxes,
             options.trails};
}

/// A page about a fault shows the first frame that has it, and its answer the same frame, mended.
Job<Done> play_page(PageShots& page) {
  const lesson::Setup& setup = page.question.moment.run->setup();
  const bool has_fault = setup.rule().kind == lesson::RuleKind::Faulty ||
                         !setup.page()->play->imports.empty() || setup.writing();
  page.question.game = co_await played_sight(setup, has_fault ? 5 * game::frames_per_second : 0,
                                             lesson::PauseOn::Disagreement);
  if (!page.answer) co_return {};
  page.answer->game =
      co_await played_sight(page.answer->moment.run->setup(), page.question.game->frame().number,
                            lesson::PauseOn::Nothing);
  co_return {};
}

}  // namespace

std::optional<game::Sight> opening_sight(const lesson::Setup& setup) {
  if (setup.page() == nullptr || !setup.page()->play || !game::can_play(setup)) return std::nullopt;
  return game::Sight{{game::make_frame(0, setup.scene, {}, nullptr)}, setup.page()->play->hitboxes};
}

std::vector<std::size_t> telling_steps(const judge::Run& run) {
  const std::size_t count = run.step_count();
  if (count == 0) return {0};
  if (count <= short_run) return indices(count, 1);
  const script::Trace& trace = *run.trace();
  std::vector<std::size_t> steps{1, count};
  for (const script::Change& change : trace.changes())
    steps.push_back(std::min<std::size_t>(change.step + 1, count));
  for (std::size_t step = 0; step < count; ++step) {
    if (gathers(trace, trace.steps()[step])) steps.push_back(step + 1);
  }
  std::ranges::sort(steps);
  steps.erase(std::ranges::unique(steps).begin(), steps.end());
  return steps;
}

Job<std::vector<PageShots>> page_shots(const lesson::Course& course, const lesson::Lesson& lesson) {
  const auto shared = std::make_shared<const lesson::Lesson>(lesson);
  std::vector<PageShots> pages(lesson.pages.size());
  for (std::size_t page = 0; page < pages.size(); ++page) {
    const auto run = co_await judge::run_to_end(lesson::Setup::of_page(course, shared, page));
    pages[page] = {question_shot(run), co_await answer_shot(run)};
    share_view(pages[page]);
  }
  co_return pages;
}

Job<std::vector<Shot>> lesson_shots(const lesson::Course& course, const lesson::Lesson& lesson) {
  std::vector<Shot> shots;
  for (PageShots& page : co_await page_shots(course, lesson)) {
    if (opening_sight(page.question.moment.run->setup())) co_await play_page(page);
    shots.push_back(std::move(page.question));
    if (page.answer) shots.push_back(std::move(*page.answer));
  }
  co_return shots;
}

}  // namespace hitbox::diagram
