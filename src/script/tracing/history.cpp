#include "script/tracing/history.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"

namespace hitbox::script {

void History::add(const Edit& edit) {
  constexpr std::size_t usual_edits = 6;
  constexpr std::size_t least_between_checkpoints = 256;
  HITBOX_ASSERT(edits_.empty() || edits_.back().step <= edit.step);
  if (edits_.empty()) edits_.reserve(usual_edits);
  edits_.push_back(edit);
  size_ = edit.cell == resized ? edit.value : std::max<std::uint32_t>(size_, edit.cell + 1);
  if (edit.value == no_origin && edit.cell != resized) has_gaps_ = true;
  const std::size_t count = edits_.size();
  const std::size_t latest = checkpoints_.empty() ? 0 : checkpoints_.back().edit_count;
  if (count - latest <= least_between_checkpoints + std::min(size(), front_cells)) return;
  const std::size_t whole_count = checkpoint_before(count).whole_count;
  const bool whole = size() <= front_cells || count - whole_count > 3 * size();
  checkpoints_.push_back(
      {count, front_after(count, whole ? all_cells : front_cells), whole ? count : whole_count});
}

std::span<const History::Edit> History::edits_until(std::size_t step) const {
  return {edits_.begin(), std::ranges::upper_bound(edits_, step, {}, &Edit::step)};
}

const History::Checkpoint& History::checkpoint_before(std::size_t edit_count) const {
  static const Checkpoint beginning;
  const auto later =
      std::ranges::upper_bound(checkpoints_, edit_count, {}, &Checkpoint::edit_count);
  return later == checkpoints_.begin() ? beginning : later[-1];
}

History::Front History::front_after(std::size_t edit_count, std::size_t most_cells) const {
  const Checkpoint& latest = checkpoint_before(edit_count);
  const Checkpoint& from =
      most_cells <= front_cells ? latest : checkpoint_before(latest.whole_count);
  std::size_t size = from.front.size;
  const auto kept = std::span(from.front.cells).first(std::min(size, most_cells));
  std::vector<OriginId> cells(kept.begin(), kept.end());
  for (const Edit& edit : std::span(edits_).first(edit_count).subspan(from.edit_count)) {
    size = edit.cell == resized ? edit.value : std::max<std::size_t>(size, edit.cell + 1);
    cells.resize(std::min(size, most_cells));
    if (edit.cell < cells.size()) cells[edit.cell] = edit.value;
  }
  return {std::move(cells), size};
}

}  // namespace hitbox::script
