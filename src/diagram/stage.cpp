#include "diagram/stage.hpp"

#include "diagram/stage/layers.hpp"

namespace hitbox::diagram {
namespace {

using lesson::OverlayKind;

const judge::VerdictMap* shown_map(const Canvas& canvas) {
  return canvas.now.hidden() ? nullptr : canvas.options.map;
}

/// The overlays that only show the scene, and so may be seen while a prediction is asked for.
void draw_scene(const Canvas& canvas) {
  if (canvas.now.shows(OverlayKind::Shadows)) draw_shadows(canvas);
  if (canvas.now.shows(OverlayKind::Grown)) draw_grown_target(canvas);
  draw_ghosts(canvas);
  draw_bodies(canvas);
  label_bodies(canvas);
}

void draw_findings(const Canvas& canvas) {
  const reading::Snapshot& now = canvas.now;
  draw_erased_cells(canvas);
  if (now.shows(OverlayKind::Shared)) draw_shared_regions(canvas);
  if (now.shows(OverlayKind::Pairs)) draw_pair_verdicts(canvas);
  draw_hits(canvas);
  if (now.shows(OverlayKind::Side)) draw_sides(canvas);
  if (now.shows(OverlayKind::Spans) && !canvas.options.thumbnail) draw_spans(canvas);
  for (const lesson::Overlay& overlay : now.setup().overlays()) draw_bound_overlay(canvas, overlay);
}

void draw_pointers(const Canvas& canvas) {
  std::vector<KeyEntry> key;
  draw_velocities(canvas, key);
  if (canvas.now.shows(OverlayKind::Centers)) draw_centers(canvas);
  if (canvas.now.shows(OverlayKind::Cells)) draw_cell_indexes(canvas);
  draw_guides(canvas);
  draw_handles(canvas);
  if (const judge::VerdictMap* map = shown_map(canvas)) add_map_key(canvas, *map, key);
  if (!canvas.options.thumbnail) draw_key(canvas, key);
  for (const lesson::Overlay& overlay : canvas.now.setup().overlays()) {
    if (overlay.kind == OverlayKind::Plot) draw_cost_plot(canvas, overlay);
  }
}

/// Everything that the run draws, at any of its steps.
std::optional<Rect> extent_of(const judge::Run& run) {
  const auto shows = [&](OverlayKind kind) { return has_overlay(run.setup().overlays(), kind); };
  std::optional<Rect> extent;
  for (const scene::Body& body : run.before().bodies) {
    Rect bounds = geometry::bounds(body.shape);
    if (shows(OverlayKind::CameFrom)) bounds = bounds.united(bounds.moved(-body.velocity));
    if (shows(OverlayKind::Heading)) bounds = bounds.united(bounds.moved(body.velocity));
    extent = extent.value_or(bounds).united(bounds);
  }
  return extent;
}

/// Everywhere that the first body's centre can be while it meets another, and a little more.
Rect extent_of_map(const judge::Run& run) {
  const auto& bodies = run.before().bodies;
  const std::vector<lesson::Argument>& arguments = run.arguments();
  if (arguments.empty() || arguments.front().bodies.empty()) return fitted_view(run);
  const std::size_t mover = arguments.front().bodies.front();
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
  return {area.x + 0.8 * em, area.y + 0.35 * em, area.w - 1.4 * em - options.reserved_width,
          2.5 * em};
}

}  // namespace

Camera stage_camera(const StageOptions& options) {
  if (options.thumbnail) return {options.view, options.area};
  const double em = options.style.em;
  const Vec2 corner{std::round(options.area.x + 2.3 * em),
                    std::round(banner_area(options).bottom() + 1.4 * em)};
  const Vec2 size = options.area.far_corner() - corner - Vec2{0.4, 0.3} * em;
  return {options.view, {corner.x, corner.y, size.x, size.y}};
}

Stage draw_stage(const reading::Moment& moment, const StageOptions& options) {
  Stage stage{.figure = {.size = options.area.far_corner()}, .camera = stage_camera(options)};
  const reading::Snapshot now(moment);
  LabelPlacer labels(stage.camera.area());
  const Canvas canvas{now, options, stage, labels};

  stage.figure.add(figure::Clip{stage.camera.area()});
  draw_grid(canvas);
  if (const judge::VerdictMap* map = shown_map(canvas)) draw_map(canvas, *map);
  draw_scene(canvas);
  if (const judge::VerdictMap* map = shown_map(canvas)) draw_thin_faults(canvas, *map);
  if (!now.hidden()) draw_findings(canvas);
  draw_pointers(canvas);
  if (!options.thumbnail) labels.place_all(stage, options.style);
  stage.figure.add(figure::Clip{});
  if (options.thumbnail) return stage;
  draw_rulers(canvas);
  draw_banner(canvas, banner_area(options));
  return stage;
}

Rect fitted_view(const judge::Run& run, bool with_map) {
  if (with_map) return fitted_view(run).united(extent_of_map(run));
  const Rect extent = extent_of(run).value_or(Rect{0, 0, 40, 30});
  const lesson::Page* page = run.setup().page();
  if (page != nullptr && page->view && page->view->contains(extent)) return *page->view;

  // Room for labels and arrows, and to drag in. A crowd needs less.
  const double size = std::max({extent.w, extent.h, 4.0});
  const bool arrows = has_overlay(run.setup().overlays(), OverlayKind::Spans);
  const double margin = size * (run.before().bodies.size() > 12 ? 0.08 : (arrows ? 0.24 : 0.18));
  Rect view = extent.grown(margin);
  if (arrows) view.h += 0.1 * size;
  if (has_overlay(run.setup().overlays(), OverlayKind::Shadows))
    view = view.united(view.moved(Vec2{-0.22, -0.08} * size));
  if (has_overlay(run.setup().overlays(), OverlayKind::Plot)) view.h += 0.55 * size;
  // The rulers are easier to read from 0, when that is near.
  const Rect origin = Rect{}.grown(0.06 * size);
  if (view.grown(0.1 * size).contains(Vec2{})) view = view.united(origin);
  return view;
}

}  // namespace hitbox::diagram
