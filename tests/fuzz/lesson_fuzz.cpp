#include <cstddef>
#include <cstdint>

#include "base/embedded.hpp"
#include "judge/run.hpp"
#include "lesson/lesson_file.hpp"
#include "tasks/questions.hpp"

/// Any lesson.toml gives an `Error` or a lesson whose pages can be run. Whatever files it names are
/// those of the lesson that `hitbox new` writes.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace lesson = hitbox::lesson;
  const auto files = [&](const std::string& path) {
    if (path == "lesson.toml") return lesson::Source{path, std::string(data, data + size)};
    const std::string model = path.ends_with(".py") ? "rules/by-distance.py" : "scenes/start.toml";
    return lesson::Source{path, std::string(hitbox::embedded_file("assets/new-lesson/" + model))};
  };
  try {
    const auto loaded = std::make_shared<const lesson::Lesson>(lesson::parse_lesson("fuzz", files));
    for (std::size_t page = 0; page < loaded->pages.size(); ++page) {
      const auto run = hitbox::judge::finished_run(lesson::Setup::of_page({}, loaded, page));
      const lesson::Task* task = run->setup().task();
      if (task != nullptr && task->kind == lesson::TaskKind::Predict)
        hitbox::tasks::check_prediction(*run, "1");
      if (task != nullptr && task->kind == lesson::TaskKind::Drag) hitbox::tasks::check_goal(*run);
    }
  } catch (const hitbox::Error&) {
    return 0;
  }
  return 0;
}
