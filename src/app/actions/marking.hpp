#pragma once

#include <cstddef>

#include "app/app.hpp"

/// What the Mark a folder dialog does.
namespace hitbox::app {

void show_class_marking(App& app);
/// Asks for a class's work, as a zip or else a folder, and marks it.
void choose_class(App& app, bool zip);
void mark_class_at(App& app, const platform::Path& path);
void choose_page_to_mark(App& app, std::size_t page);
void save_marks_as(App& app);
void save_report_as(App& app);

/// Opens a row's code, or else its first wrong answer, on the scene that shows its fault.
void show_answer(App& app, std::size_t row);
/// Presents it, for the class.
void show_topic(App& app, std::size_t topic);

}  // namespace hitbox::app
