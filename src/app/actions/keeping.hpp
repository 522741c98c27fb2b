#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/app.hpp"

/// Gives the store whatever the user types and arranges, so that none of it is ever lost.
namespace hitbox::app {

/// The name in the store of a page's scene, or with no page its lesson's.
std::string scene_work(const lesson::Setup& setup);

/// For a page that has just been shown: what it came with is not yet anyone's work.
void start_keeping(App& app);
/// Brings the store up to date. It is cheap if nothing has changed, and tells whether the code has.
bool keep_work(App& app);
bool keep_code(App& app);
/// Each keeps the present state for good. Call one before anything takes that state's place.
void leave_code(App& app);
void leave_scene(App& app);
void leave_work(App& app);

/// Call it before typing changes the code to `next`. Where a line or more is being erased, at a
/// stroke or key by key, it keeps the code as it was before.
void keep_before_erasing(App& app, std::string_view next);
/// Lets `change` put a scene of the program's own on the workbench, such as a frame of a game.
void supply_scene(App& app, const std::function<void()>& change);

/// Gives a page the scene that the user left on it, if that should come back, and tells whether it
/// did. One that was built, or is a sandbox's, always does. Mere drags last until the program ends,
/// and give way to a question, a game or a presentation, which need the page's own scene.
bool restore_arrangement(const App& app, lesson::Setup& setup, Document& document);

}  // namespace hitbox::app
