#include "judge/oracle.hpp"

#include <utility>

namespace hitbox::judge {
namespace {

/// Roughly what geometry's answer costs.
Work work_of_truth(const scene::Scene& scene) {
  Work work = 0;
  for (const scene::Body& body : scene.bodies) {
    work += 40;
    if (const auto* sprite = std::get_if<geometry::Sprite>(&body.shape)) {
      work += 4 * std::ssize(sprite->pixels.cells());
    } else if (const auto* polygon = std::get_if<geometry::Polygon>(&body.shape)) {
      work += 20 * std::ssize(polygon->points) * std::ssize(polygon->points);
    }
  }
  return work;
}

}  // namespace

Oracle::Oracle(const Standard& standard, std::vector<lesson::Parameter> parameters)
    : standard_(standard), parameters_(std::move(parameters)) {}

void Oracle::start(const scene::Scene& scene, const lesson::Truth* known) {
  arguments_ = arguments_for(parameters_, scene);
  truth_work_ = work_of_truth(scene);
  ask_geometry(scene, known);
  const std::optional<Routine>& model = standard_.model;
  model_fits_ = model && (model->parameters == parameters_ || fits(model->parameters, scene));
  runs_model_ = needs_model();
  if (model_fits_) model_given_ = model->start(model_, scene);
}

void Oracle::start_with(const scene::Scene& scene, std::size_t body, const lesson::Truth* known) {
  ask_geometry(scene, known);
  runs_model_ = needs_model();
  if (model_fits_) model_->restart_with(body, geometry::position(scene.bodies[body].shape));
}

void Oracle::ask_geometry(const scene::Scene& scene, const lesson::Truth* known) {
  if (known == nullptr) asked_ = standard_.query->ask(scene, arguments_);
  truth_ = known != nullptr ? known : &asked_;
  owed_ = known != nullptr ? 0 : truth_work_;
}

bool Oracle::needs_model() const {
  const bool knows_all = standard_.by_geometry && truth_->answer && standard_.model_changes_nothing;
  return model_fits_ && !knows_all;
}

bool Oracle::advance(Work& budget) {
  budget -= std::exchange(owed_, 0);
  if (runs_model_ && !model_->advance(budget)) return false;
  const script::Datum* answer =
      standard_.by_geometry && truth_->answer ? &*truth_->answer : nullptr;
  expected_ = {.result = answer,
               .by_geometry = answer != nullptr,
               .changes_nothing = model_fits_ && !runs_model_};
  doubts_model_ = !truth_->left_open.empty();
  if (!runs_model_ || doubts_model_) return true;

  const script::Outcome& outcome = model_->outcome();
  doubts_model_ = outcome.error || (answer != nullptr && standard_.model_answers_query &&
                                    !same_answer(outcome.result, *answer, standard_));
  if (doubts_model_) return true;
  if (answer == nullptr) expected_.result = &outcome.result;
  removed_ = removed_bodies(*model_, model_given_);
  expected_.after = &model_->scene();
  expected_.removed = removed_;
  expected_.changes_nothing = !model_->wrote() && removed_.empty();
  return true;
}

bool Oracle::is_disputed() const {
  return truth_->answer && expected_.result != nullptr &&
         !same_answer(*expected_.result, *truth_->answer, standard_);
}

}  // namespace hitbox::judge
