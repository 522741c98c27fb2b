#include "app/actions/pages.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/actions/attempts.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/games.hpp"
#include "app/actions/homework.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/languages.hpp"
#include "app/actions/own_games.hpp"
#include "app/actions/presenting.hpp"
#include "app/files/overwriting.hpp"
#include "app/sharing/own_lessons.hpp"
#include "base/say.hpp"
#include "lesson/lesson_file.hpp"

namespace hitbox::app {
namespace {

/// A lesson that is asked for with no page or scene opens at its first page.
lesson::Opened open_for_window(const lesson::Course& course, lesson::Request request) {
  lesson::Opened opened = lesson::open_request(course, request);
  if (opened.saved || request.page) return opened;
  const auto& pages = opened.setup.lesson->pages;
  const auto page =
      request.rule ? std::ranges::find(pages, *request.rule, &lesson::Page::rule) : pages.begin();
  if (page == pages.end() || !request.settings.empty()) return opened;
  request.page = static_cast<int>(page - pages.begin()) + 1;
  return lesson::open_request(course, request);
}

Document document_for(const App& app, const lesson::Request& request,
                      const lesson::Opened& opened) {
  Document document;
  if (opened.saved) document.file = app.files().absolute(request.scene.value_or(request.lesson));
  if (document.file) document.fingerprint = file_fingerprint(app.files(), *document.file);
  // On macOS, opening the window can change the working folder.
  if (request.code) document.code_file = app.files().absolute(*request.code);
  return document;
}

Document last_document(const Settings& settings) {
  Document document{.built = settings.unsaved};
  if (settings.scene_file.empty()) return document;
  document.file = settings.scene_file;
  document.fingerprint = settings.scene_fingerprint;
  return document;
}

/// The last place is a copy of its scene's file, which may have been changed since.
void catch_up_with_file(App& app) {
  try {
    const lesson::Opened on_disk =
        lesson::open_request(app.course, {.lesson = app.document.file->string()});
    if (!on_disk.saved) return;
    scene::SceneFile content = lesson::as_scene_file(on_disk.setup);
    content.title = on_disk.saved->title;
    content.caption = on_disk.saved->caption;
    if (!app.settings.unsaved)
      app.document.fingerprint = file_fingerprint(app.files(), *app.document.file);
    if (!app.settings.unsaved && content != saved_content(app))
      return show_page(app, on_disk, app.document);
    if (lesson::fits(app.setup().parameters(), content.scene)) app.workbench.home = content.scene;
  } catch (const Error&) {
    return;  // The copy is then all that there is.
  }
}

void resume(App& app, lesson::Opened place) {
  const Document document = last_document(app.settings);
  // Another copy of the program may have changed the learner's code since.
  if (!document.file && !document.built) place.setup.edited = app.progress.code(place.setup);
  show_page(app, place, document);
  if (app.document.file) catch_up_with_file(app);
  if (app.settings.unsaved) app.document.baseline = {};
}

void show_request(App& app, const lesson::Request& request, const lesson::Opened& opened,
                  const Document& document) {
  if (opened.saved || request.code || !request.settings.empty())
    return show_page(app, opened, document);
  show_page_as_left(app, opened.setup);
}

/// What the page itself opens with, or the scene's own file, so that Reset can go back to it.
scene::Scene home_scene(const lesson::Setup& setup, const Document& document) {
  if (document.file || document.visit || setup.page() == nullptr) return setup.scene;
  scene::Scene own = setup.lesson->load_scene(setup.page()->scene);
  return lesson::fits(setup.parameters(), own) ? own : setup.scene;
}

void take_from_saved(App& app, const scene::SceneFile& saved) {
  app.document.title = saved.title;
  app.document.caption = saved.caption;
  if (saved.view) app.workbench.view = *saved.view;
  if (saved.step) app.workbench.go_to(*saved.step);
  app.workbench.hidden = app.workbench.hidden && saved.step == 0;
  app.settings.language = views::find_language(saved.language).value_or(app.settings.language);
}

lesson::Course course_with(const store::Storage& storage) {
  return lesson::Course(storage.files(), storage.path_of(kept_lessons_folder));
}

std::size_t page_count(const App& app) { return app.lesson().pages.size(); }

}  // namespace

App start_app(const lesson::Request& request, const platform::Platform& platform) {
  const auto store = std::make_shared<store::WorkStore>(platform);
  SavedSession session(store);
  Settings settings = session.load_settings();
  const lesson::Course course = course_with(store->storage());
  const bool asked = !request.lesson.empty() || request.scene;
  std::optional<lesson::Opened> opened =
      asked ? open_for_window(course, request) : session.load_place(course);
  const bool resumed = opened && !asked;
  if (!opened) opened = {lesson::Setup::of_page(course, course.first(), 0)};

  App app{platform,
          store,
          std::move(session),
          std::move(settings),
          tasks::Progress(store),
          WorkingDeck(platform.files, store),
          course,
          Workbench(opened->setup)};
  app.kept_lessons = kept_lessons(store->storage());
  // 0.1.0 and 0.2.0 kept an unsaved scene nowhere but in the last place.
  if (app.settings.unsaved && app.settings.scene_fingerprint == no_fingerprint)
    app.session.keep_place();
  if (resumed) {
    resume(app, *opened);
  } else {
    show_request(app, asked ? request : lesson::Request(), *opened,
                 asked ? document_for(app, request, *opened) : Document());
  }
  if (asked && app.settings.unsaved && !app.settings.scene_file.empty())
    app.inform("The changes that you had not saved are in Earlier versions, in the Edit menu.");
  if (!asked && request.code) follow_code(app, *request.code);
  if (!platform.homework.empty())
    app.perform(std::bind_back(open_packed_homework, platform.homework));
  return app;
}

void set_embedded(App& app, bool embedded) {
  leave_work(app);
  app.embedded = embedded;
  app.store = std::make_shared<store::WorkStore>(embedded ? platform::Platform() : app.platform);
  app.session = SavedSession(app.store);
  app.settings = app.session.load_settings();
  app.progress = tasks::Progress(app.store);
  app.deck = WorkingDeck(app.platform.files, app.store);
  app.course = course_with(app.store->storage());
  app.kept_lessons = kept_lessons(app.store->storage());
  app.visited = {};
  show_page_as_left(app, lesson::Setup::of_page(app.course, app.course.first(), 0));
}

void show_page(App& app, const lesson::Opened& opened, Document document) {
  if (app.visit > 0) leave_work(app);
  put_own_game_away(app);
  lesson::Setup setup = opened.setup;
  if (!document.visit || document.visit->uses_own_code) {
    setup.course = app.progress.with_edits(setup);
    lesson::switch_in_imports(setup);
  }
  if (app.visited.own_language && setup.lesson->id != app.lesson().id)
    choose_language(app, *app.visited.own_language);
  if (!opened.saved && !setup.edited) setup.edited = app.progress.code(setup);
  const scene::Scene home = home_scene(setup, document);

  app.workbench = Workbench(std::move(setup));
  app.workbench.home = home;
  app.workbench.hidden = has_task(app.setup(), lesson::TaskKind::Predict);
  app.document = std::move(document);
  if (opened.saved) take_from_saved(app, *opened.saved);
  app.document.baseline = saved_content(app);
  if (app.document.file) remember_recent(app, *app.document.file);
  start_keeping(app);
  if (app.lesson().sandbox && !app.document.visit)
    app.visited.sandbox_pages[app.lesson().id] = app.setup().page_index.value_or(0);

  app.attempt = {};
  app.editing = has_code_task(app.setup());
  follow_language(app);
  const std::filesystem::path& folder = app.lesson().folder;
  app.document.lesson_fingerprint =
      folder.empty() ? "" : lesson::folder_fingerprint(app.files(), folder);
  if (app.screen == Screen::Contents) app.screen = Screen::Lesson;
  ++app.visit;
  settle_task(app);
  open_game(app);
}

void show_page_as_left(App& app, lesson::Setup setup) {
  if (app.visit > 0) {
    leave_work(app);
    app.progress.catch_up();
  }
  Document document;
  const bool restored = restore_arrangement(app, setup, document);
  show_page(app, {std::move(setup)}, std::move(document));
  if (restored && !app.presenting() && !app.notice)
    app.inform("This scene is as you left it. R resets it.");
}

void open_page(App& app, lesson::LessonPointer lesson, std::size_t page) {
  if (app.homework) return open_task(app, page);
  const lesson::Setup setup = lesson::Setup::of_page(app.course, std::move(lesson), page);
  after_saving(app, [setup](App& same) {
    show_page_as_left(same, setup);
    // The class sees the first thing that the code does, and not yet its answer.
    const std::vector<reading::KeyStep>& keys = same.workbench.key_steps();
    if (same.presenting())
      same.workbench.go_to(keys.size() > 1 && !same.game ? keys.front().step : 0);
  });
}

std::size_t page_to_go_on_at(const App& app, const lesson::Lesson& lesson) {
  const auto left_at = app.visited.sandbox_pages.find(lesson.id);
  if (left_at != app.visited.sandbox_pages.end() && left_at->second < lesson.pages.size())
    return left_at->second;
  const auto to_do = std::ranges::find_if(lesson.pages, [&](const lesson::Page& page) {
    return page.task && !app.progress.is_done(lesson, *page.task);
  });
  const bool begun = app.progress.tally(lesson).done > 0 && to_do != lesson.pages.end();
  return begun ? to_do - lesson.pages.begin() : 0;
}

void open_lesson(App& app, lesson::LessonPointer lesson) {
  const std::size_t page = page_to_go_on_at(app, *lesson);
  open_page(app, std::move(lesson), page);
}

void open_symptom(App& app, const Symptom& symptom) {
  const PageName::Found cause = symptom.cause.find(app.course);
  open_page(app, cause.lesson, cause.index);
  if (!symptom.cure) return;
  app.inform(say("This page shows the cause. The cure is on page {page}, “{title}”.",
                 "page"_a = symptom.cure->find(app.course).index + 1,
                 "title"_a = symptom.cure->title));
}

std::vector<lesson::LessonPointer> own_lessons_at_hand(const App& app) {
  std::vector<lesson::LessonPointer> lessons;
  if (!app.lesson().folder.empty()) lessons.push_back(app.setup().lesson);
  lessons.append_range(kept_lessons(app.store->storage()));
  for (const std::string& path : app.settings.recent) {
    try {
      if (app.files().is_folder(path)) lessons.push_back(app.course.open(path));
    } catch (const Error&) {
      continue;  // Opening it says what is wrong.
    }
  }
  return lessons;
}

void open_request(App& app, const lesson::Request& request) {
  const lesson::Opened opened = open_for_window(app.course, request);
  after_saving(app, [opened, request, document = document_for(app, request, opened)](App& same) {
    show_request(same, request, opened, document);
    if (!opened.saved) remember_recent(same, request.lesson);
  });
}

lesson::LessonPointer next_lesson(const App& app) {
  const auto next_among = [&](const std::vector<lesson::LessonPointer>& lessons) {
    const auto present = std::ranges::find(lessons, app.setup().lesson);
    return lessons.end() - present > 1 ? present[1] : nullptr;
  };
  const lesson::LessonPointer next =
      next_among(learning_path(app.settings.path).lessons(app.course));
  return next ? next : next_among(app.course.lessons());
}

void choose_path(App& app, const std::string& id) { app.settings.path = id; }

std::optional<PageNumber> page_number(const App& app) {
  const std::optional<std::size_t> page = app.setup().page_index;
  if (!page) return std::nullopt;
  if (!app.homework) return PageNumber{*page + 1, page_count(app)};
  const tasks::Assignment& assignment = app.homework->work.assignment();
  return PageNumber{static_cast<std::size_t>(assignment.number_of(*page)), assignment.pages.size()};
}

bool can_turn_page(const App& app, int direction) {
  if (app.homework) return true;
  if (const std::optional<std::size_t> slide = app.document.deck_slide)
    return *slide + direction < app.deck.slides().size();
  const std::optional<std::size_t> page = app.setup().page_index;
  if (direction < 0) return page > 0;
  return !page || *page + 1 < page_count(app) || next_lesson(app);
}

void turn_page(App& app, int direction) {
  if (!can_turn_page(app, direction)) return;
  if (app.homework) return turn_task(app, direction);
  if (app.document.deck_slide) return present_deck(app, *app.document.deck_slide + direction);
  const std::optional<std::size_t> present = app.setup().page_index;
  const std::size_t page = present ? *present + direction : 0;
  if (page < page_count(app)) return open_page(app, app.setup().lesson, page);
  open_page(app, next_lesson(app), 0);
}

std::vector<lesson::LessonPointer> imported_edits(const App& app) {
  if (!app.setup().course.has_edits()) return {};
  std::vector<std::string> files;
  if (const script::Program* program = app.workbench.run().program()) {
    for (const auto& module : program->modules().subspan(1)) files.push_back(module.file);
  }
  const std::optional<Error>& error = app.workbench.error();
  if (error && error->place().file != app.setup().code().file) files.push_back(error->place().file);
  if (files.empty()) return {};
  std::vector<lesson::LessonPointer> lessons = app.course.lessons();
  std::erase_if(lessons, [&](const lesson::LessonPointer& lesson) {
    const std::optional<lesson::Setup> work = app.progress.imported_work(app.setup(), lesson);
    return !work || !std::ranges::contains(files, work->code().file);
  });
  return lessons;
}

void open_edit(App& app, const lesson::LessonPointer& lesson) {
  const std::optional<lesson::Setup> work = app.progress.imported_work(app.setup(), lesson);
  const lesson::Setup setup = work && work->page_index
                                  ? lesson::Setup::of_page(app.course, lesson, *work->page_index)
                                  : lesson::Setup::of_lesson(app.course, lesson);
  after_saving(app, [setup](App& same) {
    show_page(same, {setup});
    same.editing = true;
  });
}

void choose_rule(App& app, const std::string& rule_id) {
  if (app.homework) return;
  leave_code(app);
  lesson::Setup chosen = app.setup();
  chosen.rule_id = app.lesson().rule(rule_id).id;
  app.document.code_file.reset();
  const auto code = app.kept.codes.try_emplace(rule_id, app.progress.code(chosen)).first;
  app.workbench.set_rule(rule_id, code->second);
}

std::optional<std::string> rule_to_compare(const App& app) {
  const lesson::Setup& setup = app.setup();
  if (has_code_task(setup)) return std::nullopt;
  if (setup.edited) return setup.rule_id;
  std::optional<std::string> second;
  for (const lesson::Rule* rule : setup.fitting_rules()) {
    if (rule->id == setup.rule_id) continue;
    if (!second || rule->id == setup.rule().against) second = rule->id;
  }
  return second;
}

}  // namespace hitbox::app
