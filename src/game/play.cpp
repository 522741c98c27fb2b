#include "game/play.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"

namespace hitbox::game {

bool stops_at(const Frame& frame, lesson::PauseOn wanted) {
  return std::ranges::any_of(frame.findings.collisions, [&](const Collision& collision) {
    return collision.fresh && wanted != lesson::PauseOn::Nothing &&
           (collision.wrong || wanted == lesson::PauseOn::Collision);
  });
}

Play::Play(const lesson::Setup& setup) {
  keep(make_frame(0, setup.scene, {}, nullptr));
  set_code(setup);
}

void Play::set_code(const lesson::Setup& setup) {
  forget_future();
  recoded_at_ = now_;
  loop_.reset();
  error_.reset();
  try {
    loop_ = std::make_unique<FrameLoop>(GameCode(setup), judge::Tracing::On);
  } catch (const Error& error) {
    error_ = error;
  }
}

void Play::set_scene(scene::Scene scene) {
  forget_future();
  const FramePointer edited = make_frame(now_, std::move(scene), {}, &frame());
  bytes_ -= frames_.back()->bytes;
  frames_.pop_back();
  keep(edited);
  if (loop_) error_.reset();
}

bool Play::advance(const Keys& keys, Work budget) {
  if (!loop_) return true;
  try {
    if (!in_frame_) loop_->begin(frame().scene(), keys);
    in_frame_ = !loop_->advance(budget);
    if (in_frame_) return false;
    error_ = loop_->outcome().error;
  } catch (const Error& error) {
    error_ = error;
  }
  if (error_) return true;
  forget_future();
  Findings findings = loop_->take_findings();
  keep(make_frame(now_ + 1, loop_->take_scene(), std::move(findings), &frame()));
  return true;
}

void Play::go_to(std::size_t number) {
  in_frame_ = false;
  now_ = std::clamp(number, first(), last());
  if (loop_) error_.reset();
}

std::optional<std::size_t> Play::next_stop(lesson::PauseOn wanted, int direction) const {
  // Going back past the first frame wraps round to a number past the last.
  for (std::size_t index = now_ - first() + direction; index < frames_.size(); index += direction) {
    if (stops_at(*frames_[index], wanted)) return first() + index;
  }
  return std::nullopt;
}

void Play::forget_future() {
  in_frame_ = false;
  recoded_at_ = std::min(recoded_at_, now_);
  for (; last() > now_; frames_.pop_back()) bytes_ -= frames_.back()->bytes;
}

void Play::keep(FramePointer frame) {
  HITBOX_ASSERT(frames_.empty() || frame->number == last() + 1);
  now_ = frame->number;
  bytes_ += frame->bytes;
  frames_.push_back(std::move(frame));
  while (frames_.size() > 1 && (frames_.size() > most_frames + 1 || bytes_ > most_bytes)) {
    bytes_ -= frames_.front()->bytes;
    frames_.pop_front();
  }
}

std::vector<FramePointer> frames_up_to(const std::deque<FramePointer>& frames, std::size_t index) {
  const auto count = static_cast<std::ptrdiff_t>(std::min(index + 1, Sight::most_frames));
  const auto end = frames.begin() + static_cast<std::ptrdiff_t>(index) + 1;
  return {end - count, end};
}

}  // namespace hitbox::game
