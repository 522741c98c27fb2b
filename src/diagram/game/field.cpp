#include "diagram/game/field.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>
#include <utility>

#include "base/words.hpp"
#include "diagram/game/sprites.hpp"
#include "diagram/marks.hpp"
#include "diagram/stage/looks.hpp"
#include "figure/outline.hpp"
#include "figure/text.hpp"

namespace hitbox::diagram {
namespace {

/// Empty if the state has no such value.
std::string state_text(const scene::State& state, std::string_view name) {
  const auto found = state.find(name);
  if (found == state.end()) return {};
  return std::visit([](const auto& value) { return fmt::format("{}", value); }, found->second);
}

bool is_in_play(const scene::Body& body) { return body.alive && body.name != game::field_name; }

class FieldPainter {
 public:
  FieldPainter(const game::Sight& sight, const FieldOptions& options)
      : sight_(sight),
        frame_(sight.frame()),
        options_(options),
        colors_(screen_colors(options.style.theme_name)),
        em_(options.style.em) {}

  Field paint() && {
    const auto* found = frame_.find(game::field_name);
    const scene::Body field = found != nullptr ? **found : scene::Body{};
    lay_out(part_shown(geometry::bounds(field.shape)));
    const Rect& area = field_.camera.area();
    figure().begin_part("sky");
    figure().add(figure::Box{area, colors_.sky});
    figure().add(figure::Clip{area});
    if (const geometry::Pixels* look = look_named(field.look)) {
      add_backdrop(figure(), *look, field_.camera.to_picture(geometry::bounds(field.shape)),
                   colors_.scenery);
    }
    figure().begin_part("trails");
    if (sight_.trails) add_trails();
    figure().begin_part("bodies");
    add_bodies();
    figure().begin_part("collisions");
    if (sight_.collisions) add_rings();
    const std::string own = state_text(frame_.state, "message");
    add_message(field_, own.empty() ? options_.invitation : own, options_.style, !own.empty());
    figure().add(figure::Clip{});
    figure().begin_text("score", figure::Role::Labels);
    if (!options_.thumbnail) add_score_line();
    if (options_.style.theme_name != ThemeName::Light) {
      figure().add(figure::Box{field_.screen.grown(0.5), {}, {options_.style.colors().border, 1}});
    }
    return std::move(field_);
  }

 private:
  figure::Figure& figure() { return field_.figure; }
  double line_width() const { return std::max(1.0, std::round(em_ / 18)); }

  double score_line_height() const { return options_.thumbnail ? 0 : 1.9 * em_; }

  /// The view, and as much more of the playing area as there is room for.
  Rect part_shown(const Rect& field) const {
    if (!options_.view) return field;
    const Vec2 room = options_.area.size() - Vec2{0, score_line_height()};
    const Vec2 size = room / pixel_scale(options_.view->size(), room);
    const Vec2 seen{std::floor(std::min(size.x, field.w)), std::floor(std::min(size.y, field.h))};
    const Rect middles = Rect::around(field.center(), field.size() - seen);
    const Rect part = Rect::around(middles.nearest(options_.view->center()), seen);
    return {std::round(part.x), std::round(part.y), part.w, part.h};
  }

  void lay_out(Rect field) {
    field.w = std::max(field.w, 1.0);
    field.h = std::max(field.h, 1.0);
    const double line = std::round(score_line_height());
    const Vec2 size =
        field.size() * pixel_scale(field.size(), options_.area.size() - Vec2{0, line});
    field_.figure.size = options_.area.far_corner();
    field_.screen = rounded_place(options_.area.center(), size + Vec2{0, line});
    field_.camera =
        Camera(field, {field_.screen.x, field_.screen.y + line, std::max(field_.screen.w, 1.0),
                       std::max(field_.screen.h - line, 1.0)});
  }

