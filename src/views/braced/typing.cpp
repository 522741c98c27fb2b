#include "views/braced/typing.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/items.hpp"
#include "base/overloaded.hpp"
#include "script/syntax/parser.hpp"

namespace hitbox::views {
namespace {

/// A function's name and one of its variables', which is empty for its result.
using Slot = std::pair<std::string_view, std::string_view>;

struct HintPlace {
  Slot slot;
  NodeId holder = no_node;
  NodeId hint = no_node;
};

std::optional<HintPlace> slot_at(const Module& module, NodeId id) {
  if (module[id].function == no_node) return std::nullopt;
  const auto& function = module.get<syntax::Function>(module[id].function);
  if (id == module[id].function) return HintPlace{{function.name, ""}, id, function.result_hint};
  if (const auto* parameter = module.get_if<syntax::Parameter>(id))
    return HintPlace{{function.name, parameter->name}, id, parameter->hint};
  const auto* assign = module.get_if<syntax::Assign>(id);
  if (assign == nullptr || module.name_at(assign->targets.front()).empty()) return std::nullopt;
  const NodeId target = assign->targets.front();
  return HintPlace{{function.name, module.name_at(target)}, target, assign->hint};
}

/// Types only widen, so they settle: in a round for each step of the longest chain of calls.
constexpr int typing_round_limit = 60;

bool has_own_break(const Module& module, NodeId id) {
  if (module.is<syntax::For, syntax::While>(id)) return false;
  return module.is<syntax::Break>(id) || std::ranges::any_of(module.children(id), [&](NodeId part) {
           return has_own_break(module, part);
         });
}

bool can_pass(const Module& module, NodeId statement) {
  if (const auto* loop = module.get_if<syntax::While>(statement)) {
    return module.text(loop->condition) != "True" ||
           std::ranges::any_of(loop->body, [&](NodeId id) { return has_own_break(module, id); });
  }
  if (const auto* choice = module.get_if<syntax::If>(statement)) {
    return module.get<syntax::Branch>(choice->branches.back()).condition != no_node ||
           std::ranges::any_of(choice->branches, [&](NodeId branch) {
             return can_finish(module, module.get<syntax::Branch>(branch).body);
           });
  }
  return !module.is<syntax::Return>(statement);
}

}  // namespace

bool can_finish(const Module& module, const NodeIds& block) {
  return std::ranges::all_of(block, [&](NodeId id) { return can_pass(module, id); });
}

Typing::Typing(const Scopes& scopes, const Context& context)
    : scopes_(scopes), module_(scopes.module()), types_(module_.nodes.size()) {
  for (const Variable* variable : scopes.variables()) variables_[variable] = {};
  seed(context);
  // Ids put the parts of a node before it, and statements in the order of the source.
  NodeIds order = scopes.nodes();
  std::ranges::sort(order);
  bool has_borrowed = false;
  for (int round = 0; std::exchange(changed_, false); ++round) {
    if (round == typing_round_limit) {
      throw Error("Its types depend on each other in too long a chain. Add type hints.");
    }
    for (const NodeId id : order) {
      if (!syntax::is_statement(module_[id].form)) widen(types_[id], infer(id));
      learn_from(id);
    }
    if (!changed_ && !std::exchange(has_borrowed, true)) borrow_hints(context.hinted_source);
  }
}

void Typing::borrow_hints(std::string_view source) try {
  const Module hinted = syntax::parse(source, {});
  std::map<Slot, Type> hints;
  for (NodeId id = 0; std::cmp_less(id, hinted.nodes.size()); ++id) {
    if (const auto found = slot_at(hinted, id); found && found->hint != no_node)
      hints.emplace(found->slot, hinted_type(hinted, found->hint));
  }
  for (const NodeId id : scopes_.nodes()) {
    const auto found = slot_at(module_, id);
    if (!found || !hints.contains(found->slot) || !of(found->holder).holds({})) continue;
    if (module_.is<syntax::Function>(id)) {
      widen(types_[id], hints.at(found->slot));
    } else {
      store(found->holder, hints.at(found->slot));
    }
  }
} catch (const Error&) {
  return;  // A repair task may start from code that does not parse.
}

void Typing::widen(Type& type, const Type& by) {
  if (by.is(Type::Kind::Unknown) || type == by) return;
  Type wider = joined(type, by);
  changed_ = changed_ || wider != type;
  type = std::move(wider);
}

void Typing::seed(const Context& context) {
  for (const NodeId id : scopes_.nodes()) {
    if (const auto* parameter = module_.get_if<syntax::Parameter>(id)) {
      store(id, hinted_type(module_, parameter->hint));
    } else if (const auto* assign = module_.get_if<syntax::Assign>(id)) {
      store(assign->targets.front(), hinted_type(module_, assign->hint));
    } else if (const auto* function = module_.get_if<syntax::Function>(id)) {
      widen(types_[id], hinted_type(module_, function->result_hint));
      if (can_finish(module_, function->body)) widen(types_[id], {Type::Kind::None});
    }
  }
  const NodeId entry = scopes_.entry(context);
  if (entry == no_node) return;
  for (const auto& [parameter, given] :
       std::views::zip(scopes_.parameters(entry), context.parameters)) {
    Type type = body_type(given.shape);
    for (int depth = 0; depth < given.list_depth; ++depth) type = list_of(type);
    if (!given.shape.empty() || of(*scopes_.variable(parameter)).is(Type::Kind::Unknown)) {
      store(parameter, type);
    }
  }
}

void Typing::learn_from(NodeId id) {
  match(
      module_[id].form,
      [&](const syntax::Assign& n) {
        for (const NodeId target : n.targets) store(target, of(n.value));
      },
      [&](const syntax::AugmentedAssign& n) {
        store(n.target, infer_arithmetic(n.op, n.target, n.value));
      },
      [&](const syntax::For& n) { store(n.target, item_of(n.iterable)); },
      [&](const syntax::ForClause& n) { store(n.target, item_of(n.iterable)); },
      [&](const syntax::Parameter& n) {
        if (n.default_value != no_node) store(id, of(n.default_value));
      },
      [&](const syntax::Return& n) {
        widen(types_[module_[id].function],
              n.value == no_node ? Type{Type::Kind::None} : of(n.value));
      },
      [&](const syntax::Call&) { learn_from_call(id); }, [](const auto&) {});
}

void Typing::learn_from_call(NodeId id) {
  if (const NodeId callee = scopes_.callee(id); callee != no_node) {
    for (const auto& [parameter, argument] :
         std::views::zip(scopes_.parameters(callee), scopes_.arguments(id).value_or(NodeIds{}))) {
      // Code checks for None before it passes a value on, which a hint lets us trust.
      const Type hint = hinted_type(module_, module_.get<syntax::Parameter>(parameter).hint);
      const bool trusted = !hint.is(Type::Kind::Unknown, Type::Kind::Optional) &&
                           scopes_.variable(argument) != nullptr;
      store(parameter, trusted ? of(argument).present() : of(argument));
      // A list that starts empty may be filled by the function that it is passed to.
      if (of(argument).is_container() && of(argument).holds({}))
        store(argument, of(*scopes_.variable(parameter)).present());
    }
    return;
  }
  const LibraryCall call = library_call(id);
  if (call.routine == nullptr) return;
  Type holder = call.types.empty() ? Type{} : call.types.front();
  for (const auto& [letter, argument] : std::views::zip(call.routine->takes, call.arguments)) {
    const auto* key = module_.get_if<syntax::Lambda>(argument);
    if (key != nullptr && key->parameters.size() == 1)
      store(key->parameters.front(), holder.item());
    if (letter == 'e') holder.parts.front() = of(argument);
    if (letter == 'v') holder.parts.back() = of(argument);
    if (letter == 'l') holder = as_sequence(argument);
  }
  if (call.routine->changes) store(call.arguments.front(), holder);
}

void Typing::store(NodeId target, const Type& type) {
  using enum Type::Kind;
  if (const Variable* variable = scopes_.variable(target)) {
    widen(variables_[variable], type);
    widen(types_[target], variables_[variable]);
  } else if (const auto* several = module_.get_if<syntax::Tuple>(target)) {
    const Type& whole = type.present();
    for (std::size_t i = 0; i < several->items.size(); ++i) {
      store(several->items[i],
            whole.is(Tuple) && i < whole.parts.size() ? whole.parts[i] : whole.item());
    }
  } else if (const auto* subscript = module_.get_if<syntax::Subscript>(target)) {
    const Type::Kind holder = of(subscript->object).present().kind;
    if (holder == List) store(subscript->object, list_of(type));
    if (holder == Dict) store(subscript->object, {Dict, {of(subscript->index), type}});
  } else if (module_.is<syntax::Call>(target)) {
    const LibraryCall call = library_call(target);
    if (call.routine != nullptr && call.routine->gives == 'v')
      store(call.arguments.front(), {Dict, {{}, type}});
  }
}

Type Typing::item_of(NodeId iterable) const {
  const auto* call = module_.get_if<syntax::Call>(iterable);
  if (call != nullptr && call->arguments.size() == 1 &&
      scopes_.library_name(call->callee) == "enumerate") {
    return {Type::Kind::Tuple, {{Type::Kind::Int}, of(call->arguments.front()).item()}};
  }
  return as_count(module_, iterable) ? Type{Type::Kind::Int} : of(iterable).item();
}

Type Typing::as_sequence(NodeId id) const {
  return module_.is<syntax::Tuple>(id) ? list_of(of(id).item()) : of(id).present();
}

Type Typing::join_all(const NodeIds& ids) const {
  Type all;
  for (const NodeId id : ids) all = joined(all, of(id));
  return all;
}

Type Typing::infer(NodeId id) const {
  using enum Type::Kind;
  if (const Variable* variable = scopes_.variable(id)) return of(*variable);
  if (const auto use = field_use(id)) return use->second.type;
  return match(
      module_[id].form, [](const syntax::NoneLiteral&) { return Type{None}; },
      [](const syntax::OneOf<syntax::BoolLiteral, syntax::Compare> auto&) { return Type{Bool}; },
      [](const syntax::IntLiteral&) { return Type{Int}; },
      [](const syntax::FloatLiteral&) { return Type{Float}; },
      [](const syntax::StringLiteral&) { return Type{Text}; },
      [](const syntax::FormatString&) { return Type{Text}; },
      [&](const syntax::Call&) { return infer_call(id); },
      [&](const syntax::Subscript& n) { return infer_subscript(n); },
      [&](const syntax::Binary& n) { return infer_arithmetic(n.op, n.left, n.right); },
      [&](const syntax::Logical& n) { return join_all(n.operands); },
      [&](const syntax::Conditional& n) { return join_all({n.then, n.otherwise}); },
      [&](const syntax::List& n) { return list_of(join_all(n.items)); },
      [&](const syntax::Set& n) { return Type{Set, {join_all(n.items)}}; },
      [&](const syntax::Dict& n) { return Type{Dict, {join_all(n.keys), join_all(n.values)}}; },
      [&](const syntax::Comprehension& n) { return list_of(of(n.element)); },
      [&](const syntax::Unary& n) {
        return n.op == syntax::UnaryOperator::Not ? Type{Bool} : of(n.operand).present();
      },
      [&](const syntax::Tuple& n) {
        return Type{Tuple, transformed(n.items, [&](NodeId item) { return of(item); })};
      },
      [&](const auto&) {
        const Routine* constant = find_routine(scopes_.library_name(id), {});
        return constant == nullptr ? Type{} : type_for_letter(constant->gives, {});
      });
}

Type Typing::infer_call(NodeId id) const {
  if (const NodeId callee = scopes_.callee(id); callee != no_node) return result_of(callee);
  const auto& written = module_.get<syntax::Call>(id);
  const std::string name = scopes_.library_name(written.callee);
  if (name == "bool" || name == "any" || name == "all") return {Type::Kind::Bool};
  if (written.arguments.empty()) {
    if (name == "list") return list_of({});
    if (name == "set") return {Type::Kind::Set, {{}}};
    if (name == "dict") return {Type::Kind::Dict, {{}, {}}};
  }
  if (name == "float" && written.arguments.size() == 1) return {Type::Kind::Float};
  const LibraryCall call = library_call(id);
  return call.routine == nullptr ? Type{} : type_for_letter(call.routine->gives, call.types);
}

Type Typing::infer_subscript(const syntax::Subscript& subscript) const {
  const Type& holder = of(subscript.object).present();
  if (module_.is<syntax::Slice>(subscript.index)) return holder;
  if (holder.is_container()) return holder.parts.back();
  const auto position = holder.position_in_tuple(whole_literal(module_, subscript.index));
  return position ? holder.parts[*position] : Type{};
}

Type Typing::infer_arithmetic(syntax::BinaryOperator op, NodeId left, NodeId right) const {
  using enum Type::Kind;
  const auto counted = [&](NodeId id) { return of(id).is(Bool) ? Type{Int} : of(id).present(); };
  Type a = counted(left);
  const Type b = counted(right);
  if (a.is(Unknown) || b.is(Unknown)) return {};
  if (op == syntax::BinaryOperator::Multiply && a.is(List) && b.is_number()) return a;
  const bool fraction =
      op == syntax::BinaryOperator::Divide ||
      (op == syntax::BinaryOperator::Power && !module_.is<syntax::IntLiteral>(right));
  return fraction && a.is_number() && b.is_number() ? Type{Float} : joined(a, b);
}

LibraryCall Typing::library_call(NodeId call) const {
  const auto* written = module_.get_if<syntax::Call>(call);
  if (written == nullptr) return {};
  std::string name = scopes_.library_name(written->callee);
  NodeIds arguments;
  if (const auto* method = module_.get_if<syntax::Attribute>(written->callee);
      method != nullptr && name.empty()) {
    name = "." + method->name;
    arguments.push_back(method->object);
  }
  for (const NodeId argument : written->arguments) {
    const auto* keyword = module_.get_if<syntax::Keyword>(argument);
    if (keyword != nullptr &&
        (keyword->name != "key" || !module_.is<syntax::Lambda>(keyword->value)))
      return {};
    arguments.push_back(keyword == nullptr ? argument : keyword->value);
  }
  return library_call(name, std::move(arguments));
}

LibraryCall Typing::library_call(std::string_view name, NodeIds arguments) const {
  LibraryCall call{.arguments = std::move(arguments)};
  for (const NodeId argument : call.arguments) {
    const bool takes_list = call.types.empty() || name == ".extend";
    call.types.push_back(takes_list ? as_sequence(argument) : of(argument).present());
  }
  call.routine = find_routine(name, call.types);
  return call;
}

std::optional<std::pair<NodeId, BodyField>> Typing::field_use(NodeId id) const {
  const auto* call = module_.get_if<syntax::Call>(id);
  const auto* field = module_.get_if<syntax::Attribute>(call != nullptr ? call->callee : id);
  if (field == nullptr) return std::nullopt;
  std::string_view name = field->name;
  if (call != nullptr) {
    if (!name.starts_with("get_") || !call->arguments.empty()) return std::nullopt;
    name.remove_prefix(4);
  }
  const auto* rect = module_.get_if<syntax::Attribute>(field->object);
  const NodeId body = rect != nullptr && rect->name == "rect" ? rect->object : field->object;
  return body_field(of(body).present(), name).transform([body](BodyField found) {
    return std::pair{body, std::move(found)};
  });
}

}  // namespace hitbox::views
