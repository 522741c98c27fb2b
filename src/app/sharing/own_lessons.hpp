#pragma once

#include <map>
#include <string>
#include <vector>

#include "lesson/course.hpp"
#include "store/storage.hpp"

/// Teachers' own lessons that came in a zip or a link, and so have no folder that lasts. Each is
/// kept in the storage as `lessons/FINGERPRINT/ID/`, so no edition ever replaces another. What
/// fails throws `Error`.
namespace hitbox::app {

constexpr const char* kept_lessons_folder = "lessons/";

/// The files that a lesson uses, and no others.
struct LessonCopy {
  std::string id;
  std::map<std::string, std::string> texts;     ///< By paths such as "rules/by-path.py".
  std::map<std::string, std::string> pictures;  ///< Likewise. They are too large for a link.
};

/// Of a lesson that has a folder.
LessonCopy copy_of(const platform::Files& files, const lesson::Lesson& lesson);
/// All that there are, at any depth, and at least one.
std::vector<LessonCopy> lessons_in_zip(const platform::Files& files, const platform::Path& zip);

/// For `Link::files`, and from it.
std::string lesson_as_text(const LessonCopy& copy);
/// What may follow that, where there is room for it.
std::string pictures_as_text(const LessonCopy& copy);
LessonCopy lesson_from_text(std::string_view text);

lesson::LessonPointer keep_lesson(store::Storage storage, const LessonCopy& copy);
/// The edition of each that was kept last, in teaching order. Any that is damaged is left out.
std::vector<lesson::LessonPointer> kept_lessons(const store::Storage& storage);

}  // namespace hitbox::app
