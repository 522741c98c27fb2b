#pragma once

#include "app/commands/controller.hpp"

namespace hitbox::ui {

/// Returns when the window is closed. Throws `Error` when there is no display or no OpenGL 3.3.
void open_window(const app::Controller& controller);

}  // namespace hitbox::ui
