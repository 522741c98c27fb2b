#pragma once

#include <string>

#include "app/app.hpp"

/// Links to what is on show, and opening them. An address is a link's fragment, with its `#`.
namespace hitbox::app {

/// The place on show without any changes, such as `#lesson=bounce-side&page=9` or `#contents`.
std::string page_address(const App& app);

/// Whether there is a whole program to open from an embedded one.
bool can_open_whole(const App& app);
void open_whole(App& app);

}  // namespace hitbox::app
