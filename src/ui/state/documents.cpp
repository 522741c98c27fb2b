#include "ui/state/documents.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/format.h>

#include "base/files.hpp"
#include "lesson/lesson_file.hpp"
#include "lesson/reading/view_context.hpp"
#include "ui/state/attempts.hpp"
#include "ui/state/bodies.hpp"
#include "ui/state/pages.hpp"
#include "ui/state/plain_code.hpp"
#include "views/listing.hpp"

namespace hitbox::ui {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t recent_limit = 8;

void write_scene(App& app, const fs::path& path) {
  write_file(path, scene::scene_file_text(whole_moment(app)));
  keep_code(app);
  app.document.file = fs::absolute(path);
  // An answer goes on being the learner's kept one, which later pages and games run.
  if (!has_code_task(app.setup())) app.document.brought_code = true;
  app.document.baseline = saved_content(app);
  app.bench.home = app.bench.scene();
  remember_recent(app, path);
  app.inform(fmt::format("Saved {}", path.string()));
}

bool reread_code(App& app) {
  Document& document = app.document;
  if (!document.code_file) return false;
  std::error_code missing;  // Some editors remove a file for a moment as they save it.
  const fs::file_time_type time = fs::last_write_time(*document.code_file, missing);
  if (missing || std::exchange(document.code_time, time) == time) return false;
  app.bench.set_code(lesson::read_code(*document.code_file));
  return true;
}

/// Stays on the same page. A scene of the user's own stays too, with the lesson's new rules.
bool reread_lesson(App& app) {
  const fs::path folder = app.lesson().folder;
  if (folder.empty()) return false;
  const std::string fingerprint = lesson::folder_fingerprint(folder);
  if (std::exchange(app.lesson_fingerprint, fingerprint) == fingerprint) return false;

  const Document document = app.document;
  const Screen screen = app.screen;
  if (document.file || document.built || document.code_file) {
    const scene::SceneFile moment = whole_moment(app);
    show_page(app, {lesson::open_saved(app.course, moment, {}), moment}, document);
    app.document.baseline = document.baseline;
  } else {
    const lesson::LessonPointer lesson = app.course.open(folder.string());
    const std::size_t page = std::min(app.setup().page_index.value_or(0), lesson->pages.size() - 1);
    show_page(app, {lesson::Setup::of_page(app.course, lesson, page)});
  }
  app.screen = screen;
  app.inform("The lesson was read again from its folder.");
  return true;
}

void set_own_code(App& app, std::optional<lesson::Source> code, std::string_view gesture) {
  // Code that is not the learner's kept edit lives only in the scene, which must then be saved.
  if (app.document.brought_code) app.document.built = true;
  app.bench.set_code(std::move(code), gesture);
}

void store_place(App& app) {
  keep_code(app);
  app.settings.scene_file = app.document.file.value_or("").string();
  app.settings.unsaved = has_unsaved_work(app);
  app.storage.save_place(whole_moment(app));
  app.storage.save_settings(app.settings);
}

}  // namespace

scene::SceneFile saved_content(const App& app) {
  scene::SceneFile file = lesson::as_scene_file(app.setup());
  file.title = app.document.title;
  file.caption = app.document.caption;
  return file;
}

scene::SceneFile whole_moment(const App& app) {
  scene::SceneFile file = saved_content(app);
  if (app.bench.hidden || !app.bench.at_end()) file.step = app.bench.moment().step;
  file.view = app.bench.view;
  file.language = views::language_name(app.settings.language);
  return file;
}

diagram::Shot present_shot(const App& app) {
  return {app.bench.moment(), app.bench.view, app.document.title, app.document.caption};
}

bool has_unsaved_work(const App& app) {
  const Document& document = app.document;
  return (document.file || document.built) && saved_content(app) != document.baseline;
}

void after_saving(App& app, Action then) {
  if (!has_unsaved_work(app)) return then(app);
  app.save_question = {std::move(then)};
}

void save_scene(App& app, Action then) {
  if (!app.document.file) return save_scene_as(app, std::move(then));
  write_scene(app, fs::path(*app.document.file));
  if (then) then(app);
}

