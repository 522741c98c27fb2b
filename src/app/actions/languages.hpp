#pragma once

#include "app/app.hpp"

/// The language that a learner writes in.
namespace hitbox::app {

/// That of the code on the workbench.
views::Language language_of_code(const App& app);

/// From now on, code to edit starts in this. So does this page's, whose code so far is kept among
/// the earlier versions.
void write_in(App& app, views::Language language);

/// Gives the workbench the translation that it should now start from, if it lacks that.
void follow_language(App& app);

}  // namespace hitbox::app
