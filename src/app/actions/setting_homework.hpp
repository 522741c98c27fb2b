#pragma once

#include <cstddef>
#include <string>

#include "app/app.hpp"

/// What the Set homework dialog does.
namespace hitbox::app {

/// Opens it for the lesson on show. Its tasks start ticked.
void plan_homework(App& app);
void set_task(App& app, std::size_t page, bool is_set);
void set_all_tasks(App& app, bool are_set);
/// Takes the page that a homework file is made from, if that has come. Tells whether it is awaited.
bool await_page(App& app);

/// `extension` is ".html", or ".zip" for SCORM.
void save_homework_as(App& app, const std::string& extension);
void copy_homework_link(App& app);

}  // namespace hitbox::app
