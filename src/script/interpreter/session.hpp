#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "script/interpreter/interpreter.hpp"
#include "script/machine.hpp"
#include "script/tracing/recorder.hpp"

namespace hitbox::script {

/// The calls that make up a run: each module, any `__init__`, and then the function.
class Session {
 public:
  Session(Program program, Host* host, MachineOptions options);

  /// With no entry, the main module is run as a script.
  void start(std::optional<Entry> entry, const Data* arguments, std::uint64_t random_state);
  bool run(Work budget);

  Runtime& runtime() { return runtime_; }
  const Outcome& outcome() const { return outcome_; }
  const std::optional<Trace>& trace() const { return trace_; }
  std::int64_t calls_of(std::string_view function) const;
  Data arguments();

 private:
  enum class Stage : std::uint8_t { Modules, Object, Function, Ended };
  /// The interpreter keeps the function and any class, and then any `self` and the arguments.
  static constexpr std::size_t kept_by_set_up = 2;

  void reset_globals();
  void begin_next_call();
  bool globals_are_constant() const;
  void find_function();
  bool begin_initializer();
  void begin_function();
  void keep_result(const Value& result);
  void end();
  void end_with(const Error& error, bool is_limit);
  std::optional<Datum> copy_of(const Value& value);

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
  Outcome outcome_;
  Value constant_result_;  ///< What `outcome_.result` is a copy of, if that can never change.
  std::optional<Trace> trace_;
};

}  // namespace hitbox::script
