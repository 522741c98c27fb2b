#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/restoring.hpp"
#include "script/runtime/code.hpp"

namespace hitbox::script {

/// A place to jump to, which may be used before it is placed.
struct Label {
  std::optional<std::size_t> at;
  std::vector<std::size_t> early_jumps;
};

/// Builds one `Code`: its instructions, jumps and registers.
class Assembler {
 public:
  explicit Assembler(Code& code) : code_(code) {}

  void emit(syntax::NodeId node, const Instruction& instruction);
  void jump(syntax::NodeId node, Instruction instruction, Label& target);
  void place(Label& label);
  /// The index of the next instruction.
  std::size_t here() const { return code_.instructions.size(); }

  /// The first of `count` new registers in a row. Throws `Error` if there are too many.
  Register take(std::size_t count = 1);
  /// Frees, when it goes, the registers that were taken while it lived.
  Restoring<std::size_t> temporaries() { return {next_, next_}; }
  Register next_free() const { return static_cast<Register>(next_); }

  /// Sets aside the next registers for literals, which then need no instruction to load them.
  void make_room_for_literals(std::size_t count);
  /// Nothing if there is no room left.
  std::optional<Register> register_holding(const Value& literal);
  /// Makes each call begin with no value in the registers from `first` to those of the literals.
  void clear_from(Register first);

 private:
  Code& code_;
  std::size_t next_ = 0;
  std::size_t room_for_literals_ = 0;
};

}  // namespace hitbox::script
