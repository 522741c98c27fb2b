#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "script/interpreter/interpreter.hpp"
#include "script/tracing/recorder.hpp"

namespace hitbox::script {

/// A script that goes on for as long as it likes, in turns: a game, whose turn is a frame. Between
/// turns it can be copied, and a copy can be traced from there. Library modules reach the host as
/// `__host__`. Faults in the code end it with an `error`; nothing here throws.
class Process {
 public:
  /// The host must outlive it. The limit on work is for each turn.
  Process(Program program, Host& host, Limits limits = {});
  /// Of one that is between turns, and is not being traced.
  Process(const Process& other, Host& host);
  Process(Process&&) = delete;

  /// Tells whether the turn, or the whole script, has ended. The next call begins another turn.
  bool advance(Work& budget);
  /// For the host: the turn ends when the method that is being called returns.
  void end_turn();

  const Program& program() const { return program_; }
  bool has_ended() const { return has_ended_; }
  const std::optional<Error>& error() const { return error_; }
  bool ran_out_of_work() const { return error_ && runtime_.meter.is_over_limit(); }
  /// What has been printed since the last time.
  std::string take_output() { return std::exchange(runtime_.output, {}); }
  std::size_t bytes() const { return runtime_.heap.used(); }
  /// By node of the main module: 1 if it has made a step in this turn.
  std::span<const std::uint8_t> stepped() const { return std::span(steps_taken_).subspan(1); }

  /// Between turns. Values get origins, and their changes are followed.
  void begin_trace();
  /// Between later turns. The trace's first frames are the calls that are under way. Gives how many
  /// calls of the host have been traced so far.
  std::size_t begin_steps();
  /// Ends the process too.
  Trace take_trace();

  // The rest tell the host who is calling it. Depth 0 is the outermost call.

  /// Where a variable is kept, for as long as the same calls are under way.
  struct Variable {
    std::optional<std::uint32_t> depth;  ///< Nothing for a global.
    std::uint32_t index = 0;
  };
  /// The same whenever the same expressions of the same functions are under way.
  std::uint64_t call_chain() const;
  /// By depth, the expression that each call is in the middle of. Some have no node.
  std::vector<Site> call_sites() const;
  std::optional<Variable> find_variable(std::size_t depth, std::string_view name) const;
  /// What tells its value from every other that is alive, if that is an object, a list or a dict;
  /// else 0. It differs in a copy of the process.
  std::uintptr_t identity(Variable variable) const;
  /// Empty unless its value is an object of one of the code's own classes.
  std::string_view class_name(Variable variable) const;

  struct Holder {
    std::string name;         ///< Of a variable or a field.
    bool is_several = false;  ///< It holds a collection, of which the value is one item.
  };
  /// The nearest name for its value among the globals, the outer calls' variables and their fields.
  /// The variable of a `for` loop does not count, since it names each item in turn.
  std::optional<Holder> holder_of(Variable variable) const;

 private:
  const Value& value_of(Variable variable) const;
  bool begin_next_module();

  Program program_;
  Runtime runtime_;
  Interpreter interpreter_;
  std::optional<Recorder> recorder_;
  std::vector<std::uint8_t> steps_taken_;
  std::size_t modules_begun_ = 0;
  bool has_ended_ = false;
  std::optional<Error> error_;
};

}  // namespace hitbox::script
