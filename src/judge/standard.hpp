#pragma once

#include <optional>
#include <vector>

#include "lesson/setup.hpp"
#include "scene/code/call.hpp"

namespace hitbox::judge {

/// A compiled function, and what it is given.
struct Routine {
  script::Program program;
  script::Entry entry;
  std::vector<lesson::Parameter> parameters;

  /// Starts it on a scene in `call`, which is used again if it has been made. Gives what it is
  /// given.
  script::Data start(std::optional<scene::Call>& call, const scene::Scene& scene,
                     const scene::CallOptions& options = {}) const;
};

/// The setup's function in its compiled code. Throws `Error` if it is not there.
Routine routine_in(script::Program program, const lesson::Setup& setup);

/// What code is held to: geometry, a rule that does it right, or both.
struct Standard {
  const lesson::TruthQuery* query = nullptr;  ///< The question that results answer.
  /// Whether geometry gives the right result. If not, the model does.
  bool by_geometry = true;
  /// The right code, whose effects on the bodies are the ones to have.
  std::optional<Routine> model;
  /// Whether the model answers `query` too. It is then not believed where it differs from geometry.
  bool model_answers_query = false;
  /// Whether the model's text shows that it leaves the bodies alone, so that it need not be run to
  /// learn that.
  bool model_changes_nothing = false;
  lesson::Leeway leeway;
};

/// On the stage, the map and in games: geometry, and the exact rule unless `code` is that rule.
Standard standard_of(const lesson::Setup& setup, const script::Program& code);

/// In marking: the rule that a task is marked against, which need not be exact. Throws `Error` if
/// that does not compile.
Standard standard_of_rule(const lesson::Setup& setup, const lesson::Rule& rule);

}  // namespace hitbox::judge
