#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "app/homework/suspend_data.hpp"
#include "store/work_store.hpp"
#include "tasks/homework/answer_marker.hpp"
#include "tasks/homework/assignment.hpp"

namespace hitbox::app {

/// One student's answers to an assignment, and how they stand. Tasks go by their pages.
class Homework {
 public:
  Homework(const lesson::Course& course, tasks::Assignment assignment);
  Homework(Homework&&) = delete;

  const tasks::Assignment& assignment() const { return assignment_; }
  /// Empty until one has begun.
  const std::string& student() const { return answers_.student; }
  const tasks::Answers& answers() const { return answers_; }
  const tasks::Answer* answer(std::size_t page) const;

  /// Turns to this student, whose answers are kept in this store. With no name, to nobody.
  void begin(std::string student, std::shared_ptr<store::WorkStore> store);
  /// Takes up what another tab has stored.
  void catch_up();
  /// A prediction's first answer stands. So does a right answer, until another is `known_right`.
  /// Tells whether it was taken.
  bool give(std::size_t page, tasks::Answer answer, bool known_right = false);
  /// Of answers that were given elsewhere, takes each that is the first try, the only right one or
  /// the later. Their scores stand in for those that did not come.
  void take_in(const Suspended& elsewhere);
  /// The answers that have been taken in since this was last asked, oldest first.
  std::vector<tasks::Answer> take_arrivals();
  scene::Scene question(std::size_t page);

  /// Marks the answers that have changed, but for that of a page which is being typed on.
  bool advance(Work& budget, std::optional<std::size_t> being_typed);
  /// Of the answer as it was last marked. Null if there is none.
  const tasks::Mark* mark(std::size_t page) const;
  /// Whether its score is known, but its answer is on another computer.
  bool is_elsewhere(std::size_t page) const;
  double score(std::size_t page) const;
  double points() const;
  /// A prediction is finished once it is answered, and any other task once it is right.
  bool is_finished(std::size_t page) const;
  std::size_t tasks_left() const;
  Suspended suspended() const;

 private:
  struct Marked {
    tasks::Answer answer;
    tasks::Mark mark;
  };

  std::string file_of(std::size_t page) const;
  void hold(const tasks::Answer& answer);
  void keep(std::size_t page, const tasks::Answer& answer);
  bool is_prediction(std::size_t page) const;
  Job<Done> mark_all(std::optional<std::size_t> being_typed);

  tasks::Assignment assignment_;
  tasks::AnswerMarker marker_;
  std::shared_ptr<store::WorkStore> store_;
  tasks::Answers answers_;
  std::map<std::size_t, Marked> marks_;
  std::multimap<std::size_t, tasks::Answer> offered_;  ///< From elsewhere, and yet to be weighed.
  std::vector<tasks::Answer> arrivals_;
  std::map<std::string, double> scores_elsewhere_;
  std::optional<Job<Done>> job_;  ///< Last, as it refers to the rest.
};

}  // namespace hitbox::app
