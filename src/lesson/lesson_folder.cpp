#include <algorithm>
#include <system_error>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/files.hpp"
#include "lesson/lesson_file.hpp"
#include "lesson/setup.hpp"

namespace hitbox::lesson {

Lesson read_lesson_folder(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::path root = fs::canonical(folder, error);
  if (error) throw Error({folder.string()}, "cannot open this folder: " + error.message());

  const auto read = [&](const std::string& path) -> std::optional<Source> {
    const fs::path named = folder / path;
    const fs::path real = fs::canonical(named, error);
    if (error) return std::nullopt;
    if (std::ranges::mismatch(root, real).in1 != root.end()) {
      throw Error({named.string()},
                  "this links to a file outside the lesson's folder; copy the file in instead");
    }
    if (!fs::is_regular_file(real, error)) return std::nullopt;
    return path.ends_with(".py") ? read_code(named) : Source{named.string(), read_file(named)};
  };
  Lesson lesson = parse_lesson(root.filename().string(), read);
  lesson.folder = root;
  return lesson;
}

std::string folder_fingerprint(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::vector<std::string> files;
  std::error_code error;
  const auto note = [&](const fs::path& file) {
    const auto saved = fs::last_write_time(file, error).time_since_epoch().count();
    files.push_back(fmt::format("{} {} {}", file.string(), saved, fs::file_size(file, error)));
  };
  note(folder / "lesson.toml");
  note(folder / "game.py");
  for (const char* part : {"rules", "scenes", "stubs"}) {
    for (fs::directory_iterator file(folder / part, error); file != fs::directory_iterator();
         file.increment(error)) {
      note(file->path());
    }
  }
  std::ranges::sort(files);
  return fmt::format("{}", fmt::join(files, "\n"));
}

}  // namespace hitbox::lesson
