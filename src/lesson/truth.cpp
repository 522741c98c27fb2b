#include "lesson/truth.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/pieces.hpp"
#include "geometry/sides.hpp"
#include "scene/code/call.hpp"

namespace hitbox::lesson {
namespace {

/// An argument's bodies that are in play.
std::vector<std::size_t> in_play(const Argument& argument, const scene::Scene& scene) {
  std::vector<std::size_t> bodies = argument.bodies;
  if (argument.group) std::erase_if(bodies, [&](std::size_t i) { return !scene.bodies[i].alive; });
  return bodies;
}

script::Datum side_datum(geometry::Side side) { return {std::string(name_of(side))}; }

Truth bodies_hit(const scene::Scene& scene, const Argument& one, const Argument& group) {
  Truth truth;
  std::vector<std::size_t> hit;
  const std::size_t mover = one.bodies.front();
  for (const std::size_t other : group.bodies) {
    if (other == mover || !scene.bodies[other].alive) continue;
    const auto how = geometry::contact(scene.bodies[mover].shape, scene.bodies[other].shape);
    truth.contact = std::max(truth.contact, how);
    if (how == geometry::Contact::Overlapping) hit.push_back(other);
  }
  truth.answer = scene::body_list(hit);
  return truth;
}

Truth side_hit(TruthQuery query, const scene::Body& mover, const scene::Body& target) {
  const Rect box = geometry::bounds(mover.shape);
  const Rect wall = geometry::bounds(target.shape);
  Truth truth{script::Datum{}, geometry::contact(box, wall)};
  if (query == TruthQuery::SmallestOverlapSide) {
    if (const auto side = geometry::smallest_overlap_side(box, wall)) {
      truth.answer = side_datum(*side);
    }
    return truth;
  }
  const bool ahead = query == TruthQuery::Sweep;
  const auto impact = (ahead ? geometry::sweep : geometry::entry)(box, mover.velocity, wall);
  if (!impact) return truth;
  truth.no_entry_side = impact->began_inside;
  truth.answer = side_datum(impact->side);
  if (ahead) {
    truth.answer =
        script::Datum::tuple({script::Datum::whole_or_float(impact->time), *truth.answer});
  }
  return truth;
}

/// Puts out the sprite's pixels that the cover overlaps, and counts them.
std::int64_t erase_under(const geometry::Shape& cover, geometry::Sprite& sprite) {
  const auto* box = std::get_if<geometry::Box>(&cover);  // The usual cover, and far the quickest.
  std::int64_t erased = 0;
  for (const geometry::Box& run : lit_runs(sprite, geometry::extent_of(cover))) {
    const auto row = static_cast<int>(std::lround(run.y - sprite.y));
    const auto first = static_cast<int>(std::lround(run.x - sprite.x));
    for (int column = first; column < first + run.w; ++column) {
      const geometry::Box cell = sprite.cell(column, row);
      if (box != nullptr ? !box->overlaps(cell) : !geometry::hits(cover, cell)) continue;
      sprite.pixels.set(column, row, false);
      ++erased;
    }
  }
  return erased;
}

Truth pixels_under(TruthQuery query, const scene::Scene& scene, const Argument& covers,
                   const Argument& sprites) {
  Truth truth;
  constexpr double most_pixels = 16'000'000;
  double pixels = 0;
  std::int64_t erased = 0;
  const std::vector<std::size_t> living = in_play(covers, scene);
  for (const std::size_t index : sprites.bodies) {
    const geometry::Shape& whole = scene.bodies[index].shape;
    auto sprite = std::get<geometry::Sprite>(whole);
    for (const std::size_t body : living) {
      const geometry::Shape& shape = scene.bodies[body].shape;
      const geometry::Shape cover =
          query == TruthQuery::PixelsUnderMask ? shape : geometry::bounds(shape);
      const Rect shared = geometry::bounds(cover).clipped(geometry::bounds(whole));
      pixels += shared.w * shared.h;
      if (pixels > most_pixels) return {std::nullopt, truth.contact};
      const geometry::Contact how = geometry::contact(cover, whole);
      truth.contact = std::max(truth.contact, how);
      if (how == geometry::Contact::Overlapping) erased += erase_under(cover, sprite);
    }
  }
  truth.answer = script::Datum{erased};
  return truth;
}

Truth pairs_hit(const scene::Scene& scene, const Argument& group) {
  const std::vector<std::size_t>& bodies = group.bodies;
  std::vector<const geometry::Shape*> shapes;
  shapes.reserve(bodies.size());
  for (const std::size_t body : bodies) shapes.push_back(&scene.bodies[body].shape);
  Truth truth;
  script::Data pairs;
  constexpr std::size_t most_pairs = 250'000;
  const std::vector<geometry::PairContact> contacts = geometry::contacts_among(shapes, most_pairs);
  if (contacts.size() == most_pairs) return {std::nullopt, geometry::Contact::Overlapping};
  for (const geometry::PairContact& pair : contacts) {
    truth.contact = std::max(truth.contact, pair.contact);
    if (pair.contact != geometry::Contact::Overlapping) continue;
    pairs.push_back(script::Datum::tuple(
        {script::Datum::host(bodies[pair.first]), script::Datum::host(bodies[pair.second])}));
  }
  truth.answer = script::Datum::list(std::move(pairs));
  return truth;
}

}  // namespace

Truth truth_of(TruthQuery query, const scene::Scene& scene, std::span<const Argument> arguments) {
  const auto body = [&](std::size_t i) -> const scene::Body& {
    return scene.bodies[arguments[i].bodies.front()];
  };
  switch (query) {
    case TruthQuery::None: return {};
    case TruthQuery::Hit: {
      const geometry::Contact how = geometry::contact(body(0).shape, body(1).shape);
      return {script::Datum{how == geometry::Contact::Overlapping}, how};
    }
    case TruthQuery::BodiesHit: return bodies_hit(scene, arguments[0], arguments[1]);
    case TruthQuery::EntrySide:
    case TruthQuery::SmallestOverlapSide:
    case TruthQuery::Sweep: return side_hit(query, body(0), body(1));
    case TruthQuery::PixelsUnderBox:
    case TruthQuery::PixelsUnderMask: return pixels_under(query, scene, arguments[0], arguments[1]);
    case TruthQuery::Pairs: return pairs_hit(scene, arguments[0]);
  }
  std::unreachable();
}

std::optional<std::string> unmet_need(TruthQuery query, std::span<const Parameter> parameters) {
  using geometry::ShapeKind;
  const auto single = [&](std::size_t i) { return i < parameters.size() && !parameters[i].group; };
  const auto group = [&](std::size_t i) { return i < parameters.size() && parameters[i].group; };
  const auto only = [&](std::size_t i, ShapeKind kind) {
    return i < parameters.size() && parameters[i].shapes == std::vector{kind};
  };
  const auto unless = [](bool met, const char* need) {
    return met ? std::nullopt : std::optional<std::string>(need);
  };
  switch (query) {
    case TruthQuery::None: return std::nullopt;
    case TruthQuery::Hit: return unless(single(0) && single(1), "two bodies");
    case TruthQuery::BodiesHit: return unless(single(0) && group(1), "a body and then a group");
    case TruthQuery::EntrySide:
    case TruthQuery::SmallestOverlapSide:
    case TruthQuery::Sweep:
      return unless(single(0) && single(1) && only(0, ShapeKind::Box) && only(1, ShapeKind::Box),
                    "two bodies with shape = \"box\"");
    case TruthQuery::PixelsUnderBox:
    case TruthQuery::PixelsUnderMask:
      return unless(only(1, ShapeKind::Sprite), "two, the second with shape = \"sprite\"");
    case TruthQuery::Pairs: return unless(group(0), "one group");
  }
  std::unreachable();
}

}  // namespace hitbox::lesson
