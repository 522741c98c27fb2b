#include "diagram/game/screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <utility>

#include "diagram/game/sprites.hpp"
#include "diagram/marks.hpp"
#include "figure/text.hpp"

namespace hitbox::diagram {
namespace {

// A game chooses its own colours, so what is drawn over it is bright with a dark edge.
constexpr figure::Color overlay_edge = figure::Color::hex(0x10141F);
constexpr figure::Color hitbox_ink = figure::Color::hex(0xFFFFFF);
constexpr figure::Color picked_ink = figure::Color::hex(0xFFC933);

/// Before a game has opened its window, it is taken to have a usual one.
Vec2 size_of_screen(const device::Screen& screen) {
  return screen.size.x >= 1 && screen.size.y >= 1 ? screen.size : Vec2{640, 480};
}

Camera add_screen(figure::Figure& figure, const ScreenSight& sight, const Rect& place,
                  const Style& style) {
  const device::Screen& screen = sight.frame->screen;
  figure.begin_part("screen");
  figure.add(figure::Box{place.grown(1), {}, {style.colors().edge(), 1}});
  if (screen.marks.empty()) {
    figure.add(figure::Box{place, figure::Color::hex(0)});
  } else {
    sight.gallery->draw(screen, place, figure);
  }
  return {Rect::between({}, size_of_screen(screen)), place};
}

class HitboxPainter {
 public:
  HitboxPainter(const ScreenSight& sight, const Style& style, Field& field)
      : sight_(sight), style_(style), field_(field) {}

  void paint() {
    std::vector<std::pair<replay::ShapeId, Rect>> outlined;
    field_.figure.begin_part("hitboxes");
    for (const device::Mark& mark : sight_.frame->screen.marks) {
      if (mark.drawer == replay::no_shape || (!sight_.hitboxes && !is_picked(mark.drawer)))
        continue;
      const std::optional<geometry::Shape> shape = sight_.gallery->shape_of(mark);
      if (!shape) continue;
      const Rect box = field_.camera.to_picture(geometry::bounds(*shape));
      if (!box.grown(1).overlaps(field_.screen)) continue;
      add_outline(*shape, is_picked(mark.drawer));
      outlined.emplace_back(mark.drawer, box);
    }
    // Where names would cover each other, those of what is picked, and then of what is in front,
    // win.
    std::ranges::reverse(outlined);
    std::ranges::stable_partition(outlined, [&](const auto& it) { return is_picked(it.first); });
    field_.figure.begin_text("names", figure::Role::Labels);
    for (const auto& [shape, box] : outlined | std::views::take(most_names)) add_name(shape, box);
  }

 private:
  static constexpr std::ptrdiff_t most_names = 200;

  bool is_picked(replay::ShapeId shape) const {
    return std::ranges::contains(sight_.picked, shape);
  }

  void add_outline(const geometry::Shape& shape, bool picked) {
    const double width = std::max(1.0, std::round(style_.em / 16)) * (picked ? 2.5 : 1);
    for (const figure::Stroke stroke : {figure::Stroke{overlay_edge, width + 2},
                                        figure::Stroke{picked ? picked_ink : hitbox_ink, width}})
      add_shape(field_.figure, shape, field_.camera, {}, stroke, width);
  }

  void add_name(replay::ShapeId shape, const Rect& box) {
    const bool picked = is_picked(shape);
    const figure::Font font = style_.font(figure::Face::Bold, picked ? 0.95 : 0.72);
    const Pill pill{figure::shorten_text(sight_.name_of(shape), font, 14 * font.size), font,
                    picked ? overlay_edge : hitbox_ink,
                    picked ? picked_ink : overlay_edge.faded(0.8)};
    const Vec2 size = pill.size();
    const Vec2 middle = box.clipped(field_.screen.grown(1)).center();
    const Rect middles = Rect::around(field_.screen.center(),
                                      {std::max(0.0, field_.screen.w - size.x), field_.screen.h});
    const double x = middles.nearest(middle).x;
    const bool fits_inside = size.x <= box.w && 0.9 * size.y <= box.h;
    const double reach = size.y / 2 + 0.2 * style_.em;
    for (const double y : {fits_inside ? middle.y : box.y - reach, box.bottom() + reach}) {
      const Rect place = Rect::around({x, y}, size);
      if (!field_.screen.grown(1).contains(place) ||
          std::ranges::any_of(names_, std::bind_front(&Rect::overlaps, place)))
        continue;
      return add_pill(field_.figure, pill, names_.emplace_back(place));
    }
  }

  const ScreenSight& sight_;
  const Style& style_;
  Field& field_;
  std::vector<Rect> names_;
};

double area_hidden(const Stage& stage, const Rect& place) {
  double sum = 0;
  const auto add = [&](const Rect& area, double weight) {
    sum += weight * area.clipped(place).w * area.clipped(place).h;
  };
  add(stage.key, 20);
  for (const Label& label : stage.labels) add(label.area, 20);
  for (const Target& target : stage.targets) add(target.area, 1);
  return sum;
}

}  // namespace

ScreenSight sight_of(const std::shared_ptr<const replay::Game>& game, std::size_t frame) {
  return {
      {game, &game->gallery()}, game->frame(frame), std::bind_front(&replay::Game::name_of, game)};
}

Field draw_screen(const ScreenSight& sight, const FieldOptions& options) {
  const Vec2 size = size_of_screen(sight.frame->screen);
  Field field{.figure = {.size = options.area.far_corner()},
              .screen = rounded_place(options.area.center(),
                                      size * pixel_scale(size, options.area.size()))};
  field.camera = add_screen(field.figure, sight, field.screen, options.style);
  field.figure.add(figure::Clip{field.screen});
  HitboxPainter(sight, options.style, field).paint();
  field.figure.begin_part("invitation");
  add_message(field, options.invitation, options.style, false);
  field.figure.add(figure::Clip{});
  return field;
}

Rect add_small_screen(Stage& stage, const ScreenSight& sight, const Style& style) {
  const Rect plot = stage.camera.area().grown(-0.5 * style.em);
  const Vec2 whole = size_of_screen(sight.frame->screen);
  const double scale = std::min({0.27 * plot.w / whole.x, 0.3 * plot.h / whole.y,
                                 13 * style.em / std::max(whole.x, whole.y)});
  const Vec2 size = whole * scale;
  if (std::min(size.x, size.y) < style.em) return {};
  const Rect middles = Rect::around(plot.center(), plot.size() - size);
  const std::array places{
      rounded_place(middles.far_corner(), size), rounded_place({middles.x, middles.bottom()}, size),
      rounded_place({middles.right(), middles.y}, size), rounded_place(middles.corner(), size)};
  const Rect place = std::ranges::min(places, {}, std::bind_front(area_hidden, std::cref(stage)));
  const Camera camera = add_screen(stage.figure, sight, place, style);
  if (!sight.marked) return place;
  const Rect marked = camera.to_picture(*sight.marked).clipped(place);
  const double width = std::max(1.5, style.em / 10);
  if (marked.w > 0 && marked.h > 0) {
    stage.figure.add(figure::Box{marked, {}, {overlay_edge, width + 2}});
    stage.figure.add(figure::Box{marked, {}, {picked_ink, width}});
  }
  return place;
}

}  // namespace hitbox::diagram
