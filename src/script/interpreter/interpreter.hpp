#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "script/runtime/runtime.hpp"

namespace hitbox::script {

class Copier;
class Recorder;

/// Runs compiled code. Calls live in its own stack and never in C++'s, so it can pause anywhere.
/// It is a register machine, after Ierusalimschy, de Figueiredo and Celes, "The implementation of
/// Lua 5.0" (2005): a call's arguments are the first registers of the function that it calls.
///
/// `run_quickly` does the common cases of the common instructions and cannot fail; all else goes to
/// `perform`.
class Interpreter {
 public:
  Interpreter(Runtime& runtime, const Image& image) : runtime_(runtime), image_(image) {}

  /// Drops whatever was running, and prepares one call with this many arguments, which the caller
  /// must fill in. `depth_limit` is for that call and those inside it.
  std::span<Value> begin(const Value& function, std::size_t argument_count, int depth_limit);
  void halt() { halted_ = true; }
  /// Runs until that call returns, or the meter reaches `until`; and tells whether it has returned.
  /// Throws `Error`, which has a place unless the call itself was at fault.
  bool run(Work until, Recorder* recorder);

  const Value& result() const { return stack_[0]; }
  bool fell_off_end() const { return last_return_ != nullptr && last_return_->flag != 0; }

  Value closure(int function, std::span<const Value> items = {});

  /// Those under way, from the outermost, which is the interpreter's own.
  std::span<const Activation> calls() const { return {activations_.data(), top_ + 1}; }
  /// Takes on the calls of another, of the same image, that is between two instructions.
  void copy_from(const Interpreter& other, Copier& copy);

  /// Values that collection must keep, besides those that the code can reach.
  std::vector<Value>& kept() { return kept_; }
  std::int64_t call_count(std::size_t function) const { return call_counts_[function]; }
  void forget_calls() { std::ranges::fill(call_counts_, 0); }

 private:
  static constexpr Work native_call_work = 8;
  static constexpr std::size_t first_stack_size = 256;

  /// Arguments on the stack, which may move. Those with keywords come last.
  struct CallSite {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    const std::vector<std::string>* keywords = nullptr;

    std::span<const std::string> names() const {
      return keywords != nullptr ? *keywords : std::span<const std::string>();
    }
  };
  /// An instruction that is waiting for a helper.
  struct Task {
    const Native* native = nullptr;  ///< The function to call again; else the whole instruction is.
    CallSite site;
    std::optional<Detour> detour;  ///< If none, the helper is working out keys.
    std::vector<Value> texts;
    std::shared_ptr<const std::vector<std::string>> keywords;  ///< Keeps those of `site` alive.
  };

  // interpreter.cpp
  bool resume(Work until);
  std::size_t stack_in_use() const;
  void collect_garbage();
  std::optional<Site> site_of_fault(bool is_out_of_work) const;
  Place stop_at(std::optional<Site> site) const;
  bool run_catching(Work until);

  // quick_loop.cpp
  /// Flattened: left to the compiler, a small edit can cost a fifth of the speed.
  template <typename Tracer>
  [[gnu::flatten]] void run_quickly(Tracer& tracer);
  void run_until_interrupted();
  /// Whether the function can be called with these registers, just as they are.
  bool can_enter(const Code& code, const Value* registers, std::uint32_t argument_count) const {
    return code.exact_count == argument_count && top_ != deepest_ &&
           std::cmp_less_equal(code.register_count, stack_.data() + stack_.size() - registers);
  }
  void perform(const Instruction& i);

  // instructions.cpp
  void attempt(const Instruction& instruction, std::span<const Value> texts = {});
  void perform_any(const Instruction& i);
  void next(const Instruction& instruction);
  void take_turn(const Instruction& instruction, const Value& item);
  void jump_if(bool truth, const Instruction& instruction);

