#pragma once

#include "app/app.hpp"
#include "tasks/starter/starter.hpp"

/// The page's rule as a whole game, to take away. What fails throws `Error`.
namespace hitbox::app {

/// The one for the learner's language.
const tasks::StarterLibrary& starter_library(const App& app);
/// Whether the game would be built round code of the learner's own.
bool starter_is_own(const App& app);
void save_starter(App& app);
void copy_starter(App& app);

}  // namespace hitbox::app
