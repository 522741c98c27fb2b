#include "app/actions/keeping.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "app/actions/attempts.hpp"
#include "app/actions/documents.hpp"
#include "app/files/overwriting.hpp"
#include "lesson/arguments.hpp"
#include "lesson/carried_code.hpp"

namespace hitbox::app {
namespace {

std::string present_scene_work(const App& app) {
  return app.document.file ? file_work(app.files(), *app.document.file) : scene_work(app.setup());
}

/// A page's code is kept by itself, but a file's is a part of it.
scene::SceneFile arrangement(const App& app) {
  scene::SceneFile file = saved_content(app);
  if (!app.document.file) file.code.reset();
  return file;
}

bool is_untouched(const App& app, const scene::SceneFile& now) {
  if (app.document.file) return now == app.document.baseline;
  return now.scene == app.workbench.home && now.title.empty() && now.caption.empty();
}

bool keep_as_code(App& app, const std::optional<lesson::Source>& code) {
  const lesson::Setup& setup = app.setup();
  auto last = app.kept.codes.find(setup.rule_id);
  if (last == app.kept.codes.end())
    last = app.kept.codes.emplace(setup.rule_id, app.progress.code(setup)).first;
  const lesson::Source& original = setup.original_code();
  if (last->second.value_or(original).text == code.value_or(original).text) return false;
  const std::optional<lesson::Source> before = std::exchange(last->second, code);
  if (!app.document.visit || app.document.visit->uses_own_code) {
    app.progress.change_code(setup, before, code);
  } else if (code) {
    app.store->draft(tasks::code_work(setup), lesson::carried_text(*code));
  }
  return true;
}

void keep_scene(App& app) {
  const scene::SceneFile now = arrangement(app);
  app.kept.scene.rule = now.rule;
  if (now == app.kept.scene) return;
  app.kept.scene = now;
  const std::string work = present_scene_work(app);
  const bool is_pages = !app.document.file && !app.document.visit && now.page;
  if (is_untouched(app, now)) {
    if (app.document.visit) return;
    app.visited.dragged_scenes.erase(work);
    if (is_pages) app.store->set(work, std::nullopt);
    return;
  }
  try {
    std::string text = scene::scene_file_text(now);
    if (is_pages && (app.document.built || app.lesson().sandbox)) return app.store->set(work, text);
    if (is_pages) app.visited.dragged_scenes[work] = now.scene;
    app.store->draft(work, std::move(text));
  } catch (const Error& error) {
    app.complain(error.what());
  }
}

std::optional<scene::SceneFile> stored_arrangement(const App& app, const std::string& work) {
  const std::optional<std::string>& text = app.store->current(work);
  try {
    if (text) return scene::parse_scene_file(*text, work);
  } catch (const Error& error) {
    app.store->set_aside(work, fmt::format("{}. So the page has its own scene.", error.what()));
  }
  return std::nullopt;
}

}  // namespace

std::string scene_work(const lesson::Setup& setup) {
  const std::string key = tasks::work_key(*setup.lesson);
  if (!setup.page_index) return fmt::format("scenes/{}/no-page.toml", key);
  return fmt::format("scenes/{}/page-{}.toml", key, *setup.page_index + 1);
}

void start_keeping(App& app) {
  app.kept = {.codes = {{app.setup().rule_id, app.setup().edited}}, .scene = arrangement(app)};
}

bool keep_code(App& app) { return keep_as_code(app, app.setup().edited); }

bool keep_work(App& app) {
  keep_scene(app);
  return keep_code(app);
}

void leave_code(App& app) {
  keep_code(app);
  app.store->leave(tasks::code_work(app.setup()));
  app.kept.erasure = {};
}

void leave_scene(App& app) {
  keep_scene(app);
  app.store->leave(present_scene_work(app));
}

void leave_work(App& app) {
  leave_code(app);
  leave_scene(app);
}

void keep_before_erasing(App& app, std::string_view next) {
  const std::optional<lesson::Source>& edited = app.setup().edited;
  const std::optional<std::string> before =
      app.kept.erasure.follow(edited ? std::string_view(edited->text) : std::string_view(), next);
  if (!before) return;
  keep_as_code(app, lesson::Source{app.setup().code().file, *before});
  app.store->leave(tasks::code_work(app.setup()));
}

void supply_scene(App& app, const std::function<void()>& change) {
  leave_scene(app);
  change();
  app.kept.scene.scene = app.workbench.scene();
}

bool restore_arrangement(const App& app, lesson::Setup& setup, Document& document) {
  if (setup.page() == nullptr) return false;
  const std::string work = scene_work(setup);
  std::optional<scene::SceneFile> left = stored_arrangement(app, work);
  const bool lasts = left.has_value();
  const bool needs_own =
      has_task(setup, lesson::TaskKind::Predict) || setup.page()->play || app.presenting();
  const auto dragged = app.visited.dragged_scenes.find(work);
  // What was drawn on the board makes sense only over the scene that it was drawn on.
  if (!lasts && dragged != app.visited.dragged_scenes.end() &&
      (!needs_own || !dragged->second.strokes.empty()))
    left = {dragged->second};
  if (!left) return false;
  // The scene may have been arranged for another of the lesson's rules.
  if (!lesson::fits(setup.parameters(), left->scene)) {
    const lesson::Rule* rule = setup.lesson->find_rule(left->rule);
    if (rule == nullptr || !lesson::fits(rule->parameters, left->scene)) return false;
    setup.rule_id = rule->id;
  }
  setup.scene = std::move(left->scene);
  document = {.title = left->title, .caption = left->caption, .built = lasts};
  return true;
}

}  // namespace hitbox::app
