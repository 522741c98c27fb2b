#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "judge/run.hpp"

namespace hitbox::reading {

/// A step that a teacher would stop at.
struct KeyStep {
  std::size_t step = 0;  ///< As a `Moment::step`.
  std::string name;      ///< A word or two: "left", "coin2", "overlaps?".
};

constexpr std::size_t most_key_steps = 12;

/// In order, and the last is the run's end. There are at least two, unless it has fewer steps.
/// They come from the trace alone, so any code has them. A `Recorded` run may bring its own.
std::vector<KeyStep> key_steps(const judge::Run& run);

/// The key step after `step`, or with -1 the one before it. Before the first is 0.
std::size_t next_key_step(std::span<const KeyStep> keys, std::size_t step, int direction);

/// The indexes of the steps that go into the function with this name, in order.
std::span<const std::uint32_t> calls_of(const script::Trace& trace, std::string_view function);

}  // namespace hitbox::reading
