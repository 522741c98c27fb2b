#pragma once

#include <memory>

#include "device/gallery.hpp"
#include "platform/files.hpp"
#include "script/program.hpp"

/// A learner's own game: played, rewound, and asked why two things did or did not hit.
namespace hitbox::replay {

struct GameFile {
  script::Source code;
  device::PictureFiles pictures;  ///< May be empty. It is asked once for each picture.
};

/// By its name alone.
bool is_game_file(const platform::Path& path);

/// Its pictures are the files in its folder, and in folders below that. Throws `Error`.
GameFile read_game_file(std::shared_ptr<const platform::Files> files, const platform::Path& path);

}  // namespace hitbox::replay
