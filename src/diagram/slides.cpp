#include "diagram/slides.hpp"

#include "diagram/game/game_slide.hpp"
#include "diagram/listing.hpp"
#include "diagram/marks.hpp"
#include "diagram/stage.hpp"
#include "lesson/map/verdict_map.hpp"
#include "lesson/run.hpp"

namespace hitbox::diagram {

namespace {

lesson::VerdictMap finished_map(const lesson::Run& run, const Camera& camera) {
  constexpr double longest_side = 480;
  const Rect area = camera.visible();
  const double cell = std::max(area.w, area.h) / longest_side;
  lesson::VerdictMap map(run.setup(), {area, static_cast<int>(std::ceil(area.w / cell)),
                                       static_cast<int>(std::ceil(area.h / cell))});
  map.finish();
  return map;
}

}  // namespace

figure::Slide draw_slide(const Shot& shot, const SlideStyle& style) {
  if (shot.game) return draw_game_slide(shot, style);
  SlideFrame frame = draw_slide_frame(shot, style);
  figure::Figure& picture = frame.slide.picture;
  if (frame.stage_area.w > 0) {
    StageOptions options{.area = frame.stage_area,
                         .view = shot.view ? *shot.view : fitted_view(*shot.moment.run),
                         .style = frame.stage_style};
    std::optional<lesson::VerdictMap> map;
    if (style.map && !shot.moment.hidden)
      options.map = &map.emplace(finished_map(*shot.moment.run, stage_camera(options)));
    add_figure(picture, draw_stage(shot.moment, options).figure);
  }
  if (frame.listing_area.w > 0) {
    const ListingOptions options{frame.listing_area, frame.listing_style, style.language};
    add_figure(picture, draw_listing(shot.moment, options).figure);
  }
  return std::move(frame.slide);
}

}  // namespace hitbox::diagram
