#pragma once

#include <string>
#include <vector>

namespace hitbox::lesson {

struct Solution {
  std::string lesson;
  std::string code;
  std::string task;  ///< Empty for that of writing the lesson's function.
};

/// Correct answers to each lesson's write task, none of them written like its rule.
std::vector<Solution> other_solutions();

}  // namespace hitbox::lesson
