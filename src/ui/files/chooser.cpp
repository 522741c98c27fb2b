#include "ui/files/chooser.hpp"

#include <utility>

#include "base/error.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {

void FileChooser::ask(FileRequest request) {
  close();
  if (!is_folder(request.folder)) request.folder = last_folder_;
  if (!is_folder(request.folder)) request.folder = known_folders().front().path;
  request.folder = std::filesystem::absolute(request.folder);
  request_ = std::move(request);
  const bool has_desktop = ImGui::GetIO().BackendPlatformName != nullptr;
  if (has_desktop) {
    desktop_.emplace(*request_);
  } else {
    browser_.emplace(*request_);
  }
}

void FileChooser::draw() {
  if (desktop_) wait_for_desktop();
  if (browser_) {
    draw_browser();
  } else if (to_replace_) {
    confirm_replacing();
  }
}

void FileChooser::wait_for_desktop() {
  if (const auto answer = desktop_->poll()) {
    desktop_.reset();
    surface().wake_in(0);
    if (!answer->was_shown) {
      browser_.emplace(*request_);
    } else if (answer->path.empty()) {
      close();
    } else {
      const bool saves = request_->purpose == FileRequest::Purpose::Save;
      choose(saves ? with_extension(answer->path, request_->extension) : answer->path);
    }
  } else if (const Dialog dialog("Choosing", {440, 0}); dialog) {
    paragraph("Your desktop's file dialog is open. It may be behind this window.");
    const auto pressed = dialog_buttons({"Choose here instead", "Cancel"});
    if (pressed == 0U) {
      desktop_.reset();
      browser_.emplace(*request_);
    }
    if (pressed == 1U || dialog.dismissed()) close();
  }
}

void FileChooser::draw_browser() {
  const Dialog dialog(request_->title, {720, 520});
  if (!dialog) return;
  const std::optional<std::filesystem::path> path = browser_->draw();
  if (dialog.dismissed() || browser_->cancelled()) {
    close();
  } else if (path) {
    choose(*path);
  } else if (to_replace_) {
    confirm_replacing();
  }
}

void FileChooser::confirm_replacing() {
  const Dialog dialog("Replace the file?", {440, 0});
  if (!dialog) return;
  paragraph(to_replace_->filename().string() + " is already in " +
            to_replace_->parent_path().string() + ".");
  const auto pressed = dialog_buttons({"Keep it", "Replace"});
  if (pressed == 1U) {
    deliver(*std::exchange(to_replace_, {}));
  } else if (pressed || dialog.dismissed()) {
    to_replace_.reset();
    if (!browser_) close();
  }
}

/// Not every desktop's dialog asks before it replaces a file, so we always do.
void FileChooser::choose(const std::filesystem::path& path) {
  if (request_->purpose == FileRequest::Purpose::Save && is_present(path)) {
    to_replace_ = path;
    surface().wake_in(0);
  } else {
    deliver(path);
  }
}

void FileChooser::deliver(const std::filesystem::path& path) {
  // Closed first, because `then` may ask for another file.
  FileRequest request = std::move(*request_);
  close();
  last_folder_ = request.purpose == FileRequest::Purpose::Folder ? path : path.parent_path();
  try {
    request.then(path);
  } catch (const Error& error) {
    if (is_folder(path.parent_path())) request.folder = path.parent_path();
    request.name = path.filename().string();
    request_ = std::move(request);
    browser_.emplace(*request_).show_problem(error.what());
  }
}

void FileChooser::close() {
  request_.reset();
  desktop_.reset();
  browser_.reset();
  to_replace_.reset();
}

}  // namespace hitbox::ui
