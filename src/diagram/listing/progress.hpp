#pragma once

#include <optional>
#include <set>
#include <vector>

#include "reading/snapshot.hpp"

namespace hitbox::diagram {

/// How far a run has got through each part of its code, at one moment.
class CodeProgress {
 public:
  /// The run's code must have compiled.
  explicit CodeProgress(const reading::Snapshot& now);

  /// The node's latest step, unless that was in an earlier turn of a loop or an earlier call.
  std::optional<std::size_t> fresh_step(script::Site site) const;
  /// Whether the statement has never run, though the code has gone past it.
  bool passed_over(script::Site statement) const;
  /// Whether a short circuit has just made this expression needless.
  bool skipped(script::Site site) const { return skipped_.contains(site); }
  /// Whether the statement holds a call that is under way.
  bool waiting(script::Site statement) const { return waiting_.contains(statement); }

  /// The step that began a function's latest call.
  std::optional<std::size_t> latest_call(script::Site function) const {
    return at(function).began > 0 ? std::optional(at(function).began - 1) : std::nullopt;
  }
  /// The variables of a function's latest call.
  std::vector<script::Variable> variables(script::Site function) const;
  /// The statement's next step after this moment, or else its first, as a `Moment::step`.
  std::optional<std::size_t> step_to(script::Site statement) const;

 private:
  /// Steps count from 1 here, so that 0 means none.
  struct NodeProgress {
    std::size_t latest = 0;
    std::size_t began = 0;         ///< A loop's latest turn, or a function's latest call.
    std::size_t first_within = 0;  ///< For a statement, the first of its steps in the whole run.
    std::size_t next_within = 0;   ///< And the first of them after this moment.
    int line_reached = 0;          ///< For a function, how far down its latest call has got.
  };

  const NodeProgress& at(script::Site site) const { return nodes_[site.module][site.node]; }
  void record(const script::Step& step, const script::syntax::Node& node, std::size_t number);
  void find_skips_and_callers();

  const reading::Snapshot& now_;
  const script::Program& program_;
  std::vector<std::vector<NodeProgress>> nodes_;
  std::set<script::Site> skipped_;
  std::set<script::Site> waiting_;
};

}  // namespace hitbox::diagram
