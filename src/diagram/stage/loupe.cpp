// An overlap too small to see, magnified in a corner of the plot.

#include "diagram/stage/layers.hpp"

namespace hitbox::diagram {

void draw_loupe(const Canvas& canvas, std::size_t first, std::size_t second) {
  const auto* mover = std::get_if<geometry::Box>(&canvas.shape_of(first));
  const auto* other = std::get_if<geometry::Box>(&canvas.shape_of(second));
  if (mover == nullptr || other == nullptr || canvas.options.thumbnail) return;
  const double em = canvas.em();
  const Rect shared = geometry::bounds(*mover).clipped(geometry::bounds(*other));
  const Rect spot = canvas.at(shared);
  const double longest = std::max(shared.w, shared.h);
  const Rect& plot = canvas.plot();
  if (longest >= 1 || longest * canvas.scale() > 0.7 * em || std::min(plot.w, plot.h) < 18 * em ||
      std::min(shared.w, shared.h) < 1e-6 || !plot.contains(spot))
    return;

  const double side = 8.5 * em;
  const bool goes_left = spot.x > plot.center().x;
  const Rect lens{goes_left ? plot.x + 0.5 * em : plot.right() - side - 0.5 * em, plot.y + 0.5 * em,
                  side, side};
  const Camera camera(Rect::around(shared.center(), Vec2{longest, longest} * 2.6), lens);
  const figure::Color ink = canvas.colors().ink;
  const Rect ring = canvas.around(spot.center(), 0.6);
  canvas.figure().begin_part("loupe");
  canvas.add(figure::Box{ring, {}, canvas.solid(ink, 0.07)});
  canvas.draw_line(ring.nearest(lens.center()), lens.nearest(ring.center()),
                   canvas.solid(ink, 0.07));
  canvas.add(figure::Clip{lens});
  canvas.add(figure::Box{lens, canvas.colors().paper});
  for (const std::size_t body : {second, first}) {
    const figure::Color color = canvas.color_of(body);
    add_shape(canvas.figure(), canvas.shape_of(body), camera, color.faded(0.18),
              canvas.solid(color, 0.12), 0);
  }
  const Rect large = camera.to_picture(shared);
  canvas.add(figure::Box{large, canvas.colors().overlap});
  canvas.add(figure::Clip{plot});
  canvas.add(figure::Box{lens, {}, canvas.solid(ink, 0.07)});
  for (const bool across : {true, false}) {
    const Pill pill = canvas.note(say(fmt::runtime(across ? "{size} wide" : "{size} deep"),
                                      "size"_a = number_text(across ? shared.w : shared.h)),
                                  ink, 0.85);
    const double y = across ? large.y - em : large.bottom() + em;
    const Rect place = Rect::around({large.center().x, y}, pill.size());
    add_pill(canvas.figure(), pill, place);
    canvas.stage.labels.push_back({place, pill.text});
  }
  canvas.labels.reserve(lens);
  canvas.labels.reserve(ring);
}

}  // namespace hitbox::diagram
