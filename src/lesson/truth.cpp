#include "lesson/truth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <utility>

#include "base/items.hpp"
#include "geometry/casts.hpp"
#include "geometry/convex.hpp"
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

using Arguments = std::span<const Argument>;
using Parameters = std::span<const Parameter>;

const scene::Body& single(const scene::Scene& scene, const Argument& argument) {
  return scene.bodies[argument.bodies.front()];
}

Truth one_hit(const scene::Scene& scene, Arguments arguments) {
  const auto how =
      geometry::contact(single(scene, arguments[0]).shape, single(scene, arguments[1]).shape);
  return {script::Datum{how == geometry::Contact::Overlapping}, how};
}

Truth bodies_hit(const scene::Scene& scene, Arguments arguments) {
  Truth truth;
  std::vector<std::size_t> hit;
  const std::size_t mover = arguments[0].bodies.front();
  for (const std::size_t other : arguments[1].bodies) {
    if (other == mover || !scene.bodies[other].alive) continue;
    const auto how = geometry::contact(scene.bodies[mover].shape, scene.bodies[other].shape);
    truth.contact = std::max(truth.contact, how);
    if (how == geometry::Contact::Overlapping) hit.push_back(other);
  }
  truth.answer = scene::body_list(hit);
  return truth;
}

template <Move About>
Truth side_hit(const scene::Scene& scene, Arguments arguments) {
  const scene::Body& mover = single(scene, arguments[0]);
  const Rect box = geometry::bounds(mover.shape);
  const Rect wall = geometry::bounds(single(scene, arguments[1]).shape);
  Truth truth{script::Datum{}, geometry::contact(box, wall)};
  if (About == Move::None) {
    if (const auto side = geometry::smallest_overlap_side(box, wall))
      truth.answer = side_datum(*side);
    return truth;
  }
  const auto impact =
      (About == Move::Next ? geometry::sweep : geometry::entry)(box, mover.velocity, wall);
  if (!impact) return truth;
  truth.no_entry_side = impact->began_inside;
  truth.answer = side_datum(impact->side);
  if (About == Move::Next) {
    truth.answer =
        script::Datum::tuple({script::Datum::whole_or_float(impact->time), *truth.answer});
  }
  return truth;
}

template <typename Form>
const Form& shape_given(const scene::Scene& scene, const Argument& argument) {
  return std::get<Form>(single(scene, argument).shape);
}

Truth time_of_contact(const scene::Scene& scene, Arguments arguments) {
  const auto& ball = shape_given<geometry::Circle>(scene, arguments[0]);
  const auto& wall = shape_given<geometry::Box>(scene, arguments[1]);
  const auto time = geometry::first_contact(ball, single(scene, arguments[0]).velocity, wall);
  return {time ? script::Datum::whole_or_float(*time) : script::Datum{},
          geometry::contact(ball, wall)};
}

Truth cell_met(const scene::Scene& scene, Arguments arguments) {
  using script::Datum;
  const auto [corner, grazes] = first_cell(shape_given<geometry::Segment>(scene, arguments[0]),
                                           shape_given<geometry::Sprite>(scene, arguments[1]));
  if (grazes) return {.left_open = "It grazes a cell, so it is not judged."};
  if (!corner) return {Datum{}};
  return {Datum::tuple({Datum::whole_or_float(corner->x), Datum::whole_or_float(corner->y)}),
          geometry::Contact::Overlapping};
}

Truth depth_of_hit(const scene::Scene& scene, Arguments arguments) {
  const auto& a = shape_given<geometry::Polygon>(scene, arguments[0]);
  const auto& b = shape_given<geometry::Polygon>(scene, arguments[1]);
  if (!is_convex(a) || !is_convex(b))
    return {.left_open = "A shape has a dent, so it is not judged."};
  const geometry::Contact how = geometry::contact(a, b);
  return {script::Datum::whole_or_float(how == geometry::Contact::Overlapping ? depth(a, b) : 0),
          how};
}

