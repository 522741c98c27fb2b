#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace hitbox::platform {

/// A file or a folder that the program wants the user to choose.
struct FileRequest {
  enum class Purpose { Open, Save, Folder };

  Purpose purpose = Purpose::Open;
  std::string title;             ///< Such as "Open a scene".
  std::string extension;         ///< Such as ".toml". It is added to a saved name that lacks it.
  std::string name;              ///< The name suggested for saving.
  std::filesystem::path folder;  ///< Where to start. If empty: where the user last chose.
  /// Given the choice, after the user has agreed to replace any file of that name. If it throws
  /// `Error`, the message is shown and the user chooses again.
  std::function<void(const std::filesystem::path&)> then;
  /// A sentence about what replacing a file would lose, or an empty one.
  std::function<std::string(const std::filesystem::path&)> warning;
  /// The file is settled, as `name` in `folder`, and it only remains to agree to replace it.
  bool is_settled = false;
};

/// How the desktop's own dialog ended.
struct FileAnswer {
  enum class Outcome { Chosen, Cancelled, NoDialog, Failed };

  Outcome outcome = Outcome::Cancelled;
  std::filesystem::path path;
};

/// A dialog that is open beside the window, for as long as this is kept. Calling it never waits,
/// and gives the answer once there is one.
using FileDialog = std::function<std::optional<FileAnswer>()>;

}  // namespace hitbox::platform
