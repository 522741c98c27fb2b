#include "script/tracing/recorder.hpp"

#include <algorithm>
#include <ranges>

#include "script/runtime/comparison.hpp"

namespace hitbox::script {
namespace {

bool is_unchanged(const Value& was, const Value& now) {
  if (was.is(Type::String) && now.is(Type::String)) return text_of(was) == text_of(now);
  return was.is_number() && now.is_number() ? was.to_float() == now.to_float() : was.same(now);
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

bool Recorder::observe(std::span<const Activation> calls) {
  if (pending_.size() < calls.size()) pending_.resize(calls.size());
  Pending& pending = pending_[calls.size() - 1];
  if (!journal_.is_empty()) follow_journal(pending);
  if (pending.instruction != nullptr) after(pending, calls.back());
  pending.instruction = nullptr;
  journal_.native = nullptr;
  const bool is_step = calls.back().next->op == Op::Step;
  if (ledger_.is_full() || (is_step && recording_->steps.size() == runtime_.limits.steps)) {
    recording_->truncated = true;
    runtime_.journal = nullptr;
    return false;
  }
  before(calls, pending);
  return true;
}

FrameRecord* Recorder::frame_of(const Activation& call) {
  if (call.code->frame_register == no_register) return nullptr;
  const Value& id = call.registers[call.code->frame_register];
  return id.is(Type::Int) ? &recording_->frames[id.bits] : nullptr;
}

void Recorder::enter(std::span<const Activation> calls) {
  const Activation& call = calls.back();
  const Code& code = *call.code;
  call.registers[code.frame_register] =
      makes_steps_ ? Value::integer(std::ssize(recording_->frames)) : Value::none();
  if (!makes_steps_) return;
  FrameRecord frame{.function = code.function,
                    .first_step = static_cast<std::uint32_t>(recording_->steps.size())};
  for (const Activation& caller : calls.first(calls.size() - 1) | std::views::reverse) {
    const FrameRecord* parent = frame_of(caller);
    if (parent == nullptr) continue;
    frame.depth = parent->depth + 1;
    frame.parent = static_cast<FrameId>(caller.registers[caller.code->frame_register].bits);
    frame.call = {caller.code->site.module, caller.code->node_of(&caller.current())};
    break;
  }
  for (std::uint32_t parameter = 0; parameter < code.parameter_count; ++parameter) {
    ledger_.write(frame.variables, parameter, ledger_.origin_of(call.registers[parameter]));
  }
  recording_->frames.push_back(std::move(frame));
  ledger_.count(sizeof(FrameRecord) + sizeof(History));
}

void Recorder::add_step(const Instruction& instruction, const Activation& call,
                        FrameRecord& frame) {
  const Code& code = *call.code;
  Step step{.kind = StepKind{instruction.flag},
            .module = code.site.module,
            .node = code.node_of(&instruction),
            .frame = static_cast<FrameId>(call.registers[code.frame_register].bits)};
  if (instruction.c > 0) {
    const auto& assignment = runtime_.program.modules[step.module].get<syntax::Assign>(step.node);
    step.value = ledger_.tuple_of({call.registers + instruction.a, instruction.c},
                                  {step.module, assignment.value});
    step.holds = true;
  } else if (instruction.a != no_register) {
    Value& value = call.registers[instruction.a];
    step.value = ledger_.origin_of(value);
    step.holds = truthy(value);
  }
  if (ledger_.is_full()) return;  // Its value may be only partly written.
  if (step.kind == StepKind::Return) {
    frame.last_step = static_cast<std::uint32_t>(recording_->steps.size());
  }
  recording_->steps.push_back(step);
  ledger_.count(sizeof(Step));
}

void Recorder::before(std::span<const Activation> calls, Pending& pending) {
  const Activation& call = calls.back();
  const Instruction& i = *call.next;
  Value* const r = call.registers;
  const auto origin_in = [&](Register at) {
    return at != no_register && r[at].is_set() ? ledger_.origin_of(r[at]) : no_origin;
  };
  const auto keep = [&](std::size_t index, Register at) {
    pending.operands[index] = origin_in(at) != no_origin ? r[at] : Value{};
  };
  switch (i.op) {
    case Op::Enter: return enter(calls);
    case Op::Step:
      if (FrameRecord* frame = frame_of(call)) add_step(i, call, *frame);
      return;
    case Op::Bind:
      if (FrameRecord* frame = frame_of(call)) ledger_.write(frame->variables, i.b, origin_in(i.a));
      return;
    case Op::SetGlobal: return ledger_.write(recording_->globals, i.d, origin_in(i.a));
    case Op::Return:
    case Op::Suspend:
    case Op::Yield:
    case Op::Halt: return;
    case Op::Compare: pending.chain = i.d != 0 ? r[i.a].origin : no_origin; [[fallthrough]];
    case Op::GetItem:
    case Op::SetItem:
    case Op::Abs:
    case Op::Int:
    case Op::Len:
    case Op::Min:
    case Op::Max: keep(1, i.c); [[fallthrough]];
    case Op::GetField: keep(0, i.b); break;
    case Op::CallMethod: keep(0, static_cast<Register>(i.b + 1)); break;
    default:
      if (i.op <= Op::Invert) keep(0, i.b);
      if (i.op <= Op::ShiftRight) keep(1, i.c);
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

void Recorder::add_pixel_change(const Journal::PixelWrite& write, const Pending& pending) {
  const auto& [row, column] = pending.operands;
  const bool is_indexed = pending.instruction->op == Op::SetItem && row.is(Type::GridRow);
  add_change(
      {.kind = Change::Kind::Pixel,
       .object = write.object,
       .field = runtime_.host->grid_field(),
       .row = write.row,
       .column = write.column,
       .row_origin = is_indexed ? recording_->origins[row_origin(row)].first
                                : origin_of_copy(Value::integer(write.row)),
       .column_origin = is_indexed ? column.origin : origin_of_copy(Value::integer(write.column)),
       .before = origin_of_copy(Value::boolean(!write.lit)),
       .after = origin_of_copy(Value::boolean(write.lit))});
}

void Recorder::follow_journal(const Pending& pending) {
  for (const Journal::Edit& edit : journal_.edits) ledger_.follow(edit);
  for (const auto& [object, field, was, now] : journal_.fields) {
    if (is_unchanged(was, now)) continue;
    add_change({.kind = Change::Kind::Field,
                .object = object,
                .field = field,
                .before = origin_of_copy({was.type, no_origin, was.bits}),
                .after = origin_of_copy(now)});
  }
  for (const Journal::PixelWrite& write : journal_.pixels) add_pixel_change(write, pending);
  journal_.edits.clear();
  journal_.fields.clear();
  journal_.pixels.clear();
}

}  // namespace hitbox::script
