#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tasks/marking/behaviour.hpp"
#include "tasks/marking/exam.hpp"

namespace hitbox::tasks {

/// Weighs up code that has failed an exam.
class PartMarker {
 public:
  /// Chooses the scenes to probe with. The exam must outlive it.
  static Job<PartMarker> of(lesson::Setup setup, Exam& exam);

  Job<PartMark> marked(const judge::Routine& code) const;

 private:
  struct Probe {
    CasePointer right;
    double weight = 0;  ///< 0 for one that is only there to show a slip.
  };
  struct Faulty {
    std::string id;  ///< Empty for a fixed answer.
    judge::Routine code;
    Behaviour behaviour;
  };

  explicit PartMarker(const Exam& exam) : exam_(&exam) {}

  /// Gives the number of answers that they have.
  int choose_by_kind(const lesson::Setup& setup, const std::vector<CasePointer>& cases);
  Job<Behaviour> behaviour_of(const judge::Routine& code) const;
  double share_right(const Behaviour& behaviour) const;

  const Exam* exam_;
  std::vector<Probe> probes_;
  std::vector<Faulty> faulty_;
  double free_share_ = 0;  ///< What takes no work: the starting code's, or a fixed answer's.
};

}  // namespace hitbox::tasks
