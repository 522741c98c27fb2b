#include "app/workbench/workbench.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/assert.hpp"

namespace hitbox::app {

Workbench::Workbench(lesson::Setup setup) : home(setup.scene), main_({std::move(setup)}) {
  work();
  first_view = view = diagram::fitted_view(run());
}

void Workbench::work() {
  main_.work();
  if (second_) second_->work();
  if (stepped_run_.lock() == main_.shown()) return;
  step_ = run().trace() != nullptr ? bookmark_.position_in(*run().trace()) : 0;
  key_steps_ = reading::key_steps(run());
  stepped_run_ = run().finished() ? main_.shown() : nullptr;
  HITBOX_ASSERT(step_ <= step_count());
}

void Workbench::move_body(std::size_t index, const scene::Body& body, std::string_view gesture) {
  if (index >= scene().bodies.size() || scene::fault_in(body)) return;
  record(gesture);
  main_.move(index, body);
  if (second_) second_->move(index, body);
}

void Workbench::edit_scene(const std::function<void(scene::Scene&)>& change,
                           std::string_view gesture) {
  Snapshot state = snapshot();
  change(state.main.setup.scene);
  if (state.main.setup.scene == scene()) return;
  state.main.replay.reset();
  if (state.second) {
    state.second->setup.scene = state.main.setup.scene;
    state.second->replay.reset();
  }
  record(gesture);
  main_.replace(std::move(state.main));
  if (second_) second_->replace(std::move(*state.second));
}

void Workbench::set_rule(std::string rule_id, std::optional<lesson::Source> edited) {
  Draft draft{setup()};
  draft.setup.rule_id = std::move(rule_id);
  draft.setup.edited = std::move(edited);
  record({});
  bookmark_ = {};
  main_.replace(std::move(draft));
}

void Workbench::set_code(std::optional<lesson::Source> edited, std::string_view gesture) {
  if (edited && edited->text == setup().starting_code().text) edited.reset();
  if (edited.value_or(setup().starting_code()).text == setup().code().text) return;
  record(gesture);
  bookmark_ = {};
  main_.retype(std::move(edited));
}

void Workbench::translate(std::shared_ptr<const lesson::Translation> translation) {
  Draft draft = main_.draft();
  draft.setup.translation = std::move(translation);
  if (!draft.setup.edited) bookmark_ = {};
  main_.replace(std::move(draft));
}

void Workbench::grab(std::optional<std::size_t> body) {
  select(body);
  end_gesture();
  hand = body ? Hand::Dragging : Hand::Free;
}

void Workbench::let_go() {
  end_gesture();
  if (canvas() == nullptr) hand = Hand::Free;
}

const geometry::Sprite* Workbench::canvas() const {
  if (!painting() || !selected()) return nullptr;
  return std::get_if<geometry::Sprite>(&scene().bodies[*selected()].shape);
}

void Workbench::reset() {
  edit_scene([this](scene::Scene& scene) { scene = home; });
  bookmark_ = {};
}

void Workbench::show_scene(const scene::Scene& shown) {
  edit_scene([&](scene::Scene& scene) { scene = shown; });
  bookmark_ = {};
  work();
  main_.catch_up();
  work();
  view = diagram::fitted_view(run());
}

reading::Moment Workbench::second_moment() const {
  HITBOX_ASSERT(comparing());
  return matching_moment(moment(), second_->shown());
}

void Workbench::compare_with(std::optional<std::string> rule_id) {
  if (!rule_id) return second_.reset();
  second_.emplace(Draft{setup().with_rule(*rule_id)});
}

void Workbench::go_to(std::size_t step) {
  dial_.reset();
  if (busy() || run().trace() == nullptr) {
    bookmark_ = Bookmark(step);
    return;
  }
  step_ = std::min(step, step_count());
  bookmark_ = {*run().trace(), step_};
}

void Workbench::pause_at(std::size_t step) {
  pause();
  go_to(step);
}

void Workbench::leap(Leap leap) {
  pause();
  if (leap == Leap::Last) return go_to_end();
  prepare_to_step();
  if (run().trace() != nullptr) go_to(leap_from(run(), step_, leap));
}

void Workbench::prepare_to_step() {
  if (busy()) return;
  main_.catch_up();
  if (const auto replay = main_.draft().replay; replay && *replay != scene() && !second_) {
    Draft draft = main_.draft();
    draft.setup.scene = *replay;
    main_.replace(std::move(draft));
  }
  work();
}

void Workbench::toggle_hidden() {
  hidden = !hidden;
  pause();
  go_to_end();
}

void Workbench::pause() {
  playback_.reset();
  if (std::exchange(watched_for_, {})) dial_.reset();
}

void Workbench::toggle_playing() {
  if (playing()) return pause();
  pause();
  prepare_to_step();
  if (at_end()) go_to(0);
  playback_ = Playback{};
}

std::optional<double> Workbench::play(double seconds, double speed) {
  if (watching()) return go_on_watching(seconds);
  if (!playing() || busy()) return std::nullopt;
  const double credit = playback_->credit ? *playback_->credit + seconds * speed : 1;
  const double steps = std::floor(credit);
  playback_->credit = credit - steps;
  auto left = static_cast<std::size_t>(steps);
  if (speed >= speed_for_every_step) go_to(step_ + std::exchange(left, 0));
  for (; left > 0 && !at_end(); --left) go_to(next_key_step(key_steps_, step_, 1));
  if (at_end()) pause();
  return playing() ? std::optional(std::min(0.5, (1 - *playback_->credit) / speed)) : std::nullopt;
}

bool Workbench::has_dial() const {
  return !hidden && reading::Givens(run()).has_overlay(&lesson::OverlayForm::has_dial);
}

void Workbench::set_dial(double value) {
  pause();
  dial_ = value;
}

void Workbench::turn_dial(int direction) {
  constexpr double notches = 50;
  const double value = (std::round(dial_.value_or(0) * notches) + direction) / notches;
  set_dial(can_watch_move() ? std::clamp(value, 0.0, 1.0) : value);
}

void Workbench::toggle_watching() {
  if (watching()) return pause();
  leap(Leap::Last);
  watched_for_ = 0;
}

std::optional<double> Workbench::go_on_watching(double seconds) {
  // It rests at each end, so that the eye can find it.
  constexpr double dwell = 0.4;
  constexpr double flight = 1.8;
  constexpr double longest_frame = 0.05;
  *watched_for_ += std::min(seconds, longest_frame);
  if (!can_watch_move() || *watched_for_ > dwell + flight + dwell) {
    pause();
    return 0;
  }
  const auto [start, end] = *diagram::move_times(run());
  dial_ = std::lerp(start, end, std::clamp((*watched_for_ - dwell) / flight, 0.0, 1.0));
  return 1.0 / 120;
}

std::optional<std::size_t> Workbench::selected() const {
  return selected_ < scene().bodies.size() ? selected_ : std::nullopt;
}

Workbench::Snapshot Workbench::snapshot() const {
  return {main_.draft(), second_ ? std::optional(second_->draft()) : std::nullopt};
}

void Workbench::restore(Snapshot state) {
  end_gesture();
  main_.replace(std::move(state.main));
  if (!second_) return;
  if (state.second && state.second->setup.rule_id == second_setup()->rule_id) {
    second_->replace(std::move(*state.second));
  } else {
    compare_with(second_setup()->rule_id);
  }
}

void Workbench::record(std::string_view gesture) {
  pause();
  // A torch can stay where it is, but a body must be seen where it is being put.
  if (reading::Givens(run()).has_overlay(&lesson::OverlayForm::arrow)) dial_.reset();
  if (gesture.empty() || gesture != gesture_) history_.record(snapshot());
  gesture_ = gesture;
}

}  // namespace hitbox::app
