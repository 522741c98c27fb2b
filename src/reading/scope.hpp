#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"
#include "script/trace.hpp"

namespace hitbox::reading {

/// The names that have a meaning at one step. Beyond those that the code could use there, it has
/// the callers' variables, those whose braces have closed, and those of calls that have ended since
/// a loop last turned, so that what a helper measured stays on the stage.
class Scope {
 public:
  /// `scene` is as it is at `step`. Both arguments must outlive the scope.
  Scope(const script::Trace& trace, const scene::Scene& scene, std::size_t step);

  const script::Trace& trace() const { return *trace_; }
  const scene::Scene& scene() const { return *scene_; }
  std::size_t step() const { return step_; }

  /// Nearest first, with no name twice.
  const std::vector<script::Variable>& variables() const { return variables_; }
  /// The frame that a variable belongs to.
  std::optional<script::FrameId> frame_of(std::string_view name) const;

  /// The value of a variable, a `body.field` or a number.
  std::optional<script::Datum> value(std::string_view text,
                                     std::size_t item_limit = script::Trace::shown_items) const;
  std::optional<double> number(std::string_view text) const;

  /// Whether a loop has run out since any last turned, so that its variables are left-overs.
  bool after_loop() const;

  /// The bodies that the code is at work on: those in the variables of the nearest calls.
  std::vector<std::size_t> bodies() const;

 private:
  /// Leaves out those that a nearer variable hides.
  void add(std::vector<script::Variable> variables, std::optional<script::FrameId> frame);

  const script::Trace* trace_;
  const scene::Scene* scene_;
  std::size_t step_;
  std::vector<script::Variable> variables_;
  std::vector<std::optional<script::FrameId>> frames_;  ///< For each variable; none for a global.
  std::size_t in_reach_ = 0;  ///< How many variables belong to calls that are under way.
};

/// The frames under way at a step, innermost first.
std::vector<script::FrameId> call_stack(const script::Trace& trace, std::size_t step);

/// Where a step is; or if that is in a library, what called it.
script::Site own_site(const script::Trace& trace, std::size_t step);

/// The body that a value is, if it is one.
std::optional<std::size_t> body_in(const script::Datum& value, const scene::Scene& scene);

}  // namespace hitbox::reading
