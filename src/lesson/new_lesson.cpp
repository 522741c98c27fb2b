#include "lesson/new_lesson.hpp"

#include <system_error>
#include <utility>

#include "base/embedded.hpp"
#include "base/files.hpp"

namespace hitbox::lesson {

void write_new_lesson(const std::filesystem::path& folder) {
  constexpr std::string_view model = "assets/new-lesson/";
  std::vector<std::pair<std::filesystem::path, std::string_view>> files;
  std::error_code error;
  for (const EmbeddedFile& file : embedded_files()) {
    if (!file.path.starts_with(model)) continue;
    const std::filesystem::path path = folder / file.path.substr(model.size());
    if (std::filesystem::exists(std::filesystem::symlink_status(path, error))) {
      throw Error({path.string()}, "this file is here already; choose a new folder");
    }
    files.emplace_back(path, file.bytes);
  }
  for (const auto& [path, bytes] : files) {
    std::filesystem::create_directories(path.parent_path(), error);
    if (error) throw Error({folder.string()}, "cannot make this folder: " + error.message());
    write_file(path, bytes);
  }
}

}  // namespace hitbox::lesson
