#pragma once

#include <map>
#include <string>
#include <string_view>

#include "tasks/handins/answers.hpp"

namespace hitbox::app {

/// What a learning platform keeps of a student's homework, between visits and computers.
struct Suspended {
  tasks::Answers answers;
  /// By task. Once it has been kept, only those remain whose answers there was no room for.
  std::map<std::string, double> scores;
};

/// Within `Gradebook::longest_saved`. It leaves out the longest answers for as long as it must.
std::string suspend_data(Suspended state);
/// Nothing, if it is empty or damaged.
Suspended read_suspend_data(std::string_view data);

}  // namespace hitbox::app
