#include "replay/game.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/assert.hpp"
#include "base/say.hpp"
#include "replay/checkpoints.hpp"
#include "replay/findings.hpp"
#include "replay/frame_trace.hpp"
#include "replay/lacking.hpp"
#include "replay/suspects.hpp"
#include "replay/tracker.hpp"

namespace hitbox::replay {
namespace {

std::size_t bytes_of(const Frame& frame) {
  return sizeof(Frame) + frame.screen.marks.capacity() * sizeof(device::Mark);
}

/// A run's limit on work is here a limit for one frame.
Error error_of(const script::Process& process) {
  if (!process.ran_out_of_work()) return *process.error();
  return {process.error()->place(),
          "This loop goes on without ever showing a frame. A game's loop needs "
          "`pygame.display.flip()` in it, and any other loop needs a way to end."};
}

/// Plays logged frames again, up to this one.
struct CatchUp {
  Runner& runner;
  const InputLog& inputs;
  std::size_t frame;

  bool advance(Work& budget) const {
    constexpr Work besides_code = 1'000;
    while (runner.frame() < frame && !runner.process().has_ended()) {
      if (budget <= 0 || !runner.advance(inputs.at(runner.frame() + 1), budget)) return false;
      runner.process().take_output();
      budget -= besides_code;
    }
    return true;
  }
};

}  // namespace

const device::Input& InputLog::at(std::size_t frame) const {
  static const device::Input nothing;
  const auto hold = std::ranges::lower_bound(holds_, frame, {}, &Hold::last);
  return hold != holds_.end() ? hold->input : nothing;
}

void InputLog::add(const device::Input& input) {
  if (holds_.empty() || holds_.back().input != input) holds_.push_back({size(), input});
  ++holds_.back().last;
}

void InputLog::forget_after(std::size_t frame) {
  const auto hold = std::ranges::lower_bound(holds_, frame, {}, &Hold::last);
  if (hold == holds_.end()) return;
  hold->last = frame;
  holds_.erase(hold + (frame > 0 ? 1 : 0), holds_.end());
}

struct Game::State {
  GameFile file;
  std::shared_ptr<device::Gallery> gallery = std::make_shared<device::Gallery>(file.pictures);
  std::optional<script::Program> program;
  std::optional<Error> error;
  bool has_ended = false;

  std::unique_ptr<Runner> live;  ///< After `forget_after` it has some way to catch up.
  std::optional<Checkpoints> checkpoints;
  std::unique_ptr<Runner> follower;  ///< Where the last trace began, which the next may go on from.
  Work frame_work = 0;

  InputLog inputs;
  std::deque<FramePointer> frames{std::make_shared<Frame>()};
  std::size_t bytes = bytes_of(*frames.front());
  std::string output;
  Namer namer;
  Tracker tracker;

  Suspects suspects;
  std::vector<Suspect> on_trial;
  std::optional<Job<std::vector<Conviction>>> trial;
  std::vector<Finding> findings;

  void keep_frame() {
    auto frame = std::make_shared<Frame>(live->frame(), live->device().screen(), output.size());
    tracker.track(frame->screen, namer);
    suspects.watch(*frame, live->process().stepped(), tracker);
    checkpoints->offer(*live, std::exchange(frame_work, 0));
    bytes += bytes_of(*frame);
    frames.push_back(std::move(frame));
    while (frames.size() > 3 && (frames.size() > most_frames + 1 || bytes > most_bytes)) {
      bytes -= bytes_of(*frames.front());
      frames.pop_front();
      checkpoints->forget_before(frames.front()->number - 1);
    }
  }

