#include "ui/window.hpp"

#include "base/error.hpp"

namespace hitbox::ui {

void open_window(const Launch& /*launch*/) { throw Error("this build has no window"); }

}  // namespace hitbox::ui
