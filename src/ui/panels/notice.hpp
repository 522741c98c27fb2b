#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The app's notice, if it has one, in front of all else. A click dismisses it. While a dialog is
/// open it moves to the top of the screen, clear of the dialog's buttons.
void draw_notice(Context& context, const Rect& screen, bool over_dialog);

}  // namespace hitbox::ui