  // calls.cpp
  void perform_call(const Instruction& instruction);
  CallSite with_first_spread(CallSite site);
  [[gnu::noinline]] CallSite with_last_spread(CallSite site);
  /// Puts arguments past the running call's registers.
  CallSite site_of(std::initializer_list<Value> arguments);
  void invoke(Value function, std::initializer_list<Value> arguments,
              Activation::Role role = Activation::Role::Function) {
    call_closure(function, site_of(arguments), role);
  }
  bool call_stand_in(const Native& native, CallSite site);
  void call(Value callee, CallSite site);
  void call_method(SymbolId symbol, CallSite site);
  [[gnu::noinline]] void call_object(Value callee, CallSite site);
  [[gnu::noinline]] void call_member(SymbolId symbol, CallSite site);
  void call_closure(const Value& function, CallSite site, Activation::Role role);
  void construct(Class& type, CallSite site);
  void call_native(const Native& native, CallSite site);
  bool prepare_native(const Native& native, CallSite site);
  void finish_native(const Native& native, CallSite site, std::span<const Value> texts = {});
  CallSite with_first_argument(const Value& argument, CallSite site, std::uint32_t gap = 0);
  Arguments arguments_at(CallSite site);
  void reserve_stack(std::size_t size) {
    if (size > stack_.size()) grow_stack(size);
  }
  void grow_stack(std::size_t size);
  void push(const Code& code, std::size_t first, Activation::Role role);
  /// Does the rest of what begins a call, and tells whether fuel is left.
  bool prepare_registers(const Code& code, Value* registers) {
    for (Value* to = registers + code.first_preset; const Value& preset : code.presets)
      *to++ = preset;
    ++call_counts_[code.function];
    return runtime_.meter.burn(code.work);
  }
  void deliver(const Value& result) { copy_value(top_->registers[top_->current().a], result); }
  void return_with(Value result);

  // special_methods.cpp
  void get_attribute(const Value& object, SymbolId symbol);
  void change_attribute(const Value& object, SymbolId symbol, const Value& value);
  bool perform_by_method(const Instruction& i);
  void try_methods(const Instruction& i, std::size_t first);
  void do_without_methods(const Instruction& i);
  void take_answer(const Value& answer, std::size_t tried);
  void conclude(const Instruction& i, const Value& answer);
  void compare_by_items(const Instruction& i);

  // javascript_instructions.cpp
  bool runs_javascript() const { return top_->code->language == syntax::Language::JavaScript; }
  bool perform_javascript(const Instruction& i);
  void deliver_member(const Value& member, const Value& object);
  void read_member(Value object, SymbolId symbol);
  void write_member(Value object, SymbolId symbol, Value value);
  void perform_invocation(const Instruction& i);
  void call_javascript(Value callee, CallSite site,
                       Activation::Role role = Activation::Role::Function);
  void construct_javascript(Value maker, CallSite site);

  // exceptions.cpp
  /// The innermost call that would catch an exception, or null.
  const Activation* catcher() const;
  bool can_catch(const Error& error) const;
  Value exception_for(const Error& error);
  Value javascript_error_for(const Error& error);
  void raise(const Value& exception);
  void throw_value(const Value& thrown);
  /// Tells whether there is one.
  bool go_to_handler(const Value& exception);
  void unwind_to(const Activation* call, Value exception);

  // helpers.cpp
  void suspend();
  void resume_generator(Generator& generator);
  void yield(Value item);
  void start_helper(const Code& code, const Value& source, const Value& given, Task task);
  void start_detour(const Detour& detour, Task task);
  void start_keys(const Native& native, CallSite site, const Value& key);
  void finish_task(const Value& result);

  std::size_t offset_of(const Value* value) const { return value - stack_.data(); }

  Runtime& runtime_;
  const Image& image_;
  Code driver_{.instructions = {{Op::Call}, {Op::Halt}}};  ///< Makes the first call, and halts.
  std::vector<Value> stack_ = std::vector<Value>(first_stack_size);
  std::vector<Activation> activations_ = std::vector<Activation>(runtime_.limits.call_depth + 2);
  Activation* top_ = activations_.data();
  Activation* deepest_ = nullptr;
  bool halted_ = true;
  const Instruction* last_return_ = nullptr;
  std::vector<Task> tasks_;
  std::shared_ptr<const std::vector<std::string>> spread_keywords_;  ///< Of the latest `f(**d)`.
  Recorder* recorder_ = nullptr;                                     ///< During `run`.
  std::optional<Site> uncaught_site_;  ///< Where the exception that ends the run was raised.
  std::optional<Site> thrown_site_;    ///< Of what JavaScript threw last.
  std::vector<Value> kept_;
  std::vector<std::int64_t> call_counts_ = std::vector<std::int64_t>(image_.size());
};

}  // namespace hitbox::script
