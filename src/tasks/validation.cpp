#include "tasks/validation.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/words.hpp"
#include "game/play.hpp"
#include "tasks/class_marks.hpp"
#include "tasks/marking/marker.hpp"
#include "tasks/marking/scene_maker.hpp"
#include "tasks/page_checks.hpp"
#include "tasks/questions.hpp"
#include "tasks/variants.hpp"

// Each check throws at its first fault. An error with no place gets that of the thing checked.

namespace hitbox::tasks {
namespace {

constexpr int validation_scenes = 500;

void check_looks(const scene::Scene& scene) {
  constexpr std::string_view folder = "assets/sprites/";
  std::vector<std::string> looks{"ball"};
  for (const EmbeddedFile& file : embedded_files()) {
    if (!file.path.starts_with(folder)) continue;
    looks.push_back(std::filesystem::path(file.path).stem().string());
  }
  for (const scene::Body& body : scene.bodies) {
    if (body.look.empty() || std::ranges::contains(looks, body.look)) continue;
    throw Error(
        fmt::format("{}.look cannot be \"{}\"; {}", body.name, body.look, offer(body.look, looks)));
  }
}

/// Throws unless the run ended well; for a rule that is faulty on purpose, unless it began.
void check_ran(const judge::Run& run) {
  const bool may_fail =
      run.setup().rule().kind == lesson::RuleKind::Faulty && run.call() != nullptr;
  if (run.error() && !may_fail) throw Error(*run.error());
}

void check_exact(const judge::Run& run) {
  if (run.setup().rule().kind != lesson::RuleKind::Exact || run.agrees()) return;
  // A page may make an exact rule go wrong on purpose, by giving it a faulty import.
  if (run.setup().course.has_edits()) return;
  const std::string what =
      run.error() ? fmt::format("fails with \"{}\"", run.error()->what())
      : run.result_differs()
          ? fmt::format("gives {} where the answer is {}", scene::repr(run.result(), run.after()),
                        scene::repr(*run.expected(), run.before()))
          : "changes the bodies otherwise than the rule it is measured against";
  throw Error(
      run.setup().rule().place,
      fmt::format("the rule \"{}\" is said to be exact, but {}; mend it or change its kind. "
                  "The scene is {}",
                  run.setup().rule_id, what, scene_summary(run.before())));
}

bool fails_on_a_page(const lesson::Course& course, const lesson::LessonPointer& lesson,
                     const lesson::Rule& rule) {
  for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
    if (lesson->pages[page].rule != rule.id) continue;
    lesson::Setup setup = lesson::Setup::of_page(course, lesson, page);
    setup.page_index.reset();
    if (!finished_run(setup, judge::Tracing::Off)->agrees()) return true;
  }
  return false;
}

void check_rule(const lesson::Course& course, const lesson::LessonPointer& lesson,
                const lesson::Rule& rule) {
  lesson::Setup setup{
      .course = course, .lesson = lesson, .rule_id = rule.id, .scene = scene_for(*lesson, rule)};
  const auto first = finished_run(setup, judge::Tracing::Off);
  check_ran(*first);
  check_exact(*first);
  const bool exact = rule.kind == lesson::RuleKind::Exact;
  // With no truth query the rule may count on its own scene, as a game does.
  if (!rule.truth->has_answer()) return;
  SceneMaker maker(rule.parameters, model_scenes(*lesson, setup.scene, rule.parameters, {}), {}, 1);
  for (int i = 0; i < validation_scenes; ++i) {
    setup.scene = maker.next();
    const auto run = finished_run(setup, judge::Tracing::Off);
    check_exact(*run);
    if (!run->agrees()) return;
  }
  if (exact || fails_on_a_page(course, lesson, rule)) return;
  throw Error(
      fmt::format("the rule \"{}\" is said to be {}, but no scene was found that it gets "
                  "wrong; add a page that shows one, or make its kind \"exact\"",
                  rule.id, name_of(rule.kind)));
}

using Names = std::set<std::string, std::less<>>;

/// Every name that the lesson's rules use.
Names names_in_rules(const lesson::Course& course, const lesson::Lesson& lesson) {
  Names names;
  for (const lesson::Rule& rule : lesson.rules) {
    const script::Program program = course.compile(rule.code);
    for (const script::syntax::Module& module : program.modules()) {
      for (const auto& [id, name] : module.all<script::syntax::Name>()) names.insert(name.name);
    }
  }
  return names;
}

/// A misspelt variable would only hide its overlay, which is hard to notice.
void check_bindings(const lesson::Setup& setup, const Names& names) {
  for (const lesson::Overlay& overlay : setup.overlays()) {
    for (const auto& [key, value] : overlay.bindings) {
      if (key == "beside") setup.lesson->rule(value);
      if (key == "beside" || parse_number<double>(value)) continue;
      for (const std::string& each : lesson::names_in(value)) {
        const std::string name = each.substr(0, each.find('.'));
        if (names.contains(name) || setup.scene.index_of(name)) continue;
        throw Error(fmt::format("an overlay has {} = \"{}\", but no body or variable is named {}",
                                key, value, name));
      }
    }
  }
}

void check_predict(const judge::Run& run) {
  const lesson::Task& task = *run.setup().task();
  const std::string answer = predicted_answer(run);
  const auto is_right = [&](const std::string& choice) {
    return check_prediction(run, choice).correct;
  };
  if (!task.scenes.where.empty()) {
    evaluate_in(run, task.scenes.where);
    if (Variants::of(run.setup()).finish().pick(0) == run.before())
      throw Error(
          "no other scene was found that meets this task's `where`; loosen it, or add any_scene");
  }
  if (task.choices.empty() || std::ranges::count_if(task.choices, is_right) == 1) return;
  throw Error(fmt::format("the answer is \"{}\", which must be among the choices once", answer));
}

void check_solution(const judge::Run& run) {
  lesson::Setup solved = run.setup();
  const lesson::Task& task = *solved.task();
  if (check_goal(run).correct) {
    throw Error("the page's scene meets this task already; move a body so that it does not");
  }
  if (task.solution.empty()) {
    throw Error("add one way to solve this task, such as solution = [\"ball.x=12\"]");
  }
  for (const std::string& setting : task.solution) apply_setting(solved.scene, setting);
  const auto after = judge::finished_run(solved);
  if (task.kind == lesson::TaskKind::Drag) evaluate_in(*after, task.goal);
  if (!check_goal(*after).correct) throw Error("the solution does not solve this task");
}

void check_marking(const lesson::Setup& setup) {
  const lesson::Task& task = *setup.task();
  const lesson::Rule& against = setup.lesson->rule(task.against);
  Marker marker(setup.course, setup.lesson, *setup.page_index);
  if (marker.mark_now(setup.original_code()).passed()) {
    throw Error("the code that this task starts from passes already");
  }
  if (!setup.writing() && against.parameters != task.parameters) return;
  const Mark& mark = marker.mark_now(against.code);
  if (!mark.passed()) {
    throw Error(
        fmt::format("the rule \"{}\" does not pass its own task: {}", against.id, mark.sentence));
  }
  lesson::Setup solved = setup;
  solved.edited = against.code;
  if (!finished_run(solved, judge::Tracing::Off)->result_differs()) return;
  throw Error(
      fmt::format("a right answer would pass while the stage calls it wrong, as the rule \"{}\" "
                  "disagrees with geometry in this page's scene; move the bodies",
                  against.id));
}

/// Five seconds of play must run, and must show the fault of a rule that has one.
void check_game(const lesson::Setup& setup) {
  if (!game::GameCode(setup).uses_rule()) {
    throw Error(fmt::format("this page plays, but game.py does not import the rule \"{}\"",
                            setup.rule().against));
  }
  if (const std::string& id = setup.page()->play->lists;
      !id.empty() && !game::GameCode(setup).imports(id))
    throw Error(fmt::format("this page lists \"{}\", but the game imports no such lesson", id));
  game::Play play(setup);
  while (play.now() < 5 * game::frames_per_second && !game::is_over(play.frame().state)) {
    play.advance({.automatic = true});
    if (play.error()) throw Error(*play.error());
  }
  play.go_to(0);
  if (setup.rule().kind != lesson::RuleKind::Faulty ||
      play.next_stop(lesson::PauseOn::Disagreement, 1))
    return;
  throw Error(
      "this page's rule is faulty, but five seconds of play do not show it; move the bodies");
}

void check_page(const lesson::Setup& setup) {
  if (setup.page()->play) check_game(setup);
  arguments_for(setup.parameters(), setup.scene);

  if (setup.writing()) {
    setup.program().entry(setup.function(), static_cast<int>(setup.parameters().size()));
    return;
  }
  const auto run = finished_run(setup, judge::Tracing::Off);
  check_ran(*run);
  check_exact(*run);
}

void check_task(const lesson::Setup& setup) {
  switch (setup.task()->kind) {
    case lesson::TaskKind::Predict: check_predict(*judge::finished_run(setup)); break;
    case lesson::TaskKind::Drag:
    case lesson::TaskKind::Break: check_solution(*judge::finished_run(setup)); break;
    case lesson::TaskKind::Repair:
    case lesson::TaskKind::Write: check_marking(setup); break;
  }
}

}  // namespace

