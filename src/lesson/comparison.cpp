#include "lesson/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "base/words.hpp"

namespace hitbox::lesson {
namespace {

bool nearly_equal(double a, double b) {
  constexpr double rounding = 1e-9;
  return a == b ||
         std::abs(a - b) <= rounding * std::clamp(std::abs(b), 1.0, scene::max_coordinate);
}

bool same_value(const script::Datum& a, const script::Datum& b) {
  if (a.number() && b.number()) return nearly_equal(*a.number(), *b.number());
  if (a.items() != nullptr && b.items() != nullptr) {
    return std::ranges::equal(*a.items(), *b.items(), same_value);
  }
  return a == b;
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
std::optional<EffectDifference> body_difference(const scene::Body& got, const scene::Body& wanted) {
  if (got.shape == wanted.shape && got.velocity == wanted.velocity) return std::nullopt;
  for (const std::string_view field : number_fields(wanted)) {
    const double is = read_number(got, field).value_or(0);
    const double should_be = *read_number(wanted, field);
    if (nearly_equal(is, should_be)) continue;
    return EffectDifference{.field = std::string(field),
                            .got = script::Datum::whole_or_float(is),
                            .wanted = script::Datum::whole_or_float(should_be)};
  }
  const auto* sprite = std::get_if<geometry::Sprite>(&got.shape);
  const auto* model = std::get_if<geometry::Sprite>(&wanted.shape);
  if (sprite == nullptr || model == nullptr) return std::nullopt;
  return pixel_difference(sprite->pixels, model->pixels);
}

}  // namespace

bool same_answer(TruthQuery query, const script::Datum& a, const script::Datum& b) {
  if (query == TruthQuery::Pairs) {
    if (const auto pairs = sorted_pairs(a)) return pairs == sorted_pairs(b);
  }
  return same_value(a, b);
}

std::vector<std::size_t> removed_bodies(const scene::Call& call, const script::Data& given) {
  std::vector<std::size_t> removed;
  if (std::ranges::none_of(given, &script::Datum::items)) return removed;
  std::ranges::set_difference(sorted_bodies(given), sorted_bodies(call.arguments()),
                              std::back_inserter(removed));
  return removed;
}

std::optional<EffectDifference> first_difference(const Effects& got, const Effects& wanted) {
  const std::size_t count = std::min(got.scene.bodies.size(), wanted.scene.bodies.size());
  for (std::size_t i = 0; i < count; ++i) {
    const scene::Body& body = got.scene.bodies[i];
    const scene::Body& model = wanted.scene.bodies[i];
    const bool removed = std::ranges::binary_search(got.removed, i);
    const bool plays = body.alive && !removed;
    const bool should_play = model.alive && !std::ranges::binary_search(wanted.removed, i);
    auto difference = plays == should_play
                          ? body_difference(body, model)
                          : EffectDifference{.field = "alive", .got = {plays}, .wanted = {!plays}};
    if (!difference) continue;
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
  const auto text = [&](const script::Datum& value) {
    return value.number() ? number_text(*value.number()) : scene::repr(value, scene);
  };
  return fmt::format("{}.{} ends as {}, but should be {}.", name, difference.field,
                     text(difference.got), text(difference.wanted));
}

}  // namespace hitbox::lesson
