#pragma once

#include <future>
#include <optional>

#include "ui/files/portal.hpp"
#include "ui/files/request.hpp"

namespace hitbox::ui {

/// The desktop's own file dialog: its portal's, or else whichever SDL finds. It runs beside our
/// window.
class DesktopDialog {
 public:
  explicit DesktopDialog(FileRequest request);

  /// The answer, once there is one. It is given only once.
  std::optional<FileAnswer> poll();

 private:
  void ask_sdl();

  FileRequest request_;
  std::optional<PortalDialog> portal_;
  std::future<FileAnswer> answer_;
};

}  // namespace hitbox::ui
