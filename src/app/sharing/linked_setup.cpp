#include "app/sharing/linked_setup.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/sharing/own_lessons.hpp"
#include "app/sharing/packing.hpp"
#include "lesson/arguments.hpp"
#include "lesson/carried_code.hpp"
#include "store/version.hpp"
#include "tasks/progress.hpp"

namespace hitbox::app {
namespace {

constexpr std::string_view import_field = "import.";

std::string text_of_scene(scene::Scene scene) { return scene::scene_file_text({std::move(scene)}); }

std::string base_of(const scene::Scene& scene) {
  return store::fingerprint(text_of_scene(scene)).substr(12);
}

/// A whole scene means the same however the lesson is edited later, so only a long one is given as
/// the bodies that differ from the page's.
void add_scene(LinkedMoment& moment, const scene::Scene& scene, const scene::Scene& pages) {
  constexpr std::size_t short_enough = 180;
  const std::string whole = text_of_scene(scene);
  const bool has_same_bodies =
      std::ranges::equal(scene.bodies, pages.bodies, {}, &scene::Body::name, &scene::Body::name);
  scene::Scene changed{.state = scene.state, .strokes = scene.strokes};
  for (std::size_t index = 0; has_same_bodies && index < scene.bodies.size(); ++index) {
    if (scene.bodies[index] != pages.bodies[index]) changed.bodies.push_back(scene.bodies[index]);
  }
  if (!has_same_bodies || changed.bodies.size() == scene.bodies.size() ||
      (whole.size() <= largest_link_content && packed_for_link(whole).size() <= short_enough)) {
    moment.texts["scene"] = whole;
  } else {
    moment.texts["changes"] = text_of_scene(std::move(changed));
    moment.base = base_of(pages);
  }
}

void apply_changes(scene::Scene& scene, scene::Scene changed) {
  scene.state = std::move(changed.state);
  scene.strokes = std::move(changed.strokes);
  for (scene::Body& body : changed.bodies) {
    if (scene::Body* same = scene.find(body.name)) {
      *same = std::move(body);
    } else if (scene.bodies.size() < scene::max_bodies) {
      scene.bodies.push_back(std::move(body));
    }
  }
}

/// Only of lessons that the code really imports, so that no other work goes with it.
void add_imports(LinkedMoment& moment, const lesson::Setup& setup, const lesson::Course& pages) {
  if (!setup.course.has_edits()) return;
  std::string code = setup.code().text;
  if (setup.page() != nullptr && setup.page()->play) code += setup.lesson->game->code.text;
  std::vector<std::string> names = lesson::Course::ids();
  for (std::string& name : names) std::ranges::replace(name, '-', '_');
  const auto is_imported = [&](const std::string& name) {
    return code.contains("from " + name) || code.contains("import " + name);
  };
  for (auto name = names.end(); (name = std::ranges::find_if(names, is_imported)) != names.end();) {
    const std::string text = lesson::carried_text(*setup.course.imported_code(*name));
    if (text != pages.imported_code(*name)->text)
      moment.texts[std::string(import_field) + link_word(*name)] = text;
    code += text;
    names.erase(name);
  }
}

}  // namespace

std::string name_in_links(const lesson::Lesson& lesson) {
  const std::string id = store::portable_name(lesson.id);
  return link_word(id + tasks::work_key(lesson).substr(lesson.id.size()));
}

Link link_to_place(const lesson::Setup& setup) {
  return {.lesson = name_in_links(*setup.lesson),
          .page = setup.page_index.transform([](std::size_t index) { return index + 1; })};
}

Link link_to_page(const lesson::Setup& setup) {
  Link link = link_to_place(setup);
  if (!setup.lesson->folder.empty())
    link.files = lesson_as_text(copy_of(setup.course.files(), *setup.lesson));
  return link;
}

Link link_to_setup(const lesson::Setup& setup) {
  const lesson::Course shipped = setup.course.as_shipped();
  const lesson::Setup page = setup.page_index
                                 ? lesson::Setup::of_page(shipped, setup.lesson, *setup.page_index)
                                 : lesson::Setup::of_lesson(shipped, setup.lesson);
  Link link = link_to_page(setup);
  LinkedMoment& moment = link.moment;
  if (setup.code().text != setup.original_code().text)
    moment.texts["code"] = lesson::carried_text(setup.code());
  // Code belongs to its rule, even if a later edition gives the page another.
  if (setup.rule_id != page.rule_id || !moment.texts.empty())
    moment.rule = link_word(setup.rule_id);
  if (setup.scene != page.scene) add_scene(moment, setup.scene, page.scene);
  add_imports(moment, setup, page.course);
  return link;
}

lesson::Setup setup_of_moment(lesson::Setup page, const LinkedMoment& moment) {
  lesson::Setup setup = std::move(page);
  const auto& rules = setup.lesson->rules;
  if (!moment.rule.empty()) {
    const auto rule = std::ranges::find(
        rules, moment.rule, [](const lesson::Rule& each) { return link_word(each.id); });
    setup.rule_id = rule != rules.end() ? rule->id : setup.lesson->rule(moment.rule).id;
  }
  for (const auto& [name, text] : moment.texts) {
    if (name == "scene") setup.scene = scene::parse_scene_file(text, "its scene").scene;
    if (name == "changes")
      apply_changes(setup.scene, scene::parse_scene_file(text, "its scene").scene);
    if (text.contains('\0')) throw Error("some of it is not text");
    if (name == "code") setup.edited = lesson::carried_code("link.py", text);
    if (name.starts_with(import_field)) {
      const std::string id = link_word(name.substr(import_field.size()));
      setup.course.set_current_code(id, lesson::carried_code(id + " (link)", text));
    }
  }
  lesson::arguments_for(setup.parameters(), setup.scene);
  return setup;
}

bool has_page_changed(const lesson::Setup& page, const LinkedMoment& moment) {
  return !moment.base.empty() && moment.base != base_of(page.scene);
}

std::string rule_in_link(const lesson::Setup& setup, const std::string& word) {
  for (const lesson::Rule* rule : setup.fitting_rules()) {
    if (link_word(rule->id) == word) return rule->id;
  }
  throw Error(fmt::format("this page has no rule \"{}\" to compare", word));
}

}  // namespace hitbox::app
