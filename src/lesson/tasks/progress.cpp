#include "lesson/tasks/progress.hpp"

#include <algorithm>
#include <cstdint>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "base/files.hpp"

// The folder holds, for each lesson:
//   ID/done/TASK.toml   there if the task is done, whatever is in it
//   ID/rules/RULE.py    an edited rule
//   ID/repairs/TASK.py  an answer to a repair task
//   ID/stubs/STUB.py    an answer to a write task

namespace hitbox::lesson {
namespace {

/// The same on every system and in every version, as `std::hash` is not.
std::uint32_t short_hash(std::string_view text) {
  std::uint32_t hash = 0;
  for (const unsigned char letter : text) hash = hash * 31 + letter;
  return hash;
}

std::string file_named(std::string_view name, std::string_view ending) {
  return fmt::format("{}{}", name, ending);
}

}  // namespace

Progress::Progress(std::filesystem::path folder) : folder_(std::move(folder)) {}

bool Progress::is_done(const Lesson& lesson, const Task& task) {
  return done_in(lesson).contains(task.id);
}

Tally Progress::tally(const Lesson& lesson) {
  const std::set<std::string>& done = done_in(lesson);
  Tally tally;
  for (const Page& page : lesson.pages) {
    if (!page.task) continue;
    ++tally.tasks;
    if (done.contains(page.task->id)) ++tally.done;
  }
  return tally;
}

void Progress::set_done(const Lesson& lesson, const Task& task) {
  if (!done_in(lesson).insert(task.id).second) return;
  store(folder_of(lesson) / "done" / file_named(task.id, ".toml"), "format = 1\n");
}

std::optional<Source> Progress::code(const Setup& setup) { return code_at(path_of(setup)); }

void Progress::keep_code(const Setup& setup) {
  const std::filesystem::path path = path_of(setup);
  KnownCode& code = known(path);
  code.text.reset();
  if (setup.code().text != setup.original_code().text) code.text = setup.code().text;
  if (code.text == code.on_disk) return;

  const std::optional<std::string> there = read_or_set_aside(path);
  const bool anothers = there && there != code.on_disk && there != code.text;
  if (anothers && !set_aside(path, "Another window changed this code")) return;
  if (store(path, code.text)) code.on_disk = code.text;
}

Course Progress::with_edits(const Course& course) {
  Course edited = course;
  for (const std::string& id : Course::ids()) {
    // Most lessons have no edits, and need not be read.
    const std::filesystem::path rules = folder_ / id / "rules";
    const auto is_here = [&](const auto& entry) { return entry.first.parent_path() == rules; };
    std::error_code ignored;
    if (!std::ranges::any_of(code_, is_here) && !std::filesystem::exists(rules, ignored)) continue;
    const std::string& rule = course.find(id)->rules.front().id;
    edited.set_current_code(id, code_at(rules / file_named(rule, ".py")));
  }
  return edited;
}

std::vector<std::string> Progress::take_notices() { return std::exchange(notices_, {}); }

std::filesystem::path Progress::folder_of(const Lesson& lesson) const {
  if (lesson.folder.empty()) return folder_ / lesson.id;
  // Teachers' folders may share a name with each other or a built-in lesson, and may be moved.
  return folder_ / fmt::format("{}-{:08x}", lesson.id, short_hash(lesson.title));
}

std::filesystem::path Progress::path_of(const Setup& setup) const {
  const std::filesystem::path folder = folder_of(*setup.lesson);
  const Task* task = setup.task();
  if (setup.writing()) return folder / "stubs" / file_named(task->stub_name, ".py");
  if (setup.playing_answer()) return folder / "stubs" / file_named(setup.page()->play->stub, ".py");
  // The mended rule must not spoil the other pages, which need its fault.
  if (task != nullptr && task->kind == TaskKind::Repair && setup.page()->rule == setup.rule_id) {
    return folder / "repairs" / file_named(task->id, ".py");
  }
  return folder / "rules" / file_named(setup.rule_id, ".py");
}

std::set<std::string>& Progress::done_in(const Lesson& lesson) {
  namespace fs = std::filesystem;
  const auto [entry, is_new] = done_.try_emplace(folder_of(lesson));
  if (!is_new) return entry->second;
  std::error_code error;
  for (fs::directory_iterator file(entry->first / "done", error); file != fs::directory_iterator();
       file.increment(error)) {
    if (file->path().extension() == ".toml") entry->second.insert(file->path().stem().string());
  }
  return entry->second;
}

Progress::KnownCode& Progress::known(const std::filesystem::path& path) {
  const auto [entry, is_new] = code_.try_emplace(path);
  if (is_new) entry->second.text = entry->second.on_disk = read_or_set_aside(path);
  return entry->second;
}

std::optional<Source> Progress::code_at(const std::filesystem::path& path) {
  const std::optional<std::string>& text = known(path).text;
  if (!text) return std::nullopt;
  return Source{path.filename().string(), *text};
}

std::optional<std::string> Progress::read_or_set_aside(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return std::nullopt;
  try {
    std::string text = read_file(path);
    if (!text.contains('\0')) return text;
    set_aside(path, "Your saved code is damaged");
  } catch (const Error&) {
    set_aside(path, "Your saved code cannot be read");
  }
  return std::nullopt;
}

bool Progress::set_aside(const std::filesystem::path& path, std::string_view reason) {
  std::error_code error;
  std::filesystem::path aside = path;
  for (int number = 1; std::filesystem::exists(aside, error); ++number) {
    aside.replace_filename(fmt::format("{}.kept-{}.py", path.stem().string(), number));
  }
  std::filesystem::rename(path, aside, error);
  notify(
      error ? fmt::format("{}, and {} cannot be moved: {}.", reason, path.string(), error.message())
            : fmt::format("{}, so that file is kept as {}.", reason, aside.string()));
  return !error;
}

bool Progress::store(const std::filesystem::path& path, const std::optional<std::string>& text) {
  const auto cannot_save = [&](const std::string& cause) {
    return fmt::format("Your work cannot be saved in {} ({}). It will be lost when you quit.",
                       folder_.string(), cause);
  };
  try {
    if (text) {
      std::filesystem::create_directories(path.parent_path());
      write_file(path, *text);
    } else {
      std::filesystem::remove(path);
    }
    return true;
  } catch (const std::filesystem::filesystem_error& error) {
    notify(cannot_save(error.code().message()));
  } catch (const Error& error) {
    notify(cannot_save(error.message()));
  }
  return false;
}

void Progress::notify(std::string sentence) {
  if (told_.insert(sentence).second) notices_.push_back(std::move(sentence));
}

}  // namespace hitbox::lesson
