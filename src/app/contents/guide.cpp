#include "app/contents/guide.hpp"

#include <array>

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/items.hpp"
#include "scene/toml.hpp"

namespace hitbox::app {
namespace {

const scene::Toml& guide_file() {
  constexpr std::string_view name = "assets/contents.toml";
  static const scene::Toml file = scene::Toml::parse(embedded_file(name), std::string(name));
  return file;
}

LearningPath read_learning_path(const scene::Toml& table) {
  constexpr std::string_view owner = "a path";
  table.allow(std::to_array<std::string_view>({"id", "title", "about", "lessons"}), owner);
  return {table.need("id", owner).text(), table.need("title", owner).text(),
          table.need("about", owner).text(), table.texts_of("lessons")};
}

std::span<const scene::Toml> two_items(const scene::Toml& list) {
  if (list.items().size() != 2) list.fail(fmt::format("{} takes two numbers", list.key()));
  return list.items();
}

Vec2 read_offset(const scene::Toml& list) {
  return {two_items(list)[0].number(), two_items(list)[1].number()};
}

ClipPlan read_clip_plan(const scene::Toml& table, const PageName& cause) {
  constexpr std::string_view owner = "a clip";
  constexpr int latest_frame = 600;
  table.allow(
      std::to_array<std::string_view>({"lesson", "page", "view", "drag_from", "drag_to", "frames"}),
      owner);
  ClipPlan plan{{table.text_or("lesson", cause.lesson_id), table.text_or("page", cause.title)}};
  if (const scene::Toml* view = table.find("view")) plan.view = view->rect();
  if (const scene::Toml* drag = table.find("drag_from")) {
    plan.drag_from = read_offset(*drag);
    if (const scene::Toml* end = table.find("drag_to")) plan.drag_to = read_offset(*end);
    return plan;
  }
  const std::span<const scene::Toml> frames = two_items(table.need("frames", owner));
  plan.first_frame = frames[0].whole(0, latest_frame);
  plan.last_frame = frames[1].whole(plan.first_frame + 1, latest_frame);
  return plan;
}

Symptom read_symptom(const scene::Toml& table) {
  constexpr std::string_view owner = "a symptom";
  table.allow(
      std::to_array<std::string_view>({"id", "words", "also", "lesson", "page", "cure", "clip"}),
      owner);
  const PageName cause{table.need("lesson", owner).text(), table.need("page", owner).text()};
  Symptom symptom{.id = table.need("id", owner).text(),
                  .words = table.need("words", owner).text(),
                  .other_words = table.text_or("also"),
                  .cause = cause,
                  .clip = read_clip_plan(table.need("clip", owner), cause)};
  if (const scene::Toml* cure = table.find("cure"))
    symptom.cure = PageName{cause.lesson_id, cure->text()};
  return symptom;
}

}  // namespace

std::vector<lesson::LessonPointer> LearningPath::lessons(const lesson::Course& course) const {
  if (lesson_ids.empty()) return course.lessons();
  return transformed(lesson_ids, [&](const std::string& each) { return course.open(each); });
}

PageName::Found PageName::find(const lesson::Course& course) const {
  const lesson::LessonPointer lesson = course.open(lesson_id);
  const std::optional<std::size_t> index = find_index(lesson->pages, title, &lesson::Page::title);
  if (!index) throw Error(fmt::format("the lesson {} has no page \"{}\"", lesson_id, title));
  return {lesson, *index};
}

const std::vector<LearningPath>& learning_paths() {
  static const auto all = transformed(guide_file().items_of("path"), read_learning_path);
  return all;
}

const LearningPath& learning_path(std::string_view id) {
  const LearningPath* found = find_item(learning_paths(), id, &LearningPath::id);
  return found != nullptr ? *found : learning_paths().front();
}

const std::vector<Symptom>& symptoms() {
  static const auto all = transformed(guide_file().items_of("symptom"), read_symptom);
  return all;
}

}  // namespace hitbox::app
