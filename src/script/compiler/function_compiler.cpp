#include "script/compiler/function_compiler.hpp"

#include <algorithm>

#include "script/library/library.hpp"

namespace hitbox::script {

Code FunctionCompiler::compile() && {
  const Weights& weights = analysis_.weights;
  if (const auto* function = module_.get_if<syntax::Function>(function_)) {
    begin(function->parameters, weights.of(function->body));
    step(StepKind::Call, function_);
    if (is_javascript()) begin_javascript(function->parameters);
    block(function->body);
  } else if (const auto* lambda = module_.get_if<syntax::Lambda>(function_)) {
    begin(lambda->parameters, weights.of(lambda->body));
    step(StepKind::Call, function_);
    if (is_javascript()) begin_javascript(lambda->parameters);
    compile(function_, syntax::Return{lambda->body});
  } else if (function_ == syntax::no_node) {
    begin({}, weights.of(module_.body));
    if (is_javascript()) begin_javascript({});
    syntax::NodeIds statements = module_.body;
    std::erase_if(statements,
                  [&](syntax::NodeId id) { return std::ranges::contains(module_.skipped, id); });
    block(statements);
  } else {
    generator_body();
  }
  end_without_return();
  // A trace that begins in the middle of a call must find no value left over from another.
  if (checks_variables_ || stepped_)
    assembler_.clear_from(static_cast<Register>(code_.parameter_count));
  return std::move(code_);
}

void FunctionCompiler::lay_out_variables(const NodeIds& parameters) {
  for (const auto* group : {&variables_.locals, &variables_.captures}) {
    for (const syntax::Variable* local : *group) {
      registers_[local] = assembler_.take();
      code_.variables.push_back(local->name);
      if (module_.has_braces()) code_.scopes.push_back(local->scope);
    }
  }
  describe_parameters(parameters);
  code_.takes_this = is_javascript() && code_.starts_with_self();
  assigned_.assign(code_.parameter_count, true);
  assigned_.resize(code_.variables.size());
  if (variables_.needs_class) own_class_ = assembler_.take();
  if (stepped_) code_.frame_register = assembler_.take();
  constexpr std::size_t most_literals_in_registers = 16;
  // A trace needs an instruction for each literal, and a generator copies all its registers.
  const bool presets_literals =
      !stepped_ && !variables_.yields && !module_.is<syntax::Comprehension>(function_);
  assembler_.make_room_for_literals(presets_literals ? most_literals_in_registers : 0);
}

void FunctionCompiler::describe_parameters(const NodeIds& parameters) {
  using enum syntax::Parameter::Kind;
  code_.parameter_count += static_cast<std::uint32_t>(parameters.size());
  code_.exact_count = code_.parameter_count;
  for (int defaults = 0; const NodeId id : parameters) {
    const auto& parameter = module_.get<syntax::Parameter>(id);
    const bool has_default = parameter.default_value != syntax::no_node;
    code_.defaults.push_back(has_default && !is_javascript() ? defaults++ : -1);
    if (parameter.kind == ByPosition) ++code_.by_position_count;
    if (parameter.kind <= Plain) ++code_.positional_count;
    if (parameter.kind <= Plain && !has_default) ++code_.required_count;
    if (parameter.kind > Plain) code_.exact_count = ~std::uint32_t{0};
    if (parameter.kind == Rest) code_.has_rest = true;
    if (parameter.kind == NamedRest) code_.has_named_rest = true;
  }
}

void FunctionCompiler::begin(const NodeIds& parameters, Work work) {
  constexpr Work call_work = 4;
  lay_out_variables(parameters);
  code_.work = call_work + work + std::ssize(code_.variables);
  auto item =
      static_cast<Register>(std::ranges::count_if(code_.defaults, [](int at) { return at >= 0; }));
  for (const syntax::Variable* local : variables_.captures) {
    emit(function_, {.op = Op::GetCapture, .a = registers_.at(local), .b = item++});
  }
  if (own_class_ != no_register)
    emit(function_, {.op = Op::GetCapture, .a = own_class_, .b = item});
  if (variables_.yields) emit(function_, {Op::Suspend});
  if (code_.frame_register != no_register) emit(function_, {Op::Enter});
  make_cells(function_, variables_.locals);
}

void FunctionCompiler::make_cells(NodeId node, const Locals& locals) {
  for (const syntax::Variable* local : locals) {
    const Register at = registers_.at(local);
    if (storage_.in_cells.contains(local))
      emit(node, {Op::MakeCell, at < code_.parameter_count, at});
  }
}

void FunctionCompiler::end_without_return() {
  const Register none = assembler_.take();
  load_constant(function_, nothing(), none);
  if (module_.is<syntax::Function>(function_)) step(StepKind::Return, function_, none);
  emit(function_, {Op::Return, true, none});
}

bool FunctionCompiler::is_in_class_body(NodeId node) const {
  return class_ != nullptr && class_->scope == storage_.names.scope_round(node);
}

/// Null for a global or a built-in, or if the node is no name.
const syntax::Variable* FunctionCompiler::local_named(NodeId node) const {
  const syntax::Variable* variable = storage_.names.variable(node);
  return variable != nullptr && variable->scope != syntax::no_node ? variable : nullptr;
}

std::optional<Register> FunctionCompiler::plain_variable(NodeId node) const {
  const syntax::Variable* local = local_named(node);
  if (local == nullptr || is_in_class_body(node) || storage_.in_cells.contains(local))
    return std::nullopt;
  return registers_.at(local);
}

void FunctionCompiler::check_bound(NodeId node) {
  const Register at = registers_.at(local_named(node));
  if (assigned_[at] && !storage_.deleted.contains(local_named(node))) return;
  checks_variables_ = true;
  emit(node, {.op = Op::CheckBound, .a = at});
}

void FunctionCompiler::load_name(NodeId node, Register to) {
  const std::string& name = module_.get<syntax::Name>(node).name;
  if (is_in_class_body(node) && class_->members.contains(name)) {
    return emit(node, {.op = Op::GetField, .a = to, .b = class_->object, .d = pool_.symbol(name)});
  }
  if (const syntax::Variable* local = local_named(node)) {
    const bool in_cell = storage_.in_cells.contains(local);
    if (!in_cell) check_bound(node);
    return emit(node, {.op = in_cell ? Op::GetCell : Op::Move, .a = to, .b = registers_.at(local)});
  }
  const Value builtin = library_member(Owner::Builtins, storage_.builtin_name(node));
  if (builtin.is_set()) return load_constant(node, builtin, to);
  std::optional<int> slot;
  if (!storage_.builtin_name(node).empty() && !name.starts_with("__")) {
    const Value internal = module_.is_library ? library_member(Owner::Internal, name) : Value{};
    if (internal.is_set()) return load_constant(node, internal, to);
    if (module_.is_library || !name.starts_with('_')) slot = pool_.builtin(name);
  }
  emit(node, {.op = Op::GetGlobal, .a = to, .d = slot ? *slot : pool_.global(analysis_.id, name)});
}

void FunctionCompiler::store_name(NodeId node, const std::string& name, Register from) {
  if (is_in_class_body(node)) {
    class_->members.insert(name);
    return emit(node,
                {.op = Op::SetField, .a = from, .b = class_->object, .d = pool_.symbol(name)});
  }
  const syntax::Variable* local = storage_.names.variable(node);
  if (local == nullptr) local = storage_.names.find(storage_.names.scope_round(node), name);
  if (local == nullptr || local->scope == syntax::no_node) {
    return emit(node, {.op = Op::SetGlobal, .a = from, .d = pool_.global(analysis_.id, name)});
  }
  const Register at = registers_.at(local);
  if (storage_.in_cells.contains(local)) {
    emit(node, {.op = Op::SetCell, .a = from, .b = at});
  } else if (from != at) {
    emit(node, {.op = Op::Move, .a = at, .b = from});
  }
  assigned_[at] = true;
  if (code_.frame_register != no_register) emit(node, {.op = Op::Bind, .a = from, .b = at});
}

void FunctionCompiler::step(StepKind kind, NodeId node, Register value, std::size_t count) {
  if (code_.frame_register == no_register) return;
  const bool is_own = analysis_.id == main_module;
  emit(node, {Op::Step, static_cast<std::uint8_t>(kind), value, 0, static_cast<Register>(count),
              is_own ? static_cast<std::int32_t>(node) + 1 : 0});
}

}  // namespace hitbox::script
