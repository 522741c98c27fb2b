// The strip under the plot, and the times that it shows for a sweep.

#include "diagram/stage/layers.hpp"
#include "reading/contest.hpp"

namespace hitbox::diagram {
namespace {

// In ems.
constexpr double panel_pitch = 1.5;
constexpr double panel_padding = 0.35;

/// The bar of one axis, from when its shadows meet until they part.
void draw_time_bar(const OverlayCanvas& canvas, const Rect& track, std::string_view axis,
                   std::optional<Vec2> times) {
  const Theme& colors = canvas.colors();
  const double em = canvas.em();
  const figure::Font font = canvas.font(Face::Bold, 0.85);
  canvas.figure().begin_part(axis);
  canvas.write(say("{axis} overlaps", "axis"_a = axis), font, times ? colors.ink : colors.quiet,
               {track.x - 0.6 * em, track.center().y}, 1);
  const Rect groove = Rect::around(track.center(), {track.w, 1.1 * em});
  canvas.add(figure::Box{groove, colors.panel, {}, 0.2 * em});
  std::string words = "?";
  if (times) {
    const auto place = [&](double time) {
      return groove.x + groove.w * std::clamp(time, 0.0, 1.0);
    };
    const Rect bar{place(times->x), groove.y, std::max(0.0, place(times->y) - place(times->x)),
                   groove.h};
    canvas.figure().begin_part(axis, 1, Rect{bar.x, bar.y, 0, bar.h});
    canvas.add(figure::Box{bar, colors.overlap, {}, 0.2 * em});
    words = say("{in} to {out}", "in"_a = number_text(times->x), "out"_a = number_text(times->y));
    if (std::isinf(times->x)) words = times->x < 0 ? "always" : "never";
  }
  canvas.figure().begin_part(axis, 2);
  canvas.write(words, font, times ? colors.ink : colors.quiet,
               {track.right() + 0.6 * em, track.center().y}, 0);
}

}  // namespace

double panel_height(const reading::Givens& given) {
  auto rows = static_cast<int>(reading::contestants(given).size());
  for (const lesson::Overlay& overlay : given.setup().overlays()) {
    if (overlay.form->panel_rows > 0) rows = overlay.form->panel_rows;
  }
  return rows == 0 ? 0 : rows * panel_pitch + 2 * panel_padding;
}

std::vector<Rect> draw_panel_rows(const Canvas& canvas, std::size_t count) {
  const Rect& panel = *canvas.panel;
  const double em = canvas.em();
  canvas.add(figure::Box{panel, canvas.colors().paper, canvas.solid(canvas.colors().border, 0.07),
                         0.5 * em});
  std::vector<Rect> rows(count);
  double top = panel.y + panel_padding * em;
  for (Rect& row : rows) {
    row = {panel.x + 0.6 * em, top, panel.w - 1.2 * em, panel_pitch * em};
    top = row.bottom();
  }
  return rows;
}

void overlays::draw_times(const OverlayCanvas& canvas) {
  if (!canvas.panel) return;
  const double em = canvas.em();
  const Theme& colors = canvas.colors();
  std::vector<Rect> tracks = draw_panel_rows(canvas, 3);
  for (Rect& track : tracks) track = {track.x + 5.2 * em, track.y, track.w - 11.6 * em, track.h};
  // A time may be infinite, which `bound_number` would hide.
  const auto time = [&](const char* key) -> std::optional<double> {
    const reading::Scope* scope = canvas.now.scope();
    return scope != nullptr
               ? scope->value(canvas.overlay.bindings.at(key)).and_then(&script::Datum::number)
               : std::nullopt;
  };
  const auto times = [&](const char* in, const char* out) {
    const bool known = time(in) && time(out) && !std::isnan(*time(in)) && !std::isnan(*time(out));
    return known ? std::optional(Vec2{*time(in), *time(out)}) : std::nullopt;
  };
  draw_time_bar(canvas, tracks[0], "x", times("x_in", "x_out"));
  draw_time_bar(canvas, tracks[1], "y", times("y_in", "y_out"));

  const Rect slider = tracks[2];
  const double middle = slider.center().y;
  const figure::Font font = canvas.font(Face::Bold, 0.85);
  const double now = std::clamp(canvas.options.dial.value_or(0), 0.0, 1.0);
  const Vec2 knob{slider.x + now * slider.w, middle};
  canvas.figure().begin_part("time slider");
  canvas.write("time", font, colors.ink, {slider.x - 0.6 * em, middle}, 1);
  canvas.draw_line({slider.x, middle}, {slider.right(), middle}, canvas.solid(colors.border, 0.3));
  if (canvas.now.revealed() == nullptr) return;
  canvas.draw_line({knob.x, tracks[0].y}, knob, canvas.solid(colors.accent, 0.1));
  canvas.add(figure::Circles{{{knob, 0.45 * em}}, colors.paper, canvas.solid(colors.accent, 0.16)});
  const char* invitation = canvas.options.is_live ? "0 to 1: drag it" : "0 to 1";
  canvas.write(canvas.options.dial ? number_text(std::round(now * 100) / 100) : invitation, font,
               colors.accent, {slider.right() + 0.6 * em, middle}, 0);
  canvas.stage.dial = {
      *canvas.panel, [slider](Vec2 pixel) {
        return std::round(std::clamp((pixel.x - slider.x) / slider.w, 0.0, 1.0) * 100) / 100;
      }};
}

}  // namespace hitbox::diagram
