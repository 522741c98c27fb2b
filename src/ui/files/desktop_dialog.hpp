#pragma once

#include <filesystem>
#include <future>
#include <optional>

#include "ui/files/request.hpp"

namespace hitbox::ui {

/// The desktop's own file dialog, opened through SDL. It runs beside our window.
class DesktopDialog {
 public:
  struct Answer {
    bool was_shown = false;      ///< False if this desktop has no dialog to offer.
    std::filesystem::path path;  ///< Empty if the user cancelled.
  };

  explicit DesktopDialog(const FileRequest& request);

  /// The answer, once there is one. It is given only once.
  std::optional<Answer> poll();

 private:
  std::future<Answer> answer_;
};

}  // namespace hitbox::ui
