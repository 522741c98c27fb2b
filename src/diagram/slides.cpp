#include "diagram/slides.hpp"

#include "diagram/listing.hpp"
#include "diagram/marks.hpp"
#include "diagram/slides/game_slide.hpp"
#include "diagram/stage.hpp"
#include "judge/run.hpp"

namespace hitbox::diagram {

Job<figure::Slide> draw_slide(Shot shot, SlideStyle style, platform::Threads threads) {
  if (shot.game) co_return co_await draw_game_slide(shot, style);
  SlideFrame frame = draw_slide_frame(shot, style);
  figure::Figure& picture = frame.slide.picture;
  if (frame.stage_area.w > 0) {
    StageOptions options{.area = frame.stage_area,
                         .view = shot.view ? *shot.view : fitted_view(*shot.moment.run, style.map),
                         .style = frame.stage_style};
    std::shared_ptr<const judge::VerdictMap> map;
    if (style.map && !shot.moment.hidden)
      map = co_await shot.maps->map_of(*shot.moment.run, stage_camera(options), threads);
    options.map = map.get();
    add_figure(picture, draw_stage(shot.moment, options).figure);
  }
  if (frame.listing_area.w > 0) {
    const ListingOptions options{frame.listing_area, frame.listing_style, style.language};
    add_figure(picture, draw_listing(shot.moment, options).figure);
  }
  co_return std::move(frame.slide);
}

}  // namespace hitbox::diagram
