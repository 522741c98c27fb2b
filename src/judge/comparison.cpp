#include "judge/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "base/assert.hpp"
#include "base/words.hpp"
#include "geometry/contact.hpp"

namespace hitbox::judge {
namespace {

bool nearly_equal(double a, double b, double tolerance) {
  return a == b ||
         std::abs(a - b) <= tolerance * std::clamp(std::abs(b), 1.0, scene::max_coordinate);
}

bool same_value(const script::Datum& a, const script::Datum& b, double tolerance) {
  if (a.number() && b.number()) return nearly_equal(*a.number(), *b.number(), tolerance);
  if (a.items() == nullptr || b.items() == nullptr) return a == b;
  return std::ranges::equal(*a.items(), *b.items(), [&](const auto& first, const auto& second) {
    return same_value(first, second, tolerance);
  });
}

/// Each pair with its lower body first, in order; nothing if it is not a list of pairs of bodies.
std::optional<std::vector<std::pair<int, int>>> sorted_pairs(const script::Datum& datum) {
  if (datum.items() == nullptr) return std::nullopt;
  std::vector<std::pair<int, int>> pairs;
  for (const script::Datum& pair : *datum.items()) {
    if (pair.items() == nullptr || pair.items()->size() != 2) return std::nullopt;
    const auto* first = pair.items()->front().get_if<script::HostObject>();
    const auto* second = pair.items()->back().get_if<script::HostObject>();
    if (first == nullptr || second == nullptr) return std::nullopt;
    pairs.emplace_back(std::minmax(first->index, second->index));
  }
  std::ranges::sort(pairs);
  return pairs;
}

void gather_bodies(const script::Data& data, std::vector<std::size_t>& bodies) {
  for (const script::Datum& datum : data) {
    if (const auto* body = datum.get_if<script::HostObject>()) bodies.push_back(body->index);
    if (datum.items() != nullptr) gather_bodies(*datum.items(), bodies);
  }
}

std::vector<std::size_t> sorted_bodies(const script::Data& data) {
  std::vector<std::size_t> bodies;
  gather_bodies(data, bodies);
  std::ranges::sort(bodies);
  return bodies;
}

std::optional<EffectDifference> pixel_difference(const geometry::Pixels& got,
                                                 const geometry::Pixels& wanted) {
  if (got == wanted) return std::nullopt;
  const auto cell = static_cast<int>(std::ranges::mismatch(got.cells(), wanted.cells()).in1 -
                                     got.cells().begin());
  const int column = cell % got.columns();
  const int row = cell / got.columns();
  return EffectDifference{.field = "pixels",
                          .got = {std::int64_t{got.lit_count()}},
                          .wanted = {std::int64_t{wanted.lit_count()}},
                          .column = column,
                          .row = row,
                          .lit = got.lit(column, row)};
}

/// In anything but `alive`.
std::optional<EffectDifference> body_difference(const scene::Body& got, const scene::Body& wanted,
                                                double tolerance) {
  if (got.shape == wanted.shape && got.velocity == wanted.velocity) return std::nullopt;
  for (const std::string_view field : number_fields(wanted)) {
    const double is = read_number(got, field).value_or(0);
    const double should_be = *read_number(wanted, field);
    if (nearly_equal(is, should_be, tolerance)) continue;
    return EffectDifference{.field = std::string(field),
                            .got = script::Datum::whole_or_float(is),
                            .wanted = script::Datum::whole_or_float(should_be)};
  }
  const auto* sprite = std::get_if<geometry::Sprite>(&got.shape);
  const auto* model = std::get_if<geometry::Sprite>(&wanted.shape);
  if (sprite == nullptr || model == nullptr) return std::nullopt;
  return pixel_difference(sprite->pixels, model->pixels);
}

/// Whether `got` is `wanted`, moved just clear of a body that it overlaps, the way that it is
/// leaving.
bool is_pushed_out(const scene::Body& got, const scene::Body& wanted, const scene::Scene& scene,
                   std::optional<geometry::Side> side, double tolerance) {
  constexpr double widest_gap = 1;
  constexpr double hair = 1e-6;
  const Vec2 push = geometry::position(got.shape) - geometry::position(wanted.shape);
  scene::Body pushed = wanted;
  geometry::move(pushed.shape, push);
  if (push == Vec2{} || body_difference(got, pushed, tolerance)) return false;
  const Vec2 way = push / length(push);
  if (side ? length(way - outward(*side)) > hair : dot(way, wanted.velocity) < 0) return false;
  geometry::move(pushed.shape, way * hair);
  const Rect reach = geometry::bounds(got.shape).grown(widest_gap + hair);
  return std::ranges::any_of(scene.bodies, [&](const scene::Body& other) {
    return &other != &wanted && geometry::hits(wanted.shape, other.shape) &&
           !geometry::hits(pushed.shape, other.shape) &&
           reach.overlaps(geometry::bounds(other.shape));
  });
}

}  // namespace

std::optional<geometry::Side> side_in(const script::Datum& value) {
  const script::Data* items = value.items();
  const script::Datum& last = items != nullptr && items->size() == 2 ? items->back() : value;
  const auto* name = last.get_if<std::string>();
  return name != nullptr ? geometry::side_named(*name) : std::nullopt;
}

bool same_answer(const script::Datum& got, const script::Datum& wanted, const Standard& standard,
                 double slack) {
  if (got.is<script::None>() || wanted.is<script::None>())
    return got.form.index() == wanted.form.index();
  if (standard.query->form == lesson::AnswerForm::Pairs) {
    if (const auto pairs = sorted_pairs(got)) return pairs == sorted_pairs(wanted);
  }
  if (standard.leeway.any_order && got.items() != nullptr && wanted.items() != nullptr &&
      std::ranges::is_permutation(*got.items(), *wanted.items(), [](const auto& a, const auto& b) {
        return same_value(a, b, 0);
      })) {
    return true;
  }
  return same_value(got, wanted, std::max(slack, standard.leeway.tolerance));
}

std::vector<std::size_t> removed_bodies(const scene::Call& call, const script::Data& given) {
  std::vector<std::size_t> removed;
  if (std::ranges::none_of(given, &script::Datum::items)) return removed;
  std::ranges::set_difference(sorted_bodies(given), sorted_bodies(call.arguments()),
                              std::back_inserter(removed));
  return removed;
}

std::optional<EffectDifference> effect_difference(const Attempt& got, const Expected& wanted,
                                                  const Standard& standard, double slack) {
  if (wanted.after == nullptr && !wanted.changes_nothing) return std::nullopt;
  const std::vector<std::size_t> taken_out = removed_bodies(got.call, got.given);
  if (wanted.changes_nothing && !got.call.wrote() && taken_out.empty()) return std::nullopt;
  HITBOX_ASSERT(std::ranges::is_sorted(wanted.removed));
  std::optional<scene::Scene> unchanged;
  const scene::Scene& after =
      wanted.after != nullptr ? *wanted.after : unchanged.emplace(got.call.scene_before());
  const std::vector<scene::Body>& bodies = got.call.scene().bodies;
  const double tolerance = std::max(slack, standard.leeway.tolerance);
  const auto is_allowed_push = [&](std::size_t body) {
    const script::Datum& result = got.call.outcome().result;
    return standard.leeway.push_out && result.truthy() && !got.arguments.empty() &&
           std::ranges::contains(got.arguments.front().bodies, body) &&
           is_pushed_out(bodies[body], after.bodies[body], after, side_in(result), tolerance);
  };
  for (std::size_t i = 0; i < std::min(bodies.size(), after.bodies.size()); ++i) {
    const bool removed = std::ranges::binary_search(taken_out, i);
    const bool plays = bodies[i].alive && !removed;
    if (plays != (after.bodies[i].alive && !std::ranges::binary_search(wanted.removed, i))) {
      return EffectDifference{i, "alive", {plays}, {!plays}, removed};
    }
    auto difference = body_difference(bodies[i], after.bodies[i], tolerance);
    if (!difference || is_allowed_push(i)) continue;
    difference->body = i;
    difference->removed = removed;
    return difference;
  }
  return std::nullopt;
}

std::string describe(const EffectDifference& difference, const scene::Scene& scene) {
  const std::string& name = scene.bodies.at(difference.body).name;
  if (difference.field == "pixels") {
    return fmt::format("The pixel of {} at row {}, column {} should {}.", name, difference.row,
                       difference.column, difference.lit ? "be erased" : "be lit");
  }
  if (difference.field == "alive" && difference.removed) {
    return fmt::format("{} is taken out of its list, but should stay in it.", name);
  }
  if (difference.field == "alive" && difference.got.truthy() &&
      !scene.bodies[difference.body].group.empty()) {
    return fmt::format("{} is still in the list and alive, but should be gone.", name);
  }
  const int decimals = decimals_to_compare(
      {difference.got.number().value_or(0), difference.wanted.number().value_or(0)});
  const auto text = [&](const script::Datum& value) {
    return value.number() ? number_text(*value.number(), decimals) : scene::repr(value, scene);
  };
  return fmt::format("{}.{} ends as {}, but should be {}.", name, difference.field,
                     text(difference.got), text(difference.wanted));
}

}  // namespace hitbox::judge
