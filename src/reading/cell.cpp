#include "reading/cell.hpp"

#include <algorithm>

#include "reading/measure.hpp"

namespace hitbox::reading {
namespace {

using script::StepKind;

/// How far back a row's index may have been worked out: a few steps for each column.
constexpr std::size_t steps_in_a_row = 8 * std::size_t{scene::max_sprite_side};

struct CellIndex {
  std::size_t body = 0;
  Axis axis = Axis::X;
  int index = 0;
};

/// A span from a sprite's left or top edge to a place that a loop is counting through.
std::optional<CellIndex> index_in(const Measure& measure, const scene::Scene& scene) {
  const auto* span = std::get_if<Span>(&measure);
  if (span == nullptr || !span->to.counted || !span->from.body || span->from.share != 0 ||
      std::abs(span->value()) > scene::max_coordinate ||
      !std::holds_alternative<geometry::Sprite>(scene.bodies[*span->from.body].shape)) {
    return std::nullopt;
  }
  return CellIndex{*span->from.body, span->from.axis, static_cast<int>(span->value())};
}

std::optional<CellCursor> cell_read_by(const script::Trace& trace, const scene::Scene& scene,
                                       script::OriginId id) {
  if (id == script::no_origin) return std::nullopt;
  const script::Origin origin = trace.origin(id);
  if (origin.operation != script::Operation::Pixel ||
      static_cast<std::size_t>(origin.object) >= scene.bodies.size()) {
    return std::nullopt;
  }
  const auto* sprite = std::get_if<geometry::Sprite>(&scene.bodies[origin.object].shape);
  if (sprite == nullptr) return std::nullopt;
  const auto wrapped = [&](script::OriginId index, int count) {
    const int written = static_cast<int>(trace.number(index).value_or(0));
    return written < 0 ? written + count : written;
  };
  return CellCursor{static_cast<std::size_t>(origin.object),
                    wrapped(origin.operands.front(), sprite->pixels.rows()),
                    wrapped(origin.operands.back(), sprite->pixels.columns())};
}

/// The cell that the step wrote or read.
std::optional<CellCursor> cell_used(const script::Trace& trace, const scene::Scene& scene,
                                    std::size_t step) {
  for (const script::Change& change : changes_at(trace, step)) {
    if (change.kind != script::Change::Kind::Pixel) continue;
    return CellCursor{static_cast<std::size_t>(change.object), change.row, change.column};
  }
  return cell_read_by(trace, scene, trace.steps()[step].value);
}

}  // namespace

std::optional<CellCursor> read_cell(const script::Trace& trace, const scene::Scene& scene,
                                    std::size_t step) {
  const auto steps = trace.steps();
  if (steps[step].kind == StepKind::Return) return std::nullopt;
  const script::syntax::Module& module = trace.program().module(steps[step].module);
  std::optional<CellCursor> cursor;
  // Going back, only the turns that this step is inside count: not earlier ones of the same loops.
  std::vector<script::syntax::NodeId> loops_left;
  for (std::size_t back = 0; back <= std::min(step, steps_in_a_row); ++back) {
    const script::Step& earlier = steps[step - back];
    if (earlier.frame != steps[step].frame) continue;
    if (earlier.kind == StepKind::Call) break;
    if (earlier.kind == StepKind::Turn || earlier.kind == StepKind::LoopEnd) {
      if (!std::ranges::contains(loops_left, earlier.node)) loops_left.push_back(earlier.node);
      continue;
    }
    const auto holds_it = [&](auto loop) { return module.contains(loop, earlier.node); };
    if (std::ranges::any_of(loops_left, holds_it)) continue;
    if (const auto used = cell_used(trace, scene, step - back); used && !cursor) return used;
    const auto found = earlier.kind == StepKind::Assignment
                           ? index_in(read_measure(trace, scene, earlier.value), scene)
                           : std::nullopt;
    if (!found || (cursor && cursor->body != found->body)) continue;
    if (!cursor) cursor = CellCursor{found->body};
    auto& index = found->axis == Axis::X ? cursor->column : cursor->row;
    if (!index) index = found->index;
    if (cursor->row && cursor->column) break;
  }
  return cursor;
}

std::span<const script::Change> changes_up_to(const script::Trace& trace, std::size_t step) {
  const auto all = trace.changes();
  return {all.begin(), std::ranges::upper_bound(all, step, {}, &script::Change::step)};
}

std::span<const script::Change> changes_at(const script::Trace& trace, std::size_t step) {
  return std::ranges::equal_range(trace.changes(), step, {}, &script::Change::step);
}

}  // namespace hitbox::reading