template <bool YUp>
Truth hit_on_screen(const scene::Scene& scene, Arguments arguments) {
  const Vec2 at = Viewport::of(scene, arguments, YUp)
                      .value()
                      .to_world(shape_given<geometry::Point>(scene, arguments[0]).at());
  const auto how =
      geometry::contact(geometry::Point{at.x, at.y}, single(scene, arguments[1]).shape);
  return {script::Datum{how == geometry::Contact::Overlapping}, how};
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

enum class Cover { Box, Mask };

template <Cover By>
Truth pixels_under(const scene::Scene& scene, Arguments arguments) {
  Truth truth;
  constexpr double most_pixels = 16'000'000;
  double pixels = 0;
  std::int64_t erased = 0;
  const std::vector<std::size_t> living = in_play(arguments[0], scene);
  for (const std::size_t index : arguments[1].bodies) {
    const geometry::Shape& whole = scene.bodies[index].shape;
    auto sprite = std::get<geometry::Sprite>(whole);
    for (const std::size_t body : living) {
      const geometry::Shape& shape = scene.bodies[body].shape;
      const geometry::Shape cover = By == Cover::Mask ? shape : geometry::bounds(shape);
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

Truth pairs_hit(const scene::Scene& scene, Arguments arguments) {
  const std::vector<std::size_t>& bodies = arguments[0].bodies;
  const auto shapes = transformed(bodies, [&](std::size_t it) { return &scene.bodies[it].shape; });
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

/// Whether the first parameters are groups, or single bodies, as listed.
template <bool... Groups>
bool begins_with(Parameters parameters) {
  return std::ranges::equal(parameters | std::views::take(sizeof...(Groups)), std::array{Groups...},
                            {}, &Parameter::group);
}

bool is_only(Parameters parameters, std::size_t index, geometry::ShapeKind kind) {
  return index < parameters.size() && parameters[index].shapes == std::vector{kind};
}

using geometry::ShapeKind;

template <ShapeKind First, ShapeKind Second>
bool are_two(Parameters parameters) {
  return begins_with<false, false>(parameters) && is_only(parameters, 0, First) &&
         is_only(parameters, 1, Second);
}

constexpr auto are_two_boxes = are_two<ShapeKind::Box, ShapeKind::Box>;

bool has_a_camera(Parameters parameters) {
  return begins_with<false, false, false>(parameters) && is_only(parameters, 0, ShapeKind::Point) &&
         is_only(parameters, 2, ShapeKind::Box);
}

bool second_is_sprite(Parameters parameters) {
  return is_only(parameters, 1, geometry::ShapeKind::Sprite);
}

constexpr std::string_view two_boxes = "two bodies with shape = \"box\"";
constexpr std::string_view with_a_camera = "a point, a body, and a box for the camera";
constexpr std::string_view cover_and_sprite = "two, the second with shape = \"sprite\"";

constexpr auto all_queries = std::to_array<TruthQuery>({
    {"none", AnswerForm::Any, Move::None, "", [](Parameters) { return true; },
     [](const scene::Scene&, Arguments) { return Truth{}; }},
    {"hit", AnswerForm::YesOrNo, Move::None, "two bodies", begins_with<false, false>, one_hit},
    {"bodies-hit", AnswerForm::Bodies, Move::None, "a body and then a group",
     begins_with<false, true>, bodies_hit},
    {"entry-side", AnswerForm::Side, Move::Last, two_boxes, are_two_boxes, side_hit<Move::Last>},
    {"smallest-overlap-side", AnswerForm::Side, Move::None, two_boxes, are_two_boxes,
     side_hit<Move::None>},
    {"sweep", AnswerForm::TimeAndSide, Move::Next, two_boxes, are_two_boxes, side_hit<Move::Next>},
    {"pixels-under-box", AnswerForm::PixelCount, Move::None, cover_and_sprite, second_is_sprite,
     pixels_under<Cover::Box>},
    {"pixels-under-mask", AnswerForm::PixelCount, Move::None, cover_and_sprite, second_is_sprite,
     pixels_under<Cover::Mask>},
    {"pairs", AnswerForm::Pairs, Move::None, "one group", begins_with<true>, pairs_hit},
    {"first-contact", AnswerForm::Time, Move::Next, "a circle and then a box",
     are_two<ShapeKind::Circle, ShapeKind::Box>, time_of_contact},
    {"first-cell", AnswerForm::Cell, Move::None, "a segment and then a sprite",
     are_two<ShapeKind::Segment, ShapeKind::Sprite>, cell_met},
    {"depth", AnswerForm::Depth, Move::None, "two polygons",
     are_two<ShapeKind::Polygon, ShapeKind::Polygon>, depth_of_hit},
    {"hit-on-screen", AnswerForm::YesOrNo, Move::None, with_a_camera, has_a_camera,
     hit_on_screen<false>, Space::Screen},
    {"hit-on-screen-y-up", AnswerForm::YesOrNo, Move::None, with_a_camera, has_a_camera,
     hit_on_screen<true>, Space::ScreenWithYUp},
});

}  // namespace

std::optional<Viewport> Viewport::of(const scene::Scene& scene, std::span<const Argument> arguments,
                                     bool y_up) {
  const auto box_at = [&](std::size_t index) -> const Rect* {
    if (index >= arguments.size() || arguments[index].group) return nullptr;
    return std::get_if<Rect>(&single(scene, arguments[index]).shape);
  };
  const Rect* camera = box_at(2);
  if (camera == nullptr) return std::nullopt;
  const Rect* screen = box_at(3);
  return Viewport{*camera, screen != nullptr ? *screen : Rect{0, 0, camera->w, camera->h}, y_up};
}

Vec2 Viewport::to_world(Vec2 on_screen) const {
  Vec2 way = on_screen - screen.corner();
  if (screen.size() != camera.size())
    way = {way.x * camera.w / screen.w, way.y * camera.h / screen.h};
  return {camera.x + way.x, y_up ? camera.bottom() - way.y : camera.y + way.y};
}

Vec2 Viewport::to_screen(Vec2 in_world) const {
  const double down = y_up ? camera.bottom() - in_world.y : in_world.y - camera.y;
  return screen.corner() +
         Vec2{(in_world.x - camera.x) * screen.w / camera.w, down * screen.h / camera.h};
}

std::span<const TruthQuery> truth_queries() { return all_queries; }

}  // namespace hitbox::lesson
