#include <ranges>

#include "base/items.hpp"
#include "script/compiler/function_compiler.hpp"
#include "script/library/library.hpp"

// What Java's checker has left for the compiler: see java/checking.hpp.

namespace hitbox::script {

void FunctionCompiler::java_top_level(const NodeIds& statements) {
  const auto is_import = [&](NodeId id) { return module_.is<syntax::Import>(id); };
  for (const NodeId id : statements | std::views::filter(is_import)) statement(id);
  const Register object = assembler_.take();
  const Register value = assembler_.take();
  const auto make = [&](NodeId id) {
    const auto* function = module_.get_if<syntax::Function>(id);
    function != nullptr ? closure(id, function->parameters, value) : evaluate(id, value);
  };
  for (const java::ClassPlan& plan : analysis_.meanings.classes) {
    const bool has_base = plan.base != syntax::no_node;
    if (has_base) make(plan.base);
    emit(plan.node, {Op::MakeClass, 0, object, value, has_base,
                     pool_.symbol(module_.get<syntax::Class>(plan.node).name)});
    for (const auto& [name, member] : plan.members) {
      make(member);
      emit(member, {.op = Op::SetField, .a = value, .b = object, .d = pool_.symbol(name)});
    }
    emit(plan.node,
         {.op = Op::SetGlobal, .a = object, .d = pool_.global(analysis_.id, plan.global)});
  }
  for (const auto& [name, member] : analysis_.meanings.globals) {
    make(member);
    emit(member, {.op = Op::SetGlobal, .a = value, .d = pool_.global(analysis_.id, name)});
  }
  for (const NodeId id : statements) {
    if (!module_.is<syntax::Import, syntax::Function, syntax::Class>(id)) statement(id);
  }
}

/// Tells whether it is one of those that only Java's meanings explain.
bool FunctionCompiler::evaluate_java(NodeId id, Register to) {
  const java::Meaning* meaning = analysis_.meanings.find(id);
  if (const auto* cast = module_.get_if<syntax::Cast>(id)) {
    meaning == nullptr
        ? evaluate(cast->value, to)
        : emit(id, {Op::Convert, meaning->conversion.value(), to, operand(cast->value)});
  } else if (const auto* named = module_.get_if<syntax::NamedValue>(id);
             named != nullptr && !named->op && !module_.is<syntax::Name>(named->target)) {
    emit(id, {.op = Op::Move, .a = to, .b = java_store(named->target, named->value)});
  } else if (meaning == nullptr || !module_.is<syntax::Unary, syntax::Call, syntax::New>(id)) {
    return false;
  } else if (module_.is<syntax::New>(id)) {
    java_new(id, *meaning, to);
  } else if (meaning->calculation) {
    const auto* call = module_.get_if<syntax::Call>(id);
    const NodeIds operands = call != nullptr ? call->arguments : module_.children(id);
    const Register first = operand(operands.front());
    emit(id, {Op::Calculate, *meaning->calculation, to, first,
              operands.size() > 1 ? operand(operands.back()) : first});
  } else if (const auto* method = module_.get_if<syntax::Attribute>(module_.callee_of(id))) {
    const Register base = assembler_.take();
    fresh(method->object);
    const NodeIds& arguments = module_.get<syntax::Call>(id).arguments;
    in_a_row(arguments);
    emit(id, {Op::CallNative, 0, to, base, static_cast<Register>(arguments.size() + 1),
              pool_.constant(Value::of(find_native(Owner::Java, meaning->native)))});
  } else {
    call_builtin(
        id, *find_native(meaning->native == "len" ? Owner::Builtins : Owner::Java, meaning->native),
        to);
  }
  return true;
}

void FunctionCompiler::java_arithmetic(NodeId id, const java::Meaning& meaning, Register to,
                                       Register left, Register right) {
  emit(id, {Op::Calculate, meaning.calculation.value(), to, left, right});
  if (meaning.conversion) emit(id, {Op::Convert, *meaning.conversion, to, to});
}

void FunctionCompiler::call_java_native(NodeId id, std::string_view name, Register argument,
                                        Register to) {
  const auto temporaries = assembler_.temporaries();
  const Register base = assembler_.take();
  emit(id, {.op = Op::Move, .a = assembler_.take(), .b = argument});
  emit(id,
       {Op::CallNative, 0, to, base, 1, pool_.constant(Value::of(find_native(Owner::Java, name)))});
}

Register FunctionCompiler::java_store(NodeId place, NodeId value) {
  Instruction storing = access(place, Access::Set);
  storing.a = operand(value);
  emit(place, storing);
  return storing.a;
}

void FunctionCompiler::java_new(NodeId id, const java::Meaning& meaning, Register to) {
  const auto& node = module_.get<syntax::New>(id);
  const Register object = fresh(node.type);
  call_java_native(id, "new object", object, object);
  for (const auto& [name, value] : meaning.fields)
    emit(id, {.op = Op::SetField, .a = fresh(value), .b = object, .d = pool_.symbol(name)});
  std::span<const NodeId> arguments = std::span(node.arguments).subspan(meaning.fields.size());
  for (const std::string& constructor : meaning.constructors) {
    const auto temporaries = assembler_.temporaries();
    const Register base = assembler_.take();
    emit(id, {.op = Op::Move, .a = assembler_.take(), .b = object});
    in_a_row(arguments);
    emit(id, {Op::CallMethod, 0, base, base, static_cast<Register>(arguments.size() + 1),
              pool_.symbol(constructor)});
    arguments = {};
  }
  emit(id, {.op = Op::Move, .a = to, .b = object});
}

/// Gives the register of what a handler catches, and jumps if it is not that handler's.
Register FunctionCompiler::java_catch(NodeId handler, Register exception, Label& next) {
  const NodeIds& parts = *module_.written_items(module_.get<syntax::Handler>(handler).kind);
  const Register caught = fresh(parts.front());
  emit(handler, {.op = Op::Move, .a = assembler_.take(), .b = exception});
  fresh(parts.back());
  emit(handler, {Op::Call, 0, caught, caught, 2});
  assembler_.jump(handler, {Op::JumpIf, false, 0, caught}, next);
  return caught;
}

}  // namespace hitbox::script
