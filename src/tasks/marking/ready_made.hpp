#pragma once

#include <optional>
#include <vector>

#include "lesson/setup.hpp"
#include "scene/code/call.hpp"

namespace hitbox::tasks {

/// The functions of pygame's that would do a task for the learner. Which those are follows from
/// what geometry is asked, so `colliderect` is no answer to the test for two boxes, but is fair
/// in a bounce. They are known by being called, and so under any name.
class ReadyMade {
 public:
  ReadyMade(const lesson::Setup& setup, const script::Program& program);

  /// What to tell the learner, if the call used one.
  std::optional<Error> use_in(const scene::Call& call) const;

 private:
  script::Program program_;
  std::vector<int> functions_;
};

}  // namespace hitbox::tasks
