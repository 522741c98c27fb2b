
#include "app/actions/carrying.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/exports.hpp"
#include "app/actions/homework.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/links.hpp"
#include "app/actions/marking.hpp"
#include "app/actions/own_games.hpp"
#include "app/actions/setting_homework.hpp"
#include "app/actions/starters.hpp"
#include "app/commands/sections.hpp"
#include "lesson/carried_code.hpp"

namespace hitbox::app {
namespace {

/// Asks for a file with this extension, or with none for a folder, and opens it.
Action choosing(const std::string& title, const std::string& extension) {
  const auto purpose =
      extension.empty() ? FileRequest::Purpose::Folder : FileRequest::Purpose::Open;
  return [=](App& app) { ask_for_file(app, {purpose, title, extension}, open_path); };
}

void edit_titles(App& app) {
  leave_scene(app);
  app.popup = Popup::Titles;
}

bool has_tasks(const App& app) { return app.progress.tally(app.lesson()).tasks > 0; }

void begin_to_quit(App& app) {
  finish_errand(app);
  app.quitting = true;
  if (app.exporter.is_working()) app.inform("The window will close when the export is finished.");
}

Command for_desktop(Command command) {
  command.is_for_desktop = true;
  return command;
}

CommandGroup opening_commands() {
  return {{{Do::OpenScene, "Open scene…", "Ctrl+O", choosing("Open a scene", ".toml"), anywhere},
           {Do::OpenLessonFolder, "Open lesson folder…", "", choosing("Open a lesson's folder", ""),
            anywhere},
           {Do::OpenLessonZip, "Open lesson zip…", "", choosing("Open a lesson's zip", ".zip"),
            anywhere},
           for_desktop({Do::OpenLink, "Open a copied link", "", open_copied_link, anywhere})}};
}

CommandGroup sharing_commands() {
  return {{{Do::Share, "Share…", "Ctrl+Shift+L", std::bind_back(open_popup, Popup::Share), on_page},
           {Do::SaveWork, "Save my work…", "", save_my_work, anywhere},
           {Do::OpenWork, "Open my work…", "", open_my_work, anywhere}}};
}

CommandGroup saving_commands() {
  return {{for_lessons({Do::SaveScene, "Save scene", "Ctrl+S", std::bind_back(save_scene, nullptr),
                        on_page}),
           {Do::SaveSceneAs, "Save scene as…", "Ctrl+Shift+S",
            std::bind_back(save_scene_as, nullptr), on_page},
           {Do::EditTitles, "Title and caption…", "", edit_titles, on_page}}};
}

CommandGroup picture_commands() {
  const auto has_steps = [](const App& app) { return on_page(app) || is_inspecting(app); };
  return {{{Do::Export, "Export…", "Ctrl+E", plan_export, at_work},
           {Do::ExportSteps, "All steps to PowerPoint", "", export_steps, has_steps},
           {Do::CopyPicture, "Copy picture", "Ctrl+Shift+C", copy_picture, at_work},
           {Do::AddToDeck, "Add to deck", "Ctrl+K", add_to_deck, on_page},
           {Do::ShowDeck, "Deck…", "Ctrl+Shift+K", show_deck, anywhere},
           {Do::Screenshot, "Save a screenshot", "F12",
            std::bind_back(make_request, Request::Screenshot), anywhere}}};
}

CommandGroup code_file_commands() {
  // Here even a whole game is run for its function.
  const auto run_code = [](App& app, const platform::Path& path) {
    lesson::is_code_file(path.string()) ? follow_code(app, path) : open_path(app, path);
  };
  const auto choose_code = [=](App& app) {
    ask_for_file(app, {.title = "Run code from a file"}, run_code);
  };
  return {{{Do::OpenCode, "Run code from a file…", "", choose_code, on_page},
           {Do::SaveCode, "Save code as…", "", save_code_as, on_page},
           {Do::SaveStarter, "Save as a whole game…", "", save_starter, on_page},
           {Do::CopyStarter, "Copy as a whole game", "", copy_starter, on_page}}};
}

CommandGroup homework_commands() {
  return {{{Do::SetHomework, "Set homework…", "", plan_homework, on_page, has_tasks},
           {Do::MarkFolder, "Mark a folder…", "", show_class_marking, anywhere},
           {Do::HandIn, "Hand in", "", hand_in, anywhere},
           {Do::OpenHandIn, "Go on from my hand-in…", "", choosing("Open your hand-in", ".txt"),
            anywhere},
           {Do::LeaveHomework, "Leave the homework", "", leave_homework, anywhere}}};
}

}  // namespace

CommandSection file_section() {
  const Action after_scene = std::bind_back(after_saving, begin_to_quit);
  const Command quit{Do::Quit, "Quit", "Ctrl+Q", std::bind_back(after_saving_game, after_scene),
                     anywhere};
  return {"File",
          {opening_commands(),
           own_file_commands(),
           sharing_commands(),
           saving_commands(),
           picture_commands(),
           code_file_commands(),
           homework_commands(),
           {{for_desktop(quit)}}}};
}

CommandSection embedded_section() {
  return {"Embedded",
          {{{{Do::OpenWhole, "Open in Hitbox Lab", "", open_whole, can_open_whole}}}},
          false};
}

CommandSection help_section() {
  const auto toggle_letters = [](App& app) {
    app.settings.letter_keys = !app.settings.letter_keys;
  };
  const auto has_letters = [](const App& app) { return app.settings.letter_keys; };
  const CommandGroup help{
      {{Do::Keys, "Keys and mouse", "F1", std::bind_back(open_popup, Popup::Keys), anywhere},
       {Do::LetterKeys, "Single-letter keys", "", toggle_letters, anywhere, nullptr, has_letters},
       {Do::About, "About Hitbox Lab", "", std::bind_back(open_popup, Popup::About), anywhere}}};
  return {"Help", {help}};
}

}  // namespace hitbox::app
