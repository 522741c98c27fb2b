#include <array>
#include <memory>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/json.hpp"

namespace hitbox::cli {
namespace {

Json lesson_json(const lesson::Lesson& lesson) {
  Json rules = Json::array();
  for (const lesson::Rule& rule : lesson.rules) {
    rules.push_back({{"id", rule.id},
                     {"title", rule.title},
                     {"kind", name_of(rule.kind)},
                     {"against", rule.against},
                     {"function", rule.function}});
  }
  Json pages = Json::array();
  for (const lesson::Page& page : lesson.pages) {
    Json task;
    if (page.task) task = {{"id", page.task->id}, {"kind", name_of(page.task->kind)}};
    pages.push_back({{"title", page.title}, {"rule", page.rule}, {"task", task}});
  }
  return {{"id", lesson.id},
          {"title", lesson.title},
          {"summary", lesson.summary},
          {"part", name_of(lesson.rank.part)},
          {"rules", rules},
          {"pages", pages}};
}

void print_lessons(const std::vector<lesson::LessonPointer>& lessons) {
  constexpr std::array part_titles{"The core", "Games", "Further"};
  constexpr std::array rule_marks{"", "~", "*"};
  constexpr std::size_t id_width = 18;
  constexpr std::size_t line_width = 80;
  std::optional<lesson::Part> part;
  for (const lesson::LessonPointer& lesson : lessons) {
    if (lesson->rank.part != part) {
      fmt::println("{}{}", part ? "\n" : "", part_titles.at(static_cast<int>(lesson->rank.part)));
    }
    part = lesson->rank.part;
    fmt::println("  {:<{}}{}", lesson->id, id_width, lesson->title);
    const std::string margin(id_width + 2, ' ');
    std::string line = margin;
    for (const lesson::Rule& rule : lesson->rules) {
      if (line != margin && line.size() + rule.id.size() + 3 > line_width) {
        fmt::println("{}", std::exchange(line, margin));
      }
      line += "  " + rule.id + rule_marks.at(static_cast<int>(rule.kind));
    }
    fmt::println("{}", line);
  }
  fmt::println("\nUnder each lesson are its rules, the default first. ~ approximate, * faulty");
}

}  // namespace

Command list_command() {
  const auto as_json = std::make_shared<bool>(false);
  return {"list",
          "List the lessons and their rules",
          {{"--json", as_json.get(), "Print JSON, with pages and tasks too"}},
          [as_json] {
            const auto lessons = lesson::Course().lessons();
            if (!*as_json) {
              print_lessons(lessons);
              return Status::Done;
            }
            Json list = Json::array();
            for (const auto& lesson : lessons) list.push_back(lesson_json(*lesson));
            print_json(list);
            return Status::Done;
          }};
}

}  // namespace hitbox::cli
