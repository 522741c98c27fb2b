#include <future>
#include <memory>
#include <string>

#include <SDL3/SDL_dialog.h>
#include <SDL3/SDL_hints.h>

#include "platform/desktop/desktop.hpp"
#include "platform/desktop/portal.hpp"

namespace hitbox::platform {
namespace {

/// All that SDL reads while its dialog is open. The dialog may outlive our interest in it, so this
/// belongs to the callback, which SDL calls exactly once, from any thread.
struct DesktopCall {
  explicit DesktopCall(const FileRequest& request)
      : kind_name("*" + request.extension),
        pattern(request.extension.empty() ? "*" : request.extension.substr(1)) {}
  DesktopCall(const DesktopCall&) = delete;
  DesktopCall& operator=(const DesktopCall&) = delete;
  ~DesktopCall() { SDL_DestroyProperties(properties); }

  static void finish(void* owned, const char* const* paths, int /*filter*/) {
    const std::unique_ptr<DesktopCall> call(static_cast<DesktopCall*>(owned));
    using enum FileAnswer::Outcome;
    if (paths == nullptr) return call->answer.set_value({NoDialog});
    const bool chose = *paths != nullptr && **paths != '\0';
    call->answer.set_value(chose ? FileAnswer{Chosen, *paths} : FileAnswer{Cancelled});
  }

  std::string kind_name;
  std::string pattern;
  SDL_DialogFileFilter filter{kind_name.c_str(), pattern.c_str()};
  SDL_PropertiesID properties = SDL_CreateProperties();
  std::promise<FileAnswer> answer;
};

SDL_FileDialogType desktop_dialog_type(FileRequest::Purpose purpose) {
  if (purpose == FileRequest::Purpose::Folder) return SDL_FILEDIALOG_OPENFOLDER;
  return purpose == FileRequest::Purpose::Save ? SDL_FILEDIALOG_SAVEFILE : SDL_FILEDIALOG_OPENFILE;
}

FileDialog open_sdl_dialog(const FileRequest& request) {
#ifdef HITBOX_PORTAL
  // SDL would otherwise ask the portal again.
  SDL_SetHint(SDL_HINT_FILE_DIALOG_DRIVER, "zenity");
#endif
  auto call = std::make_unique<DesktopCall>(request);
  const std::shared_future<FileAnswer> answer = call->answer.get_future();
  const SDL_PropertiesID properties = call->properties;
  SDL_SetStringProperty(properties, SDL_PROP_FILE_DIALOG_TITLE_STRING, request.title.c_str());
  SDL_SetStringProperty(properties, SDL_PROP_FILE_DIALOG_LOCATION_STRING,
                        (request.folder / request.name).string().c_str());
  if (!request.extension.empty()) {
    SDL_SetPointerProperty(properties, SDL_PROP_FILE_DIALOG_FILTERS_POINTER, &call->filter);
    SDL_SetNumberProperty(properties, SDL_PROP_FILE_DIALOG_NFILTERS_NUMBER, 1);
  }
  SDL_ShowFileDialogWithProperties(desktop_dialog_type(request.purpose), DesktopCall::finish,
                                   call.release(), properties);
  return [answer] {
    const bool has_come = answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return has_come ? std::optional(answer.get()) : std::nullopt;
  };
}

}  // namespace

/// The portal's dialog, or else whichever SDL finds.
FileDialog open_desktop_dialog(const FileRequest& request) {
  // Users choose a kind of dialog with SDL_FILE_DIALOG_DRIVER.
  const char* kind = SDL_GetHint(SDL_HINT_FILE_DIALOG_DRIVER);
  if (kind != nullptr && std::string_view(kind) != "portal") return open_sdl_dialog(request);
  return [request, portal = PortalDialog(request), sdl = FileDialog()]() mutable {
    if (!sdl) {
      std::optional<FileAnswer> answer = portal.poll();
      if (!answer || answer->outcome != FileAnswer::Outcome::NoDialog) return answer;
      sdl = open_sdl_dialog(request);
    }
    return sdl();
  };
}

}  // namespace hitbox::platform
