#pragma once

#include <filesystem>
#include <string>

#include "app/app.hpp"
#include "diagram/slides.hpp"

/// The user's own files: scenes, code and lessons. What fails throws `Error`.
namespace hitbox::app {

/// The scene, rule, code, title and caption: what it would be a loss to close unsaved.
scene::SceneFile saved_content(const App& app);
/// That, with the step, the view and the language.
scene::SceneFile whole_moment(const App& app);
/// The moment as a slide would show it.
diagram::Shot present_shot(const App& app);

/// Whether the scene has a file, and differs from it. Any other scene is simply kept.
bool has_unsaved_work(const App& app);
/// Does `then`, after asking whether to save if there is unsaved work.
void after_saving(App& app, Action then);
/// Saves to the scene's file, asking for one if there is none, and then does `then`. It asks first
/// if the file has changed outside, or has comments.
void save_scene(App& app, Action then = {});
void save_scene_as(App& app, Action then = {});
/// Does `then` without saving. The changes stay in the store, as an earlier version.
void leave_unsaved(App& app, const Action& then);
enum class SaveAnswer { DoNotSave, Cancel, Save };
void answer_save_question(App& app, SaveAnswer answer);
void set_titles(App& app, const std::string& title, const std::string& caption);

/// A file or folder that was dropped on the window or chosen: a scene, lesson, game, code or
/// picture.
void open_path(App& app, const std::filesystem::path& path);
/// The same, or a deck, or work to mark while that dialog is open. Any other dialog refuses it.
void drop_path(App& app, const std::filesystem::path& path);
void remember_recent(App& app, const std::filesystem::path& path);

/// Runs this file in place of the rule, now and whenever it is saved.
void follow_code(App& app, const std::filesystem::path& path);
void type_code(App& app, std::string text);
/// Goes back to the original. The edit becomes an earlier version.
void restore_code(App& app);
/// Asks where to save it. `name` is suggested, and gives the ending.
void save_text_as(App& app, std::string title, const std::filesystem::path& name, std::string text);
void save_code_as(App& app);
/// The code in the language on show, complete enough to run.
void copy_code(App& app);

/// Stores the settings, the work and the place, and reads again what is being followed. Tells
/// whether anything on screen has changed. It never throws.
bool autosave(App& app);
/// Tells whether there were any.
bool show_store_notices(App& app);
/// Whether a file is being followed, so that `autosave` is due even when the user does nothing.
bool is_following(const App& app);

/// Of the page or the scene, or the name of a learner's own game.
const std::string& title_on_show(const App& app);
std::string window_title(const App& app);

}  // namespace hitbox::app
