#include "judge/run.hpp"

#include <utility>

namespace hitbox::judge {

Run::Run(lesson::Setup setup, Tracing tracing) : setup_(std::move(setup)) {
  try {
    start(tracing);
  } catch (const Error& error) {
    unstarted_.error = error;
    judge_.reset();
    finished_ = true;
  }
}

Run::Run(lesson::Setup setup, Recorded recorded)
    : setup_(std::move(setup)),
      program_(recorded.trace.program()),
      arguments_(arguments_for(setup_.parameters(), before())),
      recorded_(std::move(recorded)),
      recorded_end_(recorded_->scene_at(recorded_->trace.steps().size())),
      finished_(true),
      unstarted_(recorded_->outcome),
      ruling_(unstarted_.error ? Ruling::Error : Ruling::Right) {}

void Run::start(Tracing tracing) {
  if (fits(setup_.parameters(), before())) {
    arguments_ = arguments_for(setup_.parameters(), before());
    truth_ = setup_.truth().ask(before(), arguments_);
    expected_ = truth_.answer;
  }
  program_ = setup_.program();
  if (arguments_.empty()) arguments_for(setup_.parameters(), before());  // Says what is missing.
  judge_ = std::make_unique<Judge>(routine_in(*program_, setup_), standard_of(setup_, *program_),
                                   scene::CallOptions{.traced = tracing == Tracing::On});
  judge_->start(before(), &truth_);
}

bool Run::advance(Work& budget) {
  if (finished_) return true;
  if (!judge_->advance(budget)) return false;
  ruling_ = judge_->ruling();
  if (!judge_->call().outcome().error)
    removed_ = removed_bodies(judge_->call(), as_data(arguments_));
  if (!expected_ && judge_->expected().result != nullptr) expected_ = *judge_->expected().result;
  effect_difference_ = judge_->wrong_effect();
  call_ = judge_->take_call();
  judge_.reset();
  finished_ = true;
  return true;
}

const script::Outcome& Run::outcome() const {
  return call() != nullptr ? call_->outcome() : unstarted_;
}

const script::Trace* Run::trace() const {
  if (recorded_) return &recorded_->trace;
  return call() != nullptr && call_->trace() ? &*call_->trace() : nullptr;
}

std::size_t Run::step_count() const { return trace() != nullptr ? trace()->steps().size() : 0; }

const scene::Scene& Run::after() const {
  if (recorded_) return recorded_end_;
  return call() != nullptr ? call_->scene() : before();
}

scene::Scene Run::scene_at(std::size_t steps_done) const {
  if (steps_done == 0) return before();
  if (recorded_) return recorded_->scene_at(steps_done);
  return steps_done >= step_count() ? after() : call_->scene_at(steps_done - 1);
}

Job<std::shared_ptr<const Run>> run_to_end(lesson::Setup setup) {
  constexpr Work compiling = 1'000'000;
  co_await Spend{compiling};
  const auto run = std::make_shared<Run>(std::move(setup));
  co_await *run;
  co_return run;
}

std::shared_ptr<const Run> finished_run(lesson::Setup setup, Tracing tracing) {
  auto run = std::make_shared<Run>(std::move(setup), tracing);
  finish(*run);
  return run;
}

}  // namespace hitbox::judge
