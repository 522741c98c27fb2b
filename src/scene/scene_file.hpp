#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/plane.hpp"
#include "scene/scene.hpp"

namespace hitbox::scene {

/// All that a scene file holds: the scene, and what else reopens a whole moment. Whatever is empty
/// is left out of the file.
struct SceneFile {
  Scene scene;
  std::string lesson;               ///< An id, or the path of a lesson's folder.
  std::optional<std::size_t> page;  ///< From 0; the file counts from 1.
  std::string rule;
  std::optional<std::string> code;  ///< Edited code that runs in place of the rule's.
  std::optional<std::size_t> step;  ///< How many steps have been taken; none means all.
  std::optional<Rect> view;
  std::string language;  ///< pseudocode, python, javascript, java or cpp.
  std::string title;
  std::string caption;

  friend bool operator==(const SceneFile&, const SceneFile&) = default;
};

/// Throws `Error` with a line and column in `file_name`.
SceneFile parse_scene_file(std::string_view text, const std::string& file_name);

/// TOML that `parse_scene_file` reads back as an equal value. Throws `Error` for a scene that
/// could not be read back, such as one whose code moved a body past the limits.
std::string scene_file_text(const SceneFile& file);

}  // namespace hitbox::scene
