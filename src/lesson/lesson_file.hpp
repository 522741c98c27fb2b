#pragma once

#include <functional>
#include <optional>
#include <string>

#include "lesson/lesson.hpp"
#include "platform/files.hpp"
#include "scene/toml.hpp"

namespace hitbox::lesson {

/// Gives one of a lesson's files, such as "rules/by-path.py", or nothing if there is none.
using LessonFiles = std::function<std::optional<Source>(const std::string& path)>;

/// Reads lesson.toml and the files that it names. Throws `Error` at the line at fault.
Lesson parse_lesson(std::string id, const LessonFiles& files);

/// From the top table of lesson.toml.
Rank read_rank(const scene::Toml& top);

/// No file outside the folder is read. `files` must outlive it.
LessonFiles files_in_folder(const platform::Files& files, const platform::Path& folder);
/// The lesson in a folder, whose name is its id.
Lesson read_lesson_folder(const platform::Files& files, const platform::Path& folder);

/// Changes whenever a file of the lesson in this folder is saved, added or removed.
std::string folder_fingerprint(const platform::Files& files, const platform::Path& folder);

}  // namespace hitbox::lesson
