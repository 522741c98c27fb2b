#include "ui/files/chooser.hpp"

#include <utility>

#include "base/error.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {

void FileChooser::ask(app::FileRequest request) {
  close();
  if (request.is_settled) {
    request_ = std::move(request);
    return choose(request_->folder / request_->name);
  }
  if (!files_.is_folder(request.folder)) request.folder = last_folder_;
  if (!files_.is_folder(request.folder)) request.folder = files_.known_folders().front().path;
  request.folder = files_.absolute(request.folder);
  request_ = std::move(request);
  if (platform_.open_file_dialog) {
    system_ = platform_.open_file_dialog(*request_);
  } else {
    browser_.emplace(files_, *request_);
  }
}

void FileChooser::drop(const std::filesystem::path& path) {
  if (platform_.is_page) choose(path);
}

void FileChooser::draw() {
  if (platform_.is_page && request_ && !to_replace_) return wait_for_page();
  if (system_) wait_for_desktop();
  if (browser_) {
    draw_browser();
  } else if (to_replace_) {
    confirm_replacing();
  }
}

void FileChooser::wait_for_desktop() {
  surface().wake_in(app::seconds_between_looks);
  if (const auto answer = system_()) {
    system_ = nullptr;
    surface().wake_in(0);
    if (answer->outcome == platform::FileAnswer::Outcome::NoDialog) {
      browser_.emplace(files_, *request_);
    } else if (answer->outcome == platform::FileAnswer::Outcome::Failed) {
      browser_.emplace(files_, *request_)
          .show_problem("Your desktop's file dialog ended without an answer. Choose here instead.");
    } else if (answer->outcome == platform::FileAnswer::Outcome::Cancelled) {
      close();
    } else {
      const bool saves = request_->purpose == app::FileRequest::Purpose::Save;
      choose(saves ? app::with_extension(answer->path, request_->extension) : answer->path);
    }
  } else if (const Dialog dialog("Choosing", {440, 0}); dialog) {
    paragraph("Waiting for your desktop's file dialog. It may be behind this window.");
    const auto pressed =
        dialog_buttons({{"choose-here", "Choose here instead"}, {"cancel", "Cancel"}});
    if (pressed == 0U) {
      system_ = nullptr;
      browser_.emplace(files_, *request_);
    }
    if (pressed == 1U || dialog.dismissed()) close();
  }
}

void FileChooser::wait_for_page() {
  if (system_) surface().wake_in(app::seconds_between_looks);
  if (const auto answer = system_ ? system_() : std::nullopt) {
    surface().wake_in(0);
    return answer->outcome == platform::FileAnswer::Outcome::Chosen ? choose(answer->path)
                                                                    : close();
  }
  const Dialog dialog(request_->title, {440, 0});
  if (!dialog) return;
  if (!problem_.empty()) paragraph(problem_, {.color = theme().bad});
  paragraph("Choose it in your browser's dialog, or drop it here.");
  const auto pressed = dialog_buttons({{"cancel", "Cancel"}, {"choose", "Choose…"}});
  if (pressed == 1U) system_ = platform_.open_file_dialog(*request_);
  if (pressed == 0U || dialog.dismissed()) close();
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
  const Dialog dialog("Replace the file?", {480, 0});
  if (!dialog) return;
  paragraph(app::readable(to_replace_->filename().string() + " is already in " +
                          to_replace_->parent_path().string() + "."));
  if (!warning_.empty()) paragraph(warning_, bold_text());
  paragraph("If you replace it, what it holds now is kept in Earlier versions, in the Edit menu.",
            quiet_text(14));
  const auto pressed = dialog_buttons(
      {{"keep", "Keep it"}, {"rename", "Use another name…"}, {"replace", "Replace"}});
  if (pressed == 2U) {
    deliver(*std::exchange(to_replace_, {}));
  } else if (pressed == 1U && !browser_) {
    app::FileRequest again = *request_;
    again.is_settled = false;
    ask(std::move(again));
  } else if (pressed || dialog.dismissed()) {
    to_replace_.reset();
    if (!browser_) close();
  }
}

/// Not every desktop's dialog asks before it replaces a file, so we always do.
void FileChooser::choose(const std::filesystem::path& path) {
  if (request_->purpose == app::FileRequest::Purpose::Save && files_.exists(path)) {
    to_replace_ = path;
    warning_ = request_->warning ? request_->warning(path) : "";
    surface().wake_in(0);
  } else {
    deliver(path);
  }
}

void FileChooser::deliver(const std::filesystem::path& path) {
  // Closed first, because `then` may ask for another file.
  app::FileRequest request = std::move(*request_);
  close();
  last_folder_ = request.purpose == app::FileRequest::Purpose::Folder ? path : path.parent_path();
  try {
    request.then(path);
  } catch (const Error& error) {
    if (files_.is_folder(path.parent_path())) request.folder = path.parent_path();
    request.name = path.filename().string();
    request_ = std::move(request);
    problem_ = error.what();
    if (!platform_.is_page) browser_.emplace(files_, *request_).show_problem(problem_);
  }
}

void FileChooser::close() {
  request_.reset();
  system_ = nullptr;
  browser_.reset();
  to_replace_.reset();
  problem_.clear();
}

}  // namespace hitbox::ui
