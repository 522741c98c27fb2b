#pragma once

#include "app/app.hpp"

/// Getting pictures out: the export dialog's plan, and the deck.
namespace hitbox::app {

Subject subject_on_screen(const App& app);
void copy_picture(App& app);
void save_screenshot(App& app, const figure::Image& image);

/// Each opens the dialog. The second goes on at once, unless a file would be replaced.
void plan_export(App& app);
void export_steps(App& app);
void change_plan(App& app, const ExportPlan& plan);
void choose_export_folder(App& app);
/// Starts a plan that has been submitted, once it can.
void go_on_exporting(App& app);
/// For a plan that is `Confirming`: replaces the files, or else finds another name.
void confirm_export(App& app, bool replace);
void cancel_export(App& app);

void add_to_deck(App& app);
void show_deck(App& app);
/// Takes the deck in this file as the working one. Throws `Error`.
void open_deck(App& app, const platform::Path& path);
void choose_deck_to_open(App& app);
void save_deck_as(App& app);
void plan_deck_export(App& app);
/// Puts these slides in the preview, in place of whatever it shows.
void preview_slides(App& app, const Deck& slides);

void choose_slide(App& app, std::size_t index);
/// Swaps the chosen slide with the next, or with -1 the one before.
void move_slide(App& app, int direction);
/// One that `goes_on` is a further part of the last change, such as the next letter of a title.
void edit_slide(App& app, const DeckSlide& slide, bool goes_on);
void remove_slide(App& app);
void change_deck(App& app, const Deck& slides);
void undo_deck_change(App& app);

}  // namespace hitbox::app
