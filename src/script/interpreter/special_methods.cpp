#include <array>
#include <string_view>
#include <utility>

#include "script/interpreter/interpreter.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/operators.hpp"

// Instructions that call the code's own: properties, and methods such as `__add__`. Each pushes a
// frame, and the operands stay in the caller's registers until it returns. What would take a loop
// is left to library/builtins.py. The rules are those under "Data model" in Python's reference.

namespace hitbox::script {
namespace {

using syntax::CompareOperator;

constexpr Work special_call_work = 20;

/// A method that may do an instruction. One with no name stands for none.
struct Way {
  std::string_view name;
  bool is_of_right = false;
  bool is_denied = false;  ///< Whether its answer is to be turned round.
};
using Ways = std::array<Way, 4>;

bool is_binary(const Instruction& i) { return i.op <= Op::ShiftRight || i.op == Op::AddToSum; }

bool is_comparison(const Instruction& i) {
  return i.op == Op::Compare || (Op::JumpIfLess <= i.op && i.op <= Op::JumpIfEqual);
}

syntax::BinaryOperator binary_operator(const Instruction& i) {
  return static_cast<syntax::BinaryOperator>(i.op == Op::AddToSum ? Op::Add : i.op);
}

CompareOperator compare_operator(const Instruction& i) {
  if (i.op == Op::Compare) return CompareOperator{i.flag};
  return static_cast<CompareOperator>(i.a);
}

/// As they were written. The second is Unset if there is only one.
std::pair<Value, Value> operands_of(const Instruction& i, const Value* r) {
  if (i.op == Op::AddToSum) return {r[i.a], r[i.b]};
  if (is_comparison(i) && i.op != Op::Compare) {
    const CompareOperator op = compare_operator(i);
    if (op == CompareOperator::Greater || op == CompareOperator::GreaterEqual)
      return {r[i.c], r[i.b]};
  }
  const bool has_two = is_binary(i) || is_comparison(i) ||
                       (Op::GetItem <= i.op && i.op <= Op::DeleteItem) || i.op == Op::Min ||
                       i.op == Op::Max;
  return {r[i.b], has_two ? r[i.c] : Value{}};
}

Ways ways_to_compare(CompareOperator op) {
  switch (op) {
    using enum CompareOperator;
    case Less: return {{{"__lt__"}, {"__gt__", true}}};
    case LessEqual: return {{{"__le__"}, {"__ge__", true}}};
    case Greater: return {{{"__gt__"}, {"__lt__", true}}};
    case GreaterEqual: return {{{"__ge__"}, {"__le__", true}}};
    case Equal: return {{{"__eq__"}, {"__eq__", true}}};
    case NotEqual:
      return {{{"__ne__"}, {"__eq__", false, true}, {"__ne__", true}, {"__eq__", true, true}}};
    default: return {{{"__contains__", true}}};
  }
}

/// In the order in which they are tried.
Ways ways_to_do(const Instruction& i) {
  static constexpr std::array<std::array<std::string_view, 3>, 12> arithmetic{{
      {"__iadd__", "__add__", "__radd__"},
      {"__isub__", "__sub__", "__rsub__"},
      {"__imul__", "__mul__", "__rmul__"},
      {"__itruediv__", "__truediv__", "__rtruediv__"},
      {"__ifloordiv__", "__floordiv__", "__rfloordiv__"},
      {"__imod__", "__mod__", "__rmod__"},
      {"__ipow__", "__pow__", "__rpow__"},
      {"__iand__", "__and__", "__rand__"},
      {"__ior__", "__or__", "__ror__"},
      {"__ixor__", "__xor__", "__rxor__"},
      {"__ilshift__", "__lshift__", "__rlshift__"},
      {"__irshift__", "__rshift__", "__rrshift__"},
  }};
  if (is_binary(i)) {
    const auto& [in_place, plain, reflected] = arithmetic[std::to_underlying(binary_operator(i))];
    return {{{i.flag != 0 ? in_place : ""}, {plain}, {reflected, true}}};
  }
  if (is_comparison(i)) return ways_to_compare(compare_operator(i));
  switch (i.op) {
    case Op::Negate: return {{{"__neg__"}}};
    case Op::Plus: return {{{"__pos__"}}};
    case Op::Invert: return {{{"__invert__"}}};
    case Op::Not:
    case Op::JumpIf: return {{{"__bool__"}, {"__len__"}}};
    case Op::Iterate: return {{{"__iter__"}}};
    case Op::GetItem: return {{{"__getitem__"}}};
    case Op::SetItem: return {{{"__setitem__"}}};
    case Op::DeleteItem: return {{{"__delitem__"}}};
    default: return {};
  }
}

bool is_membership(const Instruction& i) {
  return i.op == Op::Compare && (compare_operator(i) == CompareOperator::In ||
                                 compare_operator(i) == CompareOperator::NotIn);
}

bool is_for_methods(const Instruction& i, const Value& left, const Value& right) {
  if (is_membership(i)) {
    return has_methods(right) || right.is(Type::Generator, Type::Iterator) ||
           (right.is_sequence() && has_trait(left, traits::equality));
  }
  if (i.op == Op::Modulo && left.is(Type::String)) return false;
  return has_methods(left) || ((is_binary(i) || is_comparison(i)) && has_methods(right));
}

}  // namespace

void Interpreter::get_attribute(const Value& object, SymbolId symbol) {
  if (object.is(Type::Host)) {
    const int index = object.host_index();
    return deliver(runtime_.host.get(index, runtime_.host.field_id(index, symbol)));
  }
  const std::string& name = runtime_.name_of(symbol);
  const Member member = find_member(runtime_, object, symbol);
  if (member.is_property()) {
    const Value getter = items_of(member.value)[0];
    if (getter.is(Type::None)) fail(Fault::Kind::Attribute, "`{}` can be set, but not read.", name);
    return invoke(getter, {member.receiver});
  }
  if (member.value.is_set()) return deliver(bound(runtime_, member));
  const Value last_resort = special_method(runtime_, object, "__getattr__");
  if (!last_resort.is_set()) fail_missing_member(runtime_, object, name);
  invoke(last_resort, {object, runtime_.string(name)});
}

/// Unset deletes it.
void Interpreter::change_attribute(const Value& object, SymbolId symbol, const Value& value) {
  const Value* function = accessor(object, symbol, value.is_set() ? Access::Set : Access::Delete);
  if (function == nullptr) {
    return value.is_set() ? set_field(runtime_, object, symbol, value)
                          : delete_field(runtime_, object, symbol);
  }
  if (function->is(Type::None)) {
    fail(Fault::Kind::Attribute, "`{}` is a property with no {}, so it cannot be changed.",
         runtime_.name_of(symbol), value.is_set() ? "setter" : "deleter");
  }
  call_closure(*function, value.is_set() ? site_of({object, value}) : site_of({object}),
               Activation::Role::Effect);
}

/// Tells whether the instruction is one for special methods, and has been seen to.
bool Interpreter::perform_by_method(const Instruction& i) {
  const Value* const r = top_->registers;
  const bool is_intrinsic = Op::Abs <= i.op && i.op <= Op::Max;
  const bool is_slice = Op::GetSlice <= i.op && i.op <= Op::DeleteSlice;
  const bool spreads = i.op == Op::Unpack || i.op == Op::Extend;
  if (!is_intrinsic && !is_slice && !spreads && i.op > Op::Compare &&
      ways_to_do(i)[0].name.empty() && !is_binary(i))
    return false;
  const auto [left, right] = operands_of(i, r);
  if (is_intrinsic && (has_methods(left) || has_methods(right))) {
    call_native(runtime_.program.constants[i.d].as<Native>(),
                right.is_set() ? site_of({left, right}) : site_of({left}));
    return true;
  }
  if (!is_for_methods(i, left, right)) return false;
  if (i.op == Op::GetSlice) {
    invoke(runtime_.builtin("_get_slice"), {left, r[i.c], r[i.c + 1], r[i.c + 2]});
  } else if (i.op == Op::SetSlice) {
    invoke(runtime_.builtin("_set_slice"), {left, r[i.c], r[i.c + 1], r[i.c + 2], r[i.a]},
           Activation::Role::Effect);
  } else if (spreads) {
    invoke(runtime_.builtin("_list_of"), {left}, Activation::Role::Special);
  } else {
    try_methods(i, 0);
  }
  return true;
}

void Interpreter::try_methods(const Instruction& i, std::size_t first) {
  const Ways ways = ways_to_do(i);
  const auto [left, right] = operands_of(i, top_->registers);
  runtime_.meter.burn(special_call_work);
  for (std::size_t at = first; at < ways.size(); ++at) {
    if (ways[at].name.empty()) continue;
    const Value& own = ways[at].is_of_right ? right : left;
    const Value& other = ways[at].is_of_right ? left : right;
    const Value method = special_method(runtime_, own, ways[at].name);
    if (!method.is_set()) continue;
    const CallSite site = i.op == Op::SetItem ? site_of({own, other, top_->registers[i.a]})
                          : other.is_set()    ? site_of({own, other})
                                              : site_of({own});
    call_closure(method, site, Activation::Role::Special);
    top_->tried = static_cast<std::uint8_t>(at);
    return;
  }
  do_without_methods(i);
}

/// When none is there, or all have given `NotImplemented`.
void Interpreter::do_without_methods(const Instruction& i) {
  const auto [left, right] = operands_of(i, top_->registers);
  if (is_membership(i))
    return invoke(runtime_.builtin("_contains"), {right, left}, Activation::Role::Special);
  if (is_comparison(i)) {
    const CompareOperator op = compare_operator(i);
    if (op < CompareOperator::Equal) fail_to_order(runtime_, left, right);
    return conclude(i, Value::boolean(left.same(right) == (op == CompareOperator::Equal)));
  }
  if (i.op == Op::Add && i.flag != 0 && left.is(Type::List))
    return invoke(runtime_.builtin("_extended"), {left, right});
  if (is_binary(i) && (i.op != Op::BitOr || !left.is(Type::Class)))
    fail_to_combine(runtime_, binary_operator(i), left, right);
  if (i.op == Op::Iterate && special_method(runtime_, left, "__getitem__").is_set())
    return invoke(runtime_.builtin("_by_index"), {left}, Activation::Role::Special);
  perform_any(i);
}

/// For a comparison of collections, or a `min` or `max` of them, that has met objects with methods.
void Interpreter::compare_by_items(const Instruction& i) {
  const auto [left, right] = operands_of(i, top_->registers);
  if (i.op == Op::Min || i.op == Op::Max)
    return invoke(runtime_.builtin(i.op == Op::Min ? "_min" : "_max"), {left, right});
  if (is_membership(i)) return do_without_methods(i);
  if (!is_comparison(i)) fail(Fault::Kind::Lack, "here this cannot use objects' special methods.");
  invoke(runtime_.builtin("_compare"),
         {runtime_.string(spelling(compare_operator(i))), left, right}, Activation::Role::Special);
}

void Interpreter::take_answer(const Value& answer, std::size_t tried) {
  const Instruction& i = top_->current();
  if ((is_binary(i) || is_comparison(i)) && answer.is(Type::Instance) &&
      answer.as<Instance>().of->module == runtime_.program.builtins &&
      answer.same(runtime_.builtin("NotImplemented"))) {
    return try_methods(i, tried + 1);
  }
  const bool is_denied = is_comparison(i) && ways_to_do(i)[tried].is_denied;
  conclude(i, is_denied ? Value::boolean(!truthy(answer)) : answer);
}

void Interpreter::conclude(const Instruction& i, const Value& answer) {
  Value* const r = top_->registers;
  if (is_membership(i))
    return deliver(Value::boolean(truthy(answer) == (compare_operator(i) == CompareOperator::In)));
  switch (i.op) {
    case Op::Not: return deliver(Value::boolean(!truthy(answer)));
    case Op::JumpIfEqual:
      return jump_if(truthy(answer) == (compare_operator(i) == CompareOperator::Equal), i);
    case Op::JumpIf:
    case Op::JumpIfLess:
    case Op::JumpIfLessEqual: return jump_if(truthy(answer), i);
    case Op::SetItem:
    case Op::DeleteItem: return;
    case Op::Unpack: return unpack(runtime_, answer, {r + i.a, i.c}, i.d);
    case Op::Extend:
      return for_each_item(runtime_, answer,
                           [&](const Value& item) { add_item(runtime_, r[i.a], item); });
    case Op::Iterate:
      r[i.a + 1] = Value::integer(0);
      if (answer.is(Type::Iterator, Type::Generator)) return deliver(answer);
      if (!special_method(runtime_, answer, "__next__").is_set())
        fail_on(runtime_, answer, "`__iter__` must use `yield`, or give what iter(...) does");
      return invoke(runtime_.builtin("_by_next"), {answer});
    default: return deliver(answer);
  }
}

}  // namespace hitbox::script
