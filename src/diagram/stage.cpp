#include "diagram/stage.hpp"

#include "diagram/stage/layers.hpp"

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
  for (const lesson::Overlay* overlay : shown)
    overlay_functions.at(overlay->form - lesson::overlay_forms().data())({canvas, *overlay});
}

/// Too low for a banner of its own, so the verdict lies over the plot.
bool is_low(const StageOptions& options) {
  return options.compact && options.area.h < 10.5 * options.style.em;
}

bool has_rulers(const StageOptions& options) {
  const double em = options.style.em;
  return !options.compact || (options.area.h >= 13 * em && options.area.w >= 16 * em);
}

void draw_plot_area(const Canvas& canvas) {
  // Geometry could give the answer away with no help from the run, so the map and the findings
  // wait.
  const bool revealed = canvas.now.revealed() != nullptr;
  const judge::VerdictMap* map = revealed ? canvas.options.map : nullptr;
  draw_graph_paper(canvas);
  if (map != nullptr) draw_map(canvas, *map);
  draw_overlays(canvas, OverlayLayer::Ground);
  draw_moves(canvas);
  draw_overlays(canvas, OverlayLayer::Ghosts);
  draw_bodies(canvas);
  label_bodies(canvas);
  if (map != nullptr) draw_thin_faults(canvas, *map);
  if (revealed) {
    draw_erased_cells(canvas);
    draw_overlays(canvas, OverlayLayer::Contacts);
    draw_hits(canvas);
    draw_overlays(canvas, OverlayLayer::Measures);
    draw_overlays(canvas, OverlayLayer::Variables);
  }
  draw_velocities(canvas);
  draw_overlays(canvas, OverlayLayer::Pointers);
  draw_guides(canvas);
  draw_handles(canvas);
  if (map != nullptr) add_map_key(canvas, *map);
  const bool is_cramped = canvas.options.compact && !has_rulers(canvas.options) && map == nullptr;
  if (!canvas.options.thumbnail && !is_cramped) draw_key(canvas);
  draw_overlays(canvas, OverlayLayer::Panels);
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
  return extent.value_or(Rect{0, 0, 40, 30});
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

}  // namespace

Camera stage_camera(const StageOptions& options) {
  if (options.thumbnail || is_low(options)) return {options.view, options.area};
  const double em = options.style.em;
  const Vec2 margin =
      has_rulers(options) ? Vec2{2.3, options.compact ? 1.15 : 1.4} : Vec2{0.4, 0.1};
  const Vec2 corner{std::round(options.area.x + margin.x * em),
                    std::round(banner_area(options).bottom() + margin.y * em)};
  const Vec2 size = options.area.far_corner() - corner - Vec2{0.4, 0.3} * em;
  return {options.view, {corner.x, corner.y, size.x, size.y}};
}

Stage draw_stage(const reading::Moment& moment, const StageOptions& options) {
  Stage stage{.figure = {.size = options.area.far_corner()}, .camera = stage_camera(options)};
  const reading::Snapshot now(moment);
  LabelPlacer labels(stage.camera.area());
  std::vector<KeyEntry> key;
  std::string tallies;
  const Canvas canvas{now, options, stage, labels, key, tallies};

  stage.figure.add(figure::Clip{stage.camera.area()});
  Rect banner = banner_area(options);
  if (is_low(options)) {
    banner.w = std::min(banner.w, headline_width(canvas));
    labels.reserve(banner);
  }
  draw_plot_area(canvas);
  if (!options.thumbnail) labels.place_all(stage, options.style);
  stage.figure.add(figure::Clip{});
  if (options.thumbnail) return stage;
  if (has_rulers(options)) draw_rulers(canvas);
  draw_banner(canvas, banner);
  return stage;
}

Rect fitted_view(const reading::Givens& given, bool with_map) {
  const auto& bodies = given.before().bodies;
  if (with_map && !given.bodies_of(0).empty())
    return fitted_view(given).united(extent_of_map(bodies, given.bodies_of(0).front()));
  const Rect extent = extent_of(given);
  const lesson::Page* page = given.setup().page();
  if (page != nullptr && page->view && page->view->contains(extent)) return *page->view;

  // Room for labels and arrows, and to drag in. A crowd needs less.
  const double size = std::max({extent.w, extent.h, 4.0});
  const std::vector<lesson::Overlay>& overlays = given.setup().overlays();
  double margin = OverlayForm{}.margin;
  for (const lesson::Overlay& overlay : overlays) margin = std::max(margin, overlay.form->margin);
  Rect view = extent.grown(size * (bodies.size() > 12 ? 0.08 : margin));
  for (const lesson::Overlay& overlay : overlays) view.h += overlay.form->room_below * size;
  if (given.has_overlay(&OverlayForm::lines_rulers))
    view = view.united(view.moved(Vec2{-0.22, -0.08} * size));
  // The rulers are easier to read from 0, when that is near.
  const Rect origin = Rect{}.grown(0.06 * size);
  if (view.grown(0.1 * size).contains(Vec2{})) view = view.united(origin);
  return view;
}

}  // namespace hitbox::diagram
