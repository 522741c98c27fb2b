#pragma once

#include <string>
#include <vector>

namespace hitbox::ui {

/// The keys that are down, sorted, and named as by `pygame.key.name`. Esc and the function keys are
/// the window's, and are left out.
std::vector<std::string> keys_down();

}  // namespace hitbox::ui
