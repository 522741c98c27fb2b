#pragma once

#include "app/app.hpp"

/// The page's rule as a whole game, to take away. What fails throws `Error`.
namespace hitbox::app {

/// Whether the game would be built round code of the learner's own.
bool starter_is_own(const App& app);
void save_starter(App& app);
void copy_starter(App& app);

}  // namespace hitbox::app
