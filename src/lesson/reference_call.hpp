#pragma once

#include <optional>

#include "lesson/setup.hpp"
#include "scene/code/call.hpp"

namespace hitbox::lesson {

struct ReferenceCall {
  scene::Call call;
  script::Data arguments;
};

/// A call of the exact rule that the setup's code is measured against. Nothing if the code is that
/// rule, or if the rule cannot run on this scene; then geometry alone judges.
std::optional<ReferenceCall> reference_call(const Setup& setup, const script::Program& code);

}  // namespace hitbox::lesson