void save_scene_as(App& app, Action then) {
  const fs::path suggested = app.document.file.value_or(app.lesson().id + ".toml");
  app.file_request = {.purpose = FileRequest::Purpose::Save,
                      .title = "Save scene",
                      .extension = ".toml",
                      .name = suggested.filename().string(),
                      .folder = suggested.parent_path(),
                      .then = [&app, then = std::move(then)](const fs::path& path) {
                        write_scene(app, path);
                        if (then) app.perform(then);
                      }};
}

void discard_work(App& app, const Action& then) {
  app.document.file.reset();
  app.document.built = false;
  then(app);
}

void open_path(App& app, const fs::path& path) {
  std::string extension = path.extension().string();
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  if (extension == ".py") return follow_code(app, path);
  if (extension == ".png") return import_sprite(app, path);
  std::error_code ignored;
  if (extension != ".toml" && fs::is_regular_file(path, ignored)) {
    throw Error({path.string()},
                "this is not a scene (.toml), code (.py), a picture (.png) or a lesson's folder");
  }
  open_request(app, {.lesson = fs::absolute(path).string()});
}

void remember_recent(App& app, const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  const std::string name = (whole.has_filename() ? whole : whole.parent_path()).string();
  std::vector<std::string>& recent = app.settings.recent;
  std::erase(recent, name);
  recent.insert(recent.begin(), name);
  if (recent.size() > recent_limit) recent.pop_back();
}

void follow_code(App& app, const fs::path& path) {
  lesson::Source code = lesson::read_code(path);
  keep_code(app);
  app.document.brought_code = true;
  app.document.code_file = fs::absolute(path);
  app.bench.set_code(std::move(code));
  app.inform(fmt::format("Running {}, and again each time it is saved.", path.filename().string()));
}

void type_code(App& app, std::string text) {
  std::optional<lesson::Source> code;
  if (text != PlainCode(app.setup().original_code().text).text)
    code = {app.setup().code().file, std::move(text)};
  set_own_code(app, std::move(code), "typing");
}

void restore_code(App& app) {
  if (app.setup().edited) app.replaced_code.keep_code(app.setup());
  app.document.code_file.reset();
  app.bench.set_code(std::nullopt);
  app.inform("The original code is back. Yours is kept: choose Edit, Bring back my code.");
}

bool can_bring_back_code(const App& app) {
  const std::optional<lesson::Source> replaced = app.replaced_code.code(app.setup());
  return replaced && replaced->text != app.setup().code().text;
}

void bring_back_code(App& app) {
  std::optional<lesson::Source> replaced = app.replaced_code.code(app.setup());
  if (app.setup().edited) app.replaced_code.keep_code(app.setup());
  app.document.code_file.reset();
  app.notice.reset();
  set_own_code(app, std::move(replaced), {});
}

void save_code_as(App& app) {
  const lesson::Setup& setup = app.setup();
  const std::string& stem = setup.writing() ? setup.task()->stub_name : setup.rule_id;
  app.file_request = {.purpose = FileRequest::Purpose::Save,
                      .title = "Save code",
                      .extension = ".py",
                      .name = stem + ".py",
                      .then = [&app](const fs::path& path) {
                        write_file(path, PlainCode(app.setup()).text);
                        app.inform(fmt::format("Saved {}", path.string()));
                      }};
}

void copy_code(App& app) {
  const script::Program program = app.setup().program();
  app.text_to_copy = views::program_text(program.module(), app.settings.language,
                                         lesson::view_context(app.setup(), program));
  app.inform(fmt::format("Copied the {}.", views::language_title(app.settings.language)));
}

void keep_code(App& app) {
  if (app.visit > 0 && !app.document.brought_code) app.progress.keep_code(app.setup());
}

bool do_chores(App& app) {
  bool changed = true;  // Unless these two succeed, there is a notice to show.
  app.perform([&changed](App& same) { changed = reread_lesson(same) || reread_code(same); });
  store_place(app);
  for (auto notices : {app.storage.take_notices(), app.progress.take_notices(),
                       app.replaced_code.take_notices()}) {
    for (std::string& text : notices) app.complain(std::move(text));
    changed = changed || !notices.empty();
  }
  return changed;
}

bool is_following(const App& app) { return app.document.code_file || !app.lesson().folder.empty(); }

std::string window_title(const App& app) {
  const auto& file = app.document.file;
  return fmt::format("{}{} - Hitbox Lab", has_unsaved_work(app) ? "*" : "",
                     file ? file->filename().string() : app.lesson().title);
}

}  // namespace hitbox::ui
