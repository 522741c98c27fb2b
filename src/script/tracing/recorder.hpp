#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "script/runtime/runtime.hpp"
#include "script/tracing/ledger.hpp"
#include "script/tracing/recording.hpp"

namespace hitbox::script {

/// Makes a trace by looking at the interpreter before each instruction. It gives each new value its
/// origin, and the interpreter then carries that about with the value.
class Recorder {
 public:
  Recorder(Runtime& runtime, Program program);
  Recorder(Recorder&&) = delete;
  ~Recorder();

  /// Until this, values get origins but there are no steps.
  void begin_steps() { makes_steps_ = true; }
  /// For the middle of a run. Each value of the main module's globals, or of a call's variables,
  /// gets an origin of its own, as does each use of a literal from now on. If steps have begun,
  /// each call gets its frame.
  void join(std::span<const Activation> calls);
  bool is_recording() const { return !recording_->truncated; }

  /// Records what the last instruction did. `observe` begins with this.
  void catch_up(std::span<const Activation> calls);
  /// The last call is the one that is running. Tells whether recording goes on.
  bool observe(std::span<const Activation> calls);

  /// Ends the trace with a step at the site of an error, in the last of the calls that has a frame,
  /// or else in the first frame.
  void add_error(std::span<const Activation> calls, Site site);

  /// An exception ends all but the first `kept` of the calls, and the instruction of the last of
  /// those.
  void unwind(std::span<const Activation> calls, std::size_t kept, Value& exception);

  Trace trace() const { return Trace(recording_); }

 private:
  /// An instruction whose result has yet to be given its origin.
  struct Pending {
    const Instruction* instruction = nullptr;
    Site site;
    std::array<Value, 2> operands;  ///< As they were before it ran.
    OriginId chain = no_origin;
    std::size_t steps_done = 0;  ///< For a jump on an object whose method says if it is true.
  };

  // recorder.cpp: frames, variables, steps and changes.
  void before(std::span<const Activation> calls, Pending& pending);
  OriginId origin_in(Value* registers, Register at);
  Value operand_in(Value* registers, Register at);
  void enter(std::span<const Activation> calls);
  void add_step(const Instruction& instruction, const Activation& call);
  void follow_journal();
  void add_change(Change change);

  // provenance.cpp: the origin of each instruction's result.
  void after(const Pending& pending, const Activation& call);
  void after_calculation(const Pending& pending, Value& result);
  void after_conversion(const Pending& pending, Value& result);
  void after_turn(const Pending& pending, Value* registers);
  void after_call(const Pending& pending, Value* registers);
  OriginId stamp(Value& value, Site site, Operation operation, std::uint32_t first = 0,
                 std::uint32_t second = 0);
  OriginId stamp_builtin(Value& value, Site site, std::string_view name, std::span<Value> operands);
  void stamp_comparison(const Pending& pending, Value& result);
  void stamp_in_grid(Value& item, Site site, const Value& pixels, OriginId index);
  OriginId row_origin(Value row);
  OriginId origin_of_copy(Value value) { return ledger_.origin_of(value); }

  Runtime& runtime_;
  std::shared_ptr<Recording> recording_;
  Ledger ledger_;
  Journal journal_;
  bool makes_steps_ = false;
  bool shares_literals_ = true;
  std::vector<Pending> pending_;    ///< By depth of call.
  std::vector<OriginId> literals_;  ///< By constant.
  std::vector<OriginId> scratch_;
};

}  // namespace hitbox::script
