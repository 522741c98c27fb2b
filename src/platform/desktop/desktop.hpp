#pragma once

#include "platform/platform.hpp"

namespace hitbox::platform {

/// Linux, Windows or macOS. With HITBOX_THREADS=0 in the environment it runs no job on a thread.
Platform desktop();

std::shared_ptr<Files> files_on_disk();
FileDialog open_desktop_dialog(const FileRequest& request);

}  // namespace hitbox::platform
