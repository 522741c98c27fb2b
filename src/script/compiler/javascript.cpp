#include <algorithm>
#include <limits>
#include <utility>

#include "base/overloaded.hpp"
#include "base/restoring.hpp"
#include "script/compiler/function_compiler.hpp"
#include "script/library/library.hpp"

// What JavaScript compiles in a way of its own.

namespace hitbox::script {
namespace {

/// The object of a field, an item or a call, and whether `?.` follows it.
std::pair<syntax::NodeId, bool> chain_link(const syntax::Module& module, syntax::NodeId id) {
  using namespace syntax;
  return match(
      module[id].form,
      [](const OneOf<Attribute, Subscript> auto& n) { return std::pair(n.object, n.is_optional); },
      [](const Call& n) { return std::pair(n.callee, n.is_optional); },
      [](const auto&) { return std::pair(no_node, false); });
}

bool is_in_optional_chain(const syntax::Module& module, syntax::NodeId id) {
  const auto [object, is_optional] = chain_link(module, id);
  return is_optional || (object != syntax::no_node && is_in_optional_chain(module, object));
}

}  // namespace

std::optional<Value> FunctionCompiler::javascript_literal(NodeId id) {
  const NodeId negated = module_.operand_of(id, syntax::UnaryOperator::Negate);
  if (const auto* whole = module_.get_if<syntax::IntLiteral>(id))
    return Value::real(static_cast<double>(whole->value));
  if (const auto* whole = module_.get_if<syntax::IntLiteral>(negated))
    return Value::real(-static_cast<double>(whole->value));
  if (const auto* none = module_.get_if<syntax::NoneLiteral>(id); none && none->is_undefined)
    return Value::undefined();
  const std::string_view name = storage_.builtin_name(id);
  if (name == "Infinity") return Value::real(std::numeric_limits<double>::infinity());
  if (name == "NaN") return Value::real(std::numeric_limits<double>::quiet_NaN());
  if (name == "Math") return Value::tagged(Type::Module, javascript_math_module);
  const auto* field = module_.get_if<syntax::Attribute>(id);
  const Value built_in = field != nullptr && storage_.builtin_name(field->object) == "Math"
                             ? library_member(Owner::JavaScriptMath, field->name)
                         : name == "parseFloat" || (module_.is_library && name.starts_with('_'))
                             ? library_member(Owner::JavaScript, name)
                             : Value{};
  return built_in.is_set() ? std::optional(built_in) : std::nullopt;
}

/// Tells whether it is an expression that Python has no way for.
bool FunctionCompiler::evaluate_javascript(NodeId id, Register to) {
  if (const auto* list = module_.get_if<syntax::List>(id);
      list != nullptr && std::ranges::contains(list->items, syntax::no_node))
    throw Error(module_.place(id), "This array has a comma with no item before it. Remove that.");
  if (module_.is<syntax::Name>(id) && local_named(id) == nullptr) {
    const bool may_be_missing =
        module_.is<syntax::TypeOf>(module_[id].parent) || module_.name_at(id) == "this";
    const std::string& name = module_.get<syntax::Name>(id).name;
    const auto given = storage_.builtin_name(id).empty() ? std::nullopt : given_global(name);
    emit(id, {.op = Op::GetGlobal,
              .flag = may_be_missing,
              .a = to,
              .d = given ? *given : pool_.global(analysis_.id, name)});
  } else if (const auto* call = module_.get_if<syntax::Call>(id)) {
    javascript_call(id, *call, to);
  } else if (module_.is<syntax::Attribute, syntax::Subscript>(id)) {
    Label end;
    const NodeId object = chain_link(module_, id).first;
    member(id, module_.is<syntax::Super>(object) ? fresh(object) : operand(object), to, to, end);
    assembler_.place(end);
  } else if (const auto* super = module_.get_if<syntax::Super>(id)) {
    evaluate(super->self, to);
  } else if (const auto* making = module_.get_if<syntax::New>(id)) {
    const Register base = fresh(making->type);
    constant(id, Value::undefined());
    invocation(id, {Op::Construct, 0, to, base}, making->arguments);
  } else if (const auto* test = module_.get_if<syntax::InstanceOf>(id)) {
    call_javascript_native(id, "instanceof", std::array{operand(test->value), operand(test->type)},
                           to);
  } else if (const auto* asking = module_.get_if<syntax::TypeOf>(id)) {
    call_javascript_native(id, "typeof", std::array{operand(asking->value)}, to);
  } else {
    return false;
  }
  return true;
}

std::optional<int> FunctionCompiler::given_global(std::string_view name) const {
  for (const ModuleId library : analysis_.preludes) {
    if (pool_.program().links[library].globals.contains(name) && name != host_global)
      return pool_.program().global_named(library, name);
  }
  return std::nullopt;
}

void FunctionCompiler::jump_if_nullish(NodeId id, Register value, Label& target) {
  const auto temporaries = assembler_.temporaries();
  for (const Value& nothing : {Value::undefined(), Value::none()})
    assembler_.jump(id, {Op::JumpIfSame, true, 0, value, constant(id, nothing)}, target);
}

/// In a chain with `?.`, gives `undefined` and goes to `end` if there is nothing to go on with.
void FunctionCompiler::end_chain_if_nullish(NodeId id, Register value, Register to, Label& end) {
  if (!is_in_optional_chain(module_, id)) return;
  Label nothing;
  Label something;
  jump_if_nullish(id, value, nothing);
  assembler_.jump(id, {Op::Jump}, something);
  assembler_.place(nothing);
  load_constant(id, Value::undefined(), to);
  assembler_.jump(id, {Op::Jump}, end);
  assembler_.place(something);
}

/// Reads a field or an item. `result` is that of the chain that it is in.
void FunctionCompiler::member(NodeId id, Register object, Register to, Register result,
                              Label& end) {
  const auto temporaries = assembler_.temporaries();
  end_chain_if_nullish(id, object, result, end);
  const auto* field = module_.get_if<syntax::Attribute>(id);
  if (field == nullptr)
    return emit(id,
                {Op::GetElement, 0, to, object, operand(module_.get<syntax::Subscript>(id).index)});
  const int symbol = pool_.symbol(field->name);
  if (const auto* super = module_.get_if<syntax::Super>(field->object)) {
    const auto* method = module_.get_if<syntax::Function>(module_[id].function);
    const bool is_static = method != nullptr && method->modifiers.is_static;
    emit(id, {Op::GetInherited, 0, to, operand(super->owner), object,
              is_static ? pool_.static_symbol(field->name) : symbol});
  } else if (field->name == "length") {
    const Value length = library_member(Owner::Builtins, "len");
    emit(id, {Op::Len, 0, to, object, no_register, pool_.constant(length)});
  } else {
    emit(id, {Op::GetField, 0, to, object, 0, symbol});
  }
}

/// The callee and the receiver have been put in the newest registers.
void FunctionCompiler::invocation(NodeId id, Instruction call, const NodeIds& arguments) {
  call.flag = starred_index(arguments) >= 0 ? 1 : 0;
  call.c = static_cast<Register>(call.flag != 0 ? 2 : arguments.size() + 1);
  if (call.flag != 0) {
    collection(id, Type::List, arguments, assembler_.take());
  } else {
    in_a_row(arguments);
  }
  emit(id, call);
}

void FunctionCompiler::javascript_call(NodeId id, const syntax::Call& node, Register to) {
  const std::optional<Value> known = literal(node.callee);
  if (known && known->is(Type::Native) && module_.has_plain_arguments(node))
    return call_builtin(id, known->as<Native>(), to);
  if (module_.is<syntax::Super>(node.callee)) return super_call(id, node, to);
  const Register base = assembler_.take();
  if (module_.is_library && module_.name_at(node.callee) == "_apply") {
    evaluate(node.arguments[0], base);
    in_a_row(std::span(node.arguments).subspan(1));
    return emit(id, {Op::Invoke, 1, to, base, 2});
  }
  Label end;
  Instruction call{Op::Invoke, 0, to, base};
  if (!module_.is<syntax::Attribute, syntax::Subscript>(node.callee)) {
    evaluate(node.callee, base);
    constant(id, Value::undefined());
  } else if (const auto* method = module_.get_if<syntax::Attribute>(node.callee);
             method != nullptr && !node.is_optional && !module_.is<syntax::Super>(method->object)) {
    end_chain_if_nullish(node.callee, fresh(method->object), to, end);
    call = {Op::InvokeMethod, 0, to, base, 0, pool_.symbol(method->name)};
  } else {
    member(node.callee, fresh(chain_link(module_, node.callee).first), base, to, end);
  }
  if (call.op == Op::Invoke) end_chain_if_nullish(id, base, to, end);
  invocation(id, call, node.arguments);
  assembler_.place(end);
}

void FunctionCompiler::super_call(NodeId id, const syntax::Call& node, Register to) {
  const auto& super = module_.get<syntax::Super>(node.callee);
  const Register base = fresh(super.owner);
  emit(id, {Op::GetInherited, 0, base, base, fresh(super.self), init_symbol});
  Label has_none;
  jump_if_nullish(id, base, has_none);
  invocation(id, {Op::Invoke, 0, base, base}, node.arguments);
  assembler_.place(has_none);
  set_up_fields(id);
  load_constant(id, Value::undefined(), to);
}

/// Gives `this` the fields that are written in the class of this constructor, if there are any.
void FunctionCompiler::set_up_fields(NodeId id) {
  if (own_class_ == no_register) return;
  const auto temporaries = assembler_.temporaries();
  const Register base = assembler_.take();
  const bool in_cell = storage_.in_cells.contains(variables_.locals.front());
  emit(id, {Op::GetField, 0, base, own_class_, 0, pool_.symbol("<fields>")});
  emit(id, {.op = in_cell ? Op::GetCell : Op::Move, .a = assembler_.take(), .b = 0});
  emit(id, {Op::Invoke, 0, base, base, 1});
}

void FunctionCompiler::call_javascript_native(NodeId id, std::string_view name,
                                              std::span<const Register> arguments, Register to) {
  const auto temporaries = assembler_.temporaries();
  const Register base = assembler_.take();
  for (const Register argument : arguments)
    emit(id, {.op = Op::Move, .a = assembler_.take(), .b = argument});
  emit(id, {Op::CallNative, 0, to, base, static_cast<Register>(arguments.size()),
            pool_.constant(library_member(Owner::JavaScript, name))});
}

void FunctionCompiler::compile(NodeId id, const syntax::Fallback& node, Register to) {
  Label nothing;
  Label end;
  evaluate(node.value, to);
  jump_if_nullish(id, to, nothing);
  assembler_.jump(id, {Op::Jump}, end);
  assembler_.place(nothing);
  evaluate(node.otherwise, to);
  assembler_.place(end);
}

/// Those that are made at one place share a class, unless they have getters or setters.
void FunctionCompiler::compile(NodeId id, const syntax::ObjectLiteral& node, Register to) {
  using Kind = syntax::Function::Kind;
  const auto accessor_kind = [&](NodeId each) -> std::optional<Kind> {
    const auto* part = module_.get_if<syntax::Property>(each);
    const auto* value = part ? module_.get_if<syntax::FunctionValue>(part->value) : nullptr;
    const Kind kind = value ? module_.get<syntax::Function>(value->function).kind : Kind::Plain;
    return kind == Kind::Getter || kind == Kind::Setter ? std::optional(kind) : std::nullopt;
  };
  const bool is_shared =
      std::ranges::none_of(node.members, [&](NodeId it) { return accessor_kind(it).has_value(); });
  emit(id, {.op = Op::MakeObject, .a = to, .d = is_shared ? class_global(id) : -1});
  for (const NodeId each : node.members) {
    const auto temporaries = assembler_.temporaries();
    const auto* part = module_.get_if<syntax::Property>(each);
    if (part == nullptr) {
      const Register more = operand(module_.get<syntax::Starred>(each).value);
      call_javascript_native(each, "_copyFields", std::array{to, more}, assembler_.take());
    } else if (const auto kind = accessor_kind(each)) {
      emit(each, {Op::Define, std::to_underlying(*kind), fresh(part->value), to, 0,
                  pool_.symbol(part->name)});
    } else if (part->name.empty()) {
      const Register key = fresh(part->key);
      emit(each, {Op::SetElement, 0, operand(part->value), to, key});
    } else {
      emit(each, {Op::SetField, 0, operand(part->value), to, 0, pool_.symbol(part->name)});
    }
  }
}

int FunctionCompiler::class_global(NodeId maker) {
  return pool_.global(analysis_.id, fmt::format("<class {}>", maker));
}

void FunctionCompiler::take_default(NodeId value, Register held) {
  const auto temporaries = assembler_.temporaries();
  Label has_one;
  assembler_.jump(value, {Op::JumpIfSame, false, 0, held, constant(value, Value::undefined())},
                  has_one);
  emit(value, {.op = Op::Move, .a = held, .b = fresh(value)});
  assembler_.place(has_one);
}

/// Tells whether that is all: whether the target is one that Python has no way for.
bool FunctionCompiler::store_javascript(NodeId target, Register from) {
  if (target == syntax::no_node) return true;
  if (const auto* part = module_.get_if<syntax::Defaulted>(target)) {
    take_default(part->value, from);
    store(part->place, from);
    return true;
  }
  const syntax::Variable* variable = storage_.names.variable(target);
  if (variable != nullptr && variable->declares == syntax::Declares::Const &&
      variable->declarations.front() != target) {
    const Register name = constant(target, pool_.string(variable->name));
    call_javascript_native(target, "const", std::array{name}, name);
  }
  const auto* pattern = module_.get_if<syntax::ObjectLiteral>(target);
  if (pattern == nullptr) return false;
  std::vector<Register> taken{assembler_.take(), from};
  for (const NodeId each : pattern->members) {
    const Register value = taken.front();
    if (const auto* part = module_.get_if<syntax::Property>(each)) {
      taken.push_back(part->name.empty() ? fresh(part->key)
                                         : constant(each, pool_.string(part->name)));
      emit(each, part->name.empty()
                     ? Instruction{Op::GetElement, 0, value, from, taken.back()}
                     : Instruction{Op::GetField, 0, value, from, 0, pool_.symbol(part->name)});
      store(part->value, value);
    } else {
      emit(each, {.op = Op::MakeObject, .a = value, .d = class_global(each)});
      call_javascript_native(each, "_copyFields", taken, value);
      store(each, value);
    }
  }
  return true;
}

/// Before the first statement: `var`s, defaults, unpacked parameters, and a constructor's fields.
void FunctionCompiler::begin_javascript(const NodeIds& parameters) {
  const auto temporaries = assembler_.temporaries();
  const Register held = assembler_.take();
  for (const NodeId id : parameters) {
    const auto& parameter = module_.get<syntax::Parameter>(id);
    if (parameter.default_value == syntax::no_node && parameter.target == syntax::no_node) continue;
    const syntax::Variable* variable = local_named(id);
    emit(id, {.op = storage_.in_cells.contains(variable) ? Op::GetCell : Op::Move,
              .a = held,
              .b = registers_.at(variable)});
    if (parameter.default_value != syntax::no_node) take_default(parameter.default_value, held);
    parameter.target == syntax::no_node ? store_name(id, parameter.name, held)
                                        : store(parameter.target, held);
  }
  for (const syntax::Variable* variable : storage_.variables_of(function_)) {
    if (variable->parameter != syntax::no_node || variable->is_defined) continue;
    if (variable->declares == syntax::Declares::Var) {
      begin_as_undefined(*variable, held);
    } else if (const auto given = given_global(variable->name);
               given && variable->declarations.empty()) {
      // Code that assigns to a library's name may read it first.
      emit(function_, {.op = Op::GetGlobal, .flag = 1, .a = held, .d = *given});
      store_name(variable->writes.front(), variable->name, held);
    }
  }
  const auto* function = module_.get_if<syntax::Function>(function_);
  if (function == nullptr) return;
  if (const auto* owner = module_.get_if<syntax::Class>(module_[function_].parent)) {
    if (owner->bases.empty()) set_up_fields(function_);
  } else if (function->kind == syntax::Function::Kind::Plain && !module_.is_library) {
    code_.class_global = class_global(function_);
    pool_.symbol(pool_.program().functions[pool_.function_at(code_.site)].name);
  }
}

/// A trace leaves it out until it is given a value.
void FunctionCompiler::begin_as_undefined(const syntax::Variable& variable, Register scratch) {
  const Restoring unseen(code_.frame_register, no_register);
  load_constant(function_, Value::undefined(), scratch);
  store_name(variable.declarations.front(), variable.name, scratch);
}

void FunctionCompiler::javascript_class(NodeId id, const syntax::Class& node) {
  OpenClass open{assembler_.take(), id};
  make_class(id, node, open.object);
  const Restoring outer(class_, &open);
  const auto define = [&](NodeId at, Register value, int symbol, syntax::Function::Kind kind = {}) {
    emit(at, {Op::Define, std::to_underlying(kind), value, open.object, 0, symbol});
  };
  for (const NodeId each : node.body) {
    const auto* method = module_.get_if<syntax::Function>(each);
    if (method == nullptr) continue;
    const auto temporaries = assembler_.temporaries();
    const Register function = assembler_.take();
    closure(each, method->parameters, function);
    define(each, function,
           method->kind == syntax::Function::Kind::Constructor ? int{init_symbol}
           : method->modifiers.is_static                       ? pool_.static_symbol(method->name)
                                                               : pool_.symbol(method->name),
           method->kind);
  }
  store_name(id, node.name, open.object);
  for (const NodeId each : node.body) {
    const auto* field = module_.get_if<syntax::Declaration>(each);
    if (field == nullptr) continue;
    const auto temporaries = assembler_.temporaries();
    const auto& given = module_.get<syntax::Assign>(field->variables.front());
    define(each, given.value == syntax::no_node ? constant(each, nothing()) : operand(given.value),
           pool_.static_symbol(module_.get<syntax::Name>(given.targets.front()).name));
  }
}

void FunctionCompiler::javascript_arithmetic(NodeId id, syntax::BinaryOperator op, Register to,
                                             Register left, Register right) {
  const auto [is_unsigned, is_increment] = match(
      module_[id].form, [](const syntax::Binary& n) { return std::pair(n.is_unsigned, false); },
      [](const syntax::AugmentedAssign& n) { return std::pair(n.is_unsigned, n.is_increment); },
      [&](const syntax::NamedValue& n) { return std::pair(false, module_.text(n.value) == "++"); },
      [](const auto&) { return std::pair(false, false); });
  if (is_unsigned) return call_javascript_native(id, ">>>", std::array{left, right}, to);
  emit(id, {op_after(Op::Add, op), is_increment, to, left, right, true});
}

}  // namespace hitbox::script
