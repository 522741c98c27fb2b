#include <utility>

#include "base/assert.hpp"
#include "base/restoring.hpp"
#include "script/compiler/function_compiler.hpp"

namespace hitbox::script {
namespace {

constexpr Work turn_work = 2;

}  // namespace

/// Gives the work for a jump back to count. If that is too much for one, it is counted here.
Register FunctionCompiler::charge_for_turn(NodeId id, Work work) {
  if (turn_work + work < no_register) return static_cast<Register>(turn_work + work);
  emit(id, {.op = Op::Charge, .d = static_cast<std::int32_t>(work)});
  return turn_work;
}

void FunctionCompiler::loop_body(const NodeIds& body, LoopExits& exits) {
  exits.outer = loop_;
  const Restoring outer(loop_, &exits);
  block(body);
}

void FunctionCompiler::end_loop(NodeId otherwise, LoopExits& exits) {
  const Restoring before(assigned_, assigned_);
  if (otherwise != syntax::no_node) branch_body(otherwise);
  assembler_.place(exits.end);
}

void FunctionCompiler::compile(NodeId id, const syntax::While& node) {
  const Assigned before = assigned_;
  LoopExits exits;
  Label test;
  Label ran_out;
  assembler_.place(test);
  jump_if(false, node.condition, ran_out);
  step(StepKind::Turn, id);
  const Register work =
      charge_for_turn(id, analysis_.weights.of(node.condition) + analysis_.weights.of(node.body));
  open_scope(id);
  loop_body(node.body, exits);
  assembler_.place(exits.next_turn);
  assembler_.jump(id, {.op = Op::Loop, .c = work}, test);
  assembler_.place(ran_out);
  step(StepKind::LoopEnd, id);
  assigned_ = before;
  end_loop(node.otherwise, exits);
  close_scope(id);
}

FunctionCompiler::OpenLoop FunctionCompiler::open_loop(NodeId iterable) {
  const Register state = assembler_.take(3);
  const auto temporaries = assembler_.temporaries();
  const auto* loop = module_.get_if<syntax::For>(module_[iterable].parent);
  if (loop != nullptr && loop->is_over_keys) {
    call_javascript_native(iterable, "_keys", std::array{operand(iterable)}, state);
    emit(iterable, {.op = Op::Iterate, .a = state, .b = state});
    return {Op::Next, state};
  }
  const auto* call = module_.get_if<syntax::Call>(iterable);
  if (call != nullptr && !module_.has_braces() && storage_.builtin_name(call->callee) == "range" &&
      module_.has_plain_arguments(*call) && !call->arguments.empty() &&
      call->arguments.size() <= 3) {
    const auto count = static_cast<Register>(call->arguments.size());
    const Register first = count == 1 ? operand(call->arguments[0]) : in_a_row(call->arguments);
    emit(iterable, {Op::StartRange, 0, state, first, count});
    return {Op::NextInRange, state};
  }
  emit(iterable, {.op = Op::Iterate, .a = state, .b = operand(iterable)});
  return {Op::Next, state};
}

void FunctionCompiler::turns(NodeId id, NodeId target, OpenLoop loop, Work work, Label& next_turn,
                             const Emitter& body) {
  const Restoring before(assigned_, assigned_);
  const auto variable = plain_variable(target);
  const Register item = variable ? *variable : assembler_.take();
  Label start;
  assembler_.jump(id, {Op::Jump}, next_turn);
  assembler_.place(start);
  open_scope(id);
  store(target, item);
  step(StepKind::Turn, id, item);
  const Register counted = charge_for_turn(id, work + analysis_.weights.of(target));
  body();
  assembler_.place(next_turn);
  assembler_.jump(id, {loop.advance, 0, item, loop.state, counted}, start);
  step(StepKind::LoopEnd, id);
}

void FunctionCompiler::compile(NodeId id, const syntax::For& node) {
  LoopExits exits;
  turns(id, node.target, open_loop(node.iterable), analysis_.weights.of(node.body), exits.next_turn,
        [&] { loop_body(node.body, exits); });
  end_loop(node.otherwise, exits);
  close_scope(id);
}

void FunctionCompiler::leave_turn(NodeId id, bool is_break) {
  LoopExits* loop = loop_;
  while (!is_break && loop->is_switch) loop = loop->outer;
  Label& target = is_break ? loop->end : loop->next_turn;
  step(StepKind::Jump, id);
  leave(id, loop, no_register,
        [this, id, &target](Register) { assembler_.jump(id, {Op::Jump}, target); });
  assigned_.assign(assigned_.size(), true);
}

void FunctionCompiler::clauses(const syntax::Comprehension& node, std::size_t index, OpenLoop loop,
                               const Emitter& element) {
  const NodeId id = node.clauses[index];
  HITBOX_ASSERT(std::cmp_less(index, syntax::nesting_limit));
  const auto& clause = module_.get<syntax::ForClause>(id);
  const bool is_last = index + 1 == node.clauses.size();
  const Weights& weights = analysis_.weights;
  const Work inner = is_last ? turn_work + weights.of(node.element) + weights.of(node.value)
                             : weights.of(node.clauses[index + 1]);
  Label next_turn;
  turns(id, clause.target, loop, weights.of(clause.conditions) + inner, next_turn, [&] {
    const auto temporaries = assembler_.temporaries();
    for (const NodeId condition : clause.conditions) jump_if(false, condition, next_turn);
    if (is_last) return element();
    const NodeId iterable = module_.get<syntax::ForClause>(node.clauses[index + 1]).iterable;
    clauses(node, index + 1, open_loop(iterable), element);
  });
}

/// `element` may leave all the loops by a jump to `early_end`.
void FunctionCompiler::inline_comprehension(NodeId id, const Emitter& element, Label* early_end) {
  const auto& node = module_.get<syntax::Comprehension>(id);
  const OpenLoop loop = open_loop(module_.get<syntax::ForClause>(node.clauses[0]).iterable);
  const Locals locals = storage_.variables_of(id);
  make_cells(id, locals);
  clauses(node, 0, loop, element);
  if (early_end != nullptr) assembler_.place(*early_end);
  if (code_.frame_register != no_register) {
    for (const syntax::Variable* local : locals)
      emit(id, {Op::Bind, 0, no_register, registers_.at(local)});
  }
}

void FunctionCompiler::compile(NodeId id, const syntax::Comprehension& node, Register to) {
  using Kind = syntax::Comprehension::Kind;
  if (storage_.functions.contains(id)) {
    const Register function = assembler_.take(3);
    const NodeId iterable = module_.get<syntax::ForClause>(node.clauses[0]).iterable;
    emit(iterable, {Op::Iterate, 0, static_cast<Register>(function + 1), operand(iterable)});
    closure(id, {}, function);
    return emit(id, {Op::Call, 0, to, function, 2});
  }
  const Type type = node.kind == Kind::Set    ? Type::Set
                    : node.kind == Kind::Dict ? Type::Dict
                                              : Type::List;
  collection(id, type, {}, to);
  inline_comprehension(id, [&] {
    const Register element = operand(node.element);
    emit(node.element, type == Type::Dict
                           ? Instruction{Op::SetItem, 0, operand(node.value), to, element}
                           : Instruction{Op::Append, 0, to, element});
  });
}

void FunctionCompiler::any_or_all(NodeId generator, bool is_any, Register to) {
  const NodeId element = module_.get<syntax::Comprehension>(generator).element;
  const NodeId call = module_[generator].parent;
  load_constant(call, Value::boolean(!is_any), to);
  Label decided;
  const Emitter test = [&] {
    Label undecided;
    jump_if(!is_any, element, undecided);
    load_constant(call, Value::boolean(is_any), to);
    assembler_.jump(element, {Op::Jump}, decided);
    assembler_.place(undecided);
  };
  inline_comprehension(generator, test, &decided);
}

void FunctionCompiler::sum(NodeId call, NodeId generator, Register to) {
  const NodeId element = module_.get<syntax::Comprehension>(generator).element;
  const Register total = assembler_.take();
  load_constant(call, Value::integer(0), total);
  load_constant(call, Value::integer(0), assembler_.take());
  inline_comprehension(generator,
                       [&] { emit(element, {Op::AddToSum, 0, total, operand(element)}); });
  emit(call, {Op::EndSum, 0, to, total});
}

/// Its two arguments are what its first loop goes over, and the first position in that.
void FunctionCompiler::generator_body() {
  constexpr Work resuming_work = 40;
  const auto& node = module_.get<syntax::Comprehension>(function_);
  code_.parameter_count = 2;
  code_.variables.resize(2);
  const OpenLoop loop{Op::Next, assembler_.take(2)};
  begin({}, resuming_work);
  emit(function_, {Op::Suspend});
  clauses(node, 0, loop,
          [&] { emit(node.element, {.op = Op::Yield, .a = operand(node.element)}); });
}

void FunctionCompiler::compile(NodeId id, const syntax::Yield& node, Register to) {
  if (node.each) {
    const OpenLoop loop = open_loop(node.value);
    const Register item = assembler_.take();
    Label start;
    Label next_turn;
    assembler_.jump(id, {Op::Jump}, next_turn);
    assembler_.place(start);
    emit(id, {.op = Op::Yield, .a = item});
    assembler_.place(next_turn);
    assembler_.jump(id, {loop.advance, 0, item, loop.state, turn_work}, start);
  } else {
    emit(id,
         {.op = Op::Yield,
          .a = node.value == syntax::no_node ? constant(id, Value::none()) : operand(node.value)});
  }
  load_constant(id, Value::none(), to);
}

}  // namespace hitbox::script
