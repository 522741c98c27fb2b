#include "app/workbench/workbench.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/assert.hpp"
#include "diagram/stage.hpp"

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
  if (edited && edited->text == setup().original_code().text) edited.reset();
  if (edited.value_or(setup().original_code()).text == setup().code().text) return;
  record(gesture);
  bookmark_ = {};
  main_.retype(std::move(edited));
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
  const RunPointer& shown = second_->shown();
  const std::size_t end = shown->step_count();
  return {shown, hidden ? 0 : (at_end() ? end : std::min(step_, end)), hidden};
}

void Workbench::compare_with(std::optional<std::string> rule_id) {
  if (!rule_id) return second_.reset();
  Draft draft{setup()};
  draft.setup.rule_id = std::move(*rule_id);
  draft.setup.edited.reset();
  second_.emplace(std::move(draft));
}

void Workbench::go_to(std::size_t step) {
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
  if (run().trace() != nullptr) go_to(leap_from(*run().trace(), step_, leap));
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

void Workbench::toggle_playing() {
  if (playing()) return pause();
  prepare_to_step();
  if (at_end()) go_to(0);
  playback_ = Playback{};
}

std::optional<double> Workbench::play(double seconds, double speed) {
  if (!playing() || busy()) return std::nullopt;
  const double credit = playback_->credit ? *playback_->credit + seconds * speed : 1;
  const double steps = std::floor(credit);
  playback_->credit = credit - steps;
  if (steps > 0) go_to(step_ + static_cast<std::size_t>(steps));
  if (at_end()) pause();
  return playing() ? std::optional(std::min(0.5, (1 - *playback_->credit) / speed)) : std::nullopt;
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
  if (gesture.empty() || gesture != gesture_) history_.record(snapshot());
  gesture_ = gesture;
}

}  // namespace hitbox::app
