#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "reading/measure.hpp"
#include "replay/game.hpp"
#include "script/trace.hpp"

namespace hitbox::replay {

/// A traced frame, and which of its numbers are the coordinates of which shapes.
///
/// A number that reaches a drawing call is a coordinate. So is the number that it was made from by
/// adding, scaling or rounding, and so on down: that chain is its *spine*. A variable or field that
/// has held a number of the spine is where the shape keeps its place, so all else that it has held
/// is a coordinate too. Where shapes lay claim to the same number, the one that drew it more
/// directly has it.
class FrameTrace {
 public:
  struct Actor {
    ShapeId shape = no_shape;
    /// As this frame drew it, or else the one before.
    scene::Body body;
    device::Mark mark;
    /// The corner of its bounds as the frame before drew it, and as this one did.
    std::array<std::optional<Vec2>, 2> drawn;
  };
  /// What a number is to an actor.
  struct Role {
    std::uint32_t actor = 0;
    reading::Axis axis{};
    int depth = 0;      ///< How many sums lie between it and the drawing.
    double scale = 1;   ///< Pixels for each of its units.
    double offset = 0;  ///< What brings it, once scaled, to the corner of the bounds on the screen.
    double scroll = 0;  ///< The part of the offset that other variables gave.
  };

  /// `now` is null for a frame that failed. The trace's first calls of the device drew `before`.
  FrameTrace(script::Trace trace, std::optional<Error> error, const Game& game, const Frame& before,
             const Frame* now, std::size_t earlier_calls);

  const script::Trace& trace() const { return trace_; }
  const std::optional<Error>& error() const { return error_; }
  std::span<const Actor> actors() const { return actors_; }
  std::optional<std::uint32_t> actor_of(ShapeId shape) const;
  const std::unordered_map<script::OriginId, std::vector<Role>>& roles() const { return roles_; }
  std::span<const Role> roles_of(script::OriginId id) const;

  /// Where the code has it, on the screen, when so many steps are done.
  geometry::Shape shape_at(std::uint32_t actor, std::size_t steps_done) const;
  /// Those at which that changes.
  std::vector<std::size_t> moving_steps(std::uint32_t actor) const;

 private:
  struct Claim {
    script::OriginId id = script::no_origin;
    Role role;
  };
  /// Of one coordinate of one drawing, from the number that was drawn down to its root.
  struct Spine {
    std::vector<Claim> claims;
    bool is_now = false;
  };
  struct Move {
    std::uint32_t step = 0;  ///< As in a `script::Store`.
    reading::Axis axis{};
    double corner = 0;
  };

  void add_actors(const Game& game, const Frame& frame, std::size_t first_call, bool is_now,
                  std::vector<Spine>& spines);
  void follow_camera(std::vector<Spine>& spines, reading::Axis axis);
  bool is_constant(script::OriginId id, int depth = 0) const;
  std::vector<Claim> claims_along(script::OriginId id, Role role, double corner) const;
  void add_role(script::OriginId id, const Role& role);
  void claim_slot(std::span<const script::Store> stores);

  script::Trace trace_;
  std::optional<Error> error_;
  std::vector<Actor> actors_;
  std::unordered_map<ShapeId, std::uint32_t> actor_of_;
  std::vector<script::OriginId> constants_;  ///< What globals with names in capitals hold. Sorted.
  std::unordered_map<script::OriginId, std::vector<Role>> roles_;
  std::vector<Claim> slot_claims_;
  std::vector<std::vector<Move>> moves_;  ///< By actor, in order of step.
};

}  // namespace hitbox::replay
