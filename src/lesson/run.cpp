#include "lesson/run.hpp"

#include <utility>

#include "lesson/reference_call.hpp"

namespace hitbox::lesson {

Run::Run(Setup setup, Tracing tracing) : setup_(std::move(setup)) {
  try {
    start(tracing);
  } catch (const Error& error) {
    unstarted_.error = error;
    finished_ = true;
  }
}

void Run::start(Tracing tracing) {
  if (fits(setup_.parameters(), before())) {
    arguments_ = arguments_for(setup_.parameters(), before());
    truth_ = truth_of(setup_.truth(), before(), arguments_);
    expected_ = truth_.answer;
  }
  program_ = setup_.program();
  if (arguments_.empty()) arguments_for(setup_.parameters(), before());  // Says what is missing.
  const auto entry = program_->entry(setup_.function(), static_cast<int>(arguments_.size()));
  call_.emplace(*program_, entry, before(), as_data(arguments_),
                scene::CallOptions{.traced = tracing == Tracing::On});
}

void Run::start_reference() {
  if (std::optional<ReferenceCall> reference = reference_call(setup_, *program_)) {
    reference_.emplace(std::move(reference->call));
    reference_arguments_ = std::move(reference->arguments);
  }
}

bool Run::advance(script::Work budget) {
  if (finished_) return true;
  if (!call_ended_) {
    if (!call_->run(budget)) return false;
    call_ended_ = true;
    if (!call_->outcome().error) start_reference();
  }
  if (reference_ && !reference_->run(budget)) return false;
  judge();
  reference_.reset();
  finished_ = true;
  return true;
}

void Run::finish() {
  while (!advance(script::Limits{}.work)) {
  }
}

void Run::judge() {
  if (call_->outcome().error) return;
  removed_ = removed_bodies(*call_, as_data(arguments_));
  if (reference_ && !reference_->outcome().error) {
    if (!expected_) expected_ = reference_->outcome().result;
    effect_difference_ =
        first_difference({call_->scene(), removed_},
                         {reference_->scene(), removed_bodies(*reference_, reference_arguments_)});
  }
  result_differs_ = expected_ && !same_answer(setup_.truth(), call_->outcome().result, *expected_);
}

const script::Outcome& Run::outcome() const {
  return call() != nullptr ? call_->outcome() : unstarted_;
}

const script::Trace* Run::trace() const {
  return call() != nullptr && call_->trace() ? &*call_->trace() : nullptr;
}

std::size_t Run::step_count() const { return trace() != nullptr ? trace()->steps().size() : 0; }

const scene::Scene& Run::after() const { return call() != nullptr ? call_->scene() : before(); }

scene::Scene Run::scene_at(std::size_t steps_done) const {
  if (steps_done == 0) return before();
  return steps_done >= step_count() ? after() : call_->scene_at(steps_done - 1);
}

std::shared_ptr<const Run> finished_run(Setup setup, Tracing tracing) {
  auto run = std::make_shared<Run>(std::move(setup), tracing);
  run->finish();
  return run;
}

}  // namespace hitbox::lesson
