#include "app/workbench/stepping.hpp"

#include <algorithm>

#include "reading/key_steps.hpp"

namespace hitbox::app {
namespace {

using script::Step;
using script::StepKind;
using script::Trace;

/// The steps that do what this one does, or null if the trace has none.
const script::StepGroup* group_of(const Step& step, const Trace& trace) {
  const auto found = std::ranges::find_if(trace.groups(), [&](const script::StepGroup& group) {
    return group.kind == step.kind && group.site == step.site();
  });
  return found == trace.groups().end() ? nullptr : &*found;
}

/// The position at which the first wanted step after `position` is done.
template <typename Wanted>
std::size_t next_where(const Trace& trace, std::size_t position, Wanted wanted) {
  const auto steps = trace.steps();
  const auto found = std::find_if(steps.begin() + position, steps.end(), wanted);
  return std::min<std::size_t>(found - steps.begin() + 1, steps.size());
}

/// The next step that is not inside a call made from here.
std::size_t over_calls(const Trace& trace, std::size_t position) {
  if (position == 0) return 1;
  const int depth = trace.frame(trace.steps()[position - 1].frame).depth;
  return next_where(trace, position, [&](const Step& step) {
    const script::Frame frame = trace.frame(step.frame);
    return frame.depth <= depth && frame.first_step < position;
  });
}

std::size_t out_of_call(const Trace& trace, std::size_t position) {
  if (position == 0) return trace.steps().size();
  return trace.frame(trace.steps()[position - 1].frame).last_step + 2;
}

/// Stays with the loop whose turn is showing, so that an inner loop can be passed over.
std::size_t next_turn(const Trace& trace, std::size_t position) {
  const Step* now = position > 0 ? &trace.steps()[position - 1] : nullptr;
  if (now == nullptr || now->kind != StepKind::Turn) {
    return next_where(trace, position,
                      [](const Step& step) { return step.kind == StepKind::Turn; });
  }
  return next_where(trace, position, [now](const Step& step) {
    return step.frame == now->frame && (step.node == now->node || step.kind == StepKind::Return);
  });
}

std::size_t next_change(const Trace& trace, std::size_t position) {
  const auto changes = trace.changes();
  const auto found = std::ranges::lower_bound(changes, position, {}, &script::Change::step);
  return found == changes.end() ? trace.steps().size() : found->step + 1;
}

}  // namespace

std::size_t leap_from(const judge::Run& run, std::size_t position, Leap leap) {
  const Trace& trace = *run.trace();
  const std::size_t end = trace.steps().size();
  position = std::min(position, end);
  switch (leap) {
    case Leap::First: return 0;
    case Leap::Back: return position - (position > 0 ? 1 : 0);
    case Leap::Forward: return std::min(position + 1, end);
    case Leap::Last: return end;
    case Leap::Over: return std::min(over_calls(trace, position), end);
    case Leap::Out: return std::min(out_of_call(trace, position), end);
    case Leap::NextTurn: return next_turn(trace, position);
    case Leap::NextChange: return std::min(next_change(trace, position), end);
    case Leap::NextKey: return next_key_step(reading::key_steps(run), position, 1);
    case Leap::PreviousKey: return next_key_step(reading::key_steps(run), position, -1);
  }
  return end;
}

Bookmark::Bookmark(const Trace& trace, std::size_t position) {
  if (position >= trace.steps().size()) return;
  position_ = position;
  if (position == 0) return;
  step_ = trace.steps()[position - 1];
  visit_ = group_of(step_, trace)->done_by(position);
}

std::size_t Bookmark::position_in(const Trace& trace) const {
  const script::StepGroup* group = visit_ > 0 ? group_of(step_, trace) : nullptr;
  if (group == nullptr) return std::min(position_, trace.steps().size());
  return group->steps[std::min(visit_, group->steps.size()) - 1] + 1;
}

}  // namespace hitbox::app
