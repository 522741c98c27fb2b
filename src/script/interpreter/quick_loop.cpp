#include <functional>
#include <type_traits>
#include <utility>

#include "script/interpreter/interpreter.hpp"
#include "script/interpreter/quick.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/items.hpp"
#include "script/runtime/iteration.hpp"
#include "script/tracing/recorder.hpp"

namespace hitbox::script {
namespace {

struct NoRecorder {};

}  // namespace

void Interpreter::run_until_interrupted(Recorder* recorder) {
  if (recorder != nullptr && recorder->is_recording()) return run_quickly(*recorder);
  NoRecorder none;
  run_quickly(none);
}

/// The commonest general cases, none of which can need a detour, and then all the others.
void Interpreter::perform(const Instruction& instruction) {
  const Instruction& i = instruction;
  const Value* const r = top_->registers;
  switch (i.op) {
    case Op::Call:
    case Op::CallMethod:
    case Op::CallNative:
    case Op::CallFully: return perform_call(i);
    case Op::Next: return next(i);
    case Op::Append: return add_item(runtime_, r[i.a], r[i.b]);
    case Op::GetItem: return deliver(get_item(runtime_, r[i.b], r[i.c]));
    case Op::MakeSequence:
      if (Type{i.flag} == Type::Tuple) return deliver(runtime_.tuple({r + i.b, i.c}));
      return deliver(Value::of(&runtime_.sequence(Type::List, {r + i.b, i.c})));
    default: return attempt(i);
  }
}

/// Each case either does its instruction and continues, or breaks out to the general way of doing
/// it. A traced run takes that way to change a collection, which keeps the journal.
template <typename Tracer>
void Interpreter::run_quickly(Tracer& tracer) {
  constexpr bool traced = std::is_same_v<Tracer, Recorder>;
  Meter& meter = runtime_.meter;
  const Value* const constants = runtime_.program.constants.data();
  Value* const globals = runtime_.globals.data();
  const Instruction* next = top_->next;
  Value* r = top_->registers;

  for (;;) {
    if constexpr (traced) {
      top_->next = next;
      if (!tracer.observe({activations_.data(), top_ + 1})) return;
    }
    const Instruction& i = *next++;
    bool truth = false;
    bool in_fuel = true;
    switch (i.op) {
      case Op::Add:
        if (quick::calculate<numbers::Add>(r[i.a], r[i.b], r[i.c])) continue;
        break;
      case Op::Subtract:
        if (quick::calculate<numbers::Subtract>(r[i.a], r[i.b], r[i.c])) continue;
        break;
      case Op::Multiply:
        if (quick::calculate<numbers::Multiply>(r[i.a], r[i.b], r[i.c])) continue;
        break;
      case Op::Divide:
        if (quick::divide(r[i.a], r[i.b], r[i.c])) continue;
        break;
      case Op::FloorDivide:
        if (quick::divide_whole<numbers::FloorDivide>(r[i.a], r[i.b], r[i.c])) continue;
        break;
      case Op::Modulo:
        if (quick::divide_whole<numbers::Modulo>(r[i.a], r[i.b], r[i.c])) continue;
        break;
      case Op::Power:
        if (quick::calculate<numbers::Power>(r[i.a], r[i.b], r[i.c])) continue;
        break;
      case Op::BitAnd:
        if (quick::on_bits<std::bit_and<>>(r[i.a], r[i.b], r[i.c])) continue;
        break;
      case Op::BitOr:
        if (quick::on_bits<std::bit_or<>>(r[i.a], r[i.b], r[i.c])) continue;
        break;
      case Op::Negate:
        if (quick::negate(r[i.a], r[i.b])) continue;
        break;
      case Op::Not: quick::set(r[i.a], Value::boolean(!truthy(r[i.b]))); continue;
      case Op::Compare:
        if (quick::compare(syntax::CompareOperator{i.flag}, r[i.a], r[i.b], r[i.c])) continue;
        break;
      case Op::Abs:
        if (quick::absolute(r[i.a], r[i.b])) continue;
        break;
      case Op::Int:
        if (quick::truncate(r[i.a], r[i.b])) continue;
        break;
      case Op::Min:
        if (quick::pick<std::less<>>(r[i.a], r[i.b], r[i.c])) continue;
        break;
      case Op::Max:
        if (quick::pick<std::greater<>>(r[i.a], r[i.b], r[i.c])) continue;
        break;
      case Op::Len:
        if (!r[i.b].is_sequence()) break;
        quick::set(r[i.a], Value::integer(items_of(r[i.b]).size));
        continue;
      case Op::AddToSum:
        if (r[i.a].is(Type::Int) && quick::calculate<numbers::Add>(r[i.a], r[i.a], r[i.b]))
          continue;
        break;

      case Op::Move: quick::set(r[i.a], r[i.b]); continue;
      case Op::Constant: quick::set(r[i.a], constants[i.d]); continue;
      case Op::GetGlobal:
        if (!globals[i.d].is_set()) break;
        quick::set(r[i.a], globals[i.d]);
        continue;
      case Op::SetGlobal:
        quick::set(globals[i.d], r[i.a]);
        runtime_.wrote_shared = true;
        continue;
      case Op::CheckBound:
        if (r[i.a].is_set()) continue;
        break;
      case Op::GetCell:
        if (!r[i.b].as<Cell>().value.is_set()) break;
        quick::set(r[i.a], r[i.b].as<Cell>().value);
        continue;
      case Op::SetCell: quick::set(r[i.b].as<Cell>().value, r[i.a]); continue;
      case Op::GetCapture: quick::set(r[i.a], items_of(r[-1])[i.b]); continue;

      case Op::Jump: next += i.d; continue;
      case Op::JumpIf:
        truth = r[i.b].is(Type::Bool) ? r[i.b].bits != 0 : truthy(r[i.b]);
        if (truth == (i.flag != 0)) next += i.d;
        continue;
      case Op::JumpIfSame:
        if (r[i.b].same(r[i.c]) == (i.flag != 0)) next += i.d;
        continue;
      case Op::JumpIfLess:
        if (!quick::test_numbers<std::less<>>(truth, r[i.b], r[i.c])) break;
        if (truth == (i.flag != 0)) next += i.d;
        continue;
      case Op::JumpIfLessEqual:
        if (!quick::test_numbers<std::less_equal<>>(truth, r[i.b], r[i.c])) break;
        if (truth == (i.flag != 0)) next += i.d;
        continue;
      case Op::JumpIfEqual:
        if (!quick::test_equal(truth, r[i.b], r[i.c])) break;
        if (truth == (i.flag != 0)) next += i.d;
        continue;

      case Op::Charge: meter.burn(i.d); continue;
      case Op::StartRange:
        if (quick::start_range(r + i.a, r + i.b, i.c)) continue;
        break;
      case Op::Iterate:
        if (!r[i.b].is_sequence()) break;
        quick::set(r[i.a], r[i.b]);
        quick::set(r[i.a + 1], Value::integer(0));
        continue;
      case Op::NextInRange:
        if (r[i.b + 1].as_int() <= 0) continue;
        --r[i.b + 1].bits;
        quick::set(r[i.a], Value::integer(r[i.b].as_int()));
        r[i.b].bits += r[i.b + 2].bits;
        next += i.d;
        in_fuel = meter.burn(i.c);
        if (in_fuel) continue;
        break;
      case Op::Next:
        if (!r[i.b].is_sequence()) break;
        if (r[i.b + 1].bits >= items_of(r[i.b]).size) continue;
        quick::set(r[i.a], items_of(r[i.b])[r[i.b + 1].bits++]);
        [[fallthrough]];
      case Op::Loop:
        next += i.d;
        in_fuel = meter.burn(i.c);
        if (in_fuel) continue;
        break;

      case Op::GetItem:
        if (const Value* item = r[i.b].is(Type::Dict) ? quick::entry(r[i.b], r[i.c])
                                                      : quick::item(r[i.b], r[i.c])) {
          quick::set(r[i.a], *item);
          continue;
        }
        break;
      case Op::SetItem:
        if (!traced && quick::set_item(r[i.b], r[i.c], r[i.a])) continue;
        break;
      case Op::GetField:
        if (const Value* field = quick::field(runtime_, r[i.b], i.d)) {
          quick::set(r[i.a], *field);
          continue;
        }
        break;
      case Op::SetField:
        if (!traced && quick::set_field(r[i.b], i.d, r[i.a])) continue;
        break;
      case Op::Append:
        if (!traced && quick::append(r[i.a], r[i.b])) continue;
        break;
      case Op::Unpack:
        if (!r[i.b].is_sequence() || items_of(r[i.b]).size != i.c || i.d >= 0) break;
        for (Value* to = r + i.a; const Value& item : items_of(r[i.b])) quick::set(*to++, item);
        continue;

      case Op::CallMethod: {
        if (!traced && std::cmp_equal(i.d, append_symbol) && i.c == 2 &&
            quick::append(r[i.b + 1], r[i.b + 2])) {
          quick::set(r[i.a], Value::none());
          meter.burn(native_call_work);
          continue;
        }
        const Value* method = quick::method(r[i.b + 1], i.d);
        if (method == nullptr) break;
        quick::set(r[i.b], *method);
        [[fallthrough]];
      }
      case Op::Call: {
        if (!r[i.b].is(Type::Closure)) break;
        const Code& code = *r[i.b].as<Closure>().code;
        Value* const registers = r + i.b + 1;
        if (code.parameter_count != i.c || top_ == deepest_ ||
            code.register_count > stack_.data() + stack_.size() - registers) {
          break;
        }
        top_->next = next;
        next = code.instructions.data();
        r = registers;
        *++top_ = {&code, next, r, Activation::Role::Function};
        in_fuel = prepare_registers(code, r);
        if (in_fuel) continue;
        break;
      }
      case Op::Return: {
        const bool ends_initializer =
            top_->role == Activation::Role::Initializer && r[i.a].is(Type::None);
        if (top_->role != Activation::Role::Function && !ends_initializer) break;
        const Value& result = ends_initializer ? r[-2] : r[i.a];
        last_return_ = &i;
        next = (--top_)->next;
        r = top_->registers;
        quick::set(r[next[-1].a], result);
        continue;
      }
      case Op::Halt: halted_ = true; return;

      case Op::Enter:
      case Op::Bind:
      case Op::Step: continue;
      default: break;
    }
    top_->next = next;
    if (!in_fuel) return;
    perform(i);
    if (!meter.has_fuel()) return;
    next = top_->next;
    r = top_->registers;
  }
}

}  // namespace hitbox::script
