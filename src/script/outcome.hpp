#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "base/error.hpp"
#include "base/sizes.hpp"
#include "base/work.hpp"
#include "script/datum.hpp"

namespace hitbox::script {

/// A run counts the same work traced or not, though traced it takes ten times as long.
struct Limits {
  Work work = 800'000'000;
  std::size_t memory = 256 * megabyte;
  int call_depth = 1'000;
  std::size_t steps = 1'000'000;  ///< Past this, recording stops and the run goes on.
};

struct MachineOptions {
  bool traced = false;
  Limits limits;
};

/// A run has reached one of its `Limits`.
class LimitError : public Error {
 public:
  using Error::Error;
};

/// How a run ended.
struct Outcome {
  Datum result;        ///< None after an error.
  std::string output;  ///< What it printed.
  std::optional<Error> error;
  bool hit_limit = false;     ///< Whether the error is one of the `Limits`.
  bool fell_off_end = false;  ///< Whether the function ended without reaching a `return`.
};

}  // namespace hitbox::script
