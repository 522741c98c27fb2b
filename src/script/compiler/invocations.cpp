#include <algorithm>
#include <array>
#include <utility>

#include "base/items.hpp"
#include "script/compiler/function_compiler.hpp"
#include "script/library/library.hpp"

namespace hitbox::script {
namespace {

/// A built-in function that has an instruction of its own for this many arguments.
struct Intrinsic {
  std::string_view name;
  std::size_t argument_count;
  Op op;
};
constexpr std::array intrinsics{Intrinsic{"abs", 1, Op::Abs}, Intrinsic{"int", 1, Op::Int},
                                Intrinsic{"len", 1, Op::Len}, Intrinsic{"min", 2, Op::Min},
                                Intrinsic{"max", 2, Op::Max}};

}  // namespace

void FunctionCompiler::compile(NodeId id, const syntax::Call& node, Register to) {
  if (!module_.has_plain_arguments(node)) return call_fully(id, to);
  const std::string_view name = storage_.builtin_name(node.callee);
  if (name == "super" && node.arguments.empty() && own_class_ != no_register) {
    Register self = 0;
    if (storage_.in_cells.contains(variables_.locals.front()))
      emit(id, {.op = Op::GetCell, .a = self = assembler_.take(), .b = 0});
    return call_helper(id, name, {own_class_, self}, to);
  }
  if (const Native* native = find_native(Owner::Builtins, name))
    return call_builtin(id, *native, to);
  const auto count = static_cast<Register>(node.arguments.size());
  if (const auto* method = module_.get_if<syntax::Attribute>(node.callee)) {
    const Register base = assembler_.take();
    fresh(method->object);
    in_a_row(node.arguments);
    return emit(id, {Op::CallMethod, 0, to, base, static_cast<Register>(count + 1),
                     pool_.symbol(method->name)});
  }
  const Register base = fresh(node.callee);
  in_a_row(node.arguments);
  emit(id, {Op::Call, 0, to, base, count});
}

void FunctionCompiler::call_builtin(NodeId id, const Native& native, Register to) {
  const NodeIds& arguments = module_.get<syntax::Call>(id).arguments;
  const auto* loops =
      arguments.size() == 1 ? module_.get_if<syntax::Comprehension>(arguments[0]) : nullptr;
  if (loops != nullptr && loops->kind == syntax::Comprehension::Kind::Generator) {
    if (native.name == "any" || native.name == "all") {
      return any_or_all(arguments[0], native.name == "any", to);
    }
    if (native.name == "sum") return sum(id, arguments[0], to);
  }
  const int function = pool_.constant(Value::of(&native));
  const Intrinsic* intrinsic = find_item(intrinsics, native.name, &Intrinsic::name);
  if (intrinsic != nullptr && intrinsic->argument_count == arguments.size()) {
    const Register first = operand(arguments[0]);
    const Register second = arguments.size() == 2 ? operand(arguments[1]) : no_register;
    return emit(id, {intrinsic->op, is_javascript(), to, first, second, function});
  }
  const Register base = assembler_.take();
  in_a_row(arguments);
  emit(id, {Op::CallNative, 0, to, base, static_cast<Register>(arguments.size()), function});
}

void FunctionCompiler::call_fully(NodeId id, Register to) {
  const auto& node = module_.get<syntax::Call>(id);
  const auto first_keyword = std::ranges::find_if(
      node.arguments, [&](NodeId argument) { return module_.is<syntax::Keyword>(argument); });
  const std::span<const NodeId> positional(node.arguments.begin(), first_keyword);
  const bool spreads = std::ranges::any_of(
      positional, [&](NodeId argument) { return module_.is<syntax::Starred>(argument); });
  const Register base = fresh(node.callee);
  if (spreads) {
    const Register list = assembler_.take();
    const auto temporaries = assembler_.temporaries();
    collection(id, Type::List, positional, list);
  } else {
    in_a_row(positional);
  }
  const int keywords = named_arguments(id, {first_keyword, node.arguments.end()});
  const auto count = static_cast<Register>(assembler_.next_free() - base - 1);
  emit(id, {Op::CallFully, spreads, to, base, count, keywords});
}

int FunctionCompiler::named_arguments(NodeId id, std::span<const NodeId> arguments) {
  const auto keyword = [&](NodeId argument) -> const syntax::Keyword& {
    return module_.get<syntax::Keyword>(argument);
  };
  std::vector<std::string> names =
      transformed(arguments, [&](NodeId it) { return keyword(it).name; });
  if (!std::ranges::contains(names, "")) {
    for (const NodeId argument : arguments) fresh(keyword(argument).value);
    return pool_.keyword_list(std::move(names));
  }
  const Register all = assembler_.take();
  collection(id, Type::Dict, {}, all);
  for (const NodeId argument : arguments) {
    const auto temporaries = assembler_.temporaries();
    Register more = operand(keyword(argument).value);
    if (const std::string& name = keyword(argument).name; !name.empty()) {
      const Register value = std::exchange(more, assembler_.take());
      collection(id, Type::Dict, {}, more);
      emit(argument, {Op::SetItem, 0, value, more, constant(id, pool_.string(name))});
    }
    emit(argument, {Op::Merge, true, all, more});
  }
  return -1;
}

void FunctionCompiler::call_helper(NodeId id, std::string_view name,
                                   std::initializer_list<Register> arguments, Register to) {
  const auto temporaries = assembler_.temporaries();
  const Register base = assembler_.take();
  for (const Register argument : arguments)
    emit(id, {.op = Op::Move, .a = assembler_.take(), .b = argument});
  const auto count = static_cast<Register>(arguments.size());
  if (const Native* native = find_native(Owner::Builtins, name))
    return emit(id, {Op::CallNative, 0, to, base, count, pool_.constant(Value::of(native))});
  emit(id, {.op = Op::GetGlobal, .a = base, .d = pool_.builtin(name).value()});
  emit(id, {Op::Call, 0, to, base, count});
}

/// Loads it into a new register.
Register FunctionCompiler::constant(NodeId id, const Value& value) {
  const Register to = assembler_.take();
  load_constant(id, value, to);
  return to;
}

}  // namespace hitbox::script
