#include <algorithm>

#include "script/compiler/function_compiler.hpp"

namespace hitbox::script {

void FunctionCompiler::branch_body(NodeId branch) {
  const NodeIds& body = module_.get<syntax::Branch>(branch).body;
  if (analysis_.weights.is_long(body)) {
    emit(branch, {.op = Op::Charge, .d = static_cast<std::int32_t>(analysis_.weights.of(body))});
  }
  scoped_block(branch, body);
}

void FunctionCompiler::compile(NodeId id, const syntax::If& node) {
  const Assigned before = assigned_;
  const bool has_else =
      module_.get<syntax::Branch>(node.branches.back()).condition == syntax::no_node;
  Assigned after = has_else ? Assigned(before.size(), true) : before;
  Label end;
  for (const NodeId branch : node.branches) {
    const NodeId condition = module_.get<syntax::Branch>(branch).condition;
    Label next;
    if (condition != syntax::no_node) jump_if(false, condition, next);
    branch_body(branch);
    if (branch != node.branches.back()) assembler_.jump(id, {Op::Jump}, end);
    assembler_.place(next);
    for (std::size_t at = 0; has_else && at < after.size(); ++at)
      after[at] = after[at] && assigned_[at];
    assigned_ = before;
  }
  assembler_.place(end);
  assigned_ = after;
}

/// A comparison makes its own step, and `and` and `or` make one for each side.
void FunctionCompiler::test_step(NodeId condition, Register value) {
  if (module_.is<syntax::Compare, syntax::Logical>(condition)) return;
  step(StepKind::Test, condition, value);
}

/// A condition becomes "jumping code": `and`, `or` and `not` only choose where each test jumps to.
/// See Aho, Lam, Sethi and Ullman, "Compilers", on short-circuit code.
void FunctionCompiler::jump_if(bool truth, NodeId condition, Label& target) {
  const auto temporaries = assembler_.temporaries();
  if (const auto* logical = module_.get_if<syntax::Logical>(condition)) {
    return jump_on_logical(truth, *logical, target);
  }
  if (!stepped_) {
    if (module_.is<syntax::Compare>(condition)) return jump_on_chain(truth, condition, target);
    const NodeId denied = module_.operand_of(condition, syntax::UnaryOperator::Not);
    if (denied != syntax::no_node) return jump_if(!truth, denied, target);
  }
  const Register value = operand(condition);
  test_step(condition, value);
  assembler_.jump(condition, {Op::JumpIf, truth, 0, value}, target);
}

void FunctionCompiler::jump_on_logical(bool truth, const syntax::Logical& node, Label& target) {
  const bool decisive = node.op == syntax::LogicalOperator::Or;
  Label past;
  for (const NodeId side : std::span(node.operands).first(node.operands.size() - 1)) {
    jump_if(decisive, side, decisive == truth ? target : past);
  }
  jump_if(truth, node.operands.back(), target);
  assembler_.place(past);
}

void FunctionCompiler::jump_on_chain(bool truth, NodeId id, Label& target) {
  const auto& node = module_.get<syntax::Compare>(id);
  Register left = operand(node.operands[0]);

  Label past;
  for (std::size_t link = 0; link < node.ops.size(); ++link) {
    const Register right = operand(node.operands[link + 1]);
    const bool is_last = link + 1 == node.ops.size();
    jump_on_link(is_last && truth, id, node.ops[link], left, right,
                 !is_last && truth ? past : target);
    left = right;
  }
  assembler_.place(past);
}

void FunctionCompiler::jump_on_link(bool truth, NodeId id, syntax::CompareOperator op,
                                    Register left, Register right, Label& target) {
  using syntax::CompareOperator;
  const auto jump = [&](Op test, bool when, Register first, Register second) {
    assembler_.jump(id, {test, when, static_cast<Register>(op), first, second}, target);
  };
  switch (op) {
    case CompareOperator::Less: return jump(Op::JumpIfLess, truth, left, right);
    case CompareOperator::Greater: return jump(Op::JumpIfLess, truth, right, left);
    case CompareOperator::LessEqual: return jump(Op::JumpIfLessEqual, truth, left, right);
    case CompareOperator::GreaterEqual: return jump(Op::JumpIfLessEqual, truth, right, left);
    case CompareOperator::Equal: return jump(Op::JumpIfEqual, truth, left, right);
    case CompareOperator::NotEqual: return jump(Op::JumpIfEqual, !truth, left, right);
    case CompareOperator::Is: return jump(Op::JumpIfSame, truth, left, right);
    case CompareOperator::IsNot: return jump(Op::JumpIfSame, !truth, left, right);
    default: break;
  }
  const Register result = assembler_.take();
  emit(id, {Op::Compare, static_cast<std::uint8_t>(op), result, left, right});
  jump(Op::JumpIf, truth, result, 0);
}

void FunctionCompiler::compile(NodeId id, const syntax::Logical& node, Register to) {
  Label end;
  const auto is_comparison = [&](NodeId side) { return module_.is<syntax::Compare>(side); };
  if (!stepped_ && std::ranges::all_of(node.operands, is_comparison)) {
    // The result is a bool, so the quicker tests that jump will do.
    load_constant(id, Value::boolean(false), to);
    jump_if(false, id, end);
    load_constant(id, Value::boolean(true), to);
    return assembler_.place(end);
  }
  for (const NodeId side : node.operands) {
    evaluate(side, to);
    test_step(side, to);
    if (side == node.operands.back()) break;
    assembler_.jump(id, {Op::JumpIf, node.op == syntax::LogicalOperator::Or, 0, to}, end);
  }
  assembler_.place(end);
}

void FunctionCompiler::compile(NodeId id, const syntax::Compare& node, Register to) {
  Label end;
  Register left = operand(node.operands[0]);
  for (std::size_t link = 0; link < node.ops.size(); ++link) {
    if (link > 0) assembler_.jump(id, {Op::JumpIf, false, 0, to}, end);
    const Register right = operand(node.operands[link + 1]);
    emit(id, {Op::Compare, static_cast<std::uint8_t>(node.ops[link]), to, left, right, link > 0});
    left = right;
  }
  assembler_.place(end);
  step(StepKind::Comparison, id, to);
}

void FunctionCompiler::compile(NodeId id, const syntax::Conditional& node, Register to) {
  Label otherwise;
  Label end;
  jump_if(false, node.condition, otherwise);
  evaluate(node.then, to);
  assembler_.jump(id, {Op::Jump}, end);
  assembler_.place(otherwise);
  evaluate(node.otherwise, to);
  assembler_.place(end);
}

}  // namespace hitbox::script
