
#include "script/library/library.hpp"
#include "script/tracing/recorder.hpp"

namespace hitbox::script {

OriginId Recorder::stamp(Value& value, Site site, Operation operation, std::uint32_t first,
                         std::uint32_t second) {
  return ledger_.stamp(value, {0, site.node, first, second, site.module, value.type, operation});
}

OriginId Recorder::stamp_builtin(Value& value, Site site, std::string_view name,
                                 std::span<Value> operands) {
  scratch_.clear();
  for (Value& operand : operands) {
    if (operand.is_set()) scratch_.push_back(ledger_.origin_of(operand));
  }
  return stamp(value, site, Operation::Builtin, ledger_.operand_list(scratch_),
               ledger_.lasting_text(name));
}

void Recorder::stamp_comparison(const Pending& pending, Value& result) {
  const auto& [left, right] = pending.operands;
  if (pending.chain == no_origin) {
    stamp(result, pending.site, Operation::Comparison, left.origin, right.origin);
    return;
  }
  std::vector<OriginId> operands = recording_->compared(recording_->origins[pending.chain]);
  operands.push_back(right.origin);
  stamp(result, pending.site, Operation::Comparison, ledger_.operand_list(operands));
}

void Recorder::after(const Pending& pending, const Activation& call) {
  const Instruction& i = *pending.instruction;
  const auto& [left, right] = pending.operands;
  Value* const r = call.registers;
  const Site site = pending.site;
  switch (i.op) {
    case Op::Constant:
      if (literals_[i.d] == no_origin || !shares_literals_)
        literals_[i.d] = stamp(r[i.a], site, Operation::Literal);
      r[i.a].origin = literals_[i.d];
      break;
    case Op::JumpIf:
      if (pending.steps_done > 0 && (&i)[-1].op == Op::Step)
        recording_->steps[pending.steps_done - 1].holds = (call.next != &i + 1) == (i.flag != 0);
      break;
    case Op::Compare: stamp_comparison(pending, r[i.a]); break;
    case Op::GetField:
      stamp(r[i.a], site, Operation::Field, left.origin,
            runtime_.host.field_id(left.host_index(), i.d));
      break;
    case Op::GetItem:
    case Op::GetElement:
      if (left.is_pixels() && !r[i.a].is(Type::None))
        stamp_in_grid(r[i.a], site, left, right.origin);
      break;
    case Op::StartRange: stamp_builtin(r[i.a + 2], site, "range", {r + i.b, i.c}); break;
    case Op::Next:
    case Op::NextInRange:
      if (call.next != &i + 1) after_turn(pending, r);
      break;
    case Op::MakeSequence:
    case Op::MakeTable:
    case Op::MakeObject:
    case Op::GetSlice: stamp(r[i.a], site, Operation::Collection); break;
    case Op::EndSum: stamp_builtin(r[i.a], site, "sum", {}); break;
    case Op::Abs:
    case Op::Int:
    case Op::Len:
    case Op::Min:
    case Op::Max: {
      if (left.is(Type::Instance) && r[i.a].origin != no_origin) break;
      std::array operands = pending.operands;
      stamp_builtin(r[i.a], site, runtime_.program.constants[i.d].as<Native>().name, operands);
      break;
    }
    case Op::Call:
    case Op::CallMethod:
    case Op::CallNative:
    case Op::Invoke:
    case Op::InvokeMethod:
    case Op::Construct:
    case Op::CallFully: after_call(pending, r); break;
    default:
      if (i.op > Op::Invert) break;
      // What a special method gives has been made there.
      if ((left.is(Type::Instance) || right.is(Type::Instance)) && r[i.a].origin != no_origin)
        break;
      stamp(r[i.a], site, i.op <= Op::ShiftRight ? Operation::Binary : Operation::Unary,
            left.origin, right.origin);
  }
}

void Recorder::stamp_in_grid(Value& item, Site site, const Value& pixels, OriginId index) {
  if (pixels.is(Type::Grid)) {
    stamp(item, site, Operation::Row, index, pixels.host_index());
  } else {
    stamp(item, site, Operation::Pixel, row_origin(pixels), index);
  }
}

/// A row that a built-in function fetched has no `Row` origin, so it is given one.
OriginId Recorder::row_origin(Value row) {
  if (recording_->origins[row.origin].operation == Operation::Row) return row.origin;
  return stamp(row, {}, Operation::Row, origin_of_copy(Value::integer(row.row())),
               row.host_index());
}

void Recorder::after_turn(const Pending& pending, Value* registers) {
  const Instruction& i = *pending.instruction;
  Value& item = registers[i.a];
  const Value* const state = registers + i.b;
  if (i.op == Op::NextInRange || state[0].is(Type::Range)) {
    const OriginRecord& range = recording_->origins[state[i.op == Op::NextInRange ? 2 : 0].origin];
    const bool has_bounds =
        range.operation == Operation::Builtin && recording_->texts[range.second] == "range";
    stamp(item, pending.site, Operation::Counter, has_bounds ? range.first : 0);
  } else if (state[0].is_pixels()) {
    stamp_in_grid(item, pending.site, state[0],
                  origin_of_copy(Value::integer(state[1].as_int() - 1)));
  }
}

void Recorder::after_call(const Pending& pending, Value* registers) {
  const Instruction& i = *pending.instruction;
  Value& result = registers[i.a];
  const Value& object = pending.operands[0];
  if ((i.op == Op::CallMethod || i.op == Op::InvokeMethod) && object.is(Type::Host)) {
    const std::string& method = runtime_.name_of(i.d);
    if (const auto field = runtime_.host->field_of_getter(object.host_index(), method)) {
      stamp(result, pending.site, Operation::Field, object.origin, *field);
      return;
    }
    const OriginId made = stamp_builtin(result, pending.site, method, {registers + i.b + 1, i.c});
    const int subject = (result.is(Type::Host) ? result : object).host_index();
    add_change({.kind = Change::Kind::Call, .object = subject, .after = made});
  } else if (const Native* native = journal_.native) {
    const Owner owner = owner_of(*native);
    const bool fetched =
        result.origin != no_origin && owner != Owner::Builtins && owner != Owner::Math;
    if (!fetched) stamp_builtin(result, pending.site, native->name, journal_.arguments);
  } else if (result.origin == no_origin && result.is(Type::Instance)) {
    stamp(result, pending.site, Operation::Collection);
  }
}

}  // namespace hitbox::script
