#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hitbox::ui {

/// What the command line asks the window to start with.
struct Launch {
  /// A lesson's id, a lesson's folder or a saved scene. If empty: where the user last was.
  std::string target;
  std::optional<int> page;  ///< From 1.
  std::optional<std::filesystem::path> scene;
  std::optional<std::string> rule;
  /// Code to run in place of the rule, read again whenever it is saved.
  std::optional<std::filesystem::path> code;
  std::vector<std::string> assignments;  ///< Such as "ball.x=12".
  bool present = false;
};

/// Opens the window and returns when it is closed. Throws `Error`, before any window shows, for a
/// bad launch, and when there is no display or no OpenGL 3.3.
void open_window(const Launch& launch);

}  // namespace hitbox::ui
