#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lesson/course.hpp"

/// The ways into the course, which `assets/contents.toml` lists.
namespace hitbox::app {

/// Lessons to take in order, for one purpose.
struct LearningPath {
  std::string id;
  std::string title;
  std::string about;
  std::vector<std::string> lesson_ids;  ///< Empty for the whole course.

  std::vector<lesson::LessonPointer> lessons(const lesson::Course& course) const;
};

/// A page of a built-in lesson, by its title.
struct PageName {
  std::string lesson_id;
  std::string title;

  struct Found {
    lesson::LessonPointer lesson;
    std::size_t index = 0;
  };
  /// Throws `Error` if there is no such page.
  Found find(const lesson::Course& course) const;
};

/// How a page's scene and rule make a moving picture.
struct ClipPlan {
  PageName page;
  std::optional<Rect> view;
  /// If there is one, the first body is dragged. Both are measured from its place on the page.
  std::optional<Vec2> drag_from;
  Vec2 drag_to;
  // Otherwise these frames of the page's game are played, and the last stays on show.
  int first_frame = 0;
  int last_frame = 0;
};

/// Something that goes wrong in games, as the game's writer would tell it.
struct Symptom {
  std::string id;
  std::string words;
  std::string other_words;  ///< For the search alone.
  PageName cause;
  std::optional<PageName> cure;  ///< If that is on another page of the same lesson.
  ClipPlan clip;
};

/// The first is for a beginner.
const std::vector<LearningPath>& learning_paths();
/// The first, if none has this id.
const LearningPath& learning_path(std::string_view id);
const std::vector<Symptom>& symptoms();

}  // namespace hitbox::app
