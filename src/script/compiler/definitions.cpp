#include <fmt/format.h>

#include "base/items.hpp"
#include "base/restoring.hpp"
#include "script/compiler/function_compiler.hpp"

// `def` and `class`.

namespace hitbox::script {

void FunctionCompiler::closure(NodeId id, const NodeIds& parameters, Register to) {
  const auto temporaries = assembler_.temporaries();
  const Register first = assembler_.next_free();
  for (const NodeId parameter : parameters) {
    const NodeId value = module_.get<syntax::Parameter>(parameter).default_value;
    if (value != syntax::no_node && !is_javascript()) fresh(value);
  }
  const FunctionVariables& inner = storage_.functions.at(id);
  for (const syntax::Variable* local : inner.captures) {
    emit(id, {.op = Op::Move, .a = assembler_.take(), .b = registers_.at(local)});
  }
  if (inner.needs_class) emit(id, {.op = Op::Move, .a = assembler_.take(), .b = class_->object});
  const auto count = static_cast<Register>(assembler_.next_free() - first);
  emit(id, {Op::MakeClosure, 0, to, first, count, pool_.function_at({analysis_.id, id})});
}

Register FunctionCompiler::decorators_in_a_row(const NodeIds& decorators) {
  return in_a_row(
      transformed(decorators, [&](NodeId id) { return module_.get<syntax::Decorator>(id).value; }));
}

/// From the last, which is just before `value`. Each is called on the register after it, so the
/// result ends in `first`.
void FunctionCompiler::decorate(const NodeIds& decorators, Register first, Register value) {
  while (value-- != first) emit(decorators[value - first], {Op::Call, 0, value, value, 1});
}

void FunctionCompiler::compile(NodeId id, const syntax::Function& node) {
  const Register first = decorators_in_a_row(node.decorators);
  const Register function = assembler_.take();
  closure(id, node.parameters, function);
  decorate(node.decorators, first, function);
  store_name(id, node.name, first);
}

void FunctionCompiler::check_member(NodeId statement) const {
  const auto* method = module_.get_if<syntax::Function>(statement);
  if (method == nullptr) return;
  const std::string& name = method->name;
  if (is_one_of(name, {"_init_", "__init", "_init__"}) ||
      (name == "__int__" &&
       (method->parameters.size() > 1 || !module_.is<syntax::Return>(method->body.back())))) {
    throw Error(module_.place(statement), "Write `__init__`, with two underscores at each end.");
  }
  if (is_one_of(name, {"__new__", "__setattr__", "__delattr__", "__getattribute__", "__get__",
                       "__set__", "__format__", "__index__"})) {
    throw Error(module_.place(statement),
                fmt::format("`{}` is not available here. Give the method an ordinary name, and "
                            "call it by that.",
                            name));
  }
}

void FunctionCompiler::make_class(NodeId id, const syntax::Class& node, Register to) {
  const auto temporaries = assembler_.temporaries();
  NodeIds bases;
  NodeId metaclass = syntax::no_node;
  for (const NodeId base : node.bases) {
    const auto* keyword = module_.get_if<syntax::Keyword>(base);
    if (keyword != nullptr && keyword->name == "metaclass") {
      metaclass = keyword->value;
    } else if (module_.is<syntax::Keyword, syntax::Starred>(base)) {
      throw Error(module_.place(base), "Here only the names of classes can be in these brackets.");
    } else {
      bases.push_back(base);
    }
  }
  emit(id, {Op::MakeClass, 0, to, in_a_row(bases), static_cast<Register>(bases.size()),
            pool_.symbol(node.name)});
  if (metaclass != syntax::no_node)
    emit(metaclass, {Op::SetField, 0, operand(metaclass), to, 0, pool_.symbol("__metaclass__")});
}

/// `__annotations__` is a tuple of the names that have hints, for `dataclass`.
void FunctionCompiler::note_annotations(NodeId id, const syntax::Class& node, Register object) {
  const auto temporaries = assembler_.temporaries();
  const Register first = assembler_.next_free();
  for (const NodeId member : node.body) {
    const auto* assign = module_.get_if<syntax::Assign>(member);
    if (assign == nullptr || assign->hint == syntax::no_node ||
        module_.text(assign->hint).contains("ClassVar"))
      continue;
    const std::string name(module_.name_at(assign->targets.front()));
    pool_.symbol(name);
    constant(member, pool_.string(name));
  }
  const auto count = static_cast<Register>(assembler_.next_free() - first);
  if (count == 0) return;
  emit(id, {Op::MakeSequence, static_cast<std::uint8_t>(Type::Tuple), first, first, count});
  emit(id, {Op::SetField, 0, first, object, 0, pool_.symbol("__annotations__")});
}

void FunctionCompiler::compile(NodeId id, const syntax::Class& node) {
  if (is_javascript()) return javascript_class(id, node);
  const Register first = decorators_in_a_row(node.decorators);
  OpenClass open{assembler_.take(), storage_.names.scope_round(id)};
  make_class(id, node, open.object);
  for (const NodeId member : node.body) check_member(member);
  {
    const Restoring outer(class_, &open);
    block(node.body);
  }
  if (!node.decorators.empty()) note_annotations(id, node, open.object);
  if (!node.bases.empty() && pool_.program().builtins != analysis_.id)
    call_helper(id, "_subclassed", {open.object}, assembler_.take());
  decorate(node.decorators, first, open.object);
  store_name(id, node.name, first);
}

}  // namespace hitbox::script
