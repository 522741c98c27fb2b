#pragma once

#include "ui/panels/listing_view.hpp"
#include "ui/panels/stage_view.hpp"

namespace hitbox::ui {

struct PairParts {
  bool pickers = true;  ///< Without them the rules are only named, in large type.
  bool code = true;
  bool buttons = true;
};

/// The stage of the rule on the workbench and, when two are compared, that of the second.
class Stages {
 public:
  /// See `StageView::handle_pointer`.
  void handle_pointer(Context& context);

  void draw_single(Context& context, const Rect& area, const diagram::Style& style,
                   double reserved_width = 0);
  /// Two columns, each with its rule and its stage.
  void draw_pair(Context& context, const Rect& area, const diagram::Style& style,
                 PairParts parts = {});
  /// The code of one of the two, where there is no room for both.
  void draw_either_code(Context& context, Rect area);

  const StageView& main() const { return main_; }

 private:
  StageView main_{"Stage"};
  StageView second_{"Second stage"};
  ListingView main_code_{"Code"};
  ListingView second_code_{"Second code", false};
  std::size_t code_shown_ = 0;
};

/// Reset and Fit, or a way out of a mode that has no other on the screen, at the right of `row`.
/// Gives the width that they take.
double draw_stage_buttons(Context& context, const Rect& row);

}  // namespace hitbox::ui
