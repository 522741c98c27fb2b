#pragma once

#include <string_view>

#include "app/app.hpp"
#include "tasks/class_marks.hpp"

/// Doing the page's task.
namespace hitbox::app {

bool has_task(const lesson::Setup& setup, lesson::TaskKind kind);
/// Whether the task is to repair or to write code.
bool has_code_task(const lesson::Setup& setup);

/// Judges a prediction, and reveals the outcome.
void predict(App& app, std::string_view guess);
/// Hides the outcome again, on a scene that has not been seen.
void ask_again(App& app);
void start_marking(App& app);

/// Opens a page with a marked file's code, on the scene that shows its fault.
void show_answer(App& app, std::size_t page, const tasks::FileMark& answer);

/// Drops what was said of a scene that the user has taken back.
void forget_answer(App& app);

/// Goes on with any marking, notices when a drag has met the task's goal, and drops feedback that
/// is no longer true.
void work_on_task(App& app);

}  // namespace hitbox::app
