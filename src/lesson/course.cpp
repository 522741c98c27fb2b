#include "lesson/course.hpp"

#include <algorithm>
#include <deque>
#include <expected>
#include <mutex>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/items.hpp"
#include "base/words.hpp"
#include "lesson/lesson_file.hpp"
#include "scene/toml.hpp"

namespace hitbox::lesson {
namespace {

constexpr std::string_view lessons_folder = "lessons/";
constexpr std::string_view lesson_file_name = "/lesson.toml";
constexpr std::size_t programs_remembered = 16;

std::optional<Source> built_in_file(const std::string& path) {
  return find_embedded_file(path).transform(
      [&](std::string_view bytes) { return Source{path, std::string(bytes)}; });
}

/// Whether importing `imported` would hand over the function that the task marks.
bool gives_away(const Lesson& imported, const Lesson& lesson, const Task& task) {
  const Rule& rule = imported.rules.front();
  const auto form = [](const Parameter& parameter) {
    return std::tie(parameter.shapes, parameter.group);
  };
  return imported.id == lesson.id ||
         (rule.function == task.function &&
          std::ranges::equal(rule.parameters, task.parameters, {}, form, form));
}

}  // namespace

/// What all copies of a course have read and compiled so far.
struct Course::Shelf {
  struct Compiled {
    Source code;
    std::shared_ptr<const Edits> edits;
    Signature signature;  ///< Empty if it was not bound.
    Place task;
    std::expected<std::shared_ptr<const BoundProgram>, Error> made;
  };

