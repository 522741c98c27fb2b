#pragma once

#include <string>
#include <vector>

#include "tasks/topics.hpp"

namespace hitbox::app {

struct ClassResults {
  tasks::ClassTask task;
  std::vector<tasks::FileMark> marks;
  std::vector<tasks::Topic> topics;
};

/// In few words each: how many were handed in, marked and not, and the median.
struct ClassSummary {
  explicit ClassSummary(const std::vector<tasks::FileMark>& marks);

  std::string marked;
  std::string not_marked;  ///< Empty if all were.
  std::string median;      ///< Empty if none was.
};

std::string summary_sentence(const ClassResults& results);

}  // namespace hitbox::app
