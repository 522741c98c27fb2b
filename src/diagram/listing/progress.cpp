#include "diagram/listing/progress.hpp"

#include <algorithm>
#include <limits>

namespace hitbox::diagram {

namespace syntax = script::syntax;

namespace {

/// The first, the latest and the next step of each group, in order. The others make no difference.
std::vector<std::size_t> nearest_steps(const script::Trace& trace, std::size_t steps_done) {
  std::vector<std::size_t> steps;
  for (const script::StepGroup& group : trace.groups()) {
    const std::size_t done = group.done_by(steps_done);
    if (done > 1) steps.push_back(group.steps.front());
    if (done > 0) steps.push_back(group.steps[done - 1]);
    if (done < group.steps.size()) steps.push_back(group.steps[done]);
  }
  std::ranges::sort(steps);
  return steps;
}

}  // namespace

CodeProgress::CodeProgress(const reading::Snapshot& now) : now_(now), program_(*now.program()) {
  for (const syntax::Module& module : program_.modules()) nodes_.emplace_back(module.nodes.size());
  if (now.trace() == nullptr) return;
  const script::Trace& trace = *now.trace();
  for (const std::size_t index : nearest_steps(trace, now.steps_done())) {
    const script::Step& step = trace.steps()[index];
    record(step, program_.module(step.module)[step.node], index + 1);
  }
  if (now.scope() != nullptr) find_skips_and_callers();
}

void CodeProgress::record(const script::Step& step, const syntax::Node& node, std::size_t number) {
  using script::StepKind;
  std::vector<NodeProgress>& nodes = nodes_[step.module];
  NodeProgress& statement = nodes[node.statement];
  if (statement.first_within == 0) statement.first_within = number;
  if (number > now_.steps_done()) {
    if (statement.next_within == 0) statement.next_within = number;
    return;
  }
  if (step.kind != StepKind::LoopEnd) nodes[step.node].latest = number;
  if (step.kind == StepKind::Turn || step.kind == StepKind::Call) nodes[step.node].began = number;
  if (node.function == syntax::no_node) return;
  nodes[node.function].line_reached =
      step.kind == StepKind::Return ? std::numeric_limits<int>::max() : node.range.begin.line;
}

void CodeProgress::find_skips_and_callers() {
  const script::Trace& trace = now_.scope()->trace();
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    const auto module = static_cast<script::ModuleId>(index);
    for (syntax::NodeId node = 0; node < nodes_[module].size(); ++node) {
      const auto step = fresh_step({module, node});
      if (!step) continue;
      for (const syntax::NodeId needless : trace.skipped(*step))
        skipped_.insert({module, needless});
    }
  }
  for (const script::FrameId id : reading::call_stack(trace, now_.scope()->step())) {
    const script::Frame frame = trace.frame(id);
    if (!frame.parent || frame.call.node == syntax::no_node) continue;
    waiting_.insert(
        {frame.call.module, program_.module(frame.call.module)[frame.call.node].statement});
  }
}

std::optional<std::size_t> CodeProgress::fresh_step(script::Site site) const {
  const std::size_t latest = at(site).latest;
  if (latest == 0) return std::nullopt;
  const syntax::Module& module = program_.module(site.module);
  for (syntax::NodeId outer = module[site.node].parent; outer != syntax::no_node;
       outer = module[outer].parent) {
    // The condition of a `while` is tested before the turn that it belongs to begins.
    const bool heading = module.is<syntax::While, syntax::CountingFor, syntax::DoWhile>(outer) &&
                         module[site.node].statement == outer;
    if (at({site.module, outer}).began > latest && !heading) return std::nullopt;
  }
  return latest - 1;
}

bool CodeProgress::passed_over(script::Site statement) const {
  const syntax::Module& module = program_.module(statement.module);
  const syntax::Node& node = module[statement.node];
  if (now_.scope() == nullptr || node.function == syntax::no_node) return false;
  const auto* branch = module.get_if<syntax::Branch>(statement.node);
  if (branch != nullptr && branch->condition == syntax::no_node) {
    if (branch->body.empty()) return false;
    const auto* first = module.get_if<syntax::Declaration>(branch->body.front());
    return passed_over({statement.module, (first ? first->variables : branch->body).front()});
  }
  if (const auto* choice = module.get_if<syntax::If>(statement.node)) {
    return passed_over({statement.module, choice->branches.front()});
  }
  const std::size_t first = at(statement).first_within;
  if ((first != 0 && first <= now_.steps_done()) || waiting(statement)) return false;
  return now_.at_end() ||
         node.range.begin.line < at({statement.module, node.function}).line_reached;
}

std::vector<script::Variable> CodeProgress::variables(script::Site function) const {
  if (function.node == syntax::no_node || at(function).began == 0) return {};
  const script::Trace& trace = *now_.trace();
  const script::FrameId frame = trace.steps()[at(function).began - 1].frame;
  return trace.variables(frame, std::min(now_.steps_done() - 1, trace.frame(frame).last_step));
}

std::optional<std::size_t> CodeProgress::step_to(script::Site statement) const {
  const NodeProgress& progress = at(statement);
  if (progress.first_within == 0) return std::nullopt;
  return progress.next_within != 0 ? progress.next_within : progress.first_within;
}

}  // namespace hitbox::diagram
