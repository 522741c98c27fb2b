#include "judge/judge.hpp"

#include <algorithm>
#include <utility>

#include "geometry/sides.hpp"
#include "judge/rounding.hpp"

// Code is first compared with what is expected, which nearly always settles it. A difference gets
// an appeal, which tries scenes a hair away:
//
// - It is a tie if the side that the code chose becomes the right one with the mover a hair further
//   out through it.
// - It is too close to call if the difference is gone when the bodies are a hair off their places,
//   and the code or the model took a decision that hangs on rounding. Neither is enough alone: `<=`
//   for `<` is wrong only within a hair, and `==` on rounded numbers is wrong all over.

#include "base/assert.hpp"

namespace hitbox::judge {

/// The code and the oracle on one scene, with no appeal.
class Judge::Trial {
 public:
  Trial(const Routine& code, const Standard& standard, scene::CallOptions options)
      : code_(code), standard_(standard), options_(options), oracle_(standard, code.parameters) {}

  void start(const scene::Scene& scene, const lesson::Truth* truth = nullptr,
             const Expected* known = nullptr) {
    known_ = known;
    arguments_ = arguments_for(code_.parameters, scene);
    given_ = code_.start(call_, scene, options_);
    if (known == nullptr) oracle_.start(scene, truth);
    has_run_ = false;
  }

  void start_with(std::size_t body, Vec2 position, const lesson::Truth* known) {
    HITBOX_ASSERT(call_ && known_ == nullptr);
    call_->restart_with(body, position);
    oracle_.start_with(call_->scene(), body, known);
    has_run_ = false;
  }

  bool advance(Work& budget) {
    if (!has_run_ && !call_->advance(budget)) return false;
    has_run_ = true;
    if (known_ == nullptr && !call_->outcome().error && !oracle_.advance(budget)) return false;
    budget -= trial_work;
    return true;
  }

  /// Against `wanted`, with numbers allowed to differ by `slack` if that is more than usual.
  Ruling compare(const Expected& wanted, double slack = 0) const {
    const script::Outcome& outcome = call_->outcome();
    if (outcome.error) return outcome.hit_limit ? Ruling::OverLimit : Ruling::Error;
    if (wanted.result != nullptr &&
        !same_answer(outcome.result, *wanted.result, standard_, slack)) {
      return Ruling::WrongResult;
    }
    return wrong_effect(wanted, slack) ? Ruling::WrongEffect : Ruling::Right;
  }

  std::optional<EffectDifference> wrong_effect(const Expected& wanted, double slack = 0) const {
    return effect_difference({*call_, given_, arguments_}, wanted, standard_, slack);
  }

  const Expected& expected() const {
    static constexpr Expected nothing;
    return call_->outcome().error ? nothing : known_ != nullptr ? *known_ : oracle_.expected();
  }
  const scene::Call& call() const { return *call_; }
  scene::Call take_call() { return *std::exchange(call_, std::nullopt); }
  const std::vector<lesson::Argument>& arguments() const { return arguments_; }
  Oracle& oracle() { return oracle_; }

  bool may_depend_on_y(std::size_t body) const {
    const scene::Call* model = oracle_.model_call();
    return call_->may_depend_on_y(body) || (model != nullptr && model->may_depend_on_y(body));
  }

 private:
  /// What starting and comparing a run costs, besides the code's own work.
  static constexpr Work trial_work = 40;

