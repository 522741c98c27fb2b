#pragma once

#include <optional>
#include <span>

#include "geometry/sides.hpp"
#include "judge/run.hpp"
#include "reading/moment.hpp"
#include "reading/scope.hpp"

namespace hitbox::reading {

/// What is known at a moment, worked out once for all that draws or describes it. A hidden moment
/// is one before the first step, so nothing made from a snapshot can give a prediction away.
class Snapshot {
 public:
  explicit Snapshot(const Moment& moment);
  Snapshot(const Snapshot&) = delete;
  Snapshot& operator=(const Snapshot&) = delete;

  const judge::Run& run() const { return *run_; }
  const lesson::Setup& setup() const { return run_->setup(); }
  bool hidden() const { return hidden_; }
  std::size_t steps_done() const { return steps_done_; }
  /// Whether the run is over, so that its result or its error is known.
  bool at_end() const { return at_end_; }
  /// The result, once it is known.
  const script::Datum* result() const;

  const scene::Scene& before() const { return run_->before(); }
  /// As the steps so far have left it.
  const scene::Scene& scene() const;
  /// Null before the first step, and in a run with no trace.
  const Scope* scope() const { return scope_ ? &*scope_ : nullptr; }
  /// The step that has just been done. Null likewise.
  const script::Step* step() const;

  /// The bodies of one of the function's parameters; none if it has no such parameter.
  std::span<const std::size_t> bodies_of(std::size_t parameter) const;
  /// The body of a parameter that is not a group.
  std::optional<std::size_t> body_of(std::size_t parameter) const;
  /// The bodies that the code is at work on; before and after the run, those given singly.
  const std::vector<std::size_t>& active_bodies() const { return active_bodies_; }

  bool shows(lesson::OverlayKind kind) const { return has_overlay(setup().overlays(), kind); }

 private:
  std::shared_ptr<const judge::Run> run_;
  bool hidden_;
  std::size_t steps_done_;
  bool at_end_;
  std::optional<scene::Scene> partway_;
  std::optional<Scope> scope_;
  std::vector<std::size_t> active_bodies_;
};

/// The bodies named anywhere in a value, in order.
std::vector<std::size_t> bodies_in(const script::Datum& value, const scene::Scene& scene);

/// A value that is a list of (x, y) corners, or each such list that it holds.
std::vector<geometry::Polygon> polygons_in(const script::Datum& value);

}  // namespace hitbox::reading
