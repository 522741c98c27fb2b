#include "base/restoring.hpp"
#include "script/compiler/function_compiler.hpp"

// `match`.

namespace hitbox::script {

void FunctionCompiler::compile(NodeId id, const syntax::Match& node) {
  const Register subject = fresh(node.subject);
  Label end;
  for (const NodeId each : node.cases) {
    const auto& arm = module_.get<syntax::Case>(each);
    const auto temporaries = assembler_.temporaries();
    const Restoring before(assigned_, assigned_);
    const auto answer = [&](bool matches) {
      step(StepKind::Test, arm.pattern, constant(arm.pattern, Value::boolean(matches)));
    };
    Label failed;
    Label next;
    pattern(arm.pattern, subject, failed);
    answer(true);
    if (arm.guard != syntax::no_node) jump_if(false, arm.guard, next);
    block(arm.body);
    assembler_.jump(id, {Op::Jump}, end);
    assembler_.place(failed);
    answer(false);
    assembler_.place(next);
  }
  assembler_.place(end);
}

void FunctionCompiler::pattern(NodeId id, Register value, Label& failed) {
  const auto temporaries = assembler_.temporaries();
  if (const auto* starred = module_.get_if<syntax::Starred>(id)) {
    pattern(starred->value, value, failed);
  } else if (module_.is<syntax::Name>(id)) {
    if (module_.name_at(id) != "_") store(id, value);
  } else if (const NodeIds* items = module_.written_items(id)) {
    sequence_pattern(id, *items, value, failed);
  } else if (const auto* choice = module_.get_if<syntax::Binary>(id)) {
    const Restoring before(assigned_, assigned_);
    Label second;
    Label matched;
    pattern(choice->left, value, second);
    assembler_.jump(id, {Op::Jump}, matched);
    assembler_.place(second);
    pattern(choice->right, value, failed);
    assembler_.place(matched);
  } else if (const auto* call = module_.get_if<syntax::Call>(id)) {
    const Register part = fresh(call->callee);
    call_helper(id, "isinstance", {value, part}, part);
    assembler_.jump(id, {Op::JumpIf, false, 0, part}, failed);
    for (const NodeId argument : call->arguments) {
      const auto& field = module_.get<syntax::Keyword>(argument);
      call_helper(argument, "hasattr", {value, constant(argument, pool_.string(field.name))}, part);
      assembler_.jump(id, {Op::JumpIf, false, 0, part}, failed);
      emit(argument, {Op::GetField, 0, part, value, 0, pool_.symbol(field.name)});
      pattern(field.value, part, failed);
    }
  } else {
    const bool is_unique = module_.is<syntax::NoneLiteral, syntax::BoolLiteral>(id);
    jump_on_link(false, id,
                 is_unique ? syntax::CompareOperator::Is : syntax::CompareOperator::Equal, value,
                 operand(id), failed);
  }
}

void FunctionCompiler::sequence_pattern(NodeId id, const NodeIds& items, Register value,
                                        Label& failed) {
  const int starred = starred_index(items);
  const Register count = constant(id, Value::integer(std::ssize(items)));
  call_helper(id, "_fits", {value, count, constant(id, Value::boolean(starred >= 0))}, count);
  assembler_.jump(id, {Op::JumpIf, false, 0, count}, failed);
  Register part = assembler_.take(items.size());
  emit(id, {Op::Unpack, 0, part, value, static_cast<Register>(items.size()), starred});
  for (const NodeId item : items) pattern(item, part++, failed);
}

}  // namespace hitbox::script
