#include "tasks/homework/assignment.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/items.hpp"

namespace hitbox::tasks {

Assignment Assignment::of(lesson::LessonPointer lesson, std::span<const std::string> task_ids) {
  std::set<std::size_t> pages;
  for (const std::string& id : task_ids) pages.insert(lesson->page_of_task(id));
  for (std::size_t page = 0; task_ids.empty() && page < lesson->pages.size(); ++page) {
    if (lesson->pages[page].task) pages.insert(page);
  }
  if (pages.empty()) throw Error(fmt::format("{} has no tasks to set", lesson->id));
  return {std::move(lesson), {pages.begin(), pages.end()}};
}

std::vector<std::string> Assignment::task_ids() const {
  return transformed(pages, [this](std::size_t page) { return task(page).id; });
}

int Assignment::number_of(std::size_t page) const {
  return find_index<int>(pages, page).value_or(-1) + 1;
}

std::vector<std::size_t> Assignment::answered_by(const lesson::Rule& rule) const {
  std::vector<std::size_t> answered = pages;
  std::erase_if(answered, [&](std::size_t page) {
    const lesson::Task& set = task(page);
    if (set.against.empty()) return true;
    const bool defines_it = rule.code.text.contains(fmt::format("def {}(", set.function));
    return rule.id != set.against && !std::ranges::contains(set.also_right, rule.id) &&
           (rule.kind == lesson::RuleKind::Faulty || !defines_it);
  });
  return answered;
}

std::vector<std::size_t> Assignment::pages_without_code() const {
  std::vector<std::size_t> bare = pages;
  std::erase_if(bare, [&](std::size_t page) {
    return !task(page).against.empty() ||
           answered_by(lesson->rule(lesson->pages[page].rule)).empty();
  });
  return bare;
}

Answers Assignment::no_answers(std::string student) const {
  return {std::move(student), lesson->id, lesson->title, lesson->folder.empty(), task_ids()};
}

bool is_for(const Answers& answers, const lesson::Lesson& lesson) {
  const auto is_known = [&](const std::string& id) {
    return std::ranges::any_of(
        lesson.pages, [&](const lesson::Page& page) { return page.task && page.task->id == id; });
  };
  if (answers.is_built_in != lesson.folder.empty() || std::ranges::none_of(answers.tasks, is_known))
    return false;
  if (answers.is_built_in) return answers.lesson == lesson.id;
  return answers.title == lesson.title ||
         (answers.lesson == lesson.id && std::ranges::all_of(answers.tasks, is_known));
}

}  // namespace hitbox::tasks
