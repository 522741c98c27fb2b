#include "tasks/marking/oddness.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/items.hpp"
#include "geometry/contact.hpp"

// The weights are in units of the scene: a body that is one wider than the page's counts 2.

namespace hitbox::tasks {
namespace {

constexpr double for_an_empty_group = 5'000;
constexpr double for_a_member = 1'000;
constexpr double for_no_way_there = 400;
constexpr double for_standing_still = 300;
constexpr double for_a_binary_digit = 100;
constexpr double for_a_pile = 60;  ///< Two of a group, one on the other.
constexpr double for_another_outline = 20;
constexpr double for_a_corner = 10;
constexpr double for_being_dead = 10;

double oddness_of_number(double number) {
  double oddness = 0;
  for (int parts = 1; parts <= 1024 && number * parts != std::floor(number * parts); parts *= 2) {
    oddness += for_a_binary_digit;
  }
  return oddness;
}

double oddness_of_place(Vec2 at) {
  return oddness_of_number(at.x) + oddness_of_number(at.y) + 1.5 * ((at.x < 0) + (at.y < 0));
}

/// Of a size or a speed, whose sign does not matter.
double oddness_of_amount(double amount, double usual) {
  const double off = std::abs(std::abs(amount) - std::abs(usual));
  return off == 0 ? 0 : 2 * off + oddness_of_number(amount);
}

bool has_same_outline(const geometry::Shape& a, const geometry::Shape& b) {
  return geometry::moved(a, geometry::position(b) - geometry::position(a)) == b;
}

double oddness_of_outline(const geometry::Shape& shape, const geometry::Shape& usual) {
  const Rect box = geometry::bounds(shape);
  const Rect usual_box = geometry::bounds(usual);
  double oddness = oddness_of_amount(box.w, usual_box.w) + oddness_of_amount(box.h, usual_box.h);
  if (const auto* polygon = std::get_if<geometry::Polygon>(&shape)) {
    if (has_same_outline(shape, usual)) return 0;
    for (const Vec2 point : polygon->points) oddness += for_a_corner + oddness_of_place(point);
    return oddness + for_another_outline;
  }
  const auto* sprite = std::get_if<geometry::Sprite>(&shape);
  if (sprite == nullptr || has_same_outline(shape, usual)) return oddness;
  return oddness + for_another_outline + (box.w * box.h - sprite->pixels.lit_count()) / 4;
}

double oddness_of_body(const scene::Body& body, const scene::Body& usual) {
  const Vec2 at = geometry::position(body.shape);
  const Vec2 off = at - geometry::position(usual.shape);
  const bool stands_still = body.velocity == Vec2{} && usual.velocity != Vec2{};
  return oddness_of_outline(body.shape, usual.shape) + oddness_of_place(at) +
         (std::abs(off.x) + std::abs(off.y)) / 4 + (off == Vec2{} ? 0 : 4) +
         oddness_of_amount(body.velocity.x, usual.velocity.x) +
         oddness_of_amount(body.velocity.y, usual.velocity.y) +
         (stands_still ? for_standing_still : 0) + (body.alive ? 0 : for_being_dead);
}

/// Edges that line up or touch for no reason would look like the cause of the fault.
double coincidences(const geometry::Shape& first, const geometry::Shape& second) {
  const Rect a = geometry::bounds(first);
  const Rect b = geometry::bounds(second);
  const int lined_up =
      (a.x == b.x) + (a.right() == b.right()) + (a.y == b.y) + (a.bottom() == b.bottom());
  return 3 * lined_up + (geometry::contact(first, second) == geometry::Contact::Touching ? 8 : 0);
}

}  // namespace

Oddness::Oddness(std::vector<lesson::Parameter> parameters, scene::Scene model)
    : parameters_(std::move(parameters)),
      model_(std::move(model)),
      model_was_inside_(was_inside(model_)) {}

const scene::Body* Oddness::like(const scene::Body& body) const {
  if (const scene::Body* same = model_.find(body.name)) return same;
  return body.group.empty() ? nullptr : find_item(model_.bodies, body.group, &scene::Body::group);
}

/// Whether the first body overlapped another before its last move, so that no game would have let
/// it get here.
bool Oddness::was_inside(const scene::Scene& scene) const {
  const scene::Body* mover = parameters_.empty() ? nullptr : scene.find(parameters_.front().name);
  if (mover == nullptr || mover->velocity == Vec2{}) return false;
  const geometry::Shape before = geometry::moved(mover->shape, -mover->velocity);
  return std::ranges::any_of(scene.bodies, [&](const scene::Body& other) {
    return &other != mover && other.alive && geometry::hits(before, other.shape);
  });
}

double Oddness::of(const scene::Scene& scene) const {
  constexpr std::size_t most_compared = 14;
  double oddness = was_inside(scene) != model_was_inside_ ? for_no_way_there : 0;
  for (const lesson::Parameter& parameter : parameters_) {
    if (!parameter.group) continue;
    const auto members = std::ranges::count(scene.bodies, parameter.name, &scene::Body::group);
    oddness += members == 0 ? for_an_empty_group : for_a_member * static_cast<double>(members - 1);
  }
  // In a crowd, only how many there are matters.
  const auto first = std::span(scene.bodies).first(std::min(scene.bodies.size(), most_compared));
  for (const scene::Body& body : first) {
    const scene::Body* usual = like(body);
    oddness += oddness_of_body(body, usual != nullptr ? *usual : body);
    if (&body != first.data()) oddness += coincidences(body.shape, first.front().shape);
    for (const scene::Body& earlier : std::span(first.data(), &body)) {
      const bool are_alike = !body.group.empty() && body.group == earlier.group;
      if (are_alike && geometry::hits(body.shape, earlier.shape)) oddness += for_a_pile;
    }
  }
  return oddness;
}

}  // namespace hitbox::tasks
