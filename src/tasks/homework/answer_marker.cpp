#include "tasks/homework/answer_marker.hpp"

#include <utility>

#include "base/say.hpp"
#include "base/utf8.hpp"
#include "lesson/carried_code.hpp"
#include "store/version.hpp"
#include "tasks/questions.hpp"

namespace hitbox::tasks {
namespace {

std::optional<scene::Scene> scene_in(const Answer& answer) try {
  return scene::parse_scene_file(answer.scene, answer.task).scene;
} catch (const Error&) {
  return std::nullopt;
}

Mark prediction_mark(const judge::Run& run, const std::string& guess) try {
  const std::string said = printable(first_characters(guess, 60));
  if (check_prediction(run, guess).correct)
    return {.sentence = say("“{guess}” is right.", "guess"_a = said)};
  return {.grade = Grade::Wrong,
          .sentence = say("The first try was “{guess}”, but the answer is {answer}.",
                          "guess"_a = said, "answer"_a = quoted_answer(run)),
          .scene = run.before(),
          .step = run.step_count()};
} catch (const Error& error) {
  return {Grade::Unreadable, error.message()};
}

Mark goal_mark(const judge::Run& run) {
  if (check_goal(run).correct) return {.sentence = "Done."};
  return {.grade = Grade::Wrong,
          .sentence = "The last scene that was tried does not do it.",
          .scene = run.before(),
          .step = run.step_count()};
}

}  // namespace

Job<Done> AnswerMarker::prepare(std::size_t page) {
  if (variants_.contains(page)) co_return {};
  Variants found = co_await Variants::of(lesson::Setup::of_page(course_, lesson_, page));
  variants_.emplace(page, std::move(found));
  co_return {};
}

Job<scene::Scene> AnswerMarker::question(std::size_t page, std::string student) {
  co_await prepare(page);
  co_return variants_.at(page).pick(
      store::hash_of(name_key(student) + '\n' + lesson_->pages[page].task->id));
}

Job<TaskMark> AnswerMarker::marked(std::size_t page, std::string student, Answer answer) {
  const lesson::Task& task = *lesson_->pages[page].task;
  if (!task.against.empty()) {
    Marker& marker = markers_.try_emplace(page, course_, lesson_, page).first->second;
    const script::Source code = lesson::carried_code("answer.py", answer.text);
    marker.start(code, Wanted::PartMarks);
    co_await marker;
    co_return {page, marker.mark(), code, {0, marker.mark().line}};
  }
  const bool predicts = task.kind == lesson::TaskKind::Predict;
  std::optional<scene::Scene> asked;
  if (predicts) asked = co_await question(page, std::move(student));
  // A prediction is judged in the scene that the student saw, though the lesson may have changed.
  const std::optional<scene::Scene> scene = answer.scene.empty() ? asked : scene_in(answer);
  if (!scene) co_return {page, {Grade::Unreadable, "Its scene cannot be read."}};
  lesson::Setup setup = lesson::Setup::of_page(course_, lesson_, page);
  setup.scene = *scene;
  const auto run = co_await judge::run_to_end(std::move(setup));
  co_return {.page = page,
             .mark = predicts ? prediction_mark(*run, answer.text) : goal_mark(*run),
             .has_other_numbers = predicts && scene != asked};
}

}  // namespace hitbox::tasks
