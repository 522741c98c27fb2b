#include <vector>

#include "base/restoring.hpp"
#include "script/compiler/function_compiler.hpp"

// The scopes and statements that JavaScript and Java have alike.

namespace hitbox::script {

void FunctionCompiler::scoped_block(NodeId scope, const NodeIds& body) {
  open_scope(scope);
  block(body);
  close_scope(scope);
}

/// Each time through has its own variables, which matters to those that a closure keeps.
void FunctionCompiler::open_scope(NodeId scope) { make_cells(scope, storage_.variables_of(scope)); }

/// Tells a trace that its variables are gone; and those inside it, which a jump may have left.
void FunctionCompiler::close_scope(NodeId scope) {
  if (code_.frame_register == no_register || !module_.has_braces()) return;
  const bool may_jump = !module_.is<syntax::Block, syntax::Branch>(scope);
  for (const syntax::Variable* local : variables_.locals) {
    if (local->scope == scope || (may_jump && module_.contains(scope, local->scope)))
      emit(scope, {Op::Bind, 0, no_register, registers_.at(local)});
  }
}

/// The next turn of a loop has new variables, which start with the last turn's values.
void FunctionCompiler::copy_cells(NodeId scope) {
  for (const syntax::Variable* local : storage_.variables_of(scope)) {
    if (!storage_.in_cells.contains(local)) continue;
    const Register at = registers_.at(local);
    emit(scope, {.op = Op::GetCell, .a = at, .b = at});
    emit(scope, {Op::MakeCell, true, at});
  }
}

void FunctionCompiler::compile(NodeId id, const syntax::CountingFor& node) {
  const Weights& weights = analysis_.weights;
  open_scope(id);
  block(node.start);
  const Restoring before(assigned_, assigned_);
  LoopExits exits;
  Label test;
  Label ran_out;
  assembler_.place(test);
  if (node.condition != syntax::no_node) jump_if(false, node.condition, ran_out);
  if (stepped_) {
    const auto temporaries = assembler_.temporaries();
    const NodeId counter = module_.loop_variable(id);
    step(StepKind::Turn, id, counter == syntax::no_node ? no_register : operand(counter));
  }
  const Register work = charge_for_turn(
      id, weights.of(node.condition) + weights.of(node.body) + weights.of(node.updates));
  {
    const Restoring turn(assigned_, assigned_);
    loop_body({node.body}, exits);
  }
  assembler_.place(exits.next_turn);
  copy_cells(id);
  block(node.updates);
  assembler_.jump(id, {.op = Op::Loop, .c = work}, test);
  assembler_.place(ran_out);
  step(StepKind::LoopEnd, id);
  assembler_.place(exits.end);
  close_scope(id);
}

void FunctionCompiler::compile(NodeId id, const syntax::DoWhile& node) {
  const Restoring before(assigned_, assigned_);
  LoopExits exits;
  Label start;
  Label ran_out;
  assembler_.place(start);
  step(StepKind::Turn, id);
  const Register work =
      charge_for_turn(id, analysis_.weights.of(node.condition) + analysis_.weights.of(node.body));
  open_scope(id);
  {
    const Restoring turn(assigned_, assigned_);
    loop_body(node.body, exits);
  }
  assembler_.place(exits.next_turn);
  jump_if(false, node.condition, ran_out);
  assembler_.jump(id, {.op = Op::Loop, .c = work}, start);
  assembler_.place(ran_out);
  step(StepKind::LoopEnd, id);
  assembler_.place(exits.end);
  close_scope(id);
}

void FunctionCompiler::compile(NodeId id, const syntax::Switch& node) {
  const Register subject = fresh(node.subject);
  LoopExits exits{.is_switch = true};
  std::vector<Label> starts(node.cases.size());
  Label* otherwise = &exits.end;
  open_scope(id);
  for (std::size_t at = 0; at < starts.size(); ++at) {
    const NodeIds& values = module_.get<syntax::SwitchCase>(node.cases[at]).values;
    if (values.empty()) otherwise = &starts[at];
    for (const NodeId value : values) {
      const auto temporaries = assembler_.temporaries();
      const Register matches = assembler_.take();
      emit(node.cases[at], {Op::Compare, std::to_underlying(syntax::CompareOperator::Equal),
                            matches, subject, operand(value)});
      step(StepKind::Test, value, matches);
      assembler_.jump(value, {Op::JumpIf, true, 0, matches}, starts[at]);
    }
  }
  assembler_.jump(id, {Op::Jump}, *otherwise);
  for (std::size_t at = 0; at < starts.size(); ++at) {
    const auto& arm = module_.get<syntax::SwitchCase>(node.cases[at]);
    const Restoring before(assigned_, assigned_);
    assembler_.place(starts[at]);
    loop_body(arm.body, exits);
    if (!arm.falls_through) assembler_.jump(id, {Op::Jump}, exits.end);
  }
  assembler_.place(exits.end);
  close_scope(id);
}

void FunctionCompiler::compile(NodeId /*id*/, const syntax::FunctionValue& node, Register to) {
  closure(node.function, module_.get<syntax::Function>(node.function).parameters, to);
}

}  // namespace hitbox::script
