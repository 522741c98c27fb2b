#include "app/actions/documents.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/actions/bodies.hpp"
#include "app/actions/carrying.hpp"
#include "app/actions/exports.hpp"
#include "app/actions/games.hpp"
#include "app/actions/homework.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/marking.hpp"
#include "app/actions/own_games.hpp"
#include "app/actions/pages.hpp"
#include "app/files/folders.hpp"
#include "app/files/overwriting.hpp"
#include "base/words.hpp"
#include "lesson/carried_code.hpp"
#include "lesson/lesson_file.hpp"
#include "lesson/plain_code.hpp"
#include "reading/view_context.hpp"
#include "views/listing.hpp"

namespace hitbox::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t recent_limit = 8;

void write_scene(App& app, const fs::path& path) {
  const std::string text = scene::scene_file_text(whole_moment(app));
  leave_work(app);
  overwrite_file(app.files(), *app.store, path, text);
  app.document.file = app.files().absolute(path);
  app.document.fingerprint = store::fingerprint(text);
  app.document.baseline = saved_content(app);
  app.workbench.home = app.workbench.scene();
  remember_recent(app, path);
  app.inform(fmt::format("Saved {}", readable(path.string())));
}

std::string scene_warning(const App& app, const fs::path& path) {
  return overwrite_warning(app.files(), path,
                           path == app.document.file ? app.document.fingerprint : "");
}

/// What a file holds is not typed here, so it does not become the learner's own code.
void run_code_from(App& app, const fs::path& path) {
  lesson::Source code = lesson::read_code(app.files(), path);
  leave_code(app);
  app.workbench.set_code(std::move(code));
  app.kept.codes[app.setup().rule_id] = app.setup().edited;
}

bool reread_code(App& app) {
  Document& document = app.document;
  if (!document.code_file) return false;
  const platform::FileFacts file = app.files().look_at(*document.code_file);
  // Some editors remove a file for a moment as they save it.
  if (file.kind != platform::FileKind::File) return false;
  if (std::exchange(document.code_time, file.changed) == file.changed) return false;
  run_code_from(app, *document.code_file);
  return true;
}

/// Stays on the same page. A scene of the user's own stays too, with the lesson's new rules.
bool reread_lesson(App& app) {
  const fs::path folder = app.lesson().folder;
  if (folder.empty() || app.platform.is_page || app.homework) return false;
  const std::string fingerprint = lesson::folder_fingerprint(app.files(), folder);
  if (std::exchange(app.document.lesson_fingerprint, fingerprint) == fingerprint) return false;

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
    app.visited.dragged_scenes.clear();
  }
  app.screen = screen;
  app.inform("The lesson was read again from its folder.");
  return true;
}

Settings own_settings(const App& app) {
  Settings settings = app.settings;
  settings.language = app.visited.own_language.value_or(settings.language);
  return settings;
}

void store_place(App& app) {
  const Document& document = app.document;
  if (app.homework || (document.visit && !document.file))
    return app.session.save(own_settings(app));
  app.settings.scene_file = document.file.value_or("").string();
  app.settings.scene_fingerprint = document.fingerprint;
  app.settings.unsaved = document.file ? has_unsaved_work(app) : document.built;
  scene::SceneFile place = whole_moment(app);
  place.language = views::language_name(own_settings(app).language);
  app.session.save(own_settings(app), place);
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
  if (app.workbench.hidden || !app.workbench.at_end()) file.step = app.workbench.moment().step;
  file.view = app.workbench.view;
  file.language = views::language_name(app.settings.language);
  return file;
}

diagram::Shot present_shot(const App& app) {
  const Workbench& workbench = app.workbench;
  diagram::Shot shot{workbench.moment(), workbench.view, app.document.title, app.document.caption};
  if (workbench.comparing() && !shows_game(app)) shot.compared = workbench.second_moment().run;
  shot.dial = workbench.dial();
  shot.folds_code = shot.compared ? app.presenting() : !app.shows_code();
  const std::optional<std::size_t> slide = app.document.deck_slide;
  shot.prompts = slide && *slide < app.deck.slides().size() && app.deck.slides()[*slide].prompt;
  return shot;
}

