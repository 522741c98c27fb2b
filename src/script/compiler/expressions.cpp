#include <algorithm>

#include "base/overloaded.hpp"
#include "script/compiler/function_compiler.hpp"

namespace hitbox::script {
namespace {

constexpr std::size_t most_items_in_registers = 64;

bool is_made_at_once(const syntax::Module& module, std::span<const syntax::NodeId> items) {
  return items.size() <= most_items_in_registers &&
         std::ranges::none_of(items, [&](auto id) { return module.is<syntax::Starred>(id); });
}

/// Whether its code may write to its register before it has read all that it needs.
bool writes_early(const syntax::Module& module, syntax::NodeId id) {
  if (const auto* chain = module.get_if<syntax::Compare>(id)) return chain->ops.size() > 1;
  if (const auto* items = module.written_items(id)) return !is_made_at_once(module, *items);
  if (const auto* call = module.get_if<syntax::Call>(id))
    return !call->arguments.empty() && module.is<syntax::Comprehension>(call->arguments[0]);
  return module.is<syntax::Logical, syntax::Set, syntax::Dict, syntax::Comprehension,
                   syntax::NamedValue, syntax::Fallback, syntax::ObjectLiteral>(id);
}

}  // namespace

void FunctionCompiler::evaluate(NodeId id, Register to) {
  const auto temporaries = assembler_.temporaries();
  if (const auto value = literal(id)) return load_constant(id, *value, to);
  if (to < code_.variables.size() && writes_early(module_, id)) {
    return emit(id, {.op = Op::Move, .a = to, .b = fresh(id)});
  }
  if (is_javascript() && evaluate_javascript(id, to)) return;
  match(
      module_[id].form, [&](const syntax::Name&) { load_name(id, to); },
      [&](const syntax::FormatString& n) {
        emit(id, {Op::Join, 0, to, in_a_row(n.parts), static_cast<Register>(n.parts.size())});
      },
      [&](const syntax::FormatField& n) {
        emit(id, {Op::Format, static_cast<std::uint8_t>(n.conversion), to, operand(n.value),
                  n.spec == syntax::no_node ? no_register : operand(n.spec)});
      },
      [&](const syntax::Attribute&) { emit(id, access(id, Access::Get, to)); },
      [&](const syntax::Subscript&) { emit(id, access(id, Access::Get, to)); },
      [&](const syntax::Unary& n) {
        emit(id, {op_after(Op::Negate, n.op), 0, to, operand(n.operand)});
      },
      [&](const syntax::Binary& n) {
        const Register left = operand(n.left);
        arithmetic(id, n.op, to, left, operand(n.right));
      },
      [&](const syntax::Lambda& n) { closure(id, n.parameters, to); },
      [&](const syntax::List& n) { collection(id, Type::List, n.items, to); },
      [&](const syntax::Tuple& n) { collection(id, Type::Tuple, n.items, to); },
      [&](const syntax::Set& n) { collection(id, Type::Set, n.items, to); },
      [&](const syntax::Dict& n) { dict(id, n, to); },
      [&](const auto& n) {
        if constexpr (requires { this->compile(id, n, to); }) {
          compile(id, n, to);
        } else {
          throw Error(module_.place(id), "This is not available here.");
        }
      });
}

/// Evaluates it into a new register.
Register FunctionCompiler::fresh(NodeId id) {
  const Register to = assembler_.take();
  evaluate(id, to);
  return to;
}

/// A register that holds its value, and must not be written to. No expression can assign to a
/// variable that is not in a cell, so a variable's own register will do.
Register FunctionCompiler::operand(NodeId id) {
  if (const auto variable = plain_variable(id)) {
    check_bound(id);
    return *variable;
  }
  if (const auto value = literal(id)) {
    if (const auto held = assembler_.register_holding(*value)) return *held;
  }
  return fresh(id);
}

/// Evaluates them into new registers, and gives the first. What is left out is None.
Register FunctionCompiler::in_a_row(std::span<const NodeId> ids) {
  const Register first = assembler_.take(ids.size());
  for (Register to = first; const NodeId id : ids) {
    if (id == syntax::no_node) {
      load_constant(code_.nodes.empty() ? function_ : code_.nodes.back(), Value::none(), to++);
    } else {
      evaluate(id, to++);
    }
  }
  return first;
}

std::optional<Value> FunctionCompiler::literal(NodeId id) {
  if (const auto own = is_javascript() ? javascript_literal(id) : std::nullopt) return own;
  const NodeId negated = module_.operand_of(id, syntax::UnaryOperator::Negate);
  if (const auto* whole = module_.get_if<syntax::IntLiteral>(negated))
    return Value::integer(-whole->value);
  if (const auto* real = module_.get_if<syntax::FloatLiteral>(negated))
    return Value::real(-real->value);
  using Found = std::optional<Value>;
  return match(
      module_[id].form, [](const syntax::NoneLiteral&) { return Found(Value::none()); },
      [](const syntax::BoolLiteral& node) { return Found(Value::boolean(node.value)); },
      [](const syntax::IntLiteral& node) { return Found(Value::integer(node.value)); },
      [](const syntax::FloatLiteral& node) { return Found(Value::real(node.value)); },
      [&](const syntax::StringLiteral& node) { return Found(pool_.string(node.value)); },
      [](const auto&) { return Found(); });
}

void FunctionCompiler::load_constant(NodeId id, const Value& value, Register to) {
  emit(id, {.op = Op::Constant, .a = to, .d = pool_.constant(value)});
}

void FunctionCompiler::arithmetic(NodeId id, syntax::BinaryOperator op, Register to, Register left,
                                  Register right) {
  if (is_javascript()) return javascript_arithmetic(id, op, to, left, right);
  emit(id, {op_after(Op::Add, op), !module_.is<syntax::Binary>(id), to, left, right});
}

/// Evaluates the object and any index of a field, an item or a slice, and gives the instruction.
Instruction FunctionCompiler::access(NodeId place, Access how, Register value) {
  if (const auto* field = module_.get_if<syntax::Attribute>(place))
    return {op_after(Op::GetField, how), 0, value,
            operand(field->object),      0, pool_.symbol(field->name)};
  const auto& item = module_.get<syntax::Subscript>(place);
  const Register object = operand(item.object);
  if (const auto* slice = module_.get_if<syntax::Slice>(item.index)) {
    const Register bounds = in_a_row(std::array{slice->start, slice->stop, slice->step});
    return {op_after(Op::GetSlice, how), 0, value, object, bounds};
  }
  return {op_after(is_javascript() ? Op::GetElement : Op::GetItem, how), 0, value, object,
          operand(item.index)};
}

void FunctionCompiler::collection(NodeId id, Type type, std::span<const NodeId> items,
                                  Register to) {
  const auto flag = static_cast<std::uint8_t>(type);
  const bool is_table = type == Type::Set || type == Type::Dict;
  if (!is_table && is_made_at_once(module_, items)) {
    return emit(id,
                {Op::MakeSequence, flag, to, in_a_row(items), static_cast<Register>(items.size())});
  }
  emit(id, {is_table ? Op::MakeTable : Op::MakeSequence, flag, to});
  for (const NodeId item : items) {
    const auto temporaries = assembler_.temporaries();
    const auto* starred = module_.get_if<syntax::Starred>(item);
    emit(item, starred != nullptr ? Instruction{Op::Extend, 0, to, operand(starred->value)}
                                  : Instruction{Op::Append, 0, to, fresh(item)});
  }
}

void FunctionCompiler::compile(NodeId id, const syntax::NamedValue& node, Register to) {
  if (node.op) {
    const Register made =
        update(id, *node.op, node.target, node.value, node.gives_old ? to : no_register);
    if (!node.gives_old) emit(id, {.op = Op::Move, .a = to, .b = made});
    return;
  }
  evaluate(node.value, to);
  store(node.target, to);
}

void FunctionCompiler::dict(NodeId id, const syntax::Dict& node, Register to) {
  collection(id, Type::Dict, {}, to);
  for (std::size_t index = 0; index < node.keys.size(); ++index) {
    const auto temporaries = assembler_.temporaries();
    if (node.keys[index] == syntax::no_node) {
      emit(node.values[index], {Op::Merge, false, to, operand(node.values[index])});
      continue;
    }
    const Register key = fresh(node.keys[index]);
    emit(node.keys[index], {Op::SetItem, 0, fresh(node.values[index]), to, key});
  }
}

}  // namespace hitbox::script
