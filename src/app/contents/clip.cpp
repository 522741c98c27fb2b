#include "app/contents/clip.hpp"

#include <algorithm>
#include <utility>

#include "diagram/game/field.hpp"
#include "diagram/game/sprites.hpp"
#include "diagram/marks.hpp"
#include "diagram/stage.hpp"
#include "game/frame_loop.hpp"
#include "reading/verdict.hpp"

namespace hitbox::app {
namespace {

constexpr int places_in_a_drag = 32;
constexpr double seconds_of_a_drag = 1.6;
/// A game's clip is slowed to last this long at least.
constexpr double shortest_play = 1.6;

std::size_t picture_at(double share, std::size_t count) {
  return std::min(static_cast<std::size_t>(share * static_cast<double>(count)), count - 1);
}

}  // namespace

Job<Clip> Clip::make(lesson::Course course, ClipPlan plan) {
  const PageName::Found page = plan.page.find(course);
  const lesson::Setup setup = lesson::Setup::of_page(course.as_shipped(), page.lesson, page.index);
  Clip clip;
  clip.view_ = plan.view;
  if (plan.drag_from) {
    const std::size_t mover = arguments_for(setup.parameters(), setup.scene).front().bodies.front();
    for (int left = places_in_a_drag; left >= 0; --left) {
      lesson::Setup moved = setup;
      geometry::move(moved.scene.bodies[mover].shape,
                     plan.drag_to + (*plan.drag_from - plan.drag_to) * left / places_in_a_drag);
      clip.runs_.push_back(co_await judge::run_to_end(std::move(moved)));
    }
    clip.seconds_ = seconds_of_a_drag;
    co_return clip;
  }
  game::FrameLoop loop(game::GameCode(setup), judge::Tracing::Off);
  scene::Scene scene = setup.scene;
  for (int number = 0; number <= plan.last_frame; ++number) {
    if (number >= plan.first_frame) {
      const game::Frame* before = clip.frames_.empty() ? nullptr : clip.frames_.back().get();
      clip.frames_.push_back(game::make_frame(number, scene, {}, before));
    }
    loop.begin(std::move(scene), {.automatic = true});
    co_await loop;
    if (loop.outcome().error) throw Error(*loop.outcome().error);
    scene = loop.take_scene();
  }
  clip.seconds_ =
      std::max(shortest_play, static_cast<double>(clip.frames_.size()) / game::frames_per_second);
  co_return clip;
}

figure::Figure Clip::draw(double time, Vec2 size, const diagram::Style& style) const {
  const double share = std::clamp(time / seconds_, 0.0, 1.0);
  const Rect area{0, 0, size.x, size.y};
  return runs_.empty() ? draw_play(share, area, style) : draw_drag(share, area, style);
}

figure::Figure Clip::draw_play(double share, const Rect& area, const diagram::Style& style) const {
  const std::span so_far = std::span(frames_).first(picture_at(share, frames_.size()) + 1);
  const game::Sight sight{.frames = {so_far.begin(), so_far.end()}, .trails = true};
  figure::Figure figure{.size = area.size()};
  figure.add(figure::Box{area, diagram::screen_colors(style.theme_name).sky});
  const diagram::FieldOptions options{
      .area = area, .style = style, .thumbnail = true, .view = view_};
  diagram::add_figure(figure, diagram::draw_field(sight, options).figure);
  return figure;
}

/// With the code's answer, since the fault is in that and not in where the bodies are.
figure::Figure Clip::draw_drag(double share, const Rect& area, const diagram::Style& style) const {
  const std::shared_ptr<const judge::Run>& run = runs_[picture_at(share, runs_.size())];
  const diagram::StageOptions options{.area = area,
                                      .view = view_.value_or(diagram::fitted_view(*runs_.back())),
                                      .style = style,
                                      .thumbnail = true};
  figure::Figure figure = diagram::draw_stage({run, run->step_count()}, options).figure;
  const std::string answer = reading::answer_text(run->result(), run->before());
  const diagram::Theme& colors = style.colors();
  const diagram::Pill pill{run->agrees() ? answer : "✗ " + answer,
                           style.font(figure::Face::Bold, 1.4), colors.on_color,
                           run->agrees() ? colors.quiet : colors.bad};
  const Vec2 size = pill.size();
  const double margin = 0.4 * style.em;
  diagram::add_pill(figure, pill, {area.w - size.x - margin, margin, size.x, size.y});
  return figure;
}

}  // namespace hitbox::app
