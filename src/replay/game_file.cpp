#include "replay/game_file.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "lesson/setup.hpp"

namespace hitbox::replay {

namespace {

/// As `device::PictureFiles` asks.
std::optional<std::string> read_inside(const platform::Files& files, const platform::Path& folder,
                                       const std::string& name) try {
  // A link may lead out of the folder.
  const platform::Path path = files.real_path(folder / name);
  if (std::ranges::mismatch(folder, path).in1 != folder.end()) return std::nullopt;
  if (!name.ends_with('/'))
    return files.is_file(path) ? std::optional(files.read(path)) : std::nullopt;
  std::string names;
  for (const platform::FileFacts& each : files.list(path))
    names +=
        each.path.filename().string() + (each.kind == platform::FileKind::Folder ? "/\n" : "\n");
  return names;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

bool is_game_file(const platform::Path& path) {
  return is_one_of(lower_case(path.extension().string()), {".py", ".pyw"});
}

GameFile read_game_file(std::shared_ptr<const platform::Files> files, const platform::Path& path) {
  script::Source code = lesson::read_code(*files, path);
  const platform::Path folder = files->real_path(files->absolute(path).parent_path());
  return {
      std::move(code),
      [files = std::move(files), folder](const std::string& name) -> std::optional<std::string> {
        return read_inside(*files, folder, name);
      }};
}

}  // namespace hitbox::replay
