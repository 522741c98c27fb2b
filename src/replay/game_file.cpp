#include "replay/game_file.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "lesson/setup.hpp"

namespace hitbox::replay {

bool is_game_file(const platform::Path& path) {
  return is_one_of(lower_case(path.extension().string()), {".py", ".pyw"});
}

GameFile read_game_file(std::shared_ptr<const platform::Files> files, const platform::Path& path) {
  script::Source code = lesson::read_code(*files, path);
  const platform::Path folder = files->real_path(files->absolute(path).parent_path());
  return {
      std::move(code),
      [files = std::move(files), folder](const std::string& name) -> std::optional<std::string> {
        // A link may lead out of the folder.
        const platform::Path picture = files->real_path(folder / name);
        const bool is_inside = std::ranges::mismatch(folder, picture).in1 == folder.end();
        if (!is_inside || !files->is_file(picture)) return std::nullopt;
        return files->read(picture);
      }};
}

}  // namespace hitbox::replay
