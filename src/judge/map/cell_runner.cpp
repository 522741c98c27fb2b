#include "judge/map/cell_runner.hpp"

#include <cmath>
#include <utility>

#include "geometry/sides.hpp"

namespace hitbox::judge {
namespace {

constexpr Work recalling_work = 10;
constexpr Work failure_work = 20'000;

MapAnswer answer_in(const script::Datum& result, const lesson::TruthQuery& query) {
  if (!query.is_hit(result)) return MapAnswer::Miss;
  if (query.form == lesson::AnswerForm::Cell) return MapAnswer::Hit;
  if (const auto side = side_in(result)) {
    return static_cast<MapAnswer>(std::to_underlying(MapAnswer::Left) + static_cast<int>(*side));
  }
  const auto* many = result.get_if<script::Collection>();
  if (many == nullptr) return result.is<std::string>() ? MapAnswer::Other : MapAnswer::Hit;
  if (many->kind == script::Collection::Kind::Tuple) return MapAnswer::Other;
  return many->items.size() > 1 ? MapAnswer::Several : MapAnswer::Hit;
}

std::size_t moving_body(std::span<const lesson::Argument> arguments, const scene::Scene& scene,
                        std::optional<std::size_t> wanted) {
  if (wanted && *wanted < scene.bodies.size()) return *wanted;
  for (const lesson::Argument& argument : arguments) {
    if (!argument.bodies.empty()) return argument.bodies.front();
  }
  throw Error("This scene has no body for a map to move. Add one.");
}

/// The part of the plane in which geometry looks for a body: only a sweep looks beyond its bounds.
Rect reach_of(const scene::Body& body, const lesson::TruthQuery& query) {
  const Rect box = geometry::bounds(body.shape);
  return query.move == lesson::Move::Next ? box.united(box.moved(body.velocity)) : box;
}

Rect positions_near_others(const scene::Scene& scene, std::size_t mover,
                           const lesson::TruthQuery& query) {
  if (query.space != lesson::Space::World) return Rect{}.grown(4 * scene::max_coordinate);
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

/// Geometry's answer with the body out of reach of all others.
lesson::Truth truth_beyond(const Rect& near, const lesson::Setup& setup, std::size_t body) {
  scene::Scene scene = setup.scene;
  geometry::Shape& shape = scene.bodies[body].shape;
  geometry::move(shape, Vec2{std::ceil(near.right() - geometry::position(shape).x), 0});
  return setup.truth().ask(scene, arguments_for(setup.parameters(), scene));
}

}  // namespace

CellRunner::CellRunner(const lesson::Setup& setup, std::optional<std::size_t> body)
    : CellRunner(setup, body, routine_in(setup.program(), setup)) {}

CellRunner::CellRunner(const lesson::Setup& setup, std::optional<std::size_t> body,
                       const Routine& code)
    : body_(moving_body(arguments_for(setup.parameters(), setup.scene), setup.scene, body)),
      judge_(code, standard_of(setup, code.program)),
      memo_(code, judge_.standard(), setup.scene, body_),
      near_(positions_near_others(setup.scene, body_, setup.truth())),
      far_truth_(truth_beyond(near_, setup, body_)) {
  judge_.start(setup.scene, &far_truth_);
}

void CellRunner::start(Vec2 position) {
  is_far_ = !near_.contains(position);
  if (!is_far_ || position.x != position_.x) serves_column_ = false;
  if (serves_column_) return;
  position_ = position;
  is_judging_ = false;
}

bool CellRunner::advance(Work& budget) {
  if (serves_column_) {
    budget -= recalling_work;
    return true;
  }
  if (!std::exchange(is_judging_, true)) {
    if (const std::optional<MapCell> known = memo_.recall(position_, budget)) {
      cell_ = *known;
      return true;
    }
    judge_.start_with(body_, position_, is_far_ ? &far_truth_ : nullptr);
  }
  if (!judge_.advance(budget)) return false;
  const script::Outcome& outcome = judge_.call().outcome();
  if (outcome.hit_limit) throw Error(*outcome.error);
  if (outcome.error) {
    budget -= failure_work;
    cell_ = {MapAnswer::Failed, true};
    return true;
  }
  cell_ = {answer_in(outcome.result, *judge_.standard().query), is_fault(judge_.ruling())};
  if (cell_.differs || judge_.ruling() == Ruling::Right) memo_.learn(position_, cell_, budget);
  serves_column_ = is_far_ && !judge_.may_depend_on_y(body_);
  return true;
}

}  // namespace hitbox::judge
