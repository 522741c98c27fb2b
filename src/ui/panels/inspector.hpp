#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The rule picker, and the bodies' numbers as fields to type in.
void draw_inspector(Context& context, const Rect& area);
/// It depends on the scene but not on the selection, so that the code above stays where it is.
double inspector_height(const App& app, double width);

/// For the rule on the workbench, or for the second one.
void draw_rule_picker(Context& context, bool second, double width = 0);

}  // namespace hitbox::ui
