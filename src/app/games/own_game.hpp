#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "app/games/own_play.hpp"
#include "app/workbench/erasure.hpp"
#include "platform/files.hpp"

namespace hitbox::app {

/// A learner's own game, and the file that it came from. It stays open behind the lessons.
struct OwnGame {
  OwnPlay play;
  std::optional<platform::Path> path;             ///< None if it was pasted, or is from a zip.
  std::string saved;                              ///< The code as it was opened, or last saved.
  std::chrono::system_clock::time_point changed;  ///< Its file's time then.
  std::string work;                               ///< Its name in the store.
  std::string kept = saved;                       ///< The code as the store last had it.
  Erasure erasure;
  std::size_t opening = 0;  ///< The `App::visit` that opened it.
  bool is_on_show = true;
  bool is_editing = false;  ///< While a frame is stepped through. Otherwise it always is.

  const script::Source& code() const { return play.file().code; }
  const std::string& name() const { return code().file; }
  bool has_unsaved_changes() const { return code().text != saved; }
};

}  // namespace hitbox::app