  void keep_finding(const Finding& found) {
    // One that goes on, or that two signs point to, is marked where it begins.
    const std::size_t same_event = found.kind == Finding::Kind::PassedThrough ? 2 : 10;
    const auto is_same = [&](const Finding& known) {
      return known.kind == found.kind && std::ranges::is_permutation(known.shapes, found.shapes) &&
             std::max(known.frame, found.frame) - std::min(known.frame, found.frame) < same_event;
    };
    if (std::ranges::any_of(findings, is_same)) return;
    findings.insert(std::ranges::upper_bound(findings, found.frame, {}, &Finding::frame), found);
  }
};

Game::Game(GameFile file) : state_(std::make_unique<State>(std::move(file))) {
  State& state = *state_;
  try {
    state.program = compile_game(state.file.code);
    state.live = std::make_unique<Runner>(*state.program, state.gallery);
    state.checkpoints.emplace(*state.live);
  } catch (const Error& error) {
    state.error = error;
    state.has_ended = true;
  }
}

Game::~Game() = default;

const GameFile& Game::file() const { return state_->file; }
const script::Program* Game::program() const {
  return state_->program ? &*state_->program : nullptr;
}
const device::Gallery& Game::gallery() const { return *state_->gallery; }
const std::string& Game::caption() const {
  static const std::string none;
  return state_->live ? state_->live->device().caption() : none;
}
bool Game::has_ended() const { return state_->has_ended; }
const std::optional<Error>& Game::error() const { return state_->error; }
const std::deque<FramePointer>& Game::frames() const { return state_->frames; }
const FramePointer& Game::frame(std::size_t number) const {
  return frames()[std::clamp(number, first(), last()) - first()];
}
const InputLog& Game::inputs() const { return state_->inputs; }
const std::string& Game::output() const { return state_->output; }
std::span<const Finding> Game::findings() const { return state_->findings; }
const std::string& Game::name_of(ShapeId shape) const { return state_->tracker.name_of(shape); }
std::optional<ShapeId> Game::shape_named(std::string_view name) const {
  return state_->tracker.shape_named(name);
}

bool Game::advance(const device::Input& input, Work& budget) {
  State& state = *state_;
  if (state.has_ended) return true;
  if (state.inputs.size() == last()) state.inputs.add(input);
  if (!CatchUp{*state.live, state.inputs, last()}.advance(budget)) return false;
  const Work before = budget;
  const bool is_done = state.live->advance(state.inputs.at(last() + 1), budget, &state.namer);
  state.frame_work += before - budget;
  script::Process& process = state.live->process();
  const std::string printed = process.take_output();
  if (state.output.size() + printed.size() <= 16 * megabyte) state.output += printed;
  if (!is_done) return false;
  if (state.live->frame() > last()) {
    state.keep_frame();
    budget -= 2'000 + 100 * std::ssize(frames().back()->screen.marks);
  }
  state.has_ended = process.has_ended();
  if (process.error()) state.error = error_of(process);
  return true;
}

void Game::forget_after(std::size_t number) {
  State& state = *state_;
  number = frame(number)->number;
  if (!state.program || state.inputs.size() == number) return;
  for (; last() > number; state.frames.pop_back()) state.bytes -= bytes_of(*frames().back());
  state.inputs.forget_after(number);
  state.output.resize(frames().back()->printed);
  state.error.reset();
  state.has_ended = false;
  state.checkpoints->forget_after(number);
  state.live = std::make_unique<Runner>(state.checkpoints->before(number));
  state.trial.reset();
  state.follower.reset();
  state.namer.forget_objects();
  state.tracker.go_back_to(*frames().back());
  state.suspects.forget_after(number);
  std::erase_if(state.on_trial, [&](const Suspect& each) { return each.frame > number; });
  std::erase_if(state.findings, [&](const Finding& each) { return each.tested_in > number; });
}

std::optional<scene::Body> Game::body(std::size_t number, ShapeId shape) const {
  const device::Mark* mark = frame(number)->find(shape);
  std::optional<geometry::Shape> drawn = mark != nullptr ? gallery().shape_of(*mark) : std::nullopt;
  if (!drawn) return std::nullopt;
  scene::Body body{.name = name_of(shape), .shape = *std::move(drawn)};
  if (const device::Mark* was = frame(std::max<std::size_t>(number, 1) - 1)->find(shape))
    body.velocity = mark->bounds().center() - was->bounds().center();
  return body;
}

scene::Scene Game::scene(std::size_t number) const {
  scene::Scene scene;
  for (const device::Mark& mark : frame(number)->screen.marks) {
    if (scene.bodies.size() == scene::max_bodies) break;
    if (auto drawn = body(number, mark.drawer)) scene.bodies.push_back(*std::move(drawn));
  }
  return scene;
}

std::optional<ShapeId> Game::shape_at(std::size_t number, Vec2 point, double reach) const {
  const device::Screen& screen = frame(number)->screen;
  std::optional<ShapeId> nearest;
  for (const device::Mark& mark : screen.marks) {
    if (mark.drawer == no_shape || is_backdrop(mark, screen.size)) continue;
    if (!mark.bounds().grown(reach + 1).contains(point)) continue;
    const std::optional<geometry::Shape> shape = gallery().shape_of(mark);
    if (!shape) continue;
    const double distance = length(geometry::bounds(*shape).nearest(point) - point);
    if (distance > reach) continue;
    nearest = mark.drawer;
    reach = distance;
  }
  return nearest;
}

bool Game::look_for_findings(Work& budget) {
  State& state = *state_;
  while (budget > 0) {
    if (state.on_trial.empty()) state.on_trial = state.suspects.take();
    if (state.on_trial.empty()) return true;
    if (!state.trial) state.trial = try_suspects(*this, state.on_trial);
    if (!state.trial->advance(budget)) return false;
    for (const Conviction& conviction : state.trial->take()) {
      state.keep_finding(conviction.finding);
      state.suspects.convict(conviction.suspect);
    }
    state.trial.reset();
    state.on_trial.clear();
  }
  return false;
}

/// The trace takes in the frame before too, without steps, since a shape that is hit and removed is
/// last drawn there.
Job<std::shared_ptr<const FrameTrace>> Game::trace(std::size_t number) const {
  constexpr Work slowdown = 10;
  State& state = *state_;
  HITBOX_ASSERT(program() != nullptr && first() < number && number <= last() + 1);
  const FramePointer before = frame(number - 1);
  const FramePointer now = number <= last() ? frame(number) : nullptr;
  const std::size_t start = std::max<std::size_t>(number, 2) - 2;
  std::unique_ptr<Runner> follower = std::move(state.follower);
  const Runner& kept = state.checkpoints->before(start);
  if (!follower || follower->frame() > start || follower->frame() < kept.frame())
    follower = std::make_unique<Runner>(kept);
  co_await CatchUp{*follower, state.inputs, start};
  Runner traced(*follower);
  state.follower = std::move(follower);
  co_await Spend{2 * static_cast<Work>(traced.process().bytes())};

  struct Slowly {
    CatchUp frames;
    bool advance(Work& budget) const {
      Work slice = budget / slowdown + 1;
      const bool is_done = frames.advance(slice);
      budget = std::min(budget, (slice - 1) * slowdown);
      return is_done;
    }
  };
  traced.process().begin_trace();
  co_await Slowly{{traced, state.inputs, number - 1}};
  const std::size_t earlier_calls = traced.process().begin_steps();
  co_await Slowly{{traced, state.inputs, number}};
  const std::optional<Error> error =
      traced.process().error() ? std::optional(error_of(traced.process())) : std::nullopt;
  script::Trace trace = traced.process().take_trace();
  co_await Spend{200 * std::ssize(trace.steps())};
  co_return std::make_shared<FrameTrace>(std::move(trace), error, *this, *before, now.get(),
                                         earlier_calls);
}

}  // namespace hitbox::replay
