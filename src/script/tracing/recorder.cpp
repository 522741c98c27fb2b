#include "script/tracing/recorder.hpp"

#include <optional>
#include <ranges>
#include <utility>

#include "script/javascript/values.hpp"
#include "script/runtime/comparison.hpp"

namespace hitbox::script {
namespace {

bool is_unchanged(const Value& was, const Value& now) {
  if (was.is(Type::String) && now.is(Type::String)) return text_of(was) == text_of(now);
  return was.is_number() && now.is_number() ? was.to_float() == now.to_float() : was.same(now);
}

std::optional<FrameId> frame_id_of(const Activation& call) {
  if (call.code->frame_register == no_register) return std::nullopt;
  const Value& id = call.registers[call.code->frame_register];
  return id.is(Type::Int) ? std::optional(static_cast<FrameId>(id.bits)) : std::nullopt;
}

}  // namespace

Recorder::Recorder(Runtime& runtime, Program program)
    : runtime_(runtime),
      recording_(std::make_shared<Recording>(std::move(program))),
      ledger_(runtime, *recording_),
      literals_(runtime.program.constants.size()) {
  runtime_.journal = &journal_;
}

Recorder::~Recorder() { runtime_.journal = nullptr; }

void Recorder::catch_up(std::span<const Activation> calls) {
  if (pending_.size() < calls.size()) pending_.resize(calls.size());
  Pending& pending = pending_[calls.size() - 1];
  if (!journal_.is_empty()) follow_journal();
  if (pending.instruction != nullptr) after(pending, calls.back());
  pending.instruction = nullptr;
  journal_.native = nullptr;
}

[[gnu::flatten]] bool Recorder::observe(std::span<const Activation> calls) {
  catch_up(calls);
  const bool is_step = calls.back().next->op == Op::Step;
  if (ledger_.is_full() || (is_step && recording_->steps.size() >= runtime_.limits.steps)) {
    recording_->truncated = true;
    runtime_.journal = nullptr;
    return false;
  }
  before(calls, pending_[calls.size() - 1]);
  return true;
}

void Recorder::enter(std::span<const Activation> calls) {
  const Activation& call = calls.back();
  const Code& code = *call.code;
  call.registers[code.frame_register] =
      makes_steps_ ? Value::integer(std::ssize(recording_->frames)) : Value::none();
  if (!makes_steps_) return;
  FrameRecord frame{{.function = code.function,
                     .first_step = recording_->steps.size(),
                     .last_step = FrameRecord::unended}};
  for (const Activation& caller : calls.first(calls.size() - 1) | std::views::reverse) {
    const auto parent = frame_id_of(caller);
    if (!parent) continue;
    frame.depth = recording_->frames[*parent].depth + 1;
    frame.parent = parent;
    frame.call = {caller.code->site.module, caller.code->node_of(&caller.current())};
    break;
  }
  for (std::uint32_t parameter = 0; parameter < code.parameter_count; ++parameter) {
    ledger_.write(frame.variables, parameter, ledger_.origin_of(call.registers[parameter]));
  }
  recording_->frames.push_back(std::move(frame));
  ledger_.count(sizeof(FrameRecord) + sizeof(History));
}

void Recorder::join(std::span<const Activation> calls) {
  shares_literals_ = false;
  for (std::size_t slot = 0; slot < runtime_.globals.size(); ++slot) {
    Value& value = runtime_.globals[slot];
    if (value.is_set() && runtime_.program.globals[slot].module == main_module &&
        (value.is_number() || value.has_parts() || value.is(Type::String, Type::None))) {
      ledger_.write(recording_->globals, slot, ledger_.origin_of(value));
    }
  }
  for (std::size_t depth = 0; depth < calls.size(); ++depth) {
    const Activation& call = calls[depth];
    if (call.code->frame_register == no_register) continue;
    enter(calls.first(depth + 1));
    for (std::size_t at = 0; at < call.code->variables.size(); ++at) {
      Value& held = call.registers[at];
      Value& value = held.is(Type::Cell) ? held.as<Cell>().value : held;
      if (!value.is_set()) continue;
      const OriginId origin = ledger_.origin_of(value);
      if (makes_steps_) ledger_.write(recording_->frames.back().variables, at, origin);
    }
  }
}

void Recorder::add_step(const Instruction& instruction, const Activation& call) {
  const Code& code = *call.code;
  Step step{.kind = StepKind{instruction.flag},
            .module = code.site.module,
            .node = code.node_of(&instruction),
            .frame = *frame_id_of(call)};
  if (instruction.c > 0) {
    const auto& assignment = runtime_.program.modules[step.module].get<syntax::Assign>(step.node);
    step.value = ledger_.tuple_of({call.registers + instruction.a, instruction.c},
                                  {step.module, assignment.value});
    step.holds = true;
  } else if (instruction.a != no_register) {
    Value& value = call.registers[instruction.a];
    step.value = ledger_.origin_of(value);
    step.holds = code.language == syntax::Language::JavaScript ? javascript::is_truthy(value)
                                                               : truthy(value);
  }
  if (ledger_.is_full()) return;  // Its value may be only partly written.
  if (step.kind == StepKind::Return)
    recording_->frames[step.frame].last_step = recording_->steps.size();
  recording_->steps.emplace_back(step.kind, step.holds, step.module, step.node, step.frame,
                                 step.value);
  ledger_.count(sizeof(Step));
}

void Recorder::add_error(std::span<const Activation> calls, Site site) {
  if (!is_recording() || recording_->steps.empty() || site.node == syntax::no_node) return;
  FrameId innermost = 0;
  for (const Activation& call : calls) {
    // A call that has yet to be entered may have any number left over in its register.
    const auto frame = frame_id_of(call);
    if (frame && *frame < recording_->frames.size() &&
        recording_->frames[*frame].last_step == FrameRecord::unended)
      innermost = *frame;
  }
  recording_->steps.emplace_back(StepKind::Error, false, site.module, site.node, innermost);
}

void Recorder::unwind(std::span<const Activation> calls, std::size_t kept, Value& exception) {
  if (!is_recording()) return;
  for (std::size_t depth = kept - 1; depth < pending_.size(); ++depth) pending_[depth] = {};
  follow_journal();
  bool has_step = false;
  for (std::size_t depth = calls.size(); depth-- > kept - 1;) {
    const Activation& call = calls[depth];
    const auto frame = frame_id_of(call);
    if (!frame) continue;
    const syntax::NodeId node = call.code->node_of(&call.current());
    if (!std::exchange(has_step, true) && node != syntax::no_node) {
      recording_->steps.emplace_back(StepKind::Raise, false, call.code->site.module, node, *frame,
                                     ledger_.origin_of(exception));
      ledger_.count(sizeof(Step));
    }
    if (depth >= kept) recording_->frames[*frame].last_step = recording_->steps.size() - 1;
  }
}

OriginId Recorder::origin_in(Value* registers, Register at) {
  return at != no_register && registers[at].is_set() ? ledger_.origin_of(registers[at]) : no_origin;
}

/// A copy with an origin, or Unset if there is no such register.
Value Recorder::operand_in(Value* registers, Register at) {
  const OriginId origin = origin_in(registers, at);
  return origin != no_origin ? Value{registers[at].type, origin, registers[at].bits} : Value{};
}

[[gnu::flatten]] void Recorder::before(std::span<const Activation> calls, Pending& pending) {
  const Activation& call = calls.back();
  const Instruction& i = *call.next;
  Value* const r = call.registers;

  switch (i.op) {
    case Op::Enter: return enter(calls);
    case Op::Step:
      if (frame_id_of(call)) add_step(i, call);
      return;
    case Op::Bind:
      if (const auto frame = frame_id_of(call))
        ledger_.write(recording_->frames[*frame].variables, i.b, origin_in(r, i.a));
      return;
    case Op::SetGlobal:
      return ledger_.write(recording_->globals, i.d, origin_in(r, i.a));
      // These make no value, and change nothing that the journal tells of.
    case Op::Move:
    case Op::GetGlobal:
    case Op::CheckBound:
    case Op::Jump:
    case Op::Loop:
    case Op::Return:
    case Op::Suspend:
    case Op::Yield:
    case Op::Halt: return;
    case Op::JumpIf:
      if (!has_trait(r[i.b], traits::truth) || !frame_id_of(call)) return;
      pending.steps_done = recording_->steps.size();
      break;
    case Op::Compare: pending.chain = i.d != 0 ? r[i.a].origin : no_origin; [[fallthrough]];
    case Op::GetItem:
    case Op::GetElement:
    case Op::SetItem:
    case Op::Abs:
    case Op::Int:
    case Op::Len:
    case Op::Min:
    case Op::Max:
      pending.operands[1] = operand_in(r, i.c);
      pending.operands[0] = operand_in(r, i.b);
      break;
    case Op::GetField:
      pending.operands[0] = operand_in(r, i.b);
      if (!r[i.b].is(Type::Host)) return;  // The field has an origin already.
      break;
    case Op::InvokeMethod:
    case Op::CallMethod: pending.operands[0] = operand_in(r, static_cast<Register>(i.b + 1)); break;
    default:
      if (i.op <= Op::Invert) pending.operands[0] = operand_in(r, i.b);
      if (i.op <= Op::Invert)
        pending.operands[1] = i.op <= Op::ShiftRight ? operand_in(r, i.c) : Value{};
  }
  pending.instruction = &i;
  pending.site = {call.code->site.module,
                  call.code->nodes.empty() ? syntax::no_node : call.code->node_of(&i)};
}

void Recorder::add_change(Change change) {
  change.step = static_cast<std::uint32_t>(recording_->steps.size());
  recording_->changes.push_back(change);
  ledger_.count(2 * sizeof(Change));
}

void Recorder::follow_journal() {
  for (const Journal::Edit& edit : journal_.edits) ledger_.follow(edit);
  for (const auto& [object, field, was, now] : journal_.fields) {
    if (is_unchanged(was, now)) continue;
    add_change({.kind = Change::Kind::Field,
                .object = object,
                .field = field,
                .before = origin_of_copy({was.type, no_origin, was.bits}),
                .after = origin_of_copy(now)});
  }
  for (const auto& [object, row, column, lit] : journal_.pixels) {
    add_change({.kind = Change::Kind::Pixel,
                .object = object,
                .field = runtime_.host->grid_field(),
                .row = row,
                .column = column,
                .before = origin_of_copy(Value::boolean(!lit)),
                .after = origin_of_copy(Value::boolean(lit))});
  }
  journal_.edits.clear();
  journal_.fields.clear();
  journal_.pixels.clear();
}

}  // namespace hitbox::script
