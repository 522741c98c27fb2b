#include "app/actions/earlier_versions.hpp"

#include <map>
#include <utility>

#include <fmt/format.h>

#include "app/actions/documents.hpp"
#include "app/actions/exports.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/own_games.hpp"
#include "app/actions/pages.hpp"
#include "app/files/folders.hpp"
#include "app/files/overwriting.hpp"
#include "base/words.hpp"
#include "lesson/carried_code.hpp"

namespace hitbox::app {
namespace {

using Homes = std::map<std::string, lesson::Setup>;

/// For each name that work could have, the first page that has it, or else its rule.
Homes homes_of_work(const App& app) {
  Homes homes;
  std::vector<lesson::LessonPointer> lessons = own_lessons_at_hand(app);
  lessons.append_range(app.course.lessons());
  for (const lesson::LessonPointer& lesson : lessons) {
    const auto add = [&](std::optional<std::size_t> page, const std::string& rule) {
      const lesson::Setup setup{app.course, lesson, page, rule};
      homes.try_emplace(tasks::code_work(setup), setup);
      homes.try_emplace(scene_work(setup), setup);
    };
    for (std::size_t page = 0; page < lesson->pages.size(); ++page)
      add(page, lesson->pages[page].rule);
    for (const lesson::Rule& rule : lesson->rules) add({}, rule.id);
  }
  return homes;
}

WorkKind kind_of_work(const std::string& work) {
  if (lesson::is_code_file(work)) return WorkKind::Code;
  return is_deck_file(work) ? WorkKind::Deck : WorkKind::Scene;
}

std::string place_text(const lesson::Setup& home, const std::string& work) {
  if (work.contains("/rules/")) return fmt::format("The rule “{}”", home.rule().title);
  if (home.page() == nullptr) return "A scene of your own";
  return fmt::format("Page {}: {}", *home.page_index + 1, home.page()->title);
}

EarlierVersion described(const store::Version& stored, const Homes& homes) {
  const std::string& work = stored.work;
  EarlierVersion version{stored, kind_of_work(work)};
  const auto named = [&](std::string title, std::string place) {
    version.title = std::move(title);
    version.place = std::move(place);
    return version;
  };
  if (const auto home = homes.find(work); home != homes.end()) {
    version.home = home->second;
    return named(home->second.lesson->title, place_text(home->second, work));
  }
  if (const std::string name = file_name_in(work); !name.empty())
    return named(readable(name), "A file of yours");
  if (version.kind == WorkKind::Deck) return named("Your deck", "Slides that you collected");
  if (!work.contains('/'))
    return named("A scene that was not saved", "Open when the program ended");
  const std::filesystem::path path = work.substr(work.find('/') + 1);
  return named(readable(path.begin()->string()), "A lesson from a folder");
}

bool is_in_use(const App& app, const store::Version& version) {
  std::optional<std::string> in_use;
  if (version.work == tasks::code_work(app.setup()))
    in_use = lesson::carried_text(app.setup().code());
  if (app.own_game && version.work == app.own_game->work) in_use = app.own_game->code().text;
  if (version.work == WorkingDeck::work) in_use = app.store->current(version.work);
  try {
    return in_use && in_use->size() == version.size && in_use == app.store->text_of(version);
  } catch (const Error&) {
    return false;
  }
}

void put_code_back(App& app, const std::string& text) {
  leave_code(app);
  put_own_game_away(app);
  app.document.code_file.reset();
  app.workbench.compare_with({});
  app.workbench.set_code(lesson::carried_code(app.setup().original_code().file, text));
  leave_code(app);
  app.editing = true;
  app.screen = Screen::Lesson;
  app.inform("That code is back. Any that you had here is in Earlier versions.");
}

void get_code_back(App& app, const EarlierVersion& version, const std::string& text) {
  const std::string& work = version.stored.work;
  if (text.contains('\0')) throw Error("This code is damaged. Save it as a file to rescue it.");
  if (app.own_game && work == app.own_game->work && !app.homework) {
    replace_game_code(app, text);
    show_own_game(app);
    return app.inform("That code is back. Any that you had here is in Earlier versions.");
  }
  if (!file_name_in(work).empty() && is_whole_game(text) && !app.homework)
    return open_game_text(app, text);
  if ((work == tasks::code_work(app.setup()) && !app.document.visit) || !file_name_in(work).empty())
    return put_code_back(app, lesson::carried_text({work, text}));
  if (!version.home) throw Error("Open this lesson's folder first, and then get the code back.");
  lesson::Setup setup = *version.home;
  setup.scene = setup.page() != nullptr ? setup.lesson->load_scene(setup.page()->scene)
                                        : lesson::scene_for(*setup.lesson, setup.rule());
  after_saving(app, [setup, text](App& same) {
    show_page_as_left(same, setup);
    if (same.setup().rule_id != setup.rule_id) show_page(same, {setup});
    put_code_back(same, text);
  });
}

void get_scene_back(App& app, const EarlierVersion& version, const std::string& text) {
  const scene::SceneFile saved = scene_of_version(app, version, text);
  const std::optional<std::filesystem::path>& file = app.document.file;
  const bool is_open_file = file && file_work(app.files(), *file) == version.stored.work;
  lesson::Setup setup = lesson::open_saved(app.course, saved, is_open_file ? *file : "");
  const auto put_back = [=, is_pages = version.home.has_value()](App& same) mutable {
    leave_work(same);
    if (is_pages) setup.edited = same.progress.code(setup);
    const Document document = is_open_file ? same.document : Document{.built = true};
    show_page(same, {setup, saved}, document);
    if (is_open_file) same.document.baseline = document.baseline;
    same.kept.scene = {};
    leave_scene(same);
    same.inform("That scene is back. Any that you had arranged is in Earlier versions.");
  };
  if (is_open_file) return Action(put_back)(app);
  after_saving(app, put_back);
}

}  // namespace

void show_versions(App& app) {
  leave_work(app);
  keep_own_game(app, true);
  app.popup = Popup::Versions;
  make_request(app, Request::ShowVersions);
  if (app.notice && !app.notice->fault) app.notice.reset();
}

std::vector<EarlierVersion> earlier_versions(const App& app) {
  const Homes homes = homes_of_work(app);
  std::vector<EarlierVersion> versions;
  for (const store::Version& stored : app.store->versions()) {
    if (stored.work != "settings.toml" && !is_in_use(app, stored))
      versions.push_back(described(stored, homes));
  }
  return versions;
}

void get_back(App& app, const EarlierVersion& version) {
  const std::string text = app.store->text_of(version.stored);
  if (version.kind == WorkKind::Code) get_code_back(app, version, text);
  if (version.kind == WorkKind::Scene) get_scene_back(app, version, text);
  if (version.kind != WorkKind::Deck) return close_popup(app);
  Deck slides = parse_deck(app.files(), text, version.title);
  app.deck.refresh();
  app.deck.change(std::move(slides));
  show_deck(app);
  app.inform("That deck is back. Any that you had is in Earlier versions.");
}

scene::SceneFile scene_of_version(const App& app, const EarlierVersion& version,
                                  const std::string& text) {
  scene::SceneFile saved = scene::parse_scene_file(text, version.title);
  // A file that names no lesson was opened with one, and a lesson's folder may have moved.
  if (version.home || saved.lesson.empty())
    saved.lesson = lesson::as_scene_file(version.home.value_or(app.setup())).lesson;
  return saved;
}

void save_version_as(App& app, const EarlierVersion& version, const std::string& text) {
  const std::string own_name = file_name_in(version.stored.work);
  const std::filesystem::path name = own_name.empty() ? version.stored.work : own_name;
  save_text_as(app, "Save this version",
               name.stem().string() + "-earlier" + name.extension().string(), text);
}

std::string age_text(store::Time then, store::Time now) {
  const long long minutes = std::chrono::floor<std::chrono::minutes>(now - then).count();
  const long long hours = minutes / 60;
  if (minutes < 1) return "just now";
  if (hours < 1) return counted(minutes, "minute") + " ago";
  return (hours < 24 ? counted(hours, "hour") : counted(hours / 24, "day")) + " ago";
}

}  // namespace hitbox::app