bool has_unsaved_work(const App& app) {
  return app.document.file && saved_content(app) != app.document.baseline;
}

void after_saving(App& app, Action then) {
  if (!has_unsaved_work(app)) return then(app);
  app.save_question = {std::move(then)};
}

void save_scene(App& app, Action then) {
  if (!app.document.file) return save_scene_as(app, std::move(then));
  const fs::path path = *app.document.file;
  if (!scene_warning(app, path).empty()) {
    save_scene_as(app, std::move(then));
    app.file_request->is_settled = true;
    return;
  }
  write_scene(app, path);
  if (then) then(app);
}

void save_scene_as(App& app, Action then) {
  const fs::path suggested = app.document.file.value_or(app.lesson().id + ".toml");
  app.file_request = {.purpose = FileRequest::Purpose::Save,
                      .title = "Save scene",
                      .extension = ".toml",
                      .name = suggested.filename().string(),
                      .folder = suggested.parent_path(),
                      .then =
                          [&app, then = std::move(then)](const fs::path& path) {
                            write_scene(app, path);
                            if (then) app.perform(then);
                          },
                      .warning = [&app](const fs::path& path) { return scene_warning(app, path); }};
}

void leave_unsaved(App& app, const Action& then) {
  leave_work(app);
  app.document.file.reset();
  app.document.built = false;
  start_keeping(app);
  then(app);
}

void answer_save_question(App& app, SaveAnswer answer) {
  const auto [then, is_about_game] = *std::exchange(app.save_question, {});
  if (answer == SaveAnswer::DoNotSave)
    (is_about_game ? leave_game_unsaved : leave_unsaved)(app, then);
  if (answer == SaveAnswer::Save) (is_about_game ? save_own_game : save_scene)(app, then);
}

void set_titles(App& app, const std::string& title, const std::string& caption) {
  app.document.title = title;
  app.document.caption = caption;
  app.document.built = true;
}

void open_path(App& app, const fs::path& path) {
  const std::string extension = lower_case(path.extension().string());
  if (open_homework_file(app, path)) return;
  if (app.homework) throw Error({path.string()}, "only your own hand-in opens during homework");
  if (const auto game = app.embedded ? std::nullopt : find_game(app.platform.files, path))
    return open_own_game(app, *game);
  if (shows_own_game(app) && replay::is_game_file(path)) return open_game_at(app, path);
  if (shows_own_game(app) && extension == ".png") {
    throw Error({path.filename().string()},
                "a game finds its pictures in its own folder; drop that folder, a zip of it, or "
                "the game and its pictures together");
  }
  if (is_carried_file(app.files(), path)) return open_carried_file(app, path);
  // A page has no folder that outlasts a reload.
  if (app.platform.is_page && app.files().is_folder(path))
    return keep_and_open(app, {copy_of(app.files(), *app.course.open(path.string()))});
  if (lesson::is_code_file(path.string())) return follow_code(app, path);
  if (extension == ".png") return import_sprite(app, path);
  if (extension != ".toml" && app.files().is_file(path)) {
    throw Error({path.string()},
                "this is not a scene (.toml), code (.py, .js, .java or .pde), a picture (.png), "
                "saved work (.hitbox), "
                "homework, or a lesson's folder or zip");
  }
  open_request(app, {.lesson = app.files().absolute(path).string()});
}

void drop_path(App& app, const fs::path& path) {
  if (app.popup == Popup::MarkFolder) return mark_class_at(app, path);
  if (app.popup != Popup::None || app.save_question) return;
  if (!is_deck_file(path)) return open_path(app, path);
  show_deck(app);
  open_deck(app, path);
}

void remember_recent(App& app, const fs::path& path) {
  if (app.platform.is_page) return;
  const fs::path whole = app.files().absolute(path).lexically_normal();
  const std::string name = (whole.has_filename() ? whole : whole.parent_path()).string();
  std::vector<std::string>& recent = app.settings.recent;
  std::erase(recent, name);
  recent.insert(recent.begin(), name);
  if (recent.size() > recent_limit) recent.resize(recent_limit);
}

