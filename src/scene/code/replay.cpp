#include "scene/code/replay.hpp"

#include <iterator>

#include "base/items.hpp"

namespace hitbox::scene {

Replay::Replay(const Call& call)
    : trace_(*call.trace()), host_(call.host_->rewound()), changes_(trace_.changes()) {}

const Scene& Replay::at(std::size_t step) {
  for (; !changes_.empty() && changes_.front().step <= step; changes_ = changes_.subspan(1)) {
    redo(changes_.front());
  }
  return host_.scene();
}

void Replay::redo(const script::Change& change) {
  const auto value_of = [&](script::OriginId id) {
    return trace_.value(id, change.step, 4 * max_polygon_points);
  };
  if (change.kind == script::Change::Kind::Pixel) {
    host_.set_pixel(change.object, change.row, change.column, value_of(change.after).truthy());
  } else if (change.kind == script::Change::Kind::Field) {
    host_.set(change.object, change.field, value_of(change.after));
  } else {
    const script::Origin method = trace_.origin(change.after);
    host_.call(value_of(method.operands[0]).get_if<script::HostObject>()->index, method.name,
               transformed(std::span(method.operands).subspan(1), value_of));
  }
}

}  // namespace hitbox::scene
