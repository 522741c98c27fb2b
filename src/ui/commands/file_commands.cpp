#include <algorithm>

#include "app/actions/documents.hpp"
#include "app/actions/keeping.hpp"
#include "ui/commands/commands.hpp"

namespace hitbox::ui {
namespace {

/// Asks for a file with this extension, or with none for a folder, and opens it.
app::Action choosing(std::string_view title, std::string_view extension) {
  return [=](App& app) {
    app.file_request = {
        .purpose =
            extension.empty() ? app::FileRequest::Purpose::Folder : app::FileRequest::Purpose::Open,
        .title = std::string(title),
        .extension = std::string(extension),
        .then = [&app](const std::filesystem::path& path) { open_path(app, path); }};
  };
}

void edit_titles(App& app) {
  leave_scene(app);
  app.popup = app::Popup::Titles;
}

bool has_marked_task(const App& app) {
  return std::ranges::any_of(app.lesson().pages, [](const lesson::Page& page) {
    return page.task && !page.task->against.empty();
  });
}

CommandGroup opening_commands() {
  return {{{.id = Do::OpenScene,
            .title = "Open scene…",
            .keys = {ImGuiMod_Ctrl | ImGuiKey_O},
            .action = choosing("Open a scene", ".toml"),
            .scope = Scope::Anywhere},
           {.id = Do::OpenLessonFolder,
            .title = "Open lesson folder…",
            .action = choosing("Open a lesson's folder", ""),
            .scope = Scope::Anywhere}}};
}

CommandGroup saving_commands() {
  return {{{Do::SaveScene,
            "Save scene",
            {ImGuiMod_Ctrl | ImGuiKey_S},
            [](App& app) { save_scene(app); }},
           {Do::SaveSceneAs,
            "Save scene as…",
            {ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_S},
            [](App& app) { save_scene_as(app); }},
           {Do::EditTitles, "Title and caption…", {}, edit_titles}}};
}

CommandGroup picture_commands() {
  return {{{Do::Export, "Export…", {ImGuiMod_Ctrl | ImGuiKey_E}, requesting(app::Request::Export)},
           {Do::ExportSteps, "All steps to PowerPoint", {}, requesting(app::Request::ExportSteps)},
           {Do::CopyPicture,
            "Copy picture",
            {ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_C},
            requesting(app::Request::CopyPicture)},
           {Do::AddToDeck,
            "Add to deck",
            {ImGuiMod_Ctrl | ImGuiKey_K},
            requesting(app::Request::AddToDeck)},
           {.id = Do::ShowDeck,
            .title = "Deck…",
            .keys = {ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_K},
            .action = requesting(app::Request::ShowDeck),
            .scope = Scope::Anywhere},
           {.id = Do::Screenshot,
            .title = "Save a screenshot",
            .keys = {ImGuiKey_F12},
            .action = requesting(app::Request::Screenshot),
            .scope = Scope::Anywhere}}};
}

CommandGroup code_file_commands() {
  return {
      {{Do::OpenCode, "Run code from a file…", {}, choosing("Run code from a file", ".py")},
       {Do::SaveCode, "Save code as…", {}, app::save_code_as},
       {Do::MarkFolder, "Mark a folder…", {}, opening(app::Popup::MarkFolder), has_marked_task}}};
}

}  // namespace

CommandSection file_section() {
  const Command quit{.id = Do::Quit,
                     .title = "Quit",
                     .keys = {ImGuiMod_Ctrl | ImGuiKey_Q},
                     .action = [](App& app) { after_saving(app, requesting(app::Request::Quit)); },
                     .scope = Scope::Anywhere};
  return {
      "File",
      {opening_commands(), saving_commands(), picture_commands(), code_file_commands(), {{quit}}}};
}

CommandSection help_section() {
  return {"Help",
          {{{{.id = Do::Keys,
              .title = "Keys and mouse",
              .keys = {ImGuiKey_F1},
              .action = opening(app::Popup::Keys),
              .scope = Scope::Anywhere},
             {.id = Do::About,
              .title = "About Hitbox Lab",
              .action = opening(app::Popup::About),
              .scope = Scope::Anywhere}}}}};
}

}  // namespace hitbox::ui
