#pragma once

#include <memory>

#include "lesson/binding/binding.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// Under the code: what each of its names is given, with a list beside each to change that.
class BindingStrip {
 public:
  /// Takes room from the bottom of `area`, if the code has been bound.
  void draw(Context& context, Rect& area);

 private:
  void draw_choices(Context& context, const lesson::Binding& binding) const;

  bool is_open_ = false;
  double height_ = 0;  ///< Of all that it held in the last frame.
};

}  // namespace hitbox::ui
