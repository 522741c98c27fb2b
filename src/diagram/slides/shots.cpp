#include "diagram/slides/shots.hpp"

#include <ranges>
#include <set>

#include "base/indices.hpp"
#include "diagram/markdown.hpp"
#include "diagram/stage.hpp"
#include "game/play.hpp"
#include "judge/run.hpp"
#include "reading/key_steps.hpp"
#include "tasks/variants.hpp"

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

/// The steps from a question to its answer, without the last.
std::vector<Shot> key_step_shots(const Shot& end) {
  std::vector<Shot> shots;
  for (const reading::KeyStep& key : reading::key_steps(*end.moment.run)) {
    if (key.step == end.moment.run->step_count()) continue;
    shots.push_back({.moment = {end.moment.run, key.step}, .view = end.view, .maps = end.maps});
  }
  return shots;
}

Job<PageShots> shots_of_question(lesson::Setup setup, scene::Scene scene) {
  setup.scene = std::move(scene);
  const auto run = co_await judge::run_to_end(std::move(setup));
  PageShots page{question_shot(run), Shot{{run, run->step_count()}}};
  share_view(page);
  co_return page;
}

/// The last prediction that can have another answer with other numbers, about a sound rule if there
/// is one. Failing that, the class is asked to explain.
Job<std::vector<Shot>> exit_shots(const std::vector<PageShots>& pages) {
  std::vector<const judge::Run*> asked;
  for (const PageShots& page : pages | std::views::reverse) {
    const judge::Run& run = *page.question.moment.run;
    if (page.question.moment.hidden && page.answer && !run.error()) asked.push_back(&run);
  }
  std::ranges::stable_partition(asked, [](const judge::Run* run) {
    return run->setup().rule().kind != lesson::RuleKind::Faulty && run->agrees();
  });
  std::vector<Shot> shots;
  for (const judge::Run* run : asked) {
    const tasks::Variants variants = co_await tasks::Variants::of(run->setup());
    const scene::Scene* other = variants.with_another_answer();
    if (other == nullptr) continue;
    PageShots fresh = co_await shots_of_question(run->setup(), *other);
    shots = {std::move(fresh.question), *std::move(fresh.answer)};
    break;
  }
  const bool predicts = !shots.empty();
  if (!predicts) {
    Shot& shot = shots.emplace_back(pages.front().question);
    shot.folds_code = true;
    shot.caption = "In two sentences: how does the code decide, and where could it go wrong?";
  }
  for (Shot& shot : shots) {
    shot.purpose = Shot::Purpose::ExitQuestion;
    shot.title = "Exit question";
    shot.prompts = predicts;
  }
  co_return shots;
}

}  // namespace

Job<PageShots> fresh_shots(lesson::Setup setup, std::uint64_t variant) {
  const tasks::Variants variants = co_await tasks::Variants::of(setup);
  const std::uint64_t seed = variant * 1000 + *setup.page_index;
  co_return co_await shots_of_question(std::move(setup), variants.pick(seed));
}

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
  std::vector<PageShots> pages = co_await page_shots(course, lesson);
  std::vector<Shot> shots;
  std::set<std::string> listed;
  for (PageShots& page : pages) {
    const lesson::Setup& setup = page.question.moment.run->setup();
    if (opening_sight(setup)) co_await play_page(page);
    if (shots.empty()) shots.emplace_back(page.question).purpose = Shot::Purpose::Opening;
    const bool is_new = listed.insert(setup.code().text).second;
    const bool is_coded = setup.task() != nullptr && !setup.task()->against.empty();
    const bool quotes_code = setup.task() != nullptr && setup.task()->prompt.contains('`');
    page.question.folds_code = !is_new && !is_coded && !quotes_code && !page.question.game;
    const bool is_taught =
        is_new && !is_coded && !page.question.game && setup.rule().kind != lesson::RuleKind::Faulty;
    const std::vector<Shot> steps =
        is_taught ? key_step_shots(page.answer.value_or(page.question)) : std::vector<Shot>();
    if (page.answer) shots.push_back(page.question);
    shots.append_range(steps);
    shots.push_back(page.answer.value_or(page.question));
    shots.back().folds_code = page.question.folds_code;
  }
  shots.append_range(co_await exit_shots(pages));
  co_return shots;
}

}  // namespace hitbox::diagram
