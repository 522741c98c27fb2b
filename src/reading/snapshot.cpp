#include "reading/snapshot.hpp"

#include <cmath>

#include "base/assert.hpp"
#include "reading/cell.hpp"

namespace hitbox::reading {

namespace {

bool is_coordinate(const script::Datum& value) {
  return value.number() && std::abs(*value.number()) <= scene::max_coordinate;
}

}  // namespace

std::span<const std::size_t> Givens::bodies_of(std::size_t parameter) const {
  if (parameter >= arguments().size()) return {};
  return arguments()[parameter].bodies;
}

std::optional<std::size_t> Givens::body_of(std::size_t parameter) const {
  if (bodies_of(parameter).empty() || arguments()[parameter].group) return std::nullopt;
  return bodies_of(parameter).front();
}

std::vector<std::size_t> Givens::single_bodies() const {
  std::vector<std::size_t> bodies;
  for (const lesson::Argument& given : arguments()) {
    if (!given.group) bodies.append_range(given.bodies);
  }
  return bodies;
}

bool Givens::has_overlay(bool lesson::OverlayForm::* trait) const {
  return std::ranges::any_of(setup().overlays(), trait, &lesson::Overlay::form);
}

Snapshot::Snapshot(const Moment& moment)
    : Givens(*moment.run),
      revealed_(moment.hidden ? nullptr : moment.run),
      steps_done_(revealed_ ? std::min(moment.step, revealed_->step_count()) : 0) {
  HITBOX_ASSERT(steps_done_ == 0 || trace() != nullptr);
  if (steps_done_ > 0 && !at_end() &&
      (revealed_->recorded() != nullptr || !changes_up_to(*trace(), steps_done_ - 1).empty()))
    partway_ = revealed_->scene_at(steps_done_);
  // Where recording stopped early, its last step is not the end of the run.
  if (steps_done_ > 0 && !(at_end() && trace()->truncated()))
    scope_.emplace(*trace(), scene(), steps_done_ - 1);
  const bool holds_bodies = scope_ && revealed_->recorded() == nullptr;
  active_bodies_ = holds_bodies && result() == nullptr ? scope_->bodies() : single_bodies();
}

const judge::Run* Snapshot::ended() const {
  const bool over = revealed_ && revealed_->finished() && steps_done_ == revealed_->step_count();
  return over ? revealed() : nullptr;
}

const scene::Scene& Snapshot::scene() const {
  if (partway_) return *partway_;
  return at_end() ? ended()->after() : before();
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
