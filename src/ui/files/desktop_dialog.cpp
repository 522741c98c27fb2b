#include "ui/files/desktop_dialog.hpp"

#include <memory>
#include <string>
#include <utility>

#include <SDL3/SDL_dialog.h>
#include <SDL3/SDL_hints.h>

#include "ui/files/ready.hpp"

namespace hitbox::ui {
namespace {

/// All that SDL reads while its dialog is open. The dialog may outlive our interest in it, so this
/// belongs to the callback, which SDL calls exactly once, from any thread.
struct DesktopCall {
  explicit DesktopCall(const app::FileRequest& request)
      : kind_name("*" + request.extension),
        pattern(request.extension.empty() ? "*" : request.extension.substr(1)) {}
  DesktopCall(const DesktopCall&) = delete;
  DesktopCall& operator=(const DesktopCall&) = delete;
  ~DesktopCall() { SDL_DestroyProperties(properties); }

  static void finish(void* owned, const char* const* paths, int /*filter*/) {
    const std::unique_ptr<DesktopCall> call(static_cast<DesktopCall*>(owned));
    using enum app::FileAnswer::Outcome;
    if (paths == nullptr) return call->answer.set_value({NoDialog});
    const bool chose = *paths != nullptr && **paths != '\0';
    call->answer.set_value(chose ? app::FileAnswer{Chosen, *paths} : app::FileAnswer{Cancelled});
  }

  std::string kind_name;
  std::string pattern;
  SDL_DialogFileFilter filter{kind_name.c_str(), pattern.c_str()};
  SDL_PropertiesID properties = SDL_CreateProperties();
  std::promise<app::FileAnswer> answer;
};

SDL_FileDialogType desktop_dialog_type(app::FileRequest::Purpose purpose) {
  if (purpose == app::FileRequest::Purpose::Folder) return SDL_FILEDIALOG_OPENFOLDER;
  return purpose == app::FileRequest::Purpose::Save ? SDL_FILEDIALOG_SAVEFILE
                                                    : SDL_FILEDIALOG_OPENFILE;
}

}  // namespace

DesktopDialog::DesktopDialog(app::FileRequest request) : request_(std::move(request)) {
  // Users choose a kind of dialog with SDL_FILE_DIALOG_DRIVER.
  const char* kind = SDL_GetHint(SDL_HINT_FILE_DIALOG_DRIVER);
  if (kind != nullptr && std::string_view(kind) != "portal") {
    ask_sdl();
  } else {
    portal_.emplace(request_);
  }
}

void DesktopDialog::ask_sdl() {
  const app::FileRequest& request = request_;
#ifdef HITBOX_PORTAL
  // SDL would otherwise ask the portal again.
  SDL_SetHint(SDL_HINT_FILE_DIALOG_DRIVER, "zenity");
#endif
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

std::optional<app::FileAnswer> DesktopDialog::poll() {
  if (portal_) {
    std::optional<app::FileAnswer> answer = portal_->poll();
    if (!answer) surface().wake_in(seconds_between_looks);
    if (!answer || answer->outcome != app::FileAnswer::Outcome::NoDialog) return answer;
    portal_.reset();
    ask_sdl();
  }
  return is_ready(answer_) ? std::optional(answer_.get()) : std::nullopt;
}

}  // namespace hitbox::ui
