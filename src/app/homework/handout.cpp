#include "app/homework/handout.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/sharing/linked_setup.hpp"
#include "app/sharing/own_lessons.hpp"
#include "base/base64.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "export/markup.hpp"
#include "export/zip_writer.hpp"
#include "store/version.hpp"

namespace hitbox::app {
namespace {

/// The element of web/index.html that holds the homework, in base 64: a link's text, a NUL, and a
/// teacher's own lesson, which there may pass a link's limits.
constexpr std::string_view homework_element = R"(<script type="text/plain" id="homework")";

std::string packed_homework(const platform::Files& files, const tasks::Assignment& assignment) {
  Link link = homework_link(files, assignment);
  std::string lesson = std::exchange(link.files, {});
  if (!lesson.empty()) lesson += pictures_as_text(copy_of(files, *assignment.lesson));
  return base64_of(link_text(link) + '\0' + lesson, "+/");
}

/// An id in another alphabet would come to nothing in a link.
std::string task_word(const std::string& id) {
  return link_word(id) == id ? id : store::fingerprint(id).substr(8);
}

bool is_for_scorm(const platform::Path& path) {
  return lower_case(path.extension().string()) == ".zip";
}

}  // namespace

Link homework_place(const tasks::Assignment& assignment) {
  return {.lesson = name_in_links(*assignment.lesson),
          .homework = transformed(assignment.task_ids(), task_word)};
}

Link homework_link(const platform::Files& files, const tasks::Assignment& assignment) {
  Link link = homework_place(assignment);
  if (!assignment.lesson->folder.empty())
    link.files = lesson_as_text(copy_of(files, *assignment.lesson));
  return link;
}

std::string homework_link_warning(std::string_view address, const tasks::Assignment& assignment) {
  return in_a_row(
      {address.size() > longest_for_classroom
           ? "It is too long for Google Classroom, so give the file there."
           : "",
       assignment.lesson->pictures.empty() ? "" : "Only the file has the lesson's pictures."});
}

tasks::Assignment assignment_in(const Link& link, const lesson::LessonPointer& lesson) {
  const std::vector<std::string> ids = tasks::Assignment::of(lesson, {}).task_ids();
  return tasks::Assignment::of(lesson, transformed(link.homework, [&](const std::string& word) {
                                 const std::string* id = find_item(ids, word, task_word);
                                 return id != nullptr ? *id : word;
                               }));
}

void check_handout_name(const platform::Path& path) {
  if (!is_one_of(lower_case(path.extension().string()), {".html", ".htm", ".zip"}))
    throw Error({path.string()}, "end the name in .html, or in .zip for a SCORM package");
}

void write_handout(platform::Files& files, const platform::Path& path,
                   const tasks::Assignment& assignment, std::string page) {
  check_handout_name(path);
  const std::size_t start = page.find(fmt::format("{}></script>", homework_element));
  if (start == std::string::npos)
    throw Error("This hitbox.html cannot hold homework. Make it again with `./run web`.");
  const std::string homework = packed_homework(files, assignment);
  page.replace(start + homework_element.size(), 1,
               fmt::format("{}>{}", is_for_scorm(path) ? " data-scorm" : "", homework));
  if (!is_for_scorm(path)) return files.write(path, page);

  const std::unique_ptr<platform::NewFile> file = files.create(path);
  exports::ZipWriter zip(*file);
  zip.add("imsmanifest.xml",
          exports::filled_template("imsmanifest.xml",
                                   {{"id", store::fingerprint(homework)},
                                    {"title", exports::escaped(assignment.lesson->title)}}));
  zip.add("index.html", page);
  zip.finish();
  file->commit_to_disk();
}

std::optional<std::string> homework_in_page(std::string_view page) {
  const std::size_t start = page.find('>', page.find(homework_element));
  if (start == std::string_view::npos) return std::nullopt;
  page.remove_prefix(start + 1);
  if (page.starts_with('<')) return std::nullopt;
  return std::string(page.substr(0, page.find('<')));
}

Link link_in_homework(std::string_view homework) {
  const std::string text = bytes_of_base64(homework, "+/");
  const std::size_t end = text.find('\0');
  Link link = read_link(text.substr(0, end));
  if (end == std::string::npos || link.homework.empty())
    throw Error("This homework is damaged. Ask your teacher for it again.");
  link.files = text.substr(end + 1);
  return link;
}

std::string note_on_hidden_code(const tasks::Assignment& assignment) {
  const std::vector<std::string> pages = transformed(
      assignment.pages_without_code(), [](std::size_t page) { return std::to_string(page + 1); });
  if (pages.empty()) return "";
  return pages.size() == 1
             ? say("The code on page {page} answers another of these tasks, so students see it "
                   "only "
                   "once that is right.",
                   "page"_a = pages.front())
             : say("The code on pages {pages} answers another of these tasks, so students see it "
                   "only once that is right.",
                   "pages"_a = listed(pages));
}

}  // namespace hitbox::app
