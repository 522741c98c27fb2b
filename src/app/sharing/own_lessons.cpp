#include "app/sharing/own_lessons.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/base64.hpp"
#include "base/words.hpp"
#include "lesson/lesson_file.hpp"
#include "store/version.hpp"
#include "tasks/handins/upload.hpp"
#include "tasks/progress.hpp"

namespace hitbox::app {
namespace {

constexpr const char* lesson_head = "lesson.toml";
constexpr std::string_view opened_folder = "/opened/";

/// Reads the lesson and each of its scenes, so that their faults are told where the files came
/// from.
LessonCopy checked_copy(const std::string& id, const lesson::LessonFiles& files) {
  LessonCopy copy{store::portable_name(id)};
  const lesson::Lesson lesson = lesson::parse_lesson(copy.id, [&](const std::string& path) {
    std::optional<lesson::Source> file = files(path);
    const bool is_picture = path.starts_with(lesson::pictures_folder);
    if (file && !is_picture && file->text.contains('\0'))
      throw Error({file->file}, "this is not a text file");
    if (file) (is_picture ? copy.pictures : copy.texts)[path] = file->text;
    return file;
  });
  for (const auto& [name, source] : lesson.scenes) lesson.load_scene(name);
  return copy;
}

const tasks::Upload* upload_named(const std::vector<tasks::Upload>& uploads,
                                  std::string_view name) {
  const auto found = std::ranges::find(uploads, name, &tasks::Upload::name);
  return found == uploads.end() ? nullptr : &*found;
}

/// `place` is the path of the folder that holds these, through the zip.
std::optional<lesson::Source> file_among(const std::vector<tasks::Upload>& uploads,
                                         const std::string& place, std::string_view path) {
  const std::string_view name = path.substr(0, path.find('/'));
  const tasks::Upload* upload = upload_named(uploads, name);
  const std::string whole = fmt::format("{}/{}", place, name);
  if (upload != nullptr && upload->list && name != path)
    return file_among(upload->list(), whole, path.substr(name.size() + 1));
  if (upload == nullptr || !upload->read) return std::nullopt;
  const std::size_t limit = lower_case(whole).ends_with(".png") ? 16 : 1;
  if (upload->size > limit * megabyte)
    throw Error({whole}, fmt::format("this file is larger than the limit of {} MB", limit));
  try {
    return lesson::Source{whole, upload->read(limit * megabyte)};
  } catch (const Error& error) {
    throw Error({whole}, error.message());
  }
}

void gather_lessons(const std::vector<tasks::Upload>& uploads, const std::string& place,
                    const std::string& id, int depth, std::vector<LessonCopy>& found) {
  constexpr int deepest = 8;
  constexpr std::size_t most = 100;
  if (upload_named(uploads, lesson_head) != nullptr) {
    if (found.size() == most) throw Error({place}, "a zip may hold at most 100 lessons");
    found.push_back(checked_copy(
        id, [&](const std::string& path) { return file_among(uploads, place, path); }));
    return;
  }
  for (const tasks::Upload& each : uploads) {
    if (each.list && depth < deepest && each.name != "__MACOSX" && !each.name.starts_with('.'))
      gather_lessons(each.list(), place + '/' + each.name, each.name, depth + 1, found);
  }
}

/// Without the " (1)" that a browser adds to a second download.
std::string id_from_zip_name(const platform::Path& zip) {
  const std::string stem = zip.stem().string();
  const std::size_t bracket = stem.rfind('(');
  const bool is_numbered = bracket != std::string::npos && stem.ends_with(')') &&
                           parse_number<int>(stem.substr(bracket + 1, stem.size() - bracket - 2));
  return is_numbered ? std::string(trimmed(stem.substr(0, bracket))) : stem;
}

/// The kept folders by when they were opened, latest first. The times are in the names of files,
/// which keep them when work is carried to another computer.
std::multimap<long long, std::string, std::greater<>> openings_in(const store::Storage& storage) {
  std::multimap<long long, std::string, std::greater<>> openings;
  for (const store::StoredFile& file : storage.list(kept_lessons_folder)) {
    const std::size_t end = file.name.rfind(opened_folder);
    const std::string digits = platform::Path(file.name).stem().string().substr(0, 15);
    if (const auto time = parse_number<long long>(digits); time && end != std::string::npos)
      openings.emplace(*time, file.name.substr(0, end));
  }
  return openings;
}

}  // namespace

LessonCopy copy_of(const platform::Files& files, const lesson::Lesson& lesson) {
  return checked_copy(lesson.id, lesson::files_in_folder(files, lesson.folder));
}

std::vector<LessonCopy> lessons_in_zip(const platform::Files& files, const platform::Path& zip) {
  constexpr std::size_t most_files = 20'000;
  const std::string name = zip.filename().string();
  std::vector<tasks::Upload> top;
  try {
    top = tasks::unzip(files.read(zip, 64 * megabyte), most_files);
  } catch (const Error& error) {
    throw Error({name}, error.message());
  }
  std::vector<LessonCopy> found;
  gather_lessons(top, name, id_from_zip_name(zip), 0, found);
  if (found.empty()) {
    throw Error({name},
                "no lesson is in this zip: it has no lesson.toml. To mark a class's work, "
                "use File > Mark a folder");
  }
  return found;
}

std::string lesson_as_text(const LessonCopy& copy) {
  std::string text;
  for (const auto& [path, content] : copy.texts)
    text += fmt::format("{0}/{1}{3}{2}{3}", copy.id, path, content, '\0');
  return text;
}

std::string pictures_as_text(const LessonCopy& copy) {
  LessonCopy spelt{copy.id};
  for (const auto& [path, png] : copy.pictures) spelt.texts[path] = base64_of(png, "+/");
  return lesson_as_text(spelt);
}

LessonCopy lesson_from_text(std::string_view text) {
  std::vector<std::string> parts;
  for (const auto part : std::views::split(text, '\0'))
    parts.emplace_back(part.begin(), part.end());
  std::map<std::string, std::string> texts;
  for (std::size_t at = 0; at + 1 < parts.size(); at += 2) texts[parts[at]] = parts[at + 1];
  const std::string id(text.substr(0, text.find('/')));
  return checked_copy(id, [&](const std::string& path) -> std::optional<lesson::Source> {
    const auto found = texts.find(id + '/' + path);
    if (found == texts.end()) return std::nullopt;
    const bool is_picture = path.starts_with(lesson::pictures_folder);
    return lesson::Source{found->first,
                          is_picture ? bytes_of_base64(found->second, "+/") : found->second};
  });
}

lesson::LessonPointer keep_lesson(store::Storage storage, const LessonCopy& copy) {
  std::string content = lesson_as_text(copy);
  std::map<std::string, std::string> files = copy.texts;
  for (const auto& [path, png] : copy.pictures) content += path + (files[path] = png);
  const std::string folder =
      fmt::format("{}{}/{}", kept_lessons_folder, store::fingerprint(content), copy.id);
  for (const auto& [path, text] : files) {
    const std::string name = fmt::format("{}/{}", folder, path);
    if (storage.read(name) != text) storage.write(name, text);
  }
  // Last, so that a lesson is there whole or not at all.
  const auto openings = openings_in(storage);
  if (openings.empty() || openings.begin()->second != folder) {
    const long long now = store::time_now().time_since_epoch().count();
    const long long time = openings.empty() ? now : std::max(now, openings.begin()->first + 1);
    storage.write(fmt::format("{}{}{}.toml", folder, opened_folder, time), "format = 1\n");
  }
  return std::make_shared<const lesson::Lesson>(
      lesson::read_lesson_folder(*storage.files(), storage.path_of(folder)));
}

std::vector<lesson::LessonPointer> kept_lessons(const store::Storage& storage) {
  std::vector<lesson::LessonPointer> lessons;
  std::set<std::string> folders;
  std::set<std::string> keys;
  for (const auto& [time, folder] : openings_in(storage)) {
    if (!folders.insert(folder).second) continue;
    try {
      lesson::Lesson lesson = lesson::read_lesson_folder(*storage.files(), storage.path_of(folder));
      lesson.load_scene(lesson.scene);
      if (keys.insert(tasks::work_key(lesson)).second)
        lessons.push_back(std::make_shared<const lesson::Lesson>(std::move(lesson)));
    } catch (const Error&) {
      continue;  // Opening its zip or its link again mends it.
    }
  }
  std::ranges::sort(lessons, {}, [](const auto& each) { return std::tie(each->rank, each->id); });
  return lessons;
}

}  // namespace hitbox::app