void follow_code(App& app, const fs::path& path) {
  put_own_game_away(app);
  run_code_from(app, path);
  if (app.platform.is_page) return app.inform(fmt::format("Running {}.", path.filename().string()));
  app.document.code_file = app.files().absolute(path);
  app.inform(fmt::format("Running {}, and again each time it is saved.", path.filename().string()));
}

void type_code(App& app, std::string text) {
  keep_before_erasing(app, text);
  std::optional<lesson::Source> code;
  lesson::Setup untouched = app.setup();
  untouched.edited.reset();
  if (text != lesson::PlainCode(untouched).text) code = {app.setup().code().file, std::move(text)};
  app.workbench.set_code(std::move(code), "typing");
}

void restore_code(App& app) {
  leave_code(app);
  app.document.code_file.reset();
  app.workbench.set_code(std::nullopt);
  app.inform("The original code is back. Yours is kept in Earlier versions, in the Edit menu.");
}

void save_text_as(App& app, std::string title, const fs::path& name, std::string text) {
  const auto save = [text = std::move(text)](App& same, const fs::path& path) {
    overwrite_file(same.files(), *same.store, path, text);
    same.inform("Saved " + readable(path.string()));
  };
  ask_for_file(
      app, {FileRequest::Purpose::Save, std::move(title), name.extension().string(), name.string()},
      save);
}

void save_code_as(App& app) {
  const lesson::Setup& setup = app.setup();
  const std::string& stem = setup.writing() ? setup.task()->stub_name : setup.rule_id;
  const bool is_python = setup.language() == script::syntax::Language::Python;
  save_text_as(app, "Save code",
               stem + (is_python ? ".py" : fs::path(setup.code().file).extension().string()),
               lesson::PlainCode(setup).text);
}

void copy_code(App& app) {
  if (app.setup().language() != script::syntax::Language::Python) {
    app.platform.clipboard.copy(app.setup().code().text);
    return app.inform("Copied the code.");
  }
  const script::Program program = app.setup().program();
  app.platform.clipboard.copy(views::program_text(program.module(), app.settings.language,
                                                  reading::view_context(app.setup(), program)));
  app.inform(fmt::format("Copied the {}.", views::language_title(app.settings.language)));
}

bool autosave(App& app) {
  app.store->retry();
  const bool is_typing = keep_work(app);
  bool changed = true;  // Unless all of this succeeds, there is a notice to show.
  app.perform([&](App& same) {
    note_code(same, false);
    if (same.homework) work_on_homework(same);
    keep_own_game(same);
    store_place(same);
    // Looking at other files waits for the disk, so it is left until typing stops.
    changed = shows_own_game(same) ? reread_own_game(same)
                                   : !is_typing && (reread_lesson(same) || reread_code(same));
    if (changed) store_place(same);
  });
  return show_store_notices(app) || changed;
}

bool show_store_notices(App& app) {
  const std::vector<std::string> notices = app.store->take_notices();
  if (!notices.empty()) app.complain(fmt::format("{}", fmt::join(notices, "\n")));
  return !notices.empty();
}

bool is_following(const App& app) {
  if (shows_own_game(app)) return !app.platform.is_page && app.own_game->path;
  const fs::path& folder = app.lesson().folder;
  const bool is_kept = folder.parent_path().parent_path() / "" == app.course.kept_folder();
  return !app.platform.is_page && (app.document.code_file || (!folder.empty() && !is_kept));
}

const std::string& title_on_show(const App& app) {
  if (shows_own_game(app)) return app.own_game->name();
  if (!app.document.title.empty()) return app.document.title;
  return app.setup().page() != nullptr ? app.setup().page()->title : app.lesson().title;
}

std::string window_title(const App& app) {
  if (shows_own_game(app)) {
    return fmt::format("{}{} - Hitbox Lab", app.own_game->has_unsaved_changes() ? "*" : "",
                       app.own_game->name());
  }
  const auto& file = app.document.file;
  return fmt::format("{}{} - Hitbox Lab", has_unsaved_work(app) ? "*" : "",
                     file ? readable(file->filename().string()) : app.lesson().title);
}

}  // namespace hitbox::app
