#pragma once

#include "lesson/setup.hpp"
#include "platform/platform.hpp"

namespace hitbox::ui {

/// Opens the window on what is requested, or with no lesson where the user last was, and returns
/// when it is closed. Throws `Error`, before any window shows, for a bad request, and when there is
/// no display or no OpenGL 3.3.
void open_window(const platform::Platform& platform, const lesson::Request& request, bool present);

}  // namespace hitbox::ui
