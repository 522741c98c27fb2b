#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "script/interpreter/interpreter.hpp"
#include "script/tracing/recorder.hpp"

namespace hitbox::script {

/// Runs a program, in slices, as often as wanted: each module, any `__init__`, and then the
/// function. Each run is as if there had been no other. Faults in the code end a run with an
/// `Outcome`; nothing here throws.
class Machine {
 public:
  /// The host must outlive it, and may be null if no argument holds a host object.
  Machine(Program program, Host* host, MachineOptions options = {});

  /// Prepares to run the main module as a script.
  void start_script() { prepare(std::nullopt, nullptr, 0); }
  /// Prepares to run the modules and then call a function. The arguments must outlive the run.
  void start(Entry entry, const Data& arguments, std::uint64_t random_state = 0) {
    prepare(entry, &arguments, random_state);
  }
  /// Does about `budget` more work, and tells whether the run has ended.
  bool run(Work budget);

  /// What it remembers of the host, which must be told of changes between runs.
  HostLink& host() { return runtime_.host; }
  /// What has been printed since the last time; it is then not in the outcome.
  std::string take_output() { return std::exchange(runtime_.output, {}); }
  const Outcome& outcome() const { return outcome_; }
  Work work() const { return runtime_.meter.spent(); }
  std::uint64_t random_state() const { return runtime_.random_state; }
  std::int64_t calls_of(std::string_view function) const;
  std::int64_t calls_of(int function) const { return interpreter_.call_count(function); }
  /// As the run left them; as they were given if they never reached it, or are now too large.
  Data arguments();
  /// If it is traced, once it has ended.
  const std::optional<Trace>& trace() const { return trace_; }

 private:
  enum class Stage : std::uint8_t { Modules, Object, Function, Ended };
  /// The interpreter keeps the function and any class, and then any `self` and the arguments.
  static constexpr std::size_t kept_by_set_up = 2;

  void prepare(std::optional<Entry> entry, const Data* arguments, std::uint64_t random_state);
  void reset_globals();
  void begin_next_call();
  bool globals_are_constant() const;
  void find_function();
  bool begin_initializer();
  void begin_function();
  void keep_result(const Value& result);
  void end();
  void end_with(const Error& error, bool is_limit);

  Program program_;
  bool traced_;
  Runtime runtime_;
  Interpreter interpreter_;
  std::optional<Recorder> recorder_;

  std::optional<Entry> entry_;
  const Data* arguments_ = nullptr;
  Stage stage_ = Stage::Ended;
  std::size_t modules_begun_ = 0;
  std::uint64_t first_random_state_ = 0;
  Value function_;
  Value class_;
  Value self_;
  /// The work that the modules took, if what they made cannot change and so can serve again.
  std::optional<Work> set_up_work_;
  /// Our own modules are set up only once for all the calls of a function, and that is not counted
  /// as work, or pygame's would outweigh everything else.
  bool has_library_ = false;
  std::optional<Work> work_before_library_;
  Outcome outcome_;
  Value constant_result_;  ///< What `outcome_.result` is a copy of, if that can never change.
  std::optional<Trace> trace_;
};

}  // namespace hitbox::script
