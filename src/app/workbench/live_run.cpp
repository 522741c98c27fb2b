#include "app/workbench/live_run.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/assert.hpp"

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
  start(Purpose::Plain);
  shown_ = latest_ = pending_->run;
}

void LiveRun::replace(Draft draft) {
  const bool same_bodies = draft.setup.scene.bodies.size() == shown_->before().bodies.size();
  draft_ = std::move(draft);
  legs_.clear();
  start(Purpose::Plain);
  if (!same_bodies) shown_ = pending_->run;
}

void LiveRun::retype(std::optional<lesson::Source> code) {
  draft_.setup.edited = std::move(code);
  start(Purpose::Typed);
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
  // A run that is under way goes on, so that a drag gets verdicts however fast it is, unless that
  // run is so slow that the bodies are already being shown without it.
  const bool given_up = busy() && !is_pending(Purpose::Tracing) && shown_ == pending_->run;
  if (!busy() || is_pending(Purpose::Tracing) || given_up) start_after_move();
  if (given_up) shown_ = latest_ = pending_->run;
}

void LiveRun::work() {
  const auto age = [this] { return Clock::now() - pending_->started; };
  work_for_a_slice([&](Work budget) {
    if (is_pending(Purpose::Tracing) && age() < resting_time) return true;
    if (busy() && pending_->run->advance(budget)) accept();
    return !busy();
  });
  if (!busy() || is_pending(Purpose::Typed) || is_pending(Purpose::Tracing) || age() <= patience)
    return;
  if (pending_->run->before() != draft_.setup.scene) start_after_move();
  shown_ = latest_ = pending_->run;  // This frees the last trace, which may be as large.
}

void LiveRun::start(Purpose purpose) {
  const bool untraced = purpose == Purpose::Hurried || purpose == Purpose::Stride;
  const judge::Tracing tracing = untraced ? judge::Tracing::Off : judge::Tracing::On;
  pending_ = {std::make_shared<judge::Run>(draft_.setup, tracing), purpose, Clock::now()};
}

void LiveRun::start_after_move() {
  start(last_trace_length_ > long_trace ? Purpose::Hurried : Purpose::Plain);
}

void LiveRun::accept() {
  HITBOX_ASSERT(pending_->run->finished());
  const Purpose purpose = pending_->purpose;
  latest_ = std::exchange(pending_, {})->run;
  const bool held_back = purpose == Purpose::Typed && error() && shown_->finished();
  if (purpose != Purpose::Stride && !held_back) shown_ = latest_;
  if (draft_.setup.drag() == lesson::DragMode::Keep && !error() &&
      latest_->after() != latest_->before()) {
    draft_.replay = latest_->before();
  }
  if (latest_->trace() != nullptr) last_trace_length_ = latest_->step_count();
  if (!legs_.empty()) return take_stride();
  if (latest_->before() != draft_.setup.scene) return start_after_move();
  if (purpose == Purpose::Hurried) start(Purpose::Tracing);
}

void LiveRun::take_stride() {
  HITBOX_ASSERT(!busy() && !legs_.empty());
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
  start(arrived ? Purpose::Plain : Purpose::Stride);
}

}  // namespace hitbox::app
