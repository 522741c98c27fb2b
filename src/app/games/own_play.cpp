#include "app/games/own_play.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "base/items.hpp"

namespace hitbox::app {
namespace {

/// A frame of the game comes before all else in one of the window's.
constexpr std::chrono::milliseconds time_for_playing{12};
constexpr std::chrono::milliseconds time_for_searching_in_play{2};

}  // namespace

OwnPlay::OwnPlay(replay::GameFile file, lesson::Course course)
    : file_(std::move(file)), course_(std::move(course)) {
  restart();
}

std::string_view OwnPlay::printed() const {
  const std::string_view all = game_->output();
  return is_over() ? all : all.substr(0, game_->frame(now_)->printed);
}

diagram::ScreenSight OwnPlay::sight() const {
  diagram::ScreenSight sight = diagram::sight_of(game_, now_);
  sight.hitboxes = hitboxes;
  for (const auto& shape : {picked_, pointed_}) {
    if (shape) sight.picked.push_back(*shape);
  }
  if (inquiry_ && inquiry_->pair) sight.picked.append_range(*inquiry_->pair);
  if (const replay::Explanation* answer = explanation()) {
    sight.frame = inquiry_->picture;
    sight.marked = answer->on_screen;
  }
  return sight;
}

std::optional<double> OwnPlay::tick(double seconds) {
  if (is_catching_up()) return catch_up(seconds);
  if (inquiry_ && inquiry_->job) {
    go_on_asking();
    return 0;
  }
  if (!running_) return has_searched_ || search(slice_of_frame) ? std::nullopt : std::optional(0.0);
  const double rate = game_->frame(now_)->screen.frames_per_second * speed;
  const std::optional<double> wait = running_->pace.run(
      seconds, rate, time_for_playing, std::bind_front(&OwnPlay::go_on_a_frame, this));
  if (!wait) pause();
  if (!has_searched_) search(time_for_searching_in_play);
  return wait.value_or(0);
}

bool OwnPlay::is_busy() const {
  return is_catching_up() || (inquiry_ && inquiry_->job) ||
         (running_ ? running_->one_frame : !has_searched_);
}

void OwnPlay::run() {
  stop_asking();
  has_just_changed_ = false;
  if (!is_over()) running_ = Running{};
}

void OwnPlay::step_frame() {
  go_to(now_);
  if (!is_over()) running_ = {.one_frame = true};
}

void OwnPlay::go_to(std::size_t frame) {
  pause();
  inquiry_.reset();
  has_just_changed_ = false;
  now_ = std::clamp(frame, first(), last());
  if (recorded_) recorded_->frame_on_show = now_;
}

void OwnPlay::restart() {
  stop_asking();
  game_ = std::make_shared<replay::Game>(file_);
  now_ = 0;
  frame_input_.reset();
  delay_.reset();
  rerun_.reset();
  refusal_.reset();
  baseline_.reset();
  recorded_.reset();
  groups_.clear();
  step_frame();
}

void OwnPlay::hold(const device::Input& input) {
  steering_ = !input.keys.empty() && (is_playing() || steering_);
  const device::Input before = std::exchange(held_, input);
  if (!is_playing()) return;
  std::ranges::set_difference(input.keys, before.keys, std::back_inserter(tapped_.keys));
  tapped_.buttons |= input.buttons & ~before.buttons;
  if (!input.keys.empty() || input.buttons != 0) running_->takes_over = true;
}

device::Input OwnPlay::take_input() {
  device::Input input = std::exchange(tapped_, {});
  if (!is_playing()) return {.mouse = game_->inputs().at(last()).mouse};
  input.mouse = held_.mouse;
  input.buttons |= held_.buttons;
  input.keys.append_range(held_.keys);
  std::ranges::sort(input.keys);
  input.keys.erase(std::ranges::unique(input.keys).begin(), input.keys.end());
  return input;
}

Pace::Frame OwnPlay::go_on_a_frame(Clock::time_point until) {
  if (now_ < last() && running_->takes_over) {
    game_->forget_after(now_);
    frame_input_.reset();
    baseline_.reset();
    regroup();
  }
  if (now_ == last()) {
    recorded_.reset();
    if (!frame_input_) frame_input_ = take_input();
    const auto advance = [&](Work budget) { return game_->advance(*frame_input_, budget); };
    if (!work_for_a_slice(advance, until - Clock::now())) return Pace::Frame::Unfinished;
    frame_input_.reset();
    has_searched_ = false;
  }
  now_ = std::min(now_ + 1, last());
  if (recorded_) recorded_->frame_on_show = now_;
  return is_over() || running_->one_frame ? Pace::Frame::Last : Pace::Frame::Made;
}

std::vector<replay::ShapeId> OwnPlay::shapes() const {
  std::vector<replay::ShapeId> shapes;
  std::set<replay::ShapeId> seen{replay::no_shape};
  for (const std::size_t frame : {now_, std::max<std::size_t>(now_, 1) - 1}) {
    for (const device::Mark& mark : game_->frame(frame)->screen.marks | std::views::reverse) {
      if (seen.insert(mark.drawer).second) shapes.push_back(mark.drawer);
    }
  }
  return shapes;
}

void OwnPlay::pick(std::optional<replay::ShapeId> shape) {
  go_to(now_);
  const std::optional<replay::ShapeId> other = std::exchange(picked_, shape);
  pointed_.reset();
  if (shape == other) picked_.reset();
  if (picked_ && other && can_ask(now_, replay::Pair{*other, *shape}))
    ask(now_, replay::Pair{*other, *shape});
}

void OwnPlay::point_at_next(int direction) {
  std::vector<replay::ShapeId> all = shapes();
  std::erase_if(all, [&](replay::ShapeId shape) {
    return shape == picked_ || game_->frame(now_)->find(shape) == nullptr;
  });
  if (all.empty()) return;
  const std::size_t from = find_index(all, pointed_.value_or(replay::no_shape))
                               .value_or(direction > 0 ? all.size() - 1 : 0);
  pointed_ = all[(from + all.size() + direction) % all.size()];
}

bool OwnPlay::can_ask(std::size_t frame, std::optional<replay::Pair> pair) const {
  const std::size_t end = last() + (game_->error() && game_->program() != nullptr ? 1 : 0);
  if (frame <= game_->first() || frame > end) return false;
  return !pair || std::ranges::all_of(*pair, [&](replay::ShapeId shape) {
    return game_->frame(frame)->find(shape) != nullptr ||
           game_->frame(frame - 1)->find(shape) != nullptr;
  });
}

void OwnPlay::ask(std::size_t frame, std::optional<replay::Pair> pair) {
  if (!can_ask(frame, pair))
    throw Error(fmt::format("Frame {} is no longer kept. Start again to see it happen.", frame));
  Inquiry inquiry = std::exchange(inquiry_, {}).value_or(Inquiry{});
  stop_asking();
  go_to(frame);
  inquiry.frame = frame;
  inquiry.pair = pair;
  inquiry.job = replay::explain(*game_, course_, frame, pair);
  inquiry_ = std::move(inquiry);
}

void OwnPlay::go_on_asking() {
  if (!work_for_a_slice([&](Work budget) { return inquiry_->job->advance(budget); })) return;
  Inquiry inquiry = *std::exchange(inquiry_, {});
  inquiry.answer = std::exchange(inquiry.job, {})->take();
  inquiry.step = inquiry.answer->step;
  inquiry.picture = game_->frame(inquiry.frame);
  inquiry_ = std::move(inquiry);
}

const replay::Explanation* OwnPlay::explanation() const {
  return inquiry_ && inquiry_->answer ? &*inquiry_->answer : nullptr;
}

void OwnPlay::go_to_step(std::size_t step) {
  if (inquiry_) inquiry_->step = step;
}

void OwnPlay::stop_asking() {
  inquiry_.reset();
  picked_.reset();
  pointed_.reset();
}

bool OwnPlay::search(Clock::duration time) {
  const std::size_t known = game_->findings().size();
  has_searched_ =
      work_for_a_slice([&](Work budget) { return game_->look_for_findings(budget); }, time);
  if (game_->findings().size() != known) regroup();
  return has_searched_;
}

void OwnPlay::regroup() {
  groups_ = finding_groups(*game_);
  if (baseline_) groups_ = with_fates(std::move(groups_), *baseline_, reached_);
}

void OwnPlay::change(replay::GameFile file, double delay) {
  pause();
  file_ = std::move(file);
  rerun_.reset();
  delay_ = delay;
}

std::optional<double> OwnPlay::catch_up(double seconds) {
  if (delay_) {
    // The time of the first tick is that of the sleep before the change.
    constexpr double longest_tick = 0.1;
    *delay_ -= std::min(seconds, longest_tick);
    if (*delay_ > 0) return longest_tick / 2;
    if (!has_searched_ && !search(slice_of_frame)) return 0;
    delay_.reset();
    if (!recorded_) recorded_ = {game_->inputs(), finding_groups(*game_), last(), now_};
    rerun_.emplace(file_, recorded_->keys);
    const bool is_refused = rerun_->game()->program() == nullptr && game_->program() != nullptr;
    refusal_ = is_refused ? rerun_->game()->error() : std::nullopt;
    if (is_refused) {
      rerun_.reset();
      pause();
      return 0;
    }
  }
  if (work_for_a_slice([&](Work budget) { return rerun_->advance(budget); }, time_for_playing))
    take_rerun();
  return 0;
}

/// What was being asked of the old game is asked of the new, if that has the same shapes there.
void OwnPlay::take_rerun() {
  const std::shared_ptr<replay::Game> old = std::exchange(game_, std::exchange(rerun_, {})->game());
  const std::optional<Inquiry> asked = std::exchange(inquiry_, {});
  stop_asking();
  frame_input_.reset();
  has_searched_ = true;
  reached_ = last();
  now_ = game_->error() ? last() : std::clamp(recorded_->frame_on_show, first(), last());
  baseline_ = recorded_->frames > 1 ? recorded_ : std::nullopt;
  regroup();
  if (is_over()) pause();
  if (asked && !game_->error()) {
    const auto renamed = [&](replay::ShapeId shape) {
      return game_->shape_named(old->name_of(shape)).value_or(replay::no_shape);
    };
    const auto pair = asked->pair.transform(
        [&](replay::Pair was) { return replay::Pair{renamed(was[0]), renamed(was[1])}; });
    const bool is_whole = !pair || !std::ranges::contains(*pair, replay::no_shape);
    if (is_whole && can_ask(asked->frame, pair)) ask(asked->frame, pair);
  }
  has_just_changed_ = !running_;
}

}  // namespace hitbox::app
