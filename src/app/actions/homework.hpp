#pragma once

#include <cstddef>
#include <string>

#include "app/app.hpp"

/// Doing homework. All but the first four need some to be open, or do nothing without.
namespace hitbox::app {

/// Shows its list of tasks, which asks for a name unless a learning platform has given one.
void open_homework(App& app, tasks::Assignment assignment);
/// What `Platform::homework` holds.
void open_packed_homework(App& app, const std::string& homework);
/// By its name alone.
bool may_be_homework(const platform::Path& path);
/// Opens a homework's page, or goes on from a hand-in. Tells whether the file was either.
bool open_homework_file(App& app, const platform::Path& path);

/// With no name, it goes back to asking for one.
void begin_homework(App& app, const std::string& typed_name);
/// Not where the page was made to hold it.
bool can_leave_homework(const App& app);
void leave_homework(App& app);

void show_tasks(App& app);
void open_task(App& app, std::size_t page);
/// To the next or the last set task, and past either end to their list.
void turn_task(App& app, int direction);
/// For a page that has just been shown: gives it the student's own numbers, or their answer.
void settle_task(App& app);
/// The first that is left.
std::size_t task_to_go_on_at(const App& app);

/// Each of these gives the homework an answer to the task on show, if it has that task.
void note_prediction(App& app, const std::string& guess);
void note_scene(App& app, bool is_right);
void note_code(App& app, bool is_right);
/// Marks for a slice of a frame, and tells the learning platform.
void work_on_homework(App& app);
/// Saves the file for the teacher.
void save_hand_in(App& app);
/// The same, or under a learning platform, tells that the homework is complete.
void hand_in(App& app);

/// The number of a task that is still to do, and that this code would answer; or else 0.
int task_answered_by(const App& app, const lesson::Setup& setup);
/// "2 of 6 left", or "All done".
std::string tasks_left_text(const Homework& work);

}  // namespace hitbox::app