std::vector<Error> validate(const lesson::Course& course, const lesson::LessonPointer& lesson) {
  std::vector<Error> faults;
  std::set<std::string> told;
  const auto passes = [&](const Place& place, const std::function<void()>& check) {
    try {
      check();
      return true;
    } catch (const Error& error) {
      // A goal or a question is compiled apart from its file, so its place means nothing.
      const bool placed =
          error.place().file.ends_with(".py") || error.place().file.ends_with(".toml");
      Error fault = placed ? error : Error(place, error.message());
      if (told.insert(fault.what()).second) faults.push_back(std::move(fault));
      return false;
    }
  };
  for (const auto& named : lesson->scenes) {
    passes({named.second.file}, [&] { check_looks(lesson->load_scene(named.first)); });
  }
  for (const lesson::Rule& rule : lesson->rules)
    passes(rule.place, [&] { check_rule(course, lesson, rule); });
  std::optional<Names> names;
  passes({}, [&] { names = names_in_rules(course, *lesson); });
  for (std::size_t i = 0; i < lesson->pages.size(); ++i) {
    const lesson::Page& page = lesson->pages[i];
    const auto setup = [&] { return lesson::Setup::of_page(course, lesson, i); };
    const std::size_t faults_before = faults.size();
    if (names) passes(page.place, [&] { check_bindings(setup(), *names); });
    if (passes(page.place, [&] { check_page(setup()); }) && page.task) {
      passes(page.task->place, [&] { check_task(setup()); });
    }
    // Most faults of words would only repeat one that has been found.
    if (faults.size() == faults_before)
      passes(page.place, [&] { check_words(*judge::finished_run(setup())); });
  }
  return faults;
}

}  // namespace hitbox::tasks
