#include <cstdint>
#include <mutex>
#include <utility>

#include "script/tracing/recording.hpp"

namespace hitbox::script {
namespace {

std::vector<StepGroup> grouped_steps(const Recording& recording) {
  constexpr std::size_t kinds = std::to_underlying(StepKind::Error) + 1;
  // For each module, and each node and kind in it, the number of its group, counted from 1.
  std::vector<std::vector<std::uint32_t>> numbers;
  for (const syntax::Module& module : recording.program.modules()) {
    numbers.emplace_back(module.nodes.size() * kinds);
  }
  std::vector<StepGroup> groups;
  for (std::uint32_t index = 0; const Step& step : recording.steps) {
    std::uint32_t& number = numbers[step.module][step.node * kinds + std::to_underlying(step.kind)];
    if (number == 0) {
      groups.push_back({step.kind, step.site()});
      number = static_cast<std::uint32_t>(groups.size());
    }
    groups[number - 1].steps.push_back(index++);
  }
  return groups;
}

}  // namespace

std::span<const StepGroup> Trace::groups() const {
  std::call_once(recording_->grouping, [this] { recording_->groups = grouped_steps(*recording_); });
  return recording_->groups;
}

}  // namespace hitbox::script
