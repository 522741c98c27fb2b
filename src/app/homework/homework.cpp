#include "app/homework/homework.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/items.hpp"

// The store holds answers/TASK.txt for each task that is begun: a hand-in with that one answer.

namespace hitbox::app {

Homework::Homework(const lesson::Course& course, tasks::Assignment assignment)
    : assignment_(std::move(assignment)),
      marker_(course, assignment_.lesson),
      answers_(assignment_.no_answers("")) {}

const tasks::Answer* Homework::answer(std::size_t page) const {
  return answers_.to(assignment_.task(page).id);
}

void Homework::begin(std::string student, std::shared_ptr<store::WorkStore> store) {
  job_.reset();
  answers_ = assignment_.no_answers(std::move(student));
  marks_.clear();
  offered_.clear();
  arrivals_.clear();
  scores_elsewhere_.clear();
  store_ = std::move(store);
  if (!answers_.student.empty()) catch_up();
}

void Homework::catch_up() {
  for (const std::size_t page : assignment_.pages) {
    const std::optional<std::string>& text = store_->reread(file_of(page));
    try {
      if (text)
        std::ranges::for_each(tasks::parse_hand_in(*text, "").given,
                              std::bind_front(&Homework::hold, this));
    } catch (const Error&) {
      store_->set_aside(file_of(page), "One of your answers is damaged, so give it again.");
    }
  }
}

bool Homework::give(std::size_t page, tasks::Answer answer, bool known_right) {
  if (is_prediction(page)) catch_up();
  const tasks::Answer* last = this->answer(page);
  if (last != nullptr) {
    const bool is_same = last->text == answer.text && last->scene == answer.scene;
    const bool stands = is_prediction(page) || (is_finished(page) && !known_right);
    if (is_same || stands) return false;
  }
  answer.task = assignment_.task(page).id;
  answer.time = store::time_now().time_since_epoch().count();
  keep(page, answer);
  if (known_right) marks_[page] = {std::move(answer), {}};
  return true;
}

void Homework::take_in(const Suspended& elsewhere) {
  for (const std::size_t page : assignment_.pages) {
    const tasks::Answer* theirs = elsewhere.answers.to(assignment_.task(page).id);
    const tasks::Answer* ours = answer(page);
    if (theirs == nullptr || (ours != nullptr && ours->time == theirs->time)) continue;
    if (ours == nullptr || (is_prediction(page) && theirs->time < ours->time)) {
      keep(page, arrivals_.emplace_back(*theirs));
    } else if (!is_prediction(page)) {
      offered_.emplace(page, *theirs);
    }
  }
  scores_elsewhere_.insert(elsewhere.scores.begin(), elsewhere.scores.end());
  job_.reset();
}

std::vector<tasks::Answer> Homework::take_arrivals() {
  std::ranges::sort(arrivals_, {}, &tasks::Answer::time);
  return std::exchange(arrivals_, {});
}

scene::Scene Homework::question(std::size_t page) {
  job_.reset();
  return marker_.question(page, student()).finish();
}

bool Homework::advance(Work& budget, std::optional<std::size_t> being_typed) {
  if (!job_) job_ = mark_all(being_typed);
  if (!job_->advance(budget)) return false;
  std::exchange(job_, {})->take();
  return true;
}

Job<Done> Homework::mark_all(std::optional<std::size_t> being_typed) {
  for (const std::size_t page : assignment_.pages) {
    // So that the page opens at once.
    if (is_prediction(page) && answer(page) == nullptr) co_await marker_.prepare(page);
    if (answer(page) == nullptr) continue;
    const auto last = marks_.find(page);
    if (last != marks_.end() && (last->second.answer == *answer(page) || page == being_typed))
      continue;
    const tasks::Answer given = *answer(page);
    tasks::TaskMark made = co_await marker_.marked(page, student(), given);
    if (!is_finished(page) || *answer(page) == given) marks_[page] = {given, std::move(made.mark)};
  }
  while (!offered_.empty()) {
    const std::size_t page = offered_.begin()->first;
    const tasks::Answer theirs = offered_.begin()->second;
    tasks::TaskMark made = co_await marker_.marked(page, student(), theirs);
    offered_.erase(offered_.begin());
    if (std::pair(made.mark.passed(), theirs.time) <
        std::pair(is_finished(page), answer(page)->time))
      continue;
    keep(page, arrivals_.emplace_back(theirs));
    marks_[page] = {theirs, std::move(made.mark)};
  }
  co_return {};
}

const tasks::Mark* Homework::mark(std::size_t page) const {
  const auto found = marks_.find(page);
  return found != marks_.end() ? &found->second.mark : nullptr;
}

bool Homework::is_elsewhere(std::size_t page) const {
  const auto found = scores_elsewhere_.find(assignment_.task(page).id);
  return found != scores_elsewhere_.end() &&
         found->second > (mark(page) != nullptr ? mark(page)->score() : 0);
}

double Homework::score(std::size_t page) const {
  if (is_elsewhere(page)) return scores_elsewhere_.at(assignment_.task(page).id);
  return mark(page) != nullptr ? mark(page)->score() : 0;
}

double Homework::points() const {
  double sum = 0;
  for (const std::size_t page : assignment_.pages) sum += score(page);
  return sum;
}

bool Homework::is_finished(std::size_t page) const {
  return is_prediction(page) ? answer(page) != nullptr : score(page) == 1;
}

std::size_t Homework::tasks_left() const {
  return std::ranges::count_if(assignment_.pages,
                               [this](std::size_t page) { return !is_finished(page); });
}

Suspended Homework::suspended() const {
  Suspended state{answers_};
  for (const std::size_t page : assignment_.pages) {
    const std::string& id = assignment_.task(page).id;
    if (score(page) > 0) state.scores[id] = score(page);
    if (is_elsewhere(page))
      std::erase_if(state.answers.given, [&](const tasks::Answer& it) { return it.task == id; });
  }
  return state;
}

std::string Homework::file_of(std::size_t page) const {
  return fmt::format("answers/{}.txt", assignment_.task(page).id);
}

void Homework::hold(const tasks::Answer& answer) {
  std::erase_if(answers_.given, [&](const tasks::Answer& it) { return it.task == answer.task; });
  answers_.given.push_back(answer);
  std::ranges::sort(answers_.given, {}, [this](const tasks::Answer& it) {
    return find_index(answers_.tasks, it.task);
  });
}

void Homework::keep(std::size_t page, const tasks::Answer& answer) {
  hold(answer);
  tasks::Answers alone = assignment_.no_answers(student());
  alone.given = {answer};
  store_->put(file_of(page), hand_in_text(alone));
}

bool Homework::is_prediction(std::size_t page) const {
  return assignment_.task(page).kind == lesson::TaskKind::Predict;
}

}  // namespace hitbox::app
