#include "script/compiler/assembler.hpp"

#include <algorithm>

#include "base/assert.hpp"
#include "script/runtime/faults.hpp"

namespace hitbox::script {
namespace {

std::int32_t jump_offset(std::size_t from, std::size_t to) {
  return static_cast<std::int32_t>(to) - static_cast<std::int32_t>(from) - 1;
}

}  // namespace

void Assembler::emit(syntax::NodeId node, const Instruction& instruction) {
  code_.instructions.push_back(instruction);
  code_.nodes.push_back(node);
}

void Assembler::jump(syntax::NodeId node, Instruction instruction, Label& target) {
  const std::size_t here = code_.instructions.size();
  if (target.at) {
    instruction.d = jump_offset(here, *target.at);
  } else {
    target.early_jumps.push_back(here);
  }
  emit(node, instruction);
}

void Assembler::place(Label& label) {
  HITBOX_ASSERT(!label.at);
  label.at = code_.instructions.size();
  for (const std::size_t from : label.early_jumps) {
    code_.instructions[from].d = jump_offset(from, *label.at);
  }
}

Register Assembler::take(std::size_t count) {
  const Register first = next_free();
  next_ += count;
  if (next_ >= no_register) fail("this has too many variables or arguments. Split it up.");
  code_.register_count = std::max(code_.register_count, static_cast<std::uint32_t>(next_));
  return first;
}

void Assembler::make_room_for_literals(std::size_t count) {
  code_.first_preset = take(count);
  room_for_literals_ = count;
}

std::optional<Register> Assembler::register_holding(const Value& literal) {
  std::vector<Value>& presets = code_.presets;
  const auto found =
      std::ranges::find_if(presets, [&](const Value& held) { return held.same(literal); });
  const auto index = static_cast<std::size_t>(found - presets.begin());
  if (index == room_for_literals_) return std::nullopt;
  if (index == presets.size()) presets.push_back(literal);
  return static_cast<Register>(code_.first_preset + index);
}

void Assembler::clear_from(Register first) {
  code_.presets.insert(code_.presets.begin(), code_.first_preset - first, Value{});
  code_.first_preset = first;
}

}  // namespace hitbox::script
