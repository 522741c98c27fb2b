#include "reading/snapshot.hpp"

#include <cmath>

#include "reading/cell.hpp"

namespace hitbox::reading {

namespace {

bool is_coordinate(const script::Datum& value) {
  return value.number() && std::abs(*value.number()) <= scene::max_coordinate;
}

}  // namespace

Snapshot::Snapshot(const Moment& moment)
    : run_(moment.run),
      hidden_(moment.hidden),
      steps_done_(hidden_ ? 0 : std::min(moment.step, run_->step_count())),
      at_end_(!hidden_ && run_->finished() && steps_done_ == run_->step_count()) {
  if (steps_done_ > 0 && !at_end_ && !changes_up_to(*run_->trace(), steps_done_ - 1).empty()) {
    partway_ = run_->scene_at(steps_done_);
  }
  // Where recording stopped early, its last step is not the end of the run.
  if (steps_done_ > 0 && !(at_end_ && run_->trace()->truncated())) {
    scope_.emplace(*run_->trace(), scene(), steps_done_ - 1);
  }
  if (scope_ && (!at_end_ || run_->error())) {
    active_bodies_ = scope_->bodies();
    return;
  }
  for (std::size_t parameter = 0; parameter < run_->arguments().size(); ++parameter) {
    if (const auto body = body_of(parameter)) active_bodies_.push_back(*body);
  }
}

const script::Datum* Snapshot::result() const {
  return at_end_ && !run_->error() ? &run_->result() : nullptr;
}

const scene::Scene& Snapshot::scene() const {
  if (partway_) return *partway_;
  return at_end_ ? run_->after() : before();
}

const script::Step* Snapshot::step() const {
  return scope_ ? &scope_->trace().steps()[scope_->step()] : nullptr;
}

std::span<const std::size_t> Snapshot::bodies_of(std::size_t parameter) const {
  if (parameter >= run_->arguments().size()) return {};
  return run_->arguments()[parameter].bodies;
}

std::optional<std::size_t> Snapshot::body_of(std::size_t parameter) const {
  if (bodies_of(parameter).empty() || run_->arguments()[parameter].group) return std::nullopt;
  return bodies_of(parameter).front();
}

std::vector<std::size_t> bodies_in(const script::Datum& value, const scene::Scene& scene) {
  std::vector<std::size_t> found;
  if (const auto body = body_in(value, scene)) found.push_back(*body);
  if (const script::Data* items = value.items()) {
    for (const script::Datum& item : *items) found.append_range(bodies_in(item, scene));
  }
  return found;
}

std::vector<geometry::Polygon> polygons_in(const script::Datum& value) {
  if (value.items() == nullptr) return {};
  geometry::Polygon own;
  std::vector<geometry::Polygon> found;
  for (const script::Datum& item : *value.items()) {
    const script::Data* pair = item.items();
    if (pair != nullptr && pair->size() == 2 && is_coordinate(pair->front()) &&
        is_coordinate(pair->back())) {
      own.points.push_back({*pair->front().number(), *pair->back().number()});
    } else {
      found.append_range(polygons_in(item));
    }
  }
  if (own.points.size() >= 3) found.push_back(std::move(own));
  return found;
}

}  // namespace hitbox::reading