  void add_bodies() {
    std::vector<const scene::Body*> bodies;
    for (const auto& body : frame_.bodies) {
      if (is_in_play(*body)) bodies.push_back(body.get());
    }
    add_sprites(figure(), bodies, field_.camera, colors_);
    for (const scene::Body* body : bodies) {
      if (sight_.hitboxes) add_hitbox(figure(), *body, field_.camera, {colors_.ink, line_width()});
    }
    if (!options_.selected || *options_.selected >= frame_.bodies.size()) return;
    const Rect box =
        field_.camera.to_picture(geometry::bounds(frame_.bodies[*options_.selected]->shape));
    figure().add(
        figure::Box{box.grown(0.25 * em_), {}, {colors_.ink, line_width(), 0.3 * em_, 0.2 * em_}});
  }

  /// A dot for each place where a moving body has been, so that its jumps can be seen.
  void add_trails() {
    for (std::size_t index = 0; index < frame_.bodies.size(); ++index) {
      const scene::Body& body = *frame_.bodies[index];
      if (!is_in_play(body)) continue;
      figure::Circles dots{{}, mixed(colors_.of(body), colors_.sky, 0.3)};
      Vec2 last = geometry::bounds(body.shape).center();
      for (const game::FramePointer& frame : std::views::reverse(sight_.frames)) {
        const auto* earlier = frame->find(body.name, index);
        if (earlier == nullptr || !(*earlier)->alive) break;
        const Vec2 center = geometry::bounds((*earlier)->shape).center();
        if (std::exchange(last, center) == center) continue;
        dots.discs.push_back(
            {field_.camera.to_picture(center), std::max(0.7 * field_.camera.scale(), 1.2)});
      }
      if (!dots.discs.empty()) figure().add(std::move(dots));
    }
  }

  void add_rings() {
    const std::vector<game::Collision>& all = frame_.findings.collisions;
    for (const game::Collision& collision : all) {
      // One ring serves for calls about the same place.
      const auto same_place = [&](const game::Collision& other) {
        return &other == &collision ||
               (other.wrong == collision.wrong && other.area.overlaps(collision.area));
      };
      if (&*std::ranges::find_if(all, same_place) != &collision) continue;
      figure::Stroke stroke{colors_.hit, 2 * line_width()};
      if (collision.wrong) stroke = {colors_.wrong, 2 * line_width(), 0.45 * em_, 0.2 * em_};
      const double margin = (collision.wrong ? 0.6 : 0.35) * em_;
      figure().add(
          figure::Box{field_.camera.to_picture(collision.area).grown(margin), {}, stroke, margin});
    }
  }

  void add_score_line() {
    const Rect line =
        Rect::between(field_.screen.corner(), {field_.screen.right(), field_.camera.area().y});
    figure().add(figure::Box{line, colors_.scenery});
    const double middle = line.center().y;
    const double right = add_lives({line.right() - 0.6 * em_, middle});
    const figure::Font bold = options_.style.font(figure::Face::Bold);
    double left = line.x + 0.6 * em_;
    left += add_text(figure(), figure::shorten_text(score_text(frame_.state), bold, right - left),
                     bold, colors_.ink, {left, middle})
                .w;
    if (frame_.number == 0) return;
    const figure::Font font = options_.style.font(figure::Face::Medium, 0.9);
    const std::string tests =
        say("{tests} this frame", "tests"_a = counted(frame_.findings.tests, "test"));
    // It ends at a fixed place, so that only its number moves.
    const double end = std::min(line.center().x + 4.5 * em_, right - em_);
    if (end - figure::text_width(tests, font) < left + em_) return;
    add_text(figure(), tests, font, mixed(colors_.ink, colors_.scenery, 0.25), {end, middle}, 1);
  }

