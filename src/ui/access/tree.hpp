#pragma once

#include "app/app.hpp"
#include "diagram/listing/rows.hpp"
#include "ui/access/node.hpp"
#include "ui/widgets/outline.hpp"

namespace hitbox::ui {

/// The frame that made this outline, as a screen reader should meet it.
Tree tree_of(const Outline& outline, const app::App& app, diagram::CodeMemo& memo);

/// "Line 3: ...", for the error of the code on the workbench. Empty if it has none.
std::string error_words(const app::App& app);

}  // namespace hitbox::ui
