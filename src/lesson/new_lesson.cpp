#include "lesson/new_lesson.hpp"

#include <utility>

#include "base/embedded.hpp"
#include "base/error.hpp"

namespace hitbox::lesson {

void write_new_lesson(platform::Files& files, const platform::Path& folder) {
  constexpr std::string_view model = "assets/new-lesson/";
  std::vector<std::pair<platform::Path, std::string_view>> wanted;
  for (const EmbeddedFile& file : embedded_files()) {
    if (!file.path.starts_with(model)) continue;
    const platform::Path path = folder / file.path.substr(model.size());
    if (files.exists(path) || files.look_at(path).is_link) {
      throw Error({path.string()}, "this file is here already; choose a new folder");
    }
    wanted.emplace_back(path, file.bytes);
  }
  for (const auto& [path, bytes] : wanted) {
    files.make_folder(path.parent_path());
    files.write(path, bytes);
  }
}

}  // namespace hitbox::lesson
