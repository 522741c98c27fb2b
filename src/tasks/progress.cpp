#include "tasks/progress.hpp"

#include <cstdint>
#include <utility>

#include <fmt/format.h>

#include "lesson/carried_code.hpp"

// The store holds, in progress/KEY/ for each lesson:
//   done/TASK.toml     there if the task is done, whatever is in it
//   rules/RULE.py      an edited rule
//   repairs/TASK.py    an answer to a repair task
//   stubs/STUB.py      an answer to a write task
//     Each of those three is `lesson::carried_text`, and so may be in another language.
//   answer-is-newer.toml  there if the default rule was written and passed since it was last edited

namespace hitbox::tasks {
namespace {

/// The same on every system and in every version, as `std::hash` is not.
std::uint32_t short_hash(std::string_view text) {
  std::uint32_t hash = 0;
  for (const unsigned char letter : text) hash = hash * 31 + letter;
  return hash;
}

std::string done_file(const lesson::Lesson& lesson, const lesson::Task& task) {
  return fmt::format("progress/{}/done/{}.toml", work_key(lesson), task.id);
}

std::string newer_answer_file(const lesson::Lesson& lesson) {
  return fmt::format("progress/{}/answer-is-newer.toml", work_key(lesson));
}

bool writes_default_rule(const lesson::Lesson& lesson, const lesson::Task& task) {
  const lesson::Rule& rule = lesson.rules.front();
  return task.kind == lesson::TaskKind::Write && task.against == rule.id &&
         task.function == rule.function;
}

lesson::Setup default_rule_of(const lesson::Course& course, const lesson::LessonPointer& lesson) {
  return {.course = course, .lesson = lesson, .rule_id = lesson->rules.front().id};
}

}  // namespace

std::string work_key(const lesson::Lesson& lesson) {
  if (lesson.folder.empty()) return lesson.id;
  // Teachers' folders may share a name with each other or a built-in lesson, and may be moved.
  return fmt::format("{}-{:08x}", lesson.id, short_hash(lesson.title));
}

std::string code_work(const lesson::Setup& setup) {
  const auto named = [&](std::string_view kind, std::string_view name) {
    return fmt::format("progress/{}/{}/{}.py", work_key(*setup.lesson), kind, name);
  };
  const lesson::Task* task = setup.task();
  if (setup.writing()) return named("stubs", task->stub_name);
  if (setup.playing_answer()) return named("stubs", setup.page()->play->stub);
  // The mended rule must not spoil the other pages, which need its fault.
  if (task != nullptr && task->kind == lesson::TaskKind::Repair &&
      setup.page()->rule == setup.rule_id) {
    return named("repairs", task->id);
  }
  return named("rules", setup.rule_id);
}

Progress::Progress(std::shared_ptr<store::WorkStore> store)
    : store_(std::move(store)), files_(store_->files_in("progress/")) {}

void Progress::catch_up() {
  store_->catch_up();
  files_ = store_->files_in("progress/");
}

bool Progress::is_done(const lesson::Lesson& lesson, const lesson::Task& task) const {
  return files_.contains(done_file(lesson, task));
}

Tally Progress::tally(const lesson::Lesson& lesson) const {
  Tally tally;
  for (const lesson::Page& page : lesson.pages) {
    if (!page.task) continue;
    ++tally.tasks;
    if (is_done(lesson, *page.task)) ++tally.done;
  }
  return tally;
}

void Progress::set_done(const lesson::Lesson& lesson, const lesson::Task& task) {
  set_mark(done_file(lesson, task), true);
  if (writes_default_rule(lesson, task)) set_mark(newer_answer_file(lesson), true);
}

std::optional<script::Source> Progress::code(const lesson::Setup& setup) const {
  const std::string work = code_work(setup);
  const std::optional<std::string>& text = store_->current(work);
  if (text && text->contains('\0')) store_->set_aside(work, "Your saved code is damaged.");
  if (!text) return std::nullopt;
  return lesson::carried_code(work.substr(work.rfind('/') + 1), *text);
}

void Progress::change_code(const lesson::Setup& setup, const std::optional<script::Source>& from,
                           const std::optional<script::Source>& to) {
  const std::string work = code_work(setup);
  const script::Source& original = setup.original_code();
  std::optional<std::string> text;
  if (to && to->text != original.text) text = lesson::carried_text(*to);
  if (code(setup).value_or(original).text != from.value_or(original).text) {
    if (text) store_->draft(work, std::move(*text));
    return;
  }
  store_->set(work, text);
  files_.insert(work);
  if (work == code_work(default_rule_of(setup.course, setup.lesson)))
    set_mark(newer_answer_file(*setup.lesson), false);
}

std::optional<lesson::Setup> Progress::imported_work(const lesson::Setup& importer,
                                                     const lesson::LessonPointer& lesson) const {
  lesson::Setup edit = default_rule_of(importer.course, lesson);
  edit.edited = code(edit);
  const bool in_game = importer.page() != nullptr && importer.page()->play;
  if (in_game && (!edit.edited || files_.contains(newer_answer_file(*lesson)))) {
    lesson::Setup answer = edit;
    for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
      answer.page_index = page;
      const lesson::Task* task = answer.task();
      if (task == nullptr || !writes_default_rule(*lesson, *task) || !is_done(*lesson, *task))
        continue;
      answer.edited = code(answer);
      if (answer.edited) return answer;
    }
  }
  return edit.edited ? std::optional(std::move(edit)) : std::nullopt;
}

lesson::Course Progress::with_edits(const lesson::Setup& importer) const {
  lesson::Course edited = importer.course.as_shipped();
  for (const std::string& id : lesson::Course::ids()) {
    // Most lessons have no work, and need not be read.
    const std::string folder = fmt::format("progress/{}/", id);
    const auto first = files_.lower_bound(folder);
    if (first == files_.end() || !first->starts_with(folder)) continue;
    if (const std::optional<lesson::Setup> work = imported_work(importer, edited.find(id)))
      edited.set_current_code(id, work->edited);
  }
  return edited;
}

void Progress::set_mark(const std::string& file, bool present) {
  if (present && files_.insert(file).second) store_->put(file, "format = 1\n");
  if (!present && files_.erase(file) > 0) store_->put(file, std::nullopt);
}

}  // namespace hitbox::tasks
