#include "diagram/stage.hpp"

#include "diagram/stage/layers.hpp"
#include "figure/blend.hpp"
#include "reading/cell.hpp"
#include "reading/contest.hpp"
#include "reading/narration.hpp"

namespace hitbox::diagram {
namespace {

using lesson::OverlayForm;
using lesson::OverlayLayer;

#define HITBOX_FUNCTION(draw, ...) overlays::draw,
constexpr std::array overlay_functions{HITBOX_OVERLAYS(HITBOX_FUNCTION)};

/// In the order of their table, but for those tied to variables, which a lesson stacks as it likes.
void draw_overlays(const Canvas& canvas, OverlayLayer layer) {
  std::vector<const lesson::Overlay*> shown;
  for (const lesson::Overlay& overlay : canvas.now.setup().overlays()) {
    if (overlay.form->layer == layer) shown.push_back(&overlay);
  }
  if (layer != OverlayLayer::Variables) std::ranges::stable_sort(shown, {}, &lesson::Overlay::form);
  for (const lesson::Overlay* overlay : shown) {
    canvas.figure().begin_part(overlay->form->name, overlay - canvas.now.setup().overlays().data());
    overlay_functions.at(overlay->form - lesson::overlay_forms().data())({canvas, *overlay});
  }
}

void draw_part(const Canvas& canvas, std::string_view name, void (*draw)(const Canvas&)) {
  canvas.figure().begin_part(name);
  draw(canvas);
}

/// Whether the present step's line reads or sets a velocity.
bool is_about_motion(const reading::Snapshot& now) {
  const script::syntax::Module& module = now.program()->module(now.step()->module);
  const std::string_view code = module.text(now.step()->node);
  const std::string_view line = code.substr(0, code.find('\n'));
  return line.contains(".vx") || line.contains(".vy");
}

/// Draws what shows how bodies move. It stands back while the steps are about something else.
void draw_motion(const Canvas& canvas, const auto& draw) {
  const std::size_t first = canvas.figure().items.size();
  draw();
  if (canvas.is_stepping() && canvas.now.has_overlay(&OverlayForm::arrow) &&
      !is_about_motion(canvas.now))
    fade_from(canvas.figure(), first, 0.2);
}

/// So that every step moves something, one with no mark of its own says its news beside the bodies.
void caption_step(const Canvas& canvas) {
  if (!canvas.is_stepping() || canvas.gathered.step_is_marked) return;
  const std::string text = reading::step_caption(canvas.now);
  std::optional<Rect> bodies;
  for (const std::size_t body : canvas.now.active_bodies())
    bodies = bodies.value_or(canvas.area_of(body)).united(canvas.area_of(body));
  for (const script::Change& change :
       reading::changes_at(*canvas.now.trace(), canvas.now.scope()->step())) {
    if (const auto body = reading::body_in(script::Datum::host(change.object), canvas.now.scene()))
      bodies = canvas.area_of(*body);
  }
  const Rect near = bodies.value_or(Rect::around(canvas.plot().center(), {}));
  if (!text.empty())
    canvas.label_beside(canvas.callout(text), near.grown(0.5 * canvas.em()), Rank::Current,
                        {{}, "step"});
}

/// Too low for a banner of its own, so the verdict lies over the plot.
bool is_low(const StageOptions& options) {
  return options.compact && options.area.h < 10.5 * options.style.em;
}

bool has_rulers(const StageOptions& options) {
  const double em = options.style.em;
  return !options.compact || (options.area.h >= 13 * em && options.area.w >= 16 * em);
}

void draw_strokes(const Canvas& canvas) {
  const auto draw = [&](const scene::PenStroke& stroke) {
    const figure::Color color =
        stroke.highlights ? canvas.colors().keyword.faded(0.25) : canvas.colors().keyword;
    const double width = std::clamp(stroke.width * canvas.scale(), 1.5, 12 * canvas.em());
    const auto points = transformed(stroke.points, [&](Vec2 point) { return canvas.at(point); });
    if (points.size() == 1)
      return canvas.add(figure::Circles{{{points.front(), 0.7 * width}}, color});
    canvas.add(figure::Path{points, false, {}, {color, width}});
  };
  canvas.add(figure::Clip{canvas.plot()});
  std::ranges::for_each(canvas.now.setup().scene.strokes, draw);
  if (canvas.options.wet_stroke != nullptr) draw(*canvas.options.wet_stroke);
  canvas.add(figure::Clip{});
}

void draw_flight(const Canvas& canvas) {
  draw_part(canvas, "graph paper", draw_graph_paper);
  draw_overlays(canvas, OverlayLayer::Ground);
  draw_trail(canvas, *canvas.options.dial);
  draw_bodies(canvas);
  label_bodies(canvas);
  draw_overlays(canvas, OverlayLayer::Contacts);
}

void draw_plot_area(const Canvas& canvas) {
  // Geometry could give the answer away with no help from the run, so the map and the findings
  // wait.
  const bool revealed = canvas.now.revealed() != nullptr;
  const judge::VerdictMap* map = revealed ? canvas.options.map : nullptr;
  draw_part(canvas, "graph paper", draw_graph_paper);
  if (map != nullptr) draw_map(canvas, *map);
  draw_overlays(canvas, OverlayLayer::Ground);
  draw_part(canvas, "moves", draw_moves);
  draw_motion(canvas, [&] { draw_overlays(canvas, OverlayLayer::Ghosts); });
  draw_bodies(canvas);
  label_bodies(canvas);
  if (map != nullptr) draw_thin_faults(canvas, *map);
  if (revealed) {
    draw_part(canvas, "erased", draw_erased_cells);
    draw_overlays(canvas, OverlayLayer::Contacts);
    draw_part(canvas, "hits", draw_hits);
  }
  draw_motion(canvas, [&] { draw_part(canvas, "velocities", draw_velocities); });
  if (revealed) {
    draw_overlays(canvas, OverlayLayer::Measures);
    draw_overlays(canvas, OverlayLayer::Variables);
    draw_computed_places(canvas);
  }
  draw_overlays(canvas, OverlayLayer::Pointers);
  draw_guides(canvas);
  caption_step(canvas);
  draw_part(canvas, "handles", draw_handles);
  if (map != nullptr) add_map_key(canvas, *map);
  const bool is_cramped = canvas.options.compact && !has_rulers(canvas.options) && map == nullptr;
  if (!canvas.options.thumbnail && !is_cramped) draw_part(canvas, "key", draw_key);
}

/// Everything that a run draws, at any of its steps.
Rect extent_of(const reading::Givens& given) {
  const bool back = given.has_overlay(&OverlayForm::looks_back);
  const bool ahead = given.has_overlay(&OverlayForm::looks_ahead);
  std::optional<Rect> extent;
  for (const scene::Body& body : given.before().bodies) {
    Rect bounds = geometry::bounds(body.shape);
    if (back) bounds = bounds.united(bounds.moved(-body.velocity));
    if (ahead) bounds = bounds.united(bounds.moved(body.velocity));
    extent = extent.value_or(bounds).united(bounds);
  }
  Rect all = extent.value_or(Rect{0, 0, 40, 30});
  if (const auto viewport = shown_viewport(given)) all = all.united(viewport->screen);
  if (const auto shape = shown_difference(given)) all = all.united(bounds(*shape)).united({});
  return all;
}

/// Everywhere that a body's centre can be while it meets another, and a little more.
Rect extent_of_map(const std::vector<scene::Body>& bodies, std::size_t mover) {
  const Rect moving = geometry::bounds(bodies[mover].shape);
  Rect extent = moving;
  for (std::size_t body = 0; body < bodies.size(); ++body) {
    const Rect other = geometry::bounds(bodies[body].shape);
    if (body != mover)
      extent = extent.united(Rect::around(other.center(), other.size() + moving.size()));
  }
  return extent.grown(0.06 * std::max(extent.w, extent.h));
}

Rect banner_area(const StageOptions& options) {
  const double em = options.style.em;
  const Rect& area = options.area;
  if (options.compact) {
    return {area.x + 0.45 * em, area.y + 0.2 * em, area.w - 0.8 * em - options.reserved_width,
            (is_low(options) ? 2 : 2.3) * em};
  }
  return {area.x + 0.8 * em, area.y + 0.35 * em, area.w - 1.4 * em - options.reserved_width,
          2.5 * em};
}

std::optional<Rect> panel_area(const reading::Givens& given, const StageOptions& options) {
  const double em = options.style.em;
  const double height = std::round(panel_height(given) * em);
  if (height == 0 || options.thumbnail || options.area.h - height < 15 * em ||
      options.area.w < 18 * em)
    return std::nullopt;
  const Rect& area = options.area;
  return Rect{area.x + 0.8 * em, area.bottom() - height - 0.5 * em, area.w - 1.4 * em, height};
}

}  // namespace

Camera stage_camera(const reading::Givens& given, const StageOptions& options) {
  if (options.thumbnail || is_low(options)) return {options.view, options.area};
  const double em = options.style.em;
  const Vec2 margin =
      has_rulers(options) ? Vec2{2.3, options.compact ? 1.15 : 1.4} : Vec2{0.4, 0.1};
  const Vec2 corner{std::round(options.area.x + margin.x * em),
                    std::round(banner_area(options).bottom() + margin.y * em)};
  Vec2 size = options.area.far_corner() - corner - Vec2{0.4, 0.3} * em;
  if (const auto panel = panel_area(given, options)) size.y = panel->y - corner.y - 0.3 * em;
  const Camera whole{options.view, {corner.x, corner.y, size.x, size.y}};
  const auto is_cut = [&](const scene::Body& body) {
    const Rect bounds = geometry::bounds(body.shape);
    return bounds.overlaps(options.view) && !options.view.contains(bounds);
  };
  if (!options.crops || std::ranges::none_of(given.before().bodies, is_cut)) return whole;
  const Vec2 seen = options.view.size() * whole.scale();
  return {options.view, {corner.x, corner.y, seen.x, seen.y}};
}

Stage draw_stage(const reading::Moment& moment, const StageOptions& options) {
  Stage stage{.figure = {.size = options.area.far_corner()},
              .camera = stage_camera(*moment.run, options)};
  std::vector<std::pair<std::size_t, geometry::Shape>> in_flight;
  reading::Moment shown = moment;
  if (options.dial && !moment.hidden && move_times(*moment.run)) {
    for (const Handle& arrow : velocity_handles(*moment.run, stage.camera, options.style.em))
      in_flight.emplace_back(arrow.body, shape_in_flight(*moment.run, arrow, *options.dial));
    shown.step = *options.dial < 0 ? 0 : moment.run->step_count();
  }
  const reading::Snapshot now(shown);
  LabelPlacer labels(stage.camera.area());
  Gathered gathered;
  const Canvas canvas{now, options, stage, labels, gathered, panel_area(now, options), in_flight};

  stage.figure.add(figure::Clip{stage.camera.area()});
  Rect banner = banner_area(options);
  if (is_low(options)) {
    banner.w = std::min(banner.w, headline_width(canvas));
    labels.reserve(banner);
  }
  in_flight.empty() ? draw_plot_area(canvas) : draw_flight(canvas);
  // A panel may lie in the plot or under it, and labels must know which.
  stage.figure.begin_part("panels");
  stage.figure.add(figure::Clip{});
  draw_overlays(canvas, OverlayLayer::Panels);
  draw_part(canvas, "bars", draw_contest);
  if (options.thumbnail) return stage;
  labels.place_all(stage, options.style);
  draw_part(canvas, "pen", draw_strokes);
  if (has_rulers(options)) draw_part(canvas, "rulers", draw_rulers);
  stage.figure.begin_text("verdict", figure::Role::Labels);
  draw_banner(canvas, banner);
  return stage;
}

Rect fitted_view(const reading::Givens& given, bool with_map) {
  const auto& bodies = given.before().bodies;
  if (with_map && !given.bodies_of(0).empty())
    return fitted_view(given).united(extent_of_map(bodies, given.bodies_of(0).front()));
  const Rect extent = extent_of(given);
  const lesson::Page* page = given.setup().page();
  constexpr std::size_t dust = 200;  // So many cannot be made out unless the view is cropped.
  if (page != nullptr && page->view && (page->view->contains(extent) || bodies.size() > dust))
    return *page->view;

  // Room for labels and arrows, and to drag in. A crowd needs less.
  const double size = std::max({extent.w, extent.h, 4.0});
  const std::vector<lesson::Overlay>& overlays = given.setup().overlays();
  double margin = OverlayForm{}.margin;
  for (const lesson::Overlay& overlay : overlays) margin = std::max(margin, overlay.form->margin);
  // Bars take the place of the arrows that would lie round the bodies.
  const bool has_bars = !reading::contestants(given).empty();
  Rect view = extent.grown(size * (bodies.size() > 12 || has_bars ? 0.08 : margin));
  for (const lesson::Overlay& overlay : overlays)
    view.h += (has_bars ? 0.5 : 1) * overlay.form->room_below * size;
  if (given.has_overlay(&OverlayForm::lines_rulers))
    view = view.united(view.moved(Vec2{-0.12, -0.08} * size));
  return view;
}

}  // namespace hitbox::diagram
