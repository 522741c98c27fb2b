#include "lesson/tasks/class_marks.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "lesson/setup.hpp"

namespace hitbox::lesson {
namespace {

std::string csv_cell(std::string_view text) {
  std::string cell = "\"";
  // An apostrophe in front tells a spreadsheet that what follows is text.
  const std::size_t first = text.find_first_not_of(' ');
  if (first != std::string_view::npos && std::string_view("=+-@\t\r\n").contains(text[first])) {
    cell += '\'';
  }
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

/// Notepad adds .txt to a name, and Windows then hides that it did.
bool is_named_as_code(std::string name) {
  name = lower_case(name);
  return name.ends_with(".py") || name.ends_with(".py.txt");
}

std::string body_summary(const scene::Body& body) {
  std::string text = body.name + ":";
  const auto* polygon = std::get_if<geometry::Polygon>(&body.shape);
  if (polygon != nullptr) {
    for (const Vec2 at : polygon->points) text += fmt::format(" ({}, {})", at.x, at.y);
  }
  for (const std::string_view field : number_fields(body)) {
    const bool shown = field.starts_with('v') ? body.velocity != Vec2{} : polygon == nullptr;
    if (shown) text += fmt::format(" {}={}", field, *read_number(body, field));
  }
  if (const auto* sprite = std::get_if<geometry::Sprite>(&body.shape)) {
    text += fmt::format(" pixels={}", fmt::join(sprite->pixels.text(), "/"));
  }
  return body.alive ? text : text + " alive=false";
}

}  // namespace

std::vector<std::filesystem::path> code_files_in(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::vector<fs::path> files;
  std::error_code error;
  std::error_code ignored;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                              error);
       entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    const fs::path& path = entry->path();
    const std::string name = path.filename().string();
    // Hidden files, and what zipping on a Mac or making a Python environment leaves behind.
    if (name.starts_with('.') || name == "__MACOSX" || name == "site-packages") {
      entry.disable_recursion_pending();
    } else if (is_named_as_code(name) && !entry->is_directory(ignored)) {
      files.push_back(path);
    }
  }
  if (error) throw Error({folder.string()}, "cannot read this folder: " + error.message());
  if (files.empty()) throw Error({folder.string()}, "there are no .py files in this folder");
  std::ranges::sort(files);
  return files;
}

ClassMarker::ClassMarker(Marker marker, std::vector<std::filesystem::path> files)
    : marker_(std::move(marker)), files_(std::move(files)) {}

bool ClassMarker::advance(script::Work budget) {
  if (marks_.size() == files_.size()) return true;
  const std::filesystem::path& file = files_[marks_.size()];
  try {
    if (!started_) marker_.start(read_code(file));
  } catch (const Error& error) {
    marks_.push_back({file, {Grade::Unreadable, error.message(), error}});
    return marks_.size() == files_.size();
  }
  started_ = !marker_.advance(budget);
  if (!started_) marks_.push_back({file, marker_.mark()});
  return marks_.size() == files_.size();
}

std::string scene_summary(const scene::Scene& scene) {
  std::vector<std::string> bodies;
  bodies.reserve(scene.bodies.size());
  for (const scene::Body& body : scene.bodies) bodies.push_back(body_summary(body));
  return fmt::format("{}", fmt::join(bodies, "; "));
}

std::string marks_csv(std::span<const FileMark> marks) {
  std::string text = "file,mark,line,message,scene\r\n";
  for (const auto& [file, mark] : marks) {
    text += fmt::format("{},{},{},{},{}\r\n", csv_cell(file.string()), name_of(mark.grade),
                        mark.line > 0 ? std::to_string(mark.line) : "", csv_cell(mark.sentence),
                        csv_cell(mark.scene ? scene_summary(*mark.scene) : ""));
  }
  // Without a byte-order mark, Excel garbles accented names.
  const auto is_plain = [](unsigned char letter) { return letter < 0x80; };
  return std::ranges::all_of(text, is_plain) ? text : "\xEF\xBB\xBF" + text;
}

}  // namespace hitbox::lesson
