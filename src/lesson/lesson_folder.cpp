#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lesson/lesson_file.hpp"
#include "lesson/setup.hpp"

namespace hitbox::lesson {

LessonFiles files_in_folder(const platform::Files& files, const platform::Path& folder) {
  const platform::Path root = files.real_path(folder);
  return [&files, folder, root](const std::string& path) -> std::optional<Source> {
    const platform::Path named = folder / path;
    if (!files.exists(named)) return std::nullopt;
    const platform::Path real = files.real_path(named);
    if (std::ranges::mismatch(root, real).in1 != root.end()) {
      throw Error({named.string()},
                  "this links to a file outside the lesson's folder; copy the file in instead");
    }
    if (!files.is_file(real)) return std::nullopt;
    return path.ends_with(".py") ? read_code(files, named)
                                 : Source{named.string(), files.read(named)};
  };
}

Lesson read_lesson_folder(const platform::Files& files, const platform::Path& folder) {
  const platform::Path root = files.real_path(folder);
  Lesson lesson = parse_lesson(root.filename().string(), files_in_folder(files, folder));
  lesson.folder = root;
  return lesson;
}

std::string folder_fingerprint(const platform::Files& files, const platform::Path& folder) {
  std::set<std::string> lines;
  const auto note = [&](const platform::FileFacts& file) {
    lines.insert(fmt::format("{} {} {}", file.path.string(),
                             file.changed.time_since_epoch().count(), file.size));
  };
  note(files.look_at(folder / "lesson.toml"));
  note(files.look_at(folder / "game.py"));
  for (const char* part : {"rules", "scenes", "stubs", "pictures"}) {
    if (files.is_folder(folder / part)) std::ranges::for_each(files.list(folder / part), note);
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace hitbox::lesson
