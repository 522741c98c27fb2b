#include "lesson/setup.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/words.hpp"
#include "lesson/arguments.hpp"
#include "lesson/carried_code.hpp"
#include "script/syntax/parser.hpp"

namespace hitbox::lesson {
namespace {

/// Throws, naming the scene's file, unless the scene fits the setup's rule.
void require_fit(const Setup& setup, const std::string& scene_file) {
  try {
    arguments_for(setup.parameters(), setup.scene);
  } catch (const Error& error) {
    throw Error({scene_file}, error.message());
  }
}

/// A relative folder is looked for beside the saved scene.
LessonPointer saved_lesson(const Course& course, const scene::SceneFile& saved,
                           const std::filesystem::path& path) {
  if (saved.lesson.empty()) {
    throw Error({path.string()},
                "this scene names no lesson; give one, as in `hitbox LESSON --scene FILE`");
  }
  if (LessonPointer lesson = course.find(saved.lesson)) return lesson;
  const std::filesystem::path folder = path.parent_path() / saved.lesson;
  if (course.files().is_folder(folder)) return course.open(folder.string());
  // The lesson's folder may have been passed on with the scene, and be beside it now.
  const std::filesystem::path beside = path.parent_path() / folder.filename();
  if (course.files().is_folder(beside)) return course.open(beside.string());
  // A kept lesson has the same two last names on every computer.
  const auto kept = course.kept_folder() / folder.parent_path().filename() / folder.filename();
  if (!course.kept_folder().empty() && course.files().is_folder(kept))
    return course.open(kept.string());
  throw Error({path.string()}, fmt::format("this scene is for the lesson \"{}\", which is not "
                                           "here; put that lesson's folder beside the scene",
                                           saved.lesson));
}

/// Takes the page, rule and code from a saved scene of the setup's own lesson.
void restore(Setup& setup, const scene::SceneFile& saved, const std::filesystem::path& path) {
  const Lesson& lesson = *setup.lesson;
  // A later edition of the lesson may have fewer pages, and the scene is still of use.
  if (saved.page && *saved.page < lesson.pages.size()) {
    setup.page_index = saved.page;
    setup.rule_id = setup.page()->rule;
    switch_in_imports(setup);
  }
  try {
    if (!saved.rule.empty()) setup.rule_id = lesson.rule(saved.rule).id;
  } catch (const Error& error) {
    throw Error({path.string()}, error.message());
  }
  if (saved.code) setup.edited = carried_code(path.string() + " (code)", *saved.code);
}

bool is_for(const scene::SceneFile& saved, const Lesson& lesson) {
  return saved.lesson.empty() || std::filesystem::path(saved.lesson).filename() == lesson.id;
}

bool names_a_scene(const platform::Files& files, const std::filesystem::path& path) {
  return path.filename() != "lesson.toml" && !files.is_folder(path) &&
         lower_case(path.extension().string()) == ".toml";
}

std::set<std::string> functions_defined_in(const Source& code) {
  std::set<std::string> names;
  try {
    for (const script::syntax::Node& node : script::parse(code).nodes) {
      const auto* function = std::get_if<script::syntax::Function>(&node.form);
      if (function != nullptr)
        names.insert({function->name, script::syntax::snake_case(function->name)});
    }
  } catch (const Error&) {
    return {};  // Running it will say what is wrong.
  }
  return names;
}

std::size_t checked_page(const Lesson& lesson, int number) {
  if (number < 1 || std::cmp_greater(number, lesson.pages.size())) {
    throw Error(fmt::format("{} has no page {}; use a page from 1 to {}", lesson.id, number,
                            lesson.pages.size()));
  }
  return number - 1;
}

std::shared_ptr<const BoundProgram> bound(const Setup& setup, bool is_an_answer) {
  const Signature signature{setup.function(), setup.parameters(),
                            setup.truth().form == AnswerForm::YesOrNo};
  return setup.course.bind(setup.code(), signature, *setup.lesson,
                           is_an_answer ? setup.task() : nullptr);
}

}  // namespace

void switch_in_imports(Setup& setup) {
  if (setup.page() == nullptr || !setup.page()->play) return;
  for (const auto& [id, rule] : setup.page()->play->imports) {
    const LessonPointer lesson = setup.course.find(id);
    if (!lesson) {
      throw Error(setup.page()->place, fmt::format("there is no lesson \"{}\" to import; {}", id,
                                                   offer(id, Course::ids())));
    }
    setup.course.set_current_code(id, lesson->rule(rule).code);
  }
}

Setup Setup::of_lesson(Course course, LessonPointer lesson) {
  const Lesson& opened = *lesson;
  return {.course = std::move(course),
          .lesson = std::move(lesson),
          .rule_id = opened.rules.front().id,
          .scene = opened.load_scene(opened.scene)};
}

Setup Setup::of_page(Course course, LessonPointer lesson, std::size_t page_index) {
  const Lesson& opened = *lesson;
  const Page& page = opened.pages.at(page_index);
  Setup setup{.course = std::move(course),
              .lesson = std::move(lesson),
              .page_index = page_index,
              .rule_id = page.rule,
              .scene = opened.load_scene(page.scene)};
  switch_in_imports(setup);
  return setup;
}

Setup Setup::with_rule(std::string_view id) const {
  Setup other = *this;
  other.rule_id = lesson->rule(id).id;
  other.edited.reset();
  other.translation.reset();
  arguments_for(other.parameters(), other.scene);
  return other;
}

const Page* Setup::page() const { return page_index ? &lesson->pages.at(*page_index) : nullptr; }

const Task* Setup::task() const { return page_index && page()->task ? &*page()->task : nullptr; }

bool Setup::writing() const {
  return task() != nullptr && task()->kind == TaskKind::Write && task()->against == rule_id;
}

bool Setup::playing_answer() const {
  return page() != nullptr && page()->play && !page()->play->stub.empty() &&
         page()->rule == rule_id;
}

const Source& Setup::original_code() const { return writing() ? task()->stub : rule().code; }

const Source& Setup::starting_code() const {
  const Source& original = original_code();
  return translation && translation->original == &original ? translation->code : original;
}

bool Setup::is_altered() const {
  return edited && std::ranges::none_of(lesson->rules, [&](const Rule& each) {
           return each.code.text == edited->text;
         });
}

script::Program Setup::program() const {
  return writing() || is_altered() ? bound(*this, writing())->program : course.compile(code());
}

script::Program Setup::answer() const { return bound(*this, true)->program; }

std::shared_ptr<const Binding> Setup::binding() const try {
  const std::shared_ptr<const BoundProgram> made = is_altered() ? bound(*this, writing()) : nullptr;
  return made && made->binding ? std::shared_ptr<const Binding>(made, &*made->binding) : nullptr;
} catch (const Error&) {
  return nullptr;
}

const std::string& Setup::function() const {
  return writing() ? task()->function : rule().function;
}

const std::vector<Parameter>& Setup::parameters() const {
  return writing() ? task()->parameters : rule().parameters;
}

const TruthQuery& Setup::truth() const {
  const bool as_rule = function() == rule().function && parameters() == rule().parameters;
  return as_rule ? *rule().truth : truth_queries().front();
}

const std::vector<Overlay>& Setup::overlays() const {
  const bool page_decides =
      page_index && page()->overlays && (page()->rule == rule_id || !rule().own_overlays);
  return page_decides ? *page()->overlays : rule().overlays;
}

DragMode Setup::drag() const { return page_index ? page()->drag : lesson->drag; }

const Rule& Setup::reference() const { return lesson->rule(rule().against); }

std::vector<const Rule*> Setup::fitting_rules() const {
  // An empty group fits any rule, but running one on nothing teaches nothing.
  const auto has_bodies = [&](const Parameter& parameter) {
    return !parameter.group || std::ranges::contains(parameters(), parameter) ||
           !scene.group(parameter.name).empty();
  };
  std::vector<const Rule*> fitting;
  for (const Rule& other : lesson->rules) {
    if (other.id == rule_id ||
        (fits(other.parameters, scene) && std::ranges::all_of(other.parameters, has_bodies))) {
      fitting.push_back(&other);
    }
  }
  return fitting;
}

scene::SceneFile as_scene_file(const Setup& setup) {
  const Lesson& lesson = *setup.lesson;
  scene::SceneFile file{
      .scene = setup.scene,
      .lesson = lesson.folder.empty() ? lesson.id : lesson.folder.generic_string(),
      .page = setup.page_index,
      .rule = setup.rule_id};
  if (setup.edited) file.code = carried_text(*setup.edited);
  return file;
}

Opened open_request(const Course& course, const Request& request) {
  const bool by_scene = names_a_scene(course.files(), request.lesson);
  if (by_scene && request.scene)
    throw Error("give one scene, not two: name a lesson or drop --scene");
  const std::optional<std::filesystem::path> path = by_scene ? request.lesson : request.scene;
  std::optional<scene::SceneFile> saved;
  if (path) saved = scene::parse_scene_file(course.files().read(*path), path->string());
  const LessonPointer lesson =
      by_scene ? saved_lesson(course, *saved, *path) : course.open(request.lesson);

  Setup setup = request.page ? Setup::of_page(course, lesson, checked_page(*lesson, *request.page))
                             : Setup::of_lesson(course, lesson);
  if (saved) setup.scene = saved->scene;
  if (saved && !request.page && (by_scene || is_for(*saved, *lesson)))
    restore(setup, *saved, *path);
  if (request.rule) {
    const Rule& rule = lesson->rule(*request.rule);
    if (!saved && !request.page) setup.scene = scene_for(*lesson, rule);
    setup.rule_id = rule.id;
    setup.edited.reset();
  }
  if (request.code) setup.edited = read_code(course.files(), *request.code);
  if (request.code && !request.rule && !request.page && !setup.page_index) {
    const Rule& rule = rule_defined_by(*lesson, setup.rule(), std::span(&*setup.edited, 1));
    if (!saved && rule.id != setup.rule_id) setup.scene = scene_for(*lesson, rule);
    setup.rule_id = rule.id;
  }
  for (const std::string& setting : request.settings) apply_setting(setup.scene, setting);
  require_fit(setup, path ? path->string() : "");
  return {std::move(setup), std::move(saved)};
}

Setup open_saved(const Course& course, const scene::SceneFile& saved,
                 const std::filesystem::path& path) {
  Setup setup{.course = course, .lesson = saved_lesson(course, saved, path), .scene = saved.scene};
  setup.rule_id = setup.lesson->rules.front().id;
  restore(setup, saved, path);
  require_fit(setup, path.string());
  return setup;
}

const Rule& rule_defined_by(const Lesson& lesson, const Rule& usual,
                            std::span<const Source> files) {
  std::map<std::string, int, std::less<>> files_with;
  for (const Source& file : files) {
    for (const std::string& name : functions_defined_in(file)) ++files_with[name];
  }
  const Rule* best = &usual;
  for (const Rule& rule : lesson.rules) {
    const bool is_better = files_with[rule.function] > files_with[best->function];
    if (is_better && rule.kind == RuleKind::Exact) best = &rule;
  }
  return *best;
}

scene::Scene scene_for(const Lesson& lesson, const Rule& rule) {
  scene::Scene own = lesson.load_scene(lesson.scene);
  if (fills(rule.parameters, own)) return own;
  const auto page = std::ranges::find_if(lesson.pages, [&](const Page& other) {
    return lesson.rule(other.rule).parameters == rule.parameters;
  });
  return page == lesson.pages.end() ? own : lesson.load_scene(page->scene);
}

Source read_code(const platform::Files& files, const std::filesystem::path& path) {
  return {path.string(), files.read(path, megabyte)};
}

}  // namespace hitbox::lesson
