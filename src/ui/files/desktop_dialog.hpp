#pragma once

#include <future>
#include <optional>

#include "app/files/request.hpp"
#include "ui/files/portal.hpp"

namespace hitbox::ui {

/// The desktop's own file dialog: its portal's, or else whichever SDL finds. It runs beside our
/// window.
class DesktopDialog {
 public:
  explicit DesktopDialog(app::FileRequest request);

  /// The answer, once there is one. It is given only once.
  std::optional<app::FileAnswer> poll();

 private:
  void ask_sdl();

  app::FileRequest request_;
  std::optional<PortalDialog> portal_;
  std::future<app::FileAnswer> answer_;
};

}  // namespace hitbox::ui
