#pragma once

#include <string>

#include "app/games/own_play.hpp"

namespace hitbox::ui {

/// What there is to say about a learner's own game just now, and what to do next.
struct OwnNews {
  std::string text;
  bool is_fault = false;
  bool is_urgent = false;  ///< A small screen shows it on every tab.
};
OwnNews news_of(const app::OwnPlay& play);

/// "The game stopped in pong.py, line 3: …"
std::string fault_text(const Error& error);

}  // namespace hitbox::ui
