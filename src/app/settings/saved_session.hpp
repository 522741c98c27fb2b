#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "app/settings/settings.hpp"
#include "lesson/setup.hpp"
#include "scene/scene_file.hpp"
#include "store/work_store.hpp"

namespace hitbox::app {

/// The settings, and where the user last was, as the store has them. Nothing here throws: a file
/// that cannot be read is set aside. Of several copies of the program, the last to save counts.
class SavedSession {
 public:
  explicit SavedSession(std::shared_ptr<store::WorkStore> store) : store_(std::move(store)) {}

  Settings load_settings();
  std::optional<lesson::Opened> load_place(const lesson::Course& course);
  /// Makes the last place an earlier version.
  void keep_place();

  /// Writes only if something differs from the last time. Throws `Error` for a scene that no file
  /// could hold.
  void save(const Settings& settings, const std::optional<scene::SceneFile>& place);
  /// With the place as it was.
  void save(const Settings& settings) { save(settings, place_); }

 private:
  std::shared_ptr<store::WorkStore> store_;
  Settings settings_;
  std::optional<scene::SceneFile> place_;
};

}  // namespace hitbox::app
