#pragma once

#include <optional>
#include <span>

#include "geometry/sides.hpp"
#include "judge/run.hpp"
#include "reading/moment.hpp"
#include "reading/scope.hpp"

namespace hitbox::reading {

/// The part of a run that a question shows: all that is known before the code starts, other than
/// geometry's answer. The run must outlive it.
class Givens {
 public:
  Givens(const judge::Run& run) : run_(&run) {}

  const lesson::Setup& setup() const { return run_->setup(); }
  const scene::Scene& before() const { return run_->before(); }
  /// Null if the code does not compile.
  const script::Program* program() const { return run_->program(); }
  /// Whether it is a frame of a learner's own game, whose lines go by their numbers in its file.
  bool is_whole_game() const { return run_->recorded() != nullptr; }
  /// Null if the code compiles.
  const Error* compile_error() const { return program() == nullptr ? &*run_->error() : nullptr; }

  const std::vector<lesson::Argument>& arguments() const { return run_->arguments(); }
  /// The bodies of one of the function's parameters; none if it has no such parameter.
  std::span<const std::size_t> bodies_of(std::size_t parameter) const;
  /// The body of a parameter that is not a group.
  std::optional<std::size_t> body_of(std::size_t parameter) const;
  /// Those of all such parameters.
  std::vector<std::size_t> single_bodies() const;

  /// Whether any of the setup's overlays has this trait.
  bool has_overlay(bool lesson::OverlayForm::* trait) const;

 private:
  const judge::Run* run_;
};

/// What is known at a moment, worked out once for all that draws or describes it. That of a hidden
/// moment has only the givens: all the rest comes through `revealed`, which is then null.
class Snapshot : public Givens {
 public:
  explicit Snapshot(const Moment& moment);
  Snapshot(Snapshot&&) = delete;

  /// The whole run, later steps included.
  const judge::Run* revealed() const { return revealed_.get(); }
  const script::Trace* trace() const { return revealed_ ? revealed_->trace() : nullptr; }
  std::size_t steps_done() const { return steps_done_; }

  /// Whether the run is over. Until then, the next three are null.
  bool at_end() const { return ended() != nullptr; }
  const judge::Run* ended() const;
  const Error* error() const { return at_end() && ended()->error() ? &*ended()->error() : nullptr; }
  const script::Datum* result() const {
    return at_end() && !error() ? &ended()->result() : nullptr;
  }

  /// As the steps so far have left it.
  const scene::Scene& scene() const;
  /// Null before the first step, and in a run with no trace.
  const Scope* scope() const { return scope_ ? &*scope_ : nullptr; }
  /// The step that has just been done. Null likewise.
  const script::Step* step() const { return scope_ ? &trace()->steps()[scope_->step()] : nullptr; }
  /// The bodies that the code is at work on; before and after the run, those given singly.
  const std::vector<std::size_t>& active_bodies() const { return active_bodies_; }

 private:
  std::shared_ptr<const judge::Run> revealed_;
  std::size_t steps_done_;
  std::optional<scene::Scene> partway_;
  std::optional<Scope> scope_;
  std::vector<std::size_t> active_bodies_;
};

/// The bodies named anywhere in a value, in order.
std::vector<std::size_t> bodies_in(const script::Datum& value, const scene::Scene& scene);

/// A value that is a list of (x, y) corners, or each such list that it holds.
std::vector<geometry::Polygon> polygons_in(const script::Datum& value);

}  // namespace hitbox::reading
