#include "ui/files/desktop_dialog.hpp"

#include <memory>
#include <string>

#include <SDL3/SDL_dialog.h>
#include <SDL3/SDL_events.h>
#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>

#include "ui/files/ready.hpp"

namespace hitbox::ui {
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
    call->answer.set_value({paths != nullptr, paths != nullptr && *paths != nullptr ? *paths : ""});
  }

  std::string kind_name;
  std::string pattern;
  SDL_DialogFileFilter filter{kind_name.c_str(), pattern.c_str()};
  SDL_PropertiesID properties = SDL_CreateProperties();
  std::promise<DesktopDialog::Answer> answer;
};

SDL_FileDialogType desktop_dialog_type(FileRequest::Purpose purpose) {
  if (purpose == FileRequest::Purpose::Folder) return SDL_FILEDIALOG_OPENFOLDER;
  return purpose == FileRequest::Purpose::Save ? SDL_FILEDIALOG_SAVEFILE : SDL_FILEDIALOG_OPENFILE;
}

}  // namespace

DesktopDialog::DesktopDialog(const FileRequest& request) {
  auto call = std::make_unique<DesktopCall>(request);
  answer_ = call->answer.get_future();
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
}

std::optional<DesktopDialog::Answer> DesktopDialog::poll() {
  if (is_ready(answer_)) return answer_.get();
  // A desktop portal answers only while SDL's events are pumped. Ctrl+C must stay ours.
  if (SDL_WasInit(SDL_INIT_EVENTS) == 0) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_InitSubSystem(SDL_INIT_EVENTS);
  }
  SDL_PumpEvents();
  return std::nullopt;
}

}  // namespace hitbox::ui
