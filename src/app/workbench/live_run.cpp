#include "app/workbench/live_run.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace hitbox::app {
namespace {

/// How long the last picture stays before the bodies are shown without their run.
constexpr std::chrono::milliseconds patience{120};

/// A longer trace than this takes several frames to record, so a drag does without it.
constexpr std::size_t long_trace = 20'000;
/// How long the hand must rest before that trace is made.
constexpr std::chrono::milliseconds resting_time{200};

}  // namespace

LiveRun::LiveRun(Draft draft) : draft_(std::move(draft)) {
  start();
  shown_ = latest_ = pending_;
}

void LiveRun::replace(Draft draft) {
  const bool same_bodies = draft.setup.scene.bodies.size() == shown_->before().bodies.size();
  draft_ = std::move(draft);
  legs_.clear();
  start();
  if (!same_bodies) shown_ = pending_;
}

void LiveRun::retype(std::optional<lesson::Source> code) {
  draft_.setup.edited = std::move(code);
  start();
  typed_ = true;
}

void LiveRun::catch_up() {
  if (!busy()) shown_ = latest_;
}

void LiveRun::move(std::size_t index, const scene::Body& body) {
  scene::Body& present = draft_.setup.scene.bodies.at(index);
  if (draft_.setup.drag() == lesson::DragMode::Keep) {
    const auto newest_first = legs_ | std::views::reverse;
    const auto queued = std::ranges::find(newest_first, index, &Leg::body);
    const scene::Body& from = queued == newest_first.end() ? present : queued->path.destination();
    legs_.push_back({index, DragPath(from, body)});
    if (!busy()) take_stride();
    return;
  }
  present = body;
  if (catching_up_) pending_ = nullptr;
  const bool given_up = busy() && shown_ == pending_;
  outdated_ = true;
  if (!busy() || given_up) start_after_move();
  if (given_up) shown_ = latest_ = pending_;
}

void LiveRun::work() {
  work_for_a_slice([this](script::Work budget) {
    if (catching_up_ && Clock::now() - started_ < resting_time) return true;
    if (busy() && pending_->advance(budget)) accept();
    return !busy();
  });
  if (busy() && !typed_ && !catching_up_ && Clock::now() - started_ > patience) {
    if (outdated_) start_after_move();
    shown_ = latest_ = pending_;  // This frees the last trace, which may be as large.
  }
}

void LiveRun::start(judge::Tracing tracing) {
  pending_ = std::make_shared<judge::Run>(draft_.setup, tracing);
  started_ = Clock::now();
  on_the_way_ = hurried_ = catching_up_ = outdated_ = typed_ = false;
}

void LiveRun::start_after_move() {
  start(has_long_trace_ ? judge::Tracing::Off : judge::Tracing::On);
  hurried_ = has_long_trace_;
}

void LiveRun::accept() {
  latest_ = std::exchange(pending_, nullptr);
  const bool held_back = typed_ && error() && shown_->finished();
  if (!on_the_way_ && !held_back) shown_ = latest_;
  if (draft_.setup.drag() == lesson::DragMode::Keep && !error() &&
      latest_->after() != latest_->before()) {
    draft_.replay = latest_->before();
  }
  if (latest_->trace() != nullptr) has_long_trace_ = latest_->step_count() > long_trace;
  catching_up_ = false;
  if (outdated_) {
    start_after_move();
  } else if (hurried_) {
    start();
    catching_up_ = true;
  }
  if (!legs_.empty()) take_stride();
}

void LiveRun::take_stride() {
  Leg& leg = legs_.front();
  scene::Scene& scene = draft_.setup.scene;
  if (!error()) scene = latest_->after();
  // Failing code leaves no trail, and may take a second at every stride.
  const scene::Body next = error() ? leg.path.destination() : leg.path.stride();
  const bool arrived = error() || leg.path.ended();

  scene::Body& body = scene.bodies.at(leg.body);
  if (std::holds_alternative<geometry::Sprite>(body.shape)) {
    // It keeps the pixels that the runs on the way have left it.
    geometry::move(body.shape, geometry::position(next.shape) - geometry::position(body.shape));
  } else {
    body.shape = next.shape;
  }
  body.velocity = next.velocity;
  if (arrived) legs_.pop_front();
  start(arrived ? judge::Tracing::On : judge::Tracing::Off);
  on_the_way_ = !arrived;
}

}  // namespace hitbox::app
