#pragma once

#include <string_view>

#include "app/app.hpp"

/// Doing the page's task.
namespace hitbox::app {

bool has_task(const lesson::Setup& setup, lesson::TaskKind kind);
/// Whether the task is to repair or to write code.
bool has_code_task(const lesson::Setup& setup);
/// Whether the task on show has been got right. There must be one.
bool is_task_done(const App& app);
/// Whether the title or the kind of the rule on show would give away a task that is still to do.
bool is_rule_secret(const App& app);

/// Judges a prediction, and reveals the outcome.
void predict(App& app, std::string_view guess);
/// Hides the outcome, or reveals it on purpose.
void toggle_outcome(App& app);
void show_hint(App& app);
/// Looks for a scene that has not been seen, and then hides the outcome again on that.
void ask_again(App& app);
void start_marking(App& app);
/// Goes to the scene and the step that show what is wrong, if any do.
void show_fault(App& app, const tasks::Mark& mark);

/// Drops what was said of a scene that the user has taken back.
void forget_answer(App& app);

/// Goes on with any marking, notices when a drag has met the task's goal, and drops feedback that
/// is no longer true.
void work_on_task(App& app);

}  // namespace hitbox::app
