#pragma once

#include "ui/panels/listing_view.hpp"
#include "ui/panels/stage_view.hpp"

namespace hitbox::ui {

/// The stage of the rule on the workbench and, when two are compared, that of the second.
class Stages {
 public:
  /// See `StageView::handle_pointer`.
  void handle_pointer(Context& context);

  void draw_single(Context& context, const Rect& area, const diagram::Style& style,
                   double reserved_width = 0);
  /// Two columns, each with its rule, its stage and, unless presenting, its code. Without
  /// `pickers` the rules are only named, in large type.
  void draw_pair(Context& context, const Rect& area, const diagram::Style& style,
                 bool pickers = true);

  const StageView& main() const { return main_; }

 private:
  StageView main_{"Stage"};
  StageView second_{"Second stage"};
  ListingView main_code_{"Code"};
  ListingView second_code_{"Second code", false};
};

/// Reset and Fit, at the right of `row`. Gives the width that they take.
double draw_stage_buttons(Context& context, const Rect& row);

}  // namespace hitbox::ui
