#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "lesson/setup.hpp"
#include "scene/scene_file.hpp"
#include "ui/state/settings.hpp"

namespace hitbox::ui {

/// The settings, and where the user last was, in the config folder. Nothing here throws: a file
/// that cannot be read is set aside, and all troubles are told in `take_notices`. Other
/// copies of the program may use the same folder.
class Storage {
 public:
  explicit Storage(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }

  Settings load_settings();
  std::optional<lesson::Opened> load_place(const lesson::Course& course);
  /// Moves the last place to a file of its own, and gives that file.
  std::optional<std::filesystem::path> rescue_place();

  /// Each writes only if something differs from the last time, or that time failed.
  void save_settings(const Settings& settings);
  void save_place(const scene::SceneFile& place);

  std::vector<std::string> take_notices();

 private:
  std::optional<std::filesystem::path> move_aside(const std::filesystem::path& path,
                                                  std::string_view stem);
  void set_aside(const std::filesystem::path& path, const Error& cause);
  Settings read_settings();
  void keep_what_others_stored();
  void store_both();

  std::filesystem::path folder_;
  Settings settings_;
  std::optional<scene::SceneFile> place_;
  /// The files as this copy last read or wrote them.
  std::string settings_text_;
  std::string place_text_;
  std::vector<std::string> others_recent_;
  bool failing_ = false;
  std::vector<std::string> notices_;
};

}  // namespace hitbox::ui