  const Routine& code_;
  const Standard& standard_;
  scene::CallOptions options_;
  std::vector<lesson::Argument> arguments_;
  script::Data given_;
  std::optional<scene::Call> call_;
  bool has_run_ = false;
  Oracle oracle_;
  const Expected* known_ = nullptr;
};

Judge::Judge(Routine code, Standard standard, scene::CallOptions options)
    : code_(std::move(code)),
      standard_(std::move(standard)),
      trial_(std::make_unique<Trial>(code_, standard_, options)),
      retrial_(std::make_unique<Trial>(code_, standard_,
                                       scene::CallOptions{.limits = options.limits})) {}

Judge::~Judge() = default;

void Judge::start(const scene::Scene& scene, const lesson::Truth* known) {
  appeal_.reset();
  trial_->start(scene, known);
}

void Judge::start(const scene::Scene& scene, const Expected& known) {
  appeal_.reset();
  trial_->start(scene, nullptr, &known);
}

void Judge::start_with(std::size_t body, Vec2 position, const lesson::Truth* known) {
  appeal_.reset();
  trial_->start_with(body, position, known);
}

bool Judge::advance(Work& budget) {
  if (!appeal_) {
    if (!trial_->advance(budget)) return false;
    ruling_ = trial_->compare(trial_->expected());
    if (ruling_ != Ruling::WrongResult && ruling_ != Ruling::WrongEffect) return true;
    appeal_ = appeal();
  }
  if (!appeal_->advance(budget)) return false;
  ruling_ = appeal_->take();
  return true;
}

Job<Ruling> Judge::appeal() {
  if (co_await is_tie()) co_return Ruling::Tie;
  if (co_await is_too_close()) co_return Ruling::TooClose;
  co_return ruling_;
}

Job<bool> Judge::is_tie() {
  constexpr double hair = 0x1p-28;
  // A time of impact moves by the hair over the speed, which may be small.
  constexpr double slack = 1e-5;
  const auto chosen = side_in(call().outcome().result);
  const auto wanted = expected().result != nullptr ? side_in(*expected().result) : std::nullopt;
  const std::vector<lesson::Argument>& arguments = trial_->arguments();
  if (!chosen || !wanted || chosen == wanted || arguments.empty() || arguments.front().group) {
    co_return false;
  }
  nearby_ = call().scene_before();
  const bool began_inside = standard_.query->ask(nearby_, arguments).no_entry_side;
  geometry::move(nearby_.bodies[arguments.front().bodies.front()].shape, outward(*chosen) * hair);
  Oracle& oracle = retrial_->oracle();
  oracle.start(nearby_);
  // A mover that touched before its move is put inside by the hair, which is another question.
  if (standard_.by_geometry && oracle.truth().no_entry_side && !began_inside) co_return false;
  co_await oracle;
  const Expected& there = oracle.expected();
  co_return there.result != nullptr && trial_->compare(there, slack) == Ruling::Right;
}

Job<bool> Judge::is_too_close() {
  const double hair = std::max(precision_of(code_.program).hair, 16 * standard_.leeway.tolerance);
  nearby_ = call().scene_before();
  for (std::size_t index = 0; index < nearby_.bodies.size(); ++index) {
    geometry::Shape& shape = nearby_.bodies[index].shape;
    if (std::holds_alternative<geometry::Sprite>(shape)) continue;
    // Each by another amount, and along no line that an edge is likely to have.
    geometry::move(shape, Vec2{1, 37.0 / 64} * (hair * static_cast<double>(index % 61)));
  }
  retrial_->start(nearby_);
  co_await *retrial_;
  if (is_fault(retrial_->compare(retrial_->expected()))) co_return false;

  nearby_ = call().scene_before();
  if (co_await hangs_on_rounding_in(code_, nearby_, traced_code_)) co_return true;
  const bool geometry_decided = ruling_ == Ruling::WrongResult && expected().by_geometry;
  if (geometry_decided || !standard_.model || !fits(standard_.model->parameters, nearby_)) {
    co_return false;
  }
  co_return co_await hangs_on_rounding_in(*standard_.model, nearby_, traced_model_);
}

Job<bool> Judge::hangs_on_rounding_in(const Routine& routine, const scene::Scene& scene,
                                      std::optional<scene::Call>& traced) const {
  constexpr std::size_t most_steps = 20'000;
  constexpr Work work_of_a_step = 200;
  routine.start(traced, scene, {.traced = true, .limits = {.steps = most_steps}});
  co_await *traced;
  const script::Trace& trace = *traced->trace();
  co_await Spend{work_of_a_step * std::ssize(trace.steps())};
  // What went unrecorded gets the benefit of the doubt, if there was anything to round.
  co_return (trace.truncated() && has_rounded_numbers(scene)) ||
      hangs_on_rounding(trace, standard_.leeway.tolerance);
}

const scene::Call& Judge::call() const { return trial_->call(); }

scene::Call Judge::take_call() { return trial_->take_call(); }

const Expected& Judge::expected() const { return trial_->expected(); }

std::optional<EffectDifference> Judge::wrong_effect() const {
  return is_fault(ruling_) ? trial_->wrong_effect(expected()) : std::nullopt;
}

bool Judge::may_depend_on_y(std::size_t body) const {
  return ruling_ == Ruling::Tie || trial_->may_depend_on_y(body) ||
         (appeal_ && retrial_->may_depend_on_y(body));
}

}  // namespace hitbox::judge
