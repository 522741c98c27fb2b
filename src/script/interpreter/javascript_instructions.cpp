#include <algorithm>
#include <utility>

#include "script/interpreter/interpreter.hpp"
#include "script/interpreter/javascript_faults.hpp"
#include "script/javascript/members.hpp"
#include "script/javascript/values.hpp"
#include "script/library/library.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/runtime/iteration.hpp"

// The general cases of instructions, as JavaScript means them.

namespace hitbox::script {
namespace {

/// `===` and `switch` share the instructions of `==`, as they differ only in the general case.
syntax::CompareOperator meaning_of(const Runtime& runtime, const Activation& call,
                                   syntax::CompareOperator op) {
  using enum syntax::CompareOperator;
  if (op != Equal && op != NotEqual) return op;
  const auto* written = runtime.program.modules[call.code->site.module].get_if<syntax::Compare>(
      call.code->node_of(&call.current()));
  return written != nullptr && !written->is_strict ? op : op == Equal ? Is : IsNot;
}

void unpack_array(Runtime& runtime, const Value& source, std::span<Value> targets, int starred) {
  const auto items =
      items_of(as_list_if_pixels(runtime, javascript::as_items(runtime, source))).span();
  for (std::size_t at = 0; at < targets.size(); ++at) {
    const auto rest = items.subspan(std::min(at, items.size()));
    targets[at] = std::cmp_equal(at, starred) ? Value::of(&runtime.sequence(Type::List, rest))
                  : rest.empty()              ? Value::undefined()
                                              : rest.front();
  }
}

void define_member(Runtime& runtime, const Value& holder, SymbolId symbol, const Value& value,
                   syntax::Function::Kind kind) {
  using enum syntax::Function::Kind;
  Class& type = holder.is(Type::Class) ? holder.as<Class>() : *holder.as<Instance>().of;
  if (kind != Getter && kind != Setter) return set_member(runtime, type, symbol, value);
  std::array functions{Value::none(), Value::none(), Value::none()};
  if (const Value& other = class_member(type, symbol); other.is(Type::Property))
    std::ranges::copy(items_of(other), functions.begin());
  functions[kind == Getter ? 0 : 1] = value;
  set_member(runtime, type, symbol, Value::of(&runtime.sequence(Type::Property, functions)));
}

/// Python tells whole numbers from others, and has no `undefined`.
void suit_to_python(Value& value) {
  const Value plain = value.is(Type::Float)  ? whole_or_float(value.as_float())
                      : value.is(Type::None) ? Value::none()
                                             : value;
  value = {plain.type, value.origin, plain.bits};
}

}  // namespace

/// Tells whether the instruction is one that JavaScript has its own meaning for.
bool Interpreter::perform_javascript(const Instruction& i) {
  using syntax::CompareOperator;
  Runtime& run = runtime_;
  Value* const r = top_->registers;
  const auto test = [&](CompareOperator op) {
    return javascript::holds(run, meaning_of(run, *top_, op), r[i.b], r[i.c]);
  };
  const auto number = [&] { return javascript::to_number(run, r[i.b]); };
  switch (i.op) {
    case Op::Negate: deliver(Value::real(-number())); break;
    case Op::Plus: deliver(Value::real(number())); break;
    case Op::Invert: deliver(Value::real(~javascript::to_int32(number()))); break;
    case Op::Not: deliver(Value::boolean(!javascript::is_truthy(r[i.b]))); break;
    case Op::Compare: deliver(Value::boolean(test(CompareOperator{i.flag}))); break;
    case Op::JumpIfLess: jump_if(test(CompareOperator::Less), i); break;
    case Op::JumpIfLessEqual: jump_if(test(CompareOperator::LessEqual), i); break;
    case Op::JumpIfEqual: jump_if(test(CompareOperator::Equal), i); break;
    case Op::Format: deliver(run.string(javascript::to_text(run, r[i.b]))); break;

    case Op::GetGlobal:
      if (i.flag == 0) fail_undeclared(run, *top_, run.program.globals[i.d]);
      deliver(Value::undefined());
      break;
    case Op::CheckBound: fail_before_declaration(top_->code->variables[i.a]);
    case Op::GetCell: fail_before_declaration(top_->code->variables[i.b]);

    case Op::Iterate:
      deliver(javascript::as_items(run, r[i.b]));
      r[i.a + 1] = Value::integer(0);
      break;
    case Op::Extend: extend(run, r[i.a].as<Sequence>(), javascript::as_items(run, r[i.b])); break;
    case Op::Unpack: unpack_array(run, r[i.b], {r + i.a, i.c}, i.d); break;

    case Op::Len: read_member(r[i.b], *run.program.symbol_named("length")); break;
    case Op::GetField: read_member(r[i.b], i.d); break;
    case Op::SetField: write_member(r[i.b], i.d, r[i.a]); break;
    case Op::DeleteField: write_member(r[i.b], i.d, {}); break;
    case Op::GetElement:
      need_object(run, *top_, r[i.b]);
      deliver_member(javascript::item_of(run, r[i.b], r[i.c]), r[i.b]);
      break;
    case Op::SetElement:
    case Op::DeleteElement:
      need_object(run, *top_, r[i.b]);
      javascript::put_item(run, r[i.b], r[i.c], i.op == Op::SetElement ? r[i.a] : Value{});
      break;

    case Op::MakeObject:
      deliver(Value::of(&make_instance(
          run, javascript::kept_class(run, i.d, object_symbol, top_->code->site.module))));
      break;
    case Op::MakeClass:
      if (i.c > 0) r[i.b] = Value::of(&need_class(run, *top_, r[i.b]));
      return false;
    case Op::Define: define_member(run, r[i.b], i.d, r[i.a], syntax::Function::Kind{i.flag}); break;
    case Op::GetInherited: {
      const Class& own = need_class(run, *top_, r[i.b]);
      deliver_member(search_for_member(own, i.d, &own), r[i.c]);
      break;
    }
    default:
      if (i.op > Op::ShiftRight) return false;
      // `++` makes a number of text, where `+= 1` would add to it.
      deliver(javascript::calculate(run, static_cast<syntax::BinaryOperator>(i.op),
                                    i.flag != 0 ? Value::real(number()) : r[i.b], r[i.c]));
  }
  return true;
}

/// It may be a getter, or Unset.
void Interpreter::deliver_member(const Value& member, const Value& object) {
  if (!member.is(Type::Property)) return deliver(member.is_set() ? member : Value::undefined());
  if (!items_of(member)[0].is(Type::Closure)) return deliver(Value::undefined());
  invoke(items_of(member)[0], {object});
}

/// A body that lacks the field is an error, unless the code is asking whether it has it.
void Interpreter::read_member(Value object, SymbolId symbol) {
  need_object(runtime_, *top_, object);
  if (!object.is(Type::Host))
    return deliver_member(javascript::member_of(runtime_, object, symbol), object);
  if (!only_tests_for_it(runtime_, *top_)) return get_attribute(object, symbol);
  deliver_member(host_member(runtime_, object, runtime_.name_of(symbol)), object);
}

void Interpreter::write_member(Value object, SymbolId symbol, Value value) {
  need_object(runtime_, *top_, object);
  const Value member = !value.is_set()             ? Value{}
                       : object.is(Type::Class)    ? javascript::member_of(runtime_, object, symbol)
                       : object.is(Type::Instance) ? class_member(*object.as<Instance>().of, symbol)
                                                   : Value{};
  if (!member.is(Type::Property)) return javascript::put_member(runtime_, object, symbol, value);
  if (!items_of(member)[1].is(Type::Closure))
    fail("`{0}` has a `get` and no `set`, so it cannot be changed.", runtime_.name_of(symbol));
  invoke(items_of(member)[1], {object, value}, Activation::Role::Effect);
}

void Interpreter::perform_invocation(const Instruction& i) {
  CallSite site{static_cast<std::uint32_t>(offset_of(top_->registers)) + i.b + 1, i.c};
  if (i.flag != 0) {
    const Buffer<Value> items = items_of(stack_[site.first + 1]);
    site.count = items.size + 1;
    reserve_stack(site.first + site.count);
    std::ranges::copy(items, stack_.data() + site.first + 1);
  }
  const Value receiver = stack_[site.first];
  if (i.op == Op::Construct) return construct_javascript(stack_[site.first - 1], site);
  if (i.op == Op::Invoke) return call_javascript(stack_[site.first - 1], site);
  if (receiver.is(Type::Host)) return call_method(i.d, site);
  need_object(runtime_, *top_, receiver);
  const Value method = javascript::member_of(runtime_, receiver, i.d);
  if (!javascript::is_function(method)) fail_no_method(runtime_, receiver, i.d, method);
  call_javascript(method, site);
}

/// The first argument is the receiver, for a function that has a use for it.
void Interpreter::call_javascript(Value callee, CallSite site, Activation::Role role) {
  const CallSite without_receiver{site.first + 1, site.count - 1};
  if (callee.is(Type::Native)) {
    const auto& native = callee.as<Native>();
    return call_native(native, owner_of(native) >= Owner::String ? site : without_receiver);
  }
  if (callee.is(Type::Class)) {
    // `Number(x)` and its like.
    const auto conversion = runtime_.program.symbol_named("_convert");
    const Value found = conversion ? javascript::member_of(runtime_, callee, *conversion) : Value{};
    if (!found.is(Type::Closure))
      fail("`{0}` is a class. Write `new {0}(...)`.", javascript::function_name(runtime_, callee));
    callee = found;
  }
  if (!callee.is(Type::Closure)) fail_not_a_function(runtime_, *top_, callee);
  const Code& code = *callee.as<Closure>().code;
  if (code.language == syntax::Language::Python)
    std::ranges::for_each(arguments_at(site).positional, suit_to_python);
  const bool takes_receiver = code.takes_this || role == Activation::Role::Initializer ||
                              (code.starts_with_self() && stack_[site.first].is(Type::Instance));
  call_closure(callee, takes_receiver ? site : without_receiver, role);
}

void Interpreter::construct_javascript(Value maker, CallSite site) {
  Class& type = need_class(runtime_, *top_, maker);
  const Value instance = Value::of(&make_instance(runtime_, type));
  const Value constructor = class_member(type, init_symbol);
  if (!constructor.is(Type::Closure)) return deliver(instance);
  // The new object must lie just under the function, and that just under its arguments.
  const CallSite arguments{site.first + 1, site.count - 1};
  stack_[site.first - 1] = instance;
  if (!constructor.as<Closure>().code->starts_with_self())
    return call_closure(constructor, arguments, Activation::Role::Initializer);
  call_javascript(constructor, with_first_argument(instance, arguments),
                  Activation::Role::Initializer);
}

}  // namespace hitbox::script
