#include "lesson/map/position_judge.hpp"

#include <algorithm>
#include <utility>

#include "geometry/sides.hpp"

namespace hitbox::lesson {
namespace {

constexpr script::Work recalling_work = 10;
constexpr script::Work position_work = 40;
constexpr script::Work failure_work = 20'000;

std::optional<MapAnswer> side_answer(const script::Datum& datum) {
  const auto* text = datum.get_if<std::string>();
  const auto side = text != nullptr ? geometry::side_named(*text) : std::nullopt;
  if (!side) return std::nullopt;
  return static_cast<MapAnswer>(std::to_underlying(MapAnswer::Left) + static_cast<int>(*side));
}

MapAnswer answer_in(const script::Datum& result) {
  if (result.is<script::None>() || !result.truthy()) return MapAnswer::Miss;
  if (result.is<std::string>()) return side_answer(result).value_or(MapAnswer::Other);
  const auto* many = result.get_if<script::Collection>();
  if (many == nullptr) return MapAnswer::Hit;
  if (many->kind != script::Collection::Kind::Tuple) {
    return many->items.size() > 1 ? MapAnswer::Several : MapAnswer::Hit;
  }
  for (const script::Datum& item : many->items) {
    if (const auto side = side_answer(item)) return *side;
  }
  return MapAnswer::Other;
}

std::size_t moving_body(std::span<const Argument> arguments, const scene::Scene& scene,
                        std::optional<std::size_t> wanted) {
  if (wanted && *wanted < scene.bodies.size()) return *wanted;
  for (const Argument& argument : arguments) {
    if (!argument.bodies.empty()) return argument.bodies.front();
  }
  throw Error("This scene has no body for a map to move. Add one.");
}

/// The part of the plane in which geometry looks for a body: only a sweep looks beyond its bounds.
Rect reach_of(const scene::Body& body, TruthQuery query) {
  const Rect box = geometry::bounds(body.shape);
  return query == TruthQuery::Sweep ? box.united(box.moved(body.velocity)) : box;
}

Rect positions_near_others(const scene::Scene& scene, std::size_t mover, TruthQuery query) {
  const Rect own =
      reach_of(scene.bodies[mover], query).moved(-geometry::position(scene.bodies[mover].shape));
  std::optional<Rect> others;
  for (const scene::Body& body : scene.bodies) {
    const Rect reach = reach_of(body, query);
    if (&body != &scene.bodies[mover]) others = others.value_or(reach).united(reach);
  }
  if (!others) return {};
  return Rect::between(others->corner() - own.far_corner(), others->far_corner() - own.corner())
      .grown(1);
}

/// Roughly, since geometry does not count its work.
script::Work work_of_truth(const scene::Scene& scene) {
  script::Work work = 0;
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

/// Runs a call on a budget, and takes from that the work done.
bool run_on(scene::Call& call, script::Work& budget) {
  const script::Work before = call.work();
  const bool ended = call.run(budget);
  budget -= call.work() - before;
  return ended;
}

}  // namespace

PositionJudge::PositionJudge(const Setup& setup, std::optional<std::size_t> body)
    : PositionJudge(setup, body, setup.program()) {}

PositionJudge::PositionJudge(const Setup& setup, std::optional<std::size_t> body,
                             const script::Program& program)
    : query_(setup.truth()),
      arguments_(arguments_for(setup.parameters(), setup.scene)),
      given_(as_data(arguments_)),
      body_(moving_body(arguments_, setup.scene, body)),
      call_(program, program.entry(setup.function(), static_cast<int>(given_.size())), setup.scene,
            given_),
      reference_(reference_call(setup, program)),
      memo_(body_),
      truth_work_(work_of_truth(setup.scene)),
      near_(positions_near_others(setup.scene, body_, query_)) {}

void PositionJudge::rely_on(const PositionJudge& teacher) {
  memo_ = teacher.memo_;
  relies_on_memo_ = true;
}

void PositionJudge::start(Vec2 position) {
  const bool is_far = !near_.contains(position);
  if (!is_far || position.x != position_.x) far_cell_of_column_.reset();
  if (far_cell_of_column_) return;
  position_ = position;
  awaits_reference_ = false;
  call_.restart_with(body_, position);
  if (is_far && !far_truth_) far_truth_ = truth_of(query_, call_.scene(), arguments_);
  truth_ = is_far ? &*far_truth_ : &(near_truth_ = truth_of(query_, call_.scene(), arguments_));
}

bool PositionJudge::needs_reference() {
  if (!reference_ || !truth_->answer) return reference_.has_value();
  const Effects effects{call_.scene(), removed_bodies(call_, given_)};
  // An exact rule does nothing where geometry finds no hit.
  if (!call_.wrote() && effects.removed.empty() && !truth_->answer->truthy()) return false;
  return !relies_on_memo_ || !memo_.vouches_for(*truth_->answer, position_, effects);
}

bool PositionJudge::differs_from_reference() {
  const scene::Call& model = reference_->call;
  if (model.outcome().error) return false;
  const Effects wanted{model.scene(), removed_bodies(model, reference_->arguments)};
  if (truth_->answer) {
    memo_.learn(*truth_->answer, position_, wanted);
  } else if (!same_answer(query_, call_.outcome().result, model.outcome().result)) {
    return true;
  }
  return first_difference({call_.scene(), removed_bodies(call_, given_)}, wanted).has_value();
}

std::optional<MapCell> PositionJudge::advance(script::Work& budget) {
  if (far_cell_of_column_) {
    budget -= recalling_work;
    return far_cell_of_column_;
  }
  const script::Outcome& outcome = call_.outcome();
  if (!awaits_reference_) {
    if (!run_on(call_, budget)) return std::nullopt;
    budget -= position_work + (is_near() ? truth_work_ : 0);
    if (outcome.hit_limit) throw Error(*outcome.error);
    if (outcome.error) {
      budget -= failure_work;
      return MapCell{MapAnswer::Failed, true};
    }
    const bool differs = truth_->answer && !same_answer(query_, outcome.result, *truth_->answer);
    if (differs || !needs_reference()) {
      const MapCell cell{answer_in(outcome.result), differs};
      if (!is_near() && !call_.may_depend_on_y(body_)) far_cell_of_column_ = cell;
      return cell;
    }
    reference_->call.restart_with(body_, position_);
    awaits_reference_ = true;
  }
  if (!run_on(reference_->call, budget)) return std::nullopt;
  budget -= position_work + truth_work_;
  return MapCell{answer_in(outcome.result), differs_from_reference()};
}

}  // namespace hitbox::lesson
