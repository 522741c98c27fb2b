#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lesson/course.hpp"
#include "tasks/handins/answers.hpp"

namespace hitbox::tasks {

/// Homework: some of a lesson's tasks. It has their pages and no others, since any other might show
/// an answer.
struct Assignment {
  lesson::LessonPointer lesson;
  std::vector<std::size_t> pages;  ///< In order, and at least one.

  /// With no ids it has every task. Throws `Error` for one that the lesson lacks.
  static Assignment of(lesson::LessonPointer lesson, std::span<const std::string> task_ids);

  const lesson::Task& task(std::size_t page) const { return *lesson->pages[page].task; }
  std::vector<std::string> task_ids() const;
  /// From 1, or 0 for a page that is not set.
  int number_of(std::size_t page) const;
  /// The pages of the set tasks that this rule's code would answer.
  std::vector<std::size_t> answered_by(const lesson::Rule& rule) const;
  /// The pages that are asked without their code, for that reason.
  std::vector<std::size_t> pages_without_code() const;
  Answers no_answers(std::string student) const;
};

/// A teacher's own lesson is known by its title, or by its folder's name and its tasks.
bool is_for(const Answers& answers, const lesson::Lesson& lesson);

}  // namespace hitbox::tasks
