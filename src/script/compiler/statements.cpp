#include <algorithm>

#include "base/overloaded.hpp"
#include "base/restoring.hpp"
#include "script/compiler/function_compiler.hpp"

namespace hitbox::script {

int FunctionCompiler::starred_index(const NodeIds& items) const {
  const auto found =
      std::ranges::find_if(items, [&](NodeId id) { return module_.is<syntax::Starred>(id); });
  return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

void FunctionCompiler::block(const NodeIds& body) {
  // With braces, a function can be called above where it is written.
  const auto is_hoisted = [&](NodeId id) {
    return module_.has_braces() && module_.is<syntax::Function>(id);
  };
  for (const bool hoisted : {true, false}) {
    for (const NodeId id : body) {
      if (is_hoisted(id) == hoisted) statement(id);
    }
  }
}

void FunctionCompiler::statement(NodeId id) {
  const auto temporaries = assembler_.temporaries();
  const Overloaded cases{
      [&](const syntax::ExpressionStatement& n) {
        if (!module_.is_docstring(id)) step(StepKind::Expression, id, operand(n.value));
      },
      [&](const syntax::Break&) { leave_turn(id, true); },
      [&](const syntax::Continue&) { leave_turn(id, false); },
      [&](const auto& n) {
        // `pass` and `global` have nothing to compile.
        if constexpr (requires { this->compile(id, n); }) compile(id, n);
      },
  };
  placing_errors(module_, id, [&] { std::visit(cases, module_[id].form); });
}

void FunctionCompiler::compile(NodeId id, const syntax::Assign& node) {
  const NodeId first = node.targets.front();
  if (node.value == syntax::no_node) {
    if (!is_javascript() ||
        module_.get<syntax::Declaration>(module_[id].parent).declares == syntax::Declares::Var)
      return;
    const Restoring unseen(code_.frame_register, no_register);  // Until it is given a value.
    return store(first, constant(id, nothing()));
  }
  const bool is_single = node.targets.size() == 1;
  if (is_single && assign_in_parallel(id, first, node.value)) return;
  Register value = 0;
  if (const auto variable = plain_variable(first); variable && is_single) {
    evaluate(node.value, value = *variable);
  } else if (is_single && module_.is<syntax::Name, syntax::Attribute, syntax::Subscript>(first)) {
    value = operand(node.value);
  } else {
    value = fresh(node.value);  // One of the targets may be the variable that holds the value.
  }
  for (const NodeId target : node.targets) store(target, value);
  step(StepKind::Assignment, id, value);
}

/// Compiles `a, b = b, a` without making the tuple, if it is of that form.
bool FunctionCompiler::assign_in_parallel(NodeId id, NodeId target, NodeId value) {
  const NodeIds* targets = module_.written_items(target);
  const auto* values = module_.get_if<syntax::Tuple>(value);
  if (targets == nullptr || values == nullptr || targets->size() != values->items.size() ||
      targets->empty() || starred_index(*targets) >= 0 || starred_index(values->items) >= 0) {
    return false;
  }
  const Register first = in_a_row(values->items);
  for (Register from = first; const NodeId each : *targets) store(each, from++);
  step(StepKind::Assignment, id, first, targets->size());
  return true;
}

/// Registers to unpack into: the targets' own, if they are variables that lie in a row.
Register FunctionCompiler::row_for(const NodeIds& targets) {
  const std::optional<Register> first = targets.empty() ? std::nullopt : plain_variable(targets[0]);
  Register next = first.value_or(0);
  const auto is_next = [&](NodeId target) { return plain_variable(target) == next++; };
  return first && std::ranges::all_of(targets, is_next) ? *first : assembler_.take(targets.size());
}

void FunctionCompiler::store(NodeId target, Register from) {
  const auto temporaries = assembler_.temporaries();
  if (is_javascript() && store_javascript(target, from)) return;
  if (const auto* name = module_.get_if<syntax::Name>(target)) {
    store_name(target, name->name, from);
  } else if (module_.is<syntax::Attribute, syntax::Subscript>(target)) {
    emit(target, access(target, Access::Set, from));
  } else if (const auto* starred = module_.get_if<syntax::Starred>(target)) {
    store(starred->value, from);
  } else {
    const NodeIds& parts = *module_.written_items(target);
    Register part = row_for(parts);
    emit(target,
         {Op::Unpack, 0, part, from, static_cast<Register>(parts.size()), starred_index(parts)});
    for (const NodeId each : parts) store(each, part++);
  }
}

Register FunctionCompiler::update(NodeId id, syntax::BinaryOperator op, NodeId target, NodeId value,
                                  Register old) {
  const auto apply_to = [&](Register held) {
    if (old != no_register) emit(id, {.op = Op::Move, .a = old, .b = held});
    arithmetic(id, op, held, held, operand(value));
  };
  if (module_.is<syntax::Name>(target)) {
    const Register held = operand(target);
    apply_to(held);
    store(target, held);
    return held;
  }
  Instruction place = access(target, Access::Get);
  const Register held = place.a = assembler_.take();
  emit(target, place);
  apply_to(held);
  place.op = op_after(place.op, Access::Set);
  emit(target, place);
  return held;
}

void FunctionCompiler::compile(NodeId id, const syntax::AugmentedAssign& node) {
  step(StepKind::Assignment, id, update(id, node.op, node.target, node.value));
}

void FunctionCompiler::compile(NodeId id, const syntax::Return& node) {
  const bool is_bare = node.value == syntax::no_node;
  // A literal here runs once at most, so it is not worth presetting at every call.
  const Register value = is_bare               ? assembler_.take()
                         : literal(node.value) ? fresh(node.value)
                                               : operand(node.value);
  if (is_bare) load_constant(id, nothing(), value);
  leave(id, nullptr, value, [this, id](Register result) {
    step(StepKind::Return, id, result);
    emit(id, {.op = Op::Return, .a = result});
  });
  assigned_.assign(assigned_.size(), true);
}

void FunctionCompiler::compile(NodeId id, const syntax::Delete& node) {
  for (const NodeId target : node.targets) {
    const auto temporaries = assembler_.temporaries();
    if (!module_.is<syntax::Name>(target)) {
      emit(target, access(target, Access::Delete));
    } else {
      const Register nothing = fresh(target);
      emit(target, {.op = Op::Clear, .a = nothing});
      store(target, nothing);
    }
  }
  step(StepKind::Expression, id);
}

void FunctionCompiler::compile(NodeId id, const syntax::Assert& node) {
  Label passed;
  jump_if(true, node.condition, passed);
  emit(id, {.op = Op::Fail,
            .a = node.message == syntax::no_node ? no_register : operand(node.message)});
  assembler_.place(passed);
}

void FunctionCompiler::compile(NodeId id, const syntax::Import& /*node*/) {
  const Register value = assembler_.take();
  for (const Imported& imported : analysis_.imports.at(id)) {
    if (!imported.fault.empty())
      return call_helper(id, "_fail_to_import", {constant(id, pool_.string(imported.fault))},
                         value);
    if (imported.global) {
      emit(id, {.op = Op::GetGlobal, .a = value, .d = *imported.global});
    } else {
      load_constant(id, imported.constant, value);
    }
    store_name(id, imported.name, value);
  }
}

}  // namespace hitbox::script
