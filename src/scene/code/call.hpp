#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/plane.hpp"
#include "scene/code/scene_host.hpp"
#include "script/outcome.hpp"
#include "script/trace.hpp"

namespace hitbox::script {
class Machine;
}

namespace hitbox::scene {

// In a `Datum`, a body is `Datum::host(its index in the scene)`.

/// As a `script::HostObject`, the scene's `[state]`, whose values code reads and writes as fields.
constexpr int state_object = -1;
/// Where in the state `random` keeps its place.
constexpr std::string_view random_state_name = "random";

/// A list of these bodies.
script::Datum body_list(std::span<const std::size_t> indexes);
/// As Python's `repr`, with bodies by name.
std::string repr(const script::Datum& datum, const Scene& scene);

using CallOptions = script::MachineOptions;

/// One call of a program's function, on its own copy of a scene. It runs in slices, on any one
/// thread at a time. Faults in the code end it with an `Outcome`; nothing here throws.
class Call {
 public:
  /// The entry is `program.entry(name, arguments.size())`.
  Call(script::Program program, script::Entry entry, Scene scene, script::Data arguments,
       CallOptions options = {});
  Call(Call&&) noexcept;
  Call& operator=(Call&&) noexcept;
  ~Call();

  bool advance(Work& budget);
  /// Runs it to its end, which the limits keep near.
  const script::Outcome& finish();

  /// Starts afresh on another scene. It is much quicker than making a new `Call`.
  void restart(Scene scene, script::Data arguments);
  /// Starts afresh on the same scene, with one body's `geometry::position` set. Quicker still.
  void restart_with(std::size_t body, Vec2 position);

  // The rest are for a call that has ended.

  const script::Outcome& outcome() const;
  Work work() const;
  Scene scene_before() const { return host_->rewound().release(); }
  /// As the code left it, even after an error.
  const Scene& scene() const { return host_->scene(); }
  /// Moves `scene` out, for the next frame of a game. Only `restart` may follow.
  Scene take_scene() { return host_->release(); }
  /// Whether the code wrote to the scene at all.
  bool wrote() const { return host_->wrote(); }
  /// If not, the call would go just the same with the body higher or lower.
  bool may_depend_on_y(std::size_t body) const;
  /// The arguments as the code left them: it may have changed a list.
  script::Data arguments() const;
  /// How often the functions of this name were called.
  std::int64_t calls_of(std::string_view function) const;
  /// Likewise for one of `Program::functions`.
  std::int64_t calls_of(int function) const;

  /// If it was traced: what it did up to its end or its error. It has no steps if the error came
  /// before the function began.
  const std::optional<script::Trace>& trace() const;
  /// The scene when that step of the trace is done. To visit many steps, use a `Replay`.
  Scene scene_at(std::size_t step) const;

 private:
  friend class Replay;

  void start();

  // The machine points at these two, so they stay where they are when a call is moved.
  std::unique_ptr<SceneHost> host_;
  std::unique_ptr<script::Data> arguments_;
  script::Entry entry_;
  std::unique_ptr<script::Machine> machine_;
  std::uint64_t first_random_state_ = 0;
};

/// The value of one Python expression, which may use `names` and `math`. Later names hide earlier
/// ones. Throws `Error` if it is not an expression, or fails.
script::Datum evaluate(std::string_view expression, const script::NamedData& names,
                       const Scene& scene);

}  // namespace hitbox::scene
