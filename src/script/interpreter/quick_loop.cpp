#include <algorithm>
#include <functional>
#include <type_traits>
#include <utility>

#include "script/interpreter/interpreter.hpp"
#include "script/interpreter/quick.hpp"
#include "script/javascript/members.hpp"
#include "script/javascript/values.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/items.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/java_operations.hpp"
#include "script/tracing/recorder.hpp"

namespace hitbox::script {
namespace {

struct NoRecorder {};

}  // namespace

void Interpreter::run_until_interrupted() {
  if (recorder_ != nullptr && recorder_->is_recording()) return run_quickly(*recorder_);
  NoRecorder none;
  run_quickly(none);
}

/// The commonest general cases, none of which can need a detour, and then all the others.
void Interpreter::perform(const Instruction& i) {
  const Value* const r = top_->registers;
  if (top_->code->language == syntax::Language::Java) java::check_for_null(runtime_, i, r);
  switch (i.op) {
    case Op::Call:
    case Op::CallMethod:
    case Op::CallNative:
    case Op::CallFully: return perform_call(i);
    case Op::Invoke:
    case Op::InvokeMethod:
    case Op::Construct: return perform_invocation(i);
    case Op::Next: return next(i);
    case Op::MakeCell: {
      auto& cell = runtime_.heap.make<Cell>(Type::Cell);
      if (i.flag != 0) cell.value = r[i.a];
      return deliver(Value::of(&cell));
    }
    case Op::MakeClosure: return deliver(closure(i.d, {r + i.b, i.c}));
    case Op::Append: return add_item(runtime_, r[i.a], r[i.b]);
    case Op::GetItem:
      return has_methods(r[i.b]) ? attempt(i) : deliver(get_item(runtime_, r[i.b], r[i.c]));
    case Op::GetElement:
      if (!r[i.b].is(Type::String) || !r[i.c].is(Type::Float)) return attempt(i);
      return deliver_member(javascript::item_of(runtime_, r[i.b], r[i.c]), r[i.b]);
    case Op::MakeSequence:
      if (Type{i.flag} == Type::Tuple) return deliver(runtime_.tuple({r + i.b, i.c}));
      return deliver(Value::of(&runtime_.sequence(Type::List, {r + i.b, i.c})));
    default: return attempt(i);
  }
}

/// Each case either does its instruction, or leaves it to the general way of doing it. A traced run
/// takes that way to change a collection, which keeps the journal.
template <typename Tracer>
void Interpreter::run_quickly(Tracer& tracer) {
  constexpr bool traced = std::is_same_v<Tracer, Recorder>;
  Meter& meter = runtime_.meter;
  const Value* const constants = runtime_.program.constants.data();
  Value* const globals = runtime_.globals.data();
  const Instruction* next = top_->next;
  Value* r = top_->registers;
  // Tells whether fuel is left.
  const auto enter = [&](const Code& code, Value* registers, Activation::Role role) {
    top_->next = next;
    next = code.instructions.data();
    r = registers;
    *++top_ = {&code, next, r, role};
    return prepare_registers(code, r);
  };
  // Tells whether that needs no special method.
  const auto find_truth = [&](const Value& value, bool& truth) {
    if (value.is(Type::Bool)) [[likely]] {
      truth = value.bits != 0;
      return true;
    }
    truth = runs_javascript() ? javascript::is_truthy(value) : truthy(value);
    return runs_javascript() || !has_trait(value, traits::truth);
  };

  for (;;) {
    if constexpr (traced) {
      top_->next = next;
      if (!tracer.observe({activations_.data(), top_ + 1})) return;
    }
    const Instruction& i = *next++;
    bool truth = false;
    bool in_fuel = true;
    bool done = false;
    switch (i.op) {
      using enum syntax::BinaryOperator;
      case Op::Add: done = numbers::calculate(Add, r[i.b], r[i.c], r[i.a]); break;
      case Op::Subtract: done = numbers::calculate(Subtract, r[i.b], r[i.c], r[i.a]); break;
      case Op::Multiply: done = numbers::calculate(Multiply, r[i.b], r[i.c], r[i.a]); break;
      case Op::Divide: done = numbers::calculate(Divide, r[i.b], r[i.c], r[i.a]); break;
      case Op::FloorDivide: done = numbers::calculate(FloorDivide, r[i.b], r[i.c], r[i.a]); break;
      case Op::Modulo:
        done = i.d != 0 ? quick::truncated_remainder(r[i.b], r[i.c], r[i.a])
                        : numbers::calculate(Modulo, r[i.b], r[i.c], r[i.a]);
        break;
      case Op::Power: done = numbers::calculate(Power, r[i.b], r[i.c], r[i.a]); break;
      case Op::BitAnd: done = numbers::calculate(BitAnd, r[i.b], r[i.c], r[i.a]); break;
      case Op::BitOr: done = numbers::calculate(BitOr, r[i.b], r[i.c], r[i.a]); break;
      case Op::Plus: done = r[i.b].is(Type::Float) && set_value(r[i.a], r[i.b]); break;
      case Op::Negate: done = quick::negate(r[i.b], r[i.a]); break;
      case Op::Not:
        done = find_truth(r[i.b], truth) && set_value(r[i.a], Value::boolean(!truth));
        break;
      case Op::Compare:
        done = quick::compare(syntax::CompareOperator{i.flag}, r[i.b], r[i.c], r[i.a]);
        break;
      case Op::Calculate: done = java::calculate(i.flag, r[i.b], r[i.c], r[i.a]); break;
      case Op::Convert: done = java::convert(i.flag, r[i.b], r[i.a]); break;
      case Op::CheckIndex:
        done = r[i.b].is_sequence() && r[i.c].is(Type::Int) && r[i.c].bits < items_of(r[i.b]).size;
        break;
      case Op::CheckLength: done = quick::check_length(r + i.b, r[i.c], i.flag != 0); break;
      case Op::Abs: done = quick::absolute(r[i.b], r[i.a]); break;
      case Op::Int:
        done = i.flag != 0 ? quick::round_down(r[i.b], r[i.a]) : quick::truncate(r[i.b], r[i.a]);
        break;
      case Op::Min:
        done = i.flag != 0 ? quick::pick_strictly<std::less<>>(r[i.b], r[i.c], r[i.a])
                           : quick::pick<std::less<>>(r[i.b], r[i.c], r[i.a]);
        break;
      case Op::Max:
        done = i.flag != 0 ? quick::pick_strictly<std::greater<>>(r[i.b], r[i.c], r[i.a])
                           : quick::pick<std::greater<>>(r[i.b], r[i.c], r[i.a]);
        break;
      case Op::Len:
        if (!r[i.b].is_sequence()) break;
        copy_value(r[i.a], i.flag != 0 ? Value::real(items_of(r[i.b]).size)
                                       : Value::integer(items_of(r[i.b]).size));
        continue;
      case Op::AddToSum:
        done = r[i.a].is(Type::Int) && numbers::calculate(Add, r[i.a], r[i.b], r[i.a]);
        break;

      case Op::Move: copy_value(r[i.a], r[i.b]); continue;
      case Op::Constant: copy_value(r[i.a], constants[i.d]); continue;
      case Op::GetGlobal: done = quick::fetch(if_set(globals[i.d]), r[i.a]); break;
      case Op::SetGlobal:
        copy_value(globals[i.d], r[i.a]);
        runtime_.wrote_shared = true;
        continue;
      case Op::CheckBound: done = r[i.a].is_set(); break;
      case Op::GetCell: done = quick::fetch(if_set(r[i.b].as<Cell>().value), r[i.a]); break;
      case Op::SetCell: copy_value(r[i.b].as<Cell>().value, r[i.a]); continue;
      case Op::GetCapture: copy_value(r[i.a], items_of(r[-1])[i.b]); continue;

      case Op::Jump: next += i.d; continue;
      case Op::JumpIf:
        if (!find_truth(r[i.b], truth)) break;
        if (truth == (i.flag != 0)) next += i.d;
        continue;
      case Op::JumpIfSame:
        if (r[i.b].same(r[i.c]) == (i.flag != 0)) next += i.d;
        continue;
      case Op::JumpIfLess:
        if (!numbers::compare<std::less<>>(r[i.b], r[i.c], truth)) break;
        if (truth == (i.flag != 0)) next += i.d;
        continue;
      case Op::JumpIfLessEqual:
        if (!numbers::compare<std::less_equal<>>(r[i.b], r[i.c], truth)) break;
        if (truth == (i.flag != 0)) next += i.d;
        continue;
      case Op::JumpIfEqual:
        if (!quick::test_equal(r[i.b], r[i.c], truth)) break;
        if (truth == (i.flag != 0)) next += i.d;
        continue;

      case Op::Charge: meter.burn(i.d); continue;
      case Op::StartRange: done = quick::start_range(r + i.b, i.c, r + i.a); break;
      case Op::Iterate:
        if (!r[i.b].is_sequence()) break;
        copy_value(r[i.a], r[i.b]);
        copy_value(r[i.a + 1], Value::integer(0));
        continue;
      case Op::NextInRange:
        if (r[i.b + 1].as_int() <= 0) continue;
        --r[i.b + 1].bits;
        copy_value(r[i.a], Value::integer(r[i.b].as_int()));
        r[i.b].bits += r[i.b + 2].bits;
        next += i.d;
        in_fuel = meter.burn(i.c);
        if (in_fuel) continue;
        break;
      case Op::CountUp:
        if (!quick::count_up(r[i.a], r[i.b], i.flag != 0)) continue;
        next += i.d;
        in_fuel = meter.burn(i.c);
        if (in_fuel) continue;
        break;
      case Op::Next:
        if (!r[i.b].is_sequence()) break;
        if (r[i.b + 1].bits >= items_of(r[i.b]).size) continue;
        copy_value(r[i.a], items_of(r[i.b])[r[i.b + 1].bits++]);
        [[fallthrough]];
      case Op::Loop:
        next += i.d;
        in_fuel = meter.burn(i.c);
        if (in_fuel) continue;
        break;

      case Op::GetItem: done = quick::get_item(r[i.b], r[i.c], r[i.a]); break;
      case Op::SetItem: done = !traced && quick::set_item(r[i.b], r[i.c], r[i.a]); break;
      case Op::GetElement: done = quick::fetch(quick::element(r[i.b], r[i.c]), r[i.a]); break;
      case Op::SetElement: done = !traced && quick::set_element(r[i.b], r[i.c], r[i.a]); break;
      case Op::GetField:
        if (quick::get_field(runtime_, r[i.b], i.d, r[i.a])) [[likely]]
          continue;
        [[fallthrough]];
      case Op::SetField: {
        const bool sets = i.op == Op::SetField;
        if (sets && !traced && quick::set_field(r[i.b], i.d, r[i.a])) [[likely]]
          continue;
        const Value* function = accessor(r[i.b], i.d, sets ? Access::Set : Access::Get);
        if (function == nullptr || !function->is(Type::Closure)) break;
        const Code& code = *function->as<Closure>().code;
        Value* const registers = r + top_->code->register_count + 1;
        if (!can_enter(code, registers, sets ? 2 : 1)) break;
        copy_value(registers[-1], *function);
        copy_value(registers[0], r[i.b]);
        if (sets) copy_value(registers[1], r[i.a]);
        in_fuel =
            enter(code, registers, sets ? Activation::Role::Effect : Activation::Role::Function);
        if (in_fuel) continue;
        break;
      }
      case Op::Append: done = !traced && quick::append(r[i.a], r[i.b]); break;
      case Op::Unpack:
        if (!r[i.b].is_sequence() || items_of(r[i.b]).size != i.c || i.d >= 0) break;
        for (Value* to = r + i.a; const Value& item : items_of(r[i.b])) copy_value(*to++, item);
        continue;

      case Op::CallMethod: {
        if (!traced && std::cmp_equal(i.d, append_symbol) && i.c == 2 &&
            quick::append(r[i.b + 1], r[i.b + 2])) {
          copy_value(r[i.a], Value::none());
          meter.burn(native_call_work);
          continue;
        }
        if (!r[i.b + 1].is(Type::Instance)) break;
        const KeptMember method = kept_member(runtime_, r[i.b + 1], i.d);
        if (!method.is_method) break;
        copy_value(r[i.b], *method.value);
        [[fallthrough]];
      }
      case Op::Call: {
        if (!r[i.b].is(Type::Closure)) break;
        const Code& code = *r[i.b].as<Closure>().code;
        Value* const registers = r + i.b + 1;
        if (!can_enter(code, registers, i.c)) break;
        in_fuel = enter(code, registers, Activation::Role::Function);
        if (in_fuel) continue;
        break;
      }
      case Op::InvokeMethod: {
        if (!traced && std::cmp_equal(i.d, push_symbol) && i.c == 2 && i.flag == 0 &&
            quick::append(r[i.b + 1], r[i.b + 2])) {
          copy_value(r[i.a], Value::real(items_of(r[i.b + 1]).size));
          meter.burn(native_call_work);
          continue;
        }
        if (!r[i.b + 1].is(Type::Instance) ||
            !quick::fetch(kept_member(runtime_, r[i.b + 1], i.d).value, r[i.b]))
          break;
        [[fallthrough]];
      }
      case Op::Invoke: {
        if (!r[i.b].is(Type::Closure) || i.flag != 0) break;
        const Code& code = *r[i.b].as<Closure>().code;
        const std::uint32_t unused = code.takes_this ? 0 : 1;
        Value* const registers = r + i.b + 1 + unused;
        // Arguments that are over are dropped, as those that `map` gives often are.
        if (code.language != syntax::Language::JavaScript ||
            !can_enter(code, registers, std::min<std::uint32_t>(i.c - unused, code.exact_count)))
          break;
        copy_value(registers[-1], r[i.b]);
        in_fuel = enter(code, registers, Activation::Role::Function);
        if (in_fuel) continue;
        break;
      }
      case Op::Return: {
        const bool ends_initializer =
            top_->role == Activation::Role::Initializer && r[i.a].is(Type::None);
        if (top_->role != Activation::Role::Function && !ends_initializer) {
          if (top_->role != Activation::Role::Effect) break;
          next = (--top_)->next;
          r = top_->registers;
          continue;
        }
        const Value& result = ends_initializer ? r[-2] : r[i.a];
        last_return_ = &i;
        next = (--top_)->next;
        r = top_->registers;
        copy_value(r[next[-1].a], result);
        continue;
      }
      case Op::Halt: halted_ = true; return;

      case Op::Enter:
      case Op::Bind: continue;
      case Op::Step:
        if (runtime_.steps_taken != nullptr) runtime_.steps_taken[i.d] = 1;
        continue;
      default: break;
    }
    if (done) continue;
    top_->next = next;
    if (!in_fuel) return;
    perform(i);
    if (!meter.has_fuel()) return;
    next = top_->next;
    r = top_->registers;
  }
}

}  // namespace hitbox::script
