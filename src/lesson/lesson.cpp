#include "lesson/lesson.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/items.hpp"
#include "base/words.hpp"
#include "lesson/vocabulary.hpp"
#include "scene/scene_file.hpp"

namespace hitbox::lesson {

const Rule* Lesson::find_rule(std::string_view rule_id) const {
  return find_item(rules, rule_id, &Rule::id);
}

const Rule& Lesson::rule(std::string_view rule_id) const {
  if (const Rule* found = find_rule(rule_id)) return *found;
  throw Error(fmt::format("{} has no rule \"{}\"; {}", id, rule_id,
                          offer(rule_id, as_words(rules, &Rule::id))));
}

std::size_t Lesson::page_of_task(std::string_view task_id) const {
  std::vector<std::string> known;
  for (std::size_t i = 0; i < pages.size(); ++i) {
    if (!pages[i].task) continue;
    if (pages[i].task->id == task_id) return i;
    known.push_back(pages[i].task->id);
  }
  throw Error(fmt::format("{} has no task \"{}\"; {}", id, task_id, offer(task_id, known)));
}

scene::Scene Lesson::load_scene(std::string_view name) const {
  const auto found = scenes.find(name);
  if (found == scenes.end()) {
    const auto known = as_words(scenes, [](const auto& entry) { return entry.first; });
    throw Error(fmt::format("{} has no scene \"{}\"; {}", id, name, offer(name, known)));
  }
  return scene::parse_scene_file(found->second.text, found->second.file).scene;
}

std::string_view name_of(RuleKind kind) { return rule_kind_names.at(static_cast<int>(kind)); }
std::string_view name_of(TaskKind kind) { return task_kind_names.at(static_cast<int>(kind)); }
std::string_view name_of(Part part) { return part_names.at(static_cast<int>(part)); }

}  // namespace hitbox::lesson