  /// Gives where they begin.
  double add_lives(Vec2 right_middle) {
    const auto found = frame_.state.find("lives");
    const auto* lives =
        found != frame_.state.end() ? std::get_if<std::int64_t>(&found->second) : nullptr;
    if (lives == nullptr) return right_middle.x;
    const geometry::Pixels& heart = *look_named("heart");
    const Vec2 size =
        Vec2{1.0 * heart.columns(), 1.0 * heart.rows()} * std::max(1.0, std::round(em_ / 7));
    double x = right_middle.x;
    for (std::int64_t life = 0; life < std::min<std::int64_t>(*lives, 6); ++life) {
      x -= size.x + 0.25 * em_;
      const Rect area{x, right_middle.y - size.y / 2, size.x, size.y};
      figure().add(sprite_cells(heart, figure::on_whole_pixels(area), colors_.wrong));
    }
    return x;
  }

  const game::Sight& sight_;
  const game::Frame& frame_;
  const FieldOptions& options_;
  const ScreenColors& colors_;
  double em_;
  Field field_;
};

}  // namespace

Field draw_field(const game::Sight& sight, const FieldOptions& options) {
  return FieldPainter(sight, options).paint();
}

double pixel_scale(Vec2 field, Vec2 room) {
  const double largest = std::max(std::min(room.x / field.x, room.y / field.y), 1e-9);
  return std::floor(largest) >= 0.88 * largest ? std::floor(largest) : largest;
}

Rect rounded_place(Vec2 center, Vec2 size) {
  const Rect place = Rect::around(center, size);
  return {std::round(place.x), std::round(place.y), std::max(std::round(place.w), 1.0),
          std::max(std::round(place.h), 1.0)};
}

void add_message(Field& field, const std::string& text, const Style& style, bool is_games_own) {
  if (text.empty()) return;
  const ScreenColors& colors = screen_colors(style.theme_name);
  const Rect& area = field.camera.area();
  const figure::Font font = style.font(figure::Face::Bold, is_games_own ? 1.8 : 1.05);
  const Pill pill{figure::shorten_text(text, font, area.w - 2 * font.size), font, colors.ink,
                  colors.scenery, colors.ink};
  const Vec2 size = pill.size() + Vec2{style.em, 0.6 * style.em};
  // An invitation keeps to the top, clear of what the page is about.
  add_pill(field.figure, pill,
           Rect::around(is_games_own ? area.center() : Vec2{area.center().x, area.y + 0.7 * size.y},
                        size));
}

Rect action_in(const std::deque<game::FramePointer>& frames) {
  const auto* found = frames.front()->find(game::field_name);
  const Rect field = found != nullptr ? geometry::bounds((*found)->shape) : Rect{0, 0, 1, 1};
  std::optional<Rect> action;
  for (const game::FramePointer& frame : frames) {
    for (const auto& body : frame->bodies) {
      const Rect bounds = geometry::bounds(body->shape);
      if (is_in_play(*body) && bounds.w > 0 && bounds.overlaps(field))
        action = action.value_or(bounds).united(bounds);
    }
  }
  const Rect view = action.value_or(field).grown(0.04 * std::max(field.w, field.h));
  return figure::on_whole_pixels(view).clipped(field);
}

std::optional<std::size_t> body_at(const game::Frame& frame, const Camera& camera, Vec2 pointer,
                                   double least_size) {
  std::optional<std::size_t> best;
  double smallest = std::numeric_limits<double>::infinity();
  for (std::size_t index = 0; index < frame.bodies.size(); ++index) {
    const Rect box = camera.to_picture(geometry::bounds(frame.bodies[index]->shape));
    const Rect reach =
        Rect::around(box.center(), {std::max(box.w, least_size), std::max(box.h, least_size)});
    // Among equals, such as neighbouring bricks, the nearest wins.
    const double size = box.w + box.h + length(pointer - box.center()) / 100;
    if (!is_in_play(*frame.bodies[index]) || !reach.contains(pointer) || size >= smallest) continue;
    best = index;
    smallest = size;
  }
  return best;
}

std::string score_text(const scene::State& state) {
  if (state.contains("label")) return state_text(state, "label");
  return state.contains("score") ? say("Score {n}", "n"_a = state_text(state, "score")) : "";
}

}  // namespace hitbox::diagram
