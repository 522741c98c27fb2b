#pragma once

#include "ui/panels/stages.hpp"

namespace hitbox::ui {

/// The page as a slide whose stage can be dragged. A few controls and a large pointer show while
/// the mouse is in use.
class Presenter {
 public:
  void draw(Context& context, Stages& stages, const Rect& area);

 private:
  bool mouse_in_use();

  ListingView listing_{"Slide code"};
  double moved_at_ = -1e9;
};

/// Backward and Onward, for one who has no keys. The line goes on after them.
void draw_clicker(Context& context);

}  // namespace hitbox::ui
