#pragma once

#include <memory>
#include <optional>

#include "platform/file_request.hpp"

struct DBusConnection;

namespace hitbox::platform {

/// One request to the file chooser of the XDG desktop portal, which ends with this object. SDL can
/// make such requests, but it waits for the portal on the window's thread, and reports a portal
/// that failed as a user who cancelled.
class PortalDialog {
 public:
  explicit PortalDialog(const FileRequest& request);

  /// The answer, once there is one. It never waits.
  std::optional<FileAnswer> poll();

 private:
  std::shared_ptr<DBusConnection> bus_;  ///< Null where there is no portal to ask.
  unsigned call_ = 0;
};

}  // namespace hitbox::platform