  const std::shared_ptr<const platform::Files> files;
  const platform::Path kept;
  std::mutex mutex;
  std::map<std::string, LessonPointer, std::less<>> lessons;
  std::deque<Compiled> programs;
  const std::shared_ptr<const Edits> no_edits = std::make_shared<Edits>();
};

Course::Course(std::shared_ptr<const platform::Files> files, platform::Path kept)
    : shelf_(std::make_shared<Shelf>(std::move(files), std::move(kept))),
      edits_(shelf_->no_edits) {}

const platform::Files& Course::files() const { return *shelf_->files; }

const platform::Path& Course::kept_folder() const { return shelf_->kept; }

std::vector<std::string> Course::ids() {
  std::vector<std::string> ids;
  for (const EmbeddedFile& file : embedded_files()) {
    std::string_view path = file.path;
    if (!path.starts_with(lessons_folder) || !path.ends_with(lesson_file_name)) continue;
    path.remove_prefix(lessons_folder.size());
    ids.emplace_back(path.substr(0, path.find('/')));
  }
  return ids;
}

std::vector<LessonPointer> Course::lessons() const {
  std::vector<LessonPointer> all = transformed(ids(), [this](const auto& id) { return find(id); });
  std::ranges::stable_sort(all, {}, &Lesson::rank);
  return all;
}

LessonPointer Course::first() const {
  const std::vector<std::string> all = ids();
  std::vector<Rank> ranks;
  ranks.reserve(all.size());
  for (const std::string& id : all) {
    const std::string path = fmt::format("{}{}{}", lessons_folder, id, lesson_file_name);
    const std::string_view text = embedded_file(path);
    ranks.push_back(read_rank(scene::Toml::parse(text.substr(0, text.find("\n[")), path)));
  }
  return find(all.at(std::ranges::min_element(ranks) - ranks.begin()));
}

LessonPointer Course::find(std::string_view id) const {
  const std::scoped_lock lock(shelf_->mutex);
  if (const auto found = shelf_->lessons.find(id); found != shelf_->lessons.end()) {
    return found->second;
  }
  const std::string folder = fmt::format("{}{}/", lessons_folder, id);
  if (!built_in_file(folder + "lesson.toml")) return nullptr;
  auto lesson = std::make_shared<const Lesson>(parse_lesson(
      std::string(id), [&](const std::string& path) { return built_in_file(folder + path); }));
  shelf_->lessons.emplace(id, lesson);
  return lesson;
}

LessonPointer Course::open(const std::string& id_or_folder) const {
  if (LessonPointer lesson = find(id_or_folder)) return lesson;
  std::filesystem::path folder = id_or_folder;
  if (folder.filename() == "lesson.toml") folder = folder.parent_path() / "";
  if (id_or_folder == "lesson.toml") folder = ".";
  if (files().is_folder(folder))
    return std::make_shared<const Lesson>(read_lesson_folder(files(), folder));
  if (lower_case(folder.extension().string()) == ".zip" && files().is_file(folder))
    throw Error({id_or_folder}, "only the window opens a zip; unpack it, and give the folder");
  const auto closest = closest_word(id_or_folder, ids());
  throw Error(fmt::format(
      "there is no lesson or folder named \"{}\"; {}", id_or_folder,
      closest ? fmt::format("did you mean \"{}\"?", *closest) : "`hitbox list` shows the lessons"));
}

void Course::set_current_code(const std::string& lesson_id, std::optional<Source> code) {
  const auto edits = std::make_shared<Edits>(*edits_);
  edits->erase(lesson_id);
  const LessonPointer lesson = code ? find(lesson_id) : nullptr;
  if (code)
    edits->emplace(lesson_id, lesson ? importable(*std::move(code), *lesson) : *std::move(code));
  edits_ = edits->empty() ? shelf_->no_edits : edits;
}

Course Course::as_shipped() const {
  Course shipped = *this;
  shipped.edits_ = shelf_->no_edits;
  return shipped;
}

std::shared_ptr<const BoundProgram> Course::remembered(
    const Source& code, const Signature& signature, const Place& task,
    const std::function<BoundProgram()>& make) const {
  std::unique_lock lock(shelf_->mutex);
  for (const Shelf::Compiled& known : shelf_->programs) {
    if (known.edits == edits_ && known.code.file == code.file && known.code.text == code.text &&
        known.signature == signature && known.task == task) {
      if (!known.made) throw Error(known.made.error());
      return *known.made;
    }
  }
  lock.unlock();
  Shelf::Compiled compiled{code, edits_, signature, task};
  try {
    compiled.made = std::make_shared<const BoundProgram>(make());
  } catch (const Error& error) {
    compiled.made = std::unexpected(error);
  }
  lock.lock();
  shelf_->programs.push_front(compiled);
  if (shelf_->programs.size() > programs_remembered) shelf_->programs.pop_back();
  if (!compiled.made) throw Error(compiled.made.error());
  return *compiled.made;
}

script::Program Course::compile(const Source& code) const {
  const auto make = [&] {
    return BoundProgram{
        script::Program::of_functions(code, std::bind_front(&Course::imported_code, this))};
  };
  return remembered(code, {}, {}, make)->program;
}

std::shared_ptr<const BoundProgram> Course::bind(const Source& code, const Signature& signature,
                                                 const Lesson& lesson, const Task* task) const {
  return remembered(code, signature, task != nullptr ? task->place : Place{}, [&] {
    return lesson::bind(
        code, signature,
        [this](const std::string& name) { return imported_lesson(name) != nullptr; },
        task != nullptr ? answer_resolver(lesson, *task)
                        : std::bind_front(&Course::imported_code, this));
  });
}

/// Other code calls it with bodies, so one that needs an adapter takes that with it.
Source Course::importable(Source code, const Lesson& lesson) const try {
  const Rule& rule = lesson.rules.front();
  const script::Program program = as_shipped().bind(code, signature_of(rule), lesson)->program;
  if (program.adapter() == nullptr) return code;
  code.text = importable_text(program, signature_of(rule));
  return code;
} catch (const Error&) {
  return code;  // Importing it will say what is wrong.
}

script::Resolver Course::answer_resolver(const Lesson& lesson, const Task& task) const {
  // A later lesson may hold a helper that answers this task. Which lessons come before a teacher's
  // own is not known, so there its code decides.
  std::string own_code = task.stub.text;
  for (const Rule& rule : lesson.rules) own_code += rule.code.text;
  return [&, this, own_code](const std::string& name) mutable -> std::optional<Source> {
    const LessonPointer imported = imported_lesson(name);
    if (!imported) return std::nullopt;
    if (gives_away(*imported, lesson, task)) {
      throw Error(fmt::format("This task is to write {} yourself, so it cannot import {}.",
                              task.function, name));
    }
    const bool taught = lesson.folder.empty() && imported->rank < lesson.rank;
    if (!taught && !own_code.contains(name)) {
      throw Error(
          fmt::format("This task cannot import {}, which its lesson does not build on. Write that "
                      "part yourself.",
                      name));
    }
    own_code += imported->rules.front().code.text;
    return imported_code(name);
  };
}

LessonPointer Course::imported_lesson(std::string module_name) const {
  std::ranges::replace(module_name, '_', '-');
  return find(module_name);
}

std::optional<Source> Course::imported_code(const std::string& module_name) const {
  const LessonPointer lesson = imported_lesson(module_name);
  if (!lesson) return std::nullopt;
  const auto edit = edits_->find(lesson->id);
  return edit != edits_->end() ? edit->second : lesson->rules.front().code;
}

}  // namespace hitbox::lesson
