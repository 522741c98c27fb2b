#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "app/contents/guide.hpp"

/// Starting, and going from page to page, rule to rule and step to step.
namespace hitbox::app {

/// Opens what is asked for; if that is nothing, where the user last was, or else the first page.
/// Throws `Error` for a bad request.
App start_app(const lesson::Request& request, const platform::Platform& platform);

/// An embedded program has an empty store of its own, in memory. This goes to the first page.
void set_embedded(App& app, bool embedded);

/// Puts a page on the workbench in place of the present one, without asking. It runs the learner's
/// own code, unless it is a saved scene or brings code with it.
void show_page(App& app, const lesson::Opened& opened, Document document = {});
/// The same, with the scene that the user left there, if that should come back.
void show_page_as_left(App& app, lesson::Setup setup);

/// Each of these asks first if a file has changes that are not saved.
void open_page(App& app, lesson::LessonPointer lesson, std::size_t page);
void open_lesson(App& app, lesson::LessonPointer lesson);
/// The page with its cause. If the cure is on another, a notice says which.
void open_symptom(App& app, const Symptom& symptom);
/// A saved scene or a lesson's folder. Throws `Error`.
void open_request(App& app, const lesson::Request& request);

/// Its first page with a task still to do, if it has been begun; a sandbox where it was left.
std::size_t page_to_go_on_at(const App& app, const lesson::Lesson& lesson);
/// Teachers' lessons: the one on show, those that are kept, and recent folders. This reads them.
std::vector<lesson::LessonPointer> own_lessons_at_hand(const App& app);

/// Among the lesson's pages, or the homework's tasks.
struct PageNumber {
  std::size_t number = 0;
  std::size_t count = 0;
};
std::optional<PageNumber> page_number(const App& app);

/// Turning past a lesson's last page opens the next lesson.
bool can_turn_page(const App& app, int direction);
void turn_page(App& app, int direction);
/// On the chosen path, or off it in the course. Null after the last, and for one from a folder.
lesson::LessonPointer next_lesson(const App& app);
void choose_path(App& app, const std::string& id);

/// The lessons whose edited rule the code on the workbench imports, or failed in importing.
std::vector<lesson::LessonPointer> imported_edits(const App& app);
/// Opens the editor on the learner's code that importing this lesson gives.
void open_edit(App& app, const lesson::LessonPointer& lesson);

void choose_rule(App& app, const std::string& rule_id);
/// A rule worth comparing the present one with, if there is one.
std::optional<std::string> rule_to_compare(const App& app);

}  // namespace hitbox::app
