#include "script/tracing/history.hpp"

#include <algorithm>

namespace hitbox::script {

void History::add(const Edit& edit) {
  constexpr std::size_t usual_edits = 6;
  constexpr std::size_t least_between_checkpoints = 256;
  if (edits_.empty()) edits_.reserve(usual_edits);
  edits_.push_back(edit);
  size_ = edit.cell == resized ? edit.value : std::max(size_, edit.cell + 1);
  const std::size_t recent =
      edits_.size() - (checkpoints_.empty() ? 0 : checkpoints_.back().edit_count);
  if (recent > least_between_checkpoints + 3 * size()) {
    checkpoints_.push_back({edits_.size(), cells_after(edits_.size())});
  }
}

std::span<const History::Edit> History::edits_until(std::size_t step) const {
  return {edits_.begin(), std::ranges::upper_bound(edits_, step, {}, &Edit::step)};
}

std::vector<OriginId> History::cells_after(std::size_t edit_count) const {
  const auto later =
      std::ranges::upper_bound(checkpoints_, edit_count, {}, &Checkpoint::edit_count);
  auto [done, cells] = later == checkpoints_.begin() ? Checkpoint{} : later[-1];
  for (const Edit& edit : std::span(edits_).subspan(done, edit_count - done)) {
    if (edit.cell == resized) {
      cells.resize(edit.value);
      continue;
    }
    if (edit.cell >= cells.size()) cells.resize(edit.cell + 1);
    cells[edit.cell] = edit.value;
  }
  return cells;
}

}  // namespace hitbox::script
