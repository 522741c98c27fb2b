#include "script/tracing/recording.hpp"

namespace hitbox::script {

std::vector<Store> Trace::stores() const {
  std::vector<Store> found;
  std::uint32_t first_slot = 0;
  const auto add = [&](const History& history) {
    const auto start = std::ssize(found);
    std::uint32_t end = first_slot;
    for (const History::Edit& edit : history.edits_until(steps().size())) {
      if (edit.cell == History::resized || edit.value == no_origin || !number(edit.value)) continue;
      found.push_back({first_slot + edit.cell, edit.step, edit.value});
      end = std::max(end, first_slot + edit.cell + 1);
    }
    if (const auto added = std::span(found).subspan(start);
        !std::ranges::is_sorted(added, {}, &Store::slot))
      std::ranges::stable_sort(added, {}, &Store::slot);
    first_slot = end;
  };
  add(recording_->globals);
  for (const FrameRecord& frame : recording_->frames) add(frame.variables);
  for (const History& history : recording_->histories) add(history);
  return found;
}

}  // namespace hitbox::script
