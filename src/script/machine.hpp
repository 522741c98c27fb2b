#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "script/datum.hpp"
#include "script/host.hpp"
#include "script/outcome.hpp"
#include "script/program.hpp"
#include "script/trace.hpp"

namespace hitbox::script {

class Session;

struct MachineOptions {
  bool traced = false;
  Limits limits;
};

/// Runs a program, in slices, as often as wanted. Each run is as if there had been no other. Faults
/// in the code end a run with an `Outcome`; nothing here throws.
class Machine {
 public:
  /// The host must outlive it, and may be null if no argument holds a host object.
  Machine(Program program, Host* host, MachineOptions options = {});
  Machine(Machine&&) noexcept;
  Machine& operator=(Machine&&) noexcept;
  ~Machine();

  /// Prepares to run the main module as a script.
  void start_script();
  /// Prepares to run the modules and then call a function. The arguments must outlive the run.
  void start(Entry entry, const Data& arguments, std::uint64_t random_state = 0);
  /// Between runs: a host object, or any of them, has changed by itself.
  void host_changed(int object, Host::FieldSet fields);
  void host_changed();
  /// All those that have been read since they last changed.
  Host::FieldSet fields_read(int object) const;

  /// Does about `budget` more work, and tells whether the run has ended.
  bool run(Work budget);
  /// What has been printed since the last time; it is then not in the outcome.
  std::string take_output();

  const Outcome& outcome() const;
  Work work() const;
  std::uint64_t random_state() const;
  std::int64_t calls_of(std::string_view function) const;
  /// As the run left them; as they were given if they never reached it, or are now too large.
  Data arguments() const;
  /// If it is traced, once it has ended.
  const std::optional<Trace>& trace() const;

 private:
  std::unique_ptr<Session> session_;
};

}  // namespace hitbox::script
