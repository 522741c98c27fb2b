#include "diagram/slides.hpp"

#include "diagram/game/game_slide.hpp"
#include "diagram/listing.hpp"
#include "diagram/marks.hpp"
#include "diagram/stage.hpp"
#include "judge/run.hpp"

namespace hitbox::diagram {

figure::Slide draw_slide(const Shot& shot, const SlideStyle& style) {
  if (shot.game) return draw_game_slide(shot, style);
  SlideFrame frame = draw_slide_frame(shot, style);
  figure::Figure& picture = frame.slide.picture;
  if (frame.stage_area.w > 0) {
    StageOptions options{.area = frame.stage_area,
                         .view = shot.view ? *shot.view : fitted_view(*shot.moment.run, style.map),
                         .style = frame.stage_style};
    const auto map = style.map && !shot.moment.hidden
                         ? shot.maps->map_of(*shot.moment.run, stage_camera(options))
                         : nullptr;
    options.map = map.get();
    add_figure(picture, draw_stage(shot.moment, options).figure);
  }
  if (frame.listing_area.w > 0) {
    const ListingOptions options{frame.listing_area, frame.listing_style, style.language};
    add_figure(picture, draw_listing(shot.moment, options).figure);
  }
  return std::move(frame.slide);
}

}  // namespace hitbox::diagram
