#include "lesson/game/game_code.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/words.hpp"
#include "lesson/arguments.hpp"

namespace hitbox::lesson {
namespace {

Setup setup_of_code(const Course& course, LessonPointer lesson, const Rule& rule,
                    const Source& code) {
  Setup setup{.course = course, .lesson = std::move(lesson), .rule_id = rule.id};
  if (code.text != rule.code.text) setup.edited = code;
  return setup;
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

bool can_play(const Setup& setup) {
  return setup.lesson->game && setup.scene.find(field_name) != nullptr &&
         fits(setup.lesson->game->parameters, setup.scene);
}

void require_playable(const Setup& setup) {
  if (can_play(setup)) return;
  const Lesson& lesson = *setup.lesson;
  if (!lesson.game) throw Error(fmt::format("the lesson \"{}\" has no game", lesson.id));
  arguments_for(lesson.game->parameters, setup.scene);
  throw Error("a game's scene needs a box named \"field\", which is the playing area");
}

GameCode::GameCode(const Setup& setup) : lesson_(setup.lesson), rule_id_(setup.rule_id) {
  require_playable(setup);
  std::vector<Setup> modules;
  program_.emplace(lesson_->game->code, [&](const std::string& name) -> std::optional<Source> {
    std::optional<Setup> module = imported(setup, name);
    if (!module) return std::nullopt;
    return modules.emplace_back(std::move(*module)).code();
  });
  entry_ = program_->entry(std::string(frame_function), static_cast<int>(parameters().size()) + 2);
  find_rules(modules);
}

std::optional<Setup> GameCode::imported(const Setup& setup, std::string module_name) {
  std::ranges::replace(module_name, '_', '-');
  const Rule* own =
      module_name == lesson_->id ? &lesson_->rules.front() : lesson_->find_rule(module_name);
  if (own != nullptr) {
    if (own->id != setup.rule().against) {
      return setup_of_code(setup.course, lesson_, *own, own->code);
    }
    uses_rule_ = true;
    return setup_of_code(setup.course, lesson_, setup.rule(), setup.code());
  }
  const std::optional<Source> code = setup.course.imported_code(module_name);
  if (!code) return std::nullopt;
  const LessonPointer lesson = setup.course.find(module_name);
  imports_.push_back(lesson->id);
  const auto same =
      std::ranges::find(lesson->rules, code->text, [](const Rule& rule) { return rule.code.text; });
  return setup_of_code(setup.course, lesson,
                       same != lesson->rules.end() ? *same : lesson->rules.front(), *code);
}

void GameCode::find_rules(const std::vector<Setup>& modules) {
  for (const script::FunctionInfo& function : program_->functions()) {
    std::shared_ptr<const Setup>& found = rules_.emplace_back();
    if (function.site.module == script::main_module) continue;
    const std::string& file = program_->module(function.site.module).file;
    const auto module =
        std::ranges::find(modules, file, [](const Setup& setup) { return setup.code().file; });
    if (module == modules.end()) continue;
    // One file may hold the functions of several rules, as a class does.
    const std::vector<Rule>& rules = module->lesson->rules;
    const auto other = std::ranges::find(rules, function.name, &Rule::function);
    if (function.name == module->function()) {
      found = std::make_shared<const Setup>(*module);
    } else if (other != rules.end()) {
      found = std::make_shared<const Setup>(
          setup_of_code(module->course, module->lesson, *other, module->code()));
    }
  }
}

}  // namespace hitbox::lesson
