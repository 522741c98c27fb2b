#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/sharing/link.hpp"
#include "platform/files.hpp"
#include "tasks/homework/assignment.hpp"

/// Homework as it goes out: a link, or the whole program as one page with such a link in it. What
/// fails throws `Error`.
namespace hitbox::app {

Link homework_place(const tasks::Assignment& assignment);
/// The same with the lesson's texts, if it is not built in.
Link homework_link(const platform::Files& files, const tasks::Assignment& assignment);
/// What a whole address is too long for, or leaves out. Empty if nothing.
std::string homework_link_warning(std::string_view address, const tasks::Assignment& assignment);
/// The tasks that a link sets.
tasks::Assignment assignment_in(const Link& link, const lesson::LessonPointer& lesson);

/// Throws unless the name ends in .html, or in .zip for SCORM 1.2.
void check_handout_name(const platform::Path& path);
/// `page` is the text of hitbox.html.
void write_handout(platform::Files& files, const platform::Path& path,
                   const tasks::Assignment& assignment, std::string page);

/// What a page that was made so holds, as `Platform::homework` has it.
std::optional<std::string> homework_in_page(std::string_view page);
Link link_in_homework(std::string_view homework);

/// A sentence about the tasks that are asked without their code, or an empty one.
std::string note_on_hidden_code(const tasks::Assignment& assignment);

}  // namespace hitbox::app
