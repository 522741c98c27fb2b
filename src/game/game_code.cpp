#include "game/game_code.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "lesson/arguments.hpp"

namespace hitbox::game {
namespace {

lesson::Setup setup_of_code(const lesson::Course& course, lesson::LessonPointer lesson,
                            const lesson::Rule& rule, const script::Source& code) {
  lesson::Setup setup{.course = course, .lesson = std::move(lesson), .rule_id = rule.id};
  if (code.text != rule.code.text) setup.edited = code;
  return setup;
}

std::optional<lesson::Setup> imported_rule(const lesson::Course& course, const std::string& id) {
  const std::optional<script::Source> code = course.imported_code(id);
  if (!code) return std::nullopt;
  const lesson::LessonPointer lesson = course.find(id);
  const auto same = std::ranges::find(lesson->rules, code->text,
                                      [](const lesson::Rule& rule) { return rule.code.text; });
  return setup_of_code(course, lesson, same != lesson->rules.end() ? *same : lesson->rules.front(),
                       *code);
}

}  // namespace

bool can_play(const lesson::Setup& setup) {
  return setup.lesson->game && setup.scene.find(field_name) != nullptr &&
         fits(setup.lesson->game->parameters, setup.scene);
}

std::optional<lesson::Setup> featured_rule(const lesson::Setup& setup) {
  if (setup.page() == nullptr || !setup.page()->play || setup.page()->play->lists.empty())
    return std::nullopt;
  std::optional<lesson::Setup> rule = imported_rule(setup.course, setup.page()->play->lists);
  if (rule) rule->scene = scene_for(*rule->lesson, rule->rule());
  return rule;
}

void require_playable(const lesson::Setup& setup) {
  if (can_play(setup)) return;
  const lesson::Lesson& lesson = *setup.lesson;
  if (!lesson.game) throw Error(fmt::format("the lesson \"{}\" has no game", lesson.id));
  arguments_for(lesson.game->parameters, setup.scene);
  throw Error("a game's scene needs a box named \"field\", which is the playing area");
}

GameCode::GameCode(const lesson::Setup& setup) : lesson_(setup.lesson), rule_id_(setup.rule_id) {
  require_playable(setup);
  std::vector<lesson::Setup> modules;
  program_ = script::Program::of_functions(
      lesson_->game->code, [&](const std::string& name) -> std::optional<script::Source> {
        std::optional<lesson::Setup> module = imported(setup, name);
        if (!module) return std::nullopt;
        return modules.emplace_back(std::move(*module)).code();
      });
  entry_ = program_->entry(std::string(frame_function), static_cast<int>(parameters().size()) + 2);
  find_rules(modules);
}

std::optional<lesson::Setup> GameCode::imported(const lesson::Setup& setup,
                                                std::string module_name) {
  std::ranges::replace(module_name, '_', '-');
  const lesson::Rule* own =
      module_name == lesson_->id ? &lesson_->rules.front() : lesson_->find_rule(module_name);
  if (own != nullptr) {
    if (own->id != setup.rule().against) {
      return setup_of_code(setup.course, lesson_, *own, own->code);
    }
    uses_rule_ = true;
    return setup_of_code(setup.course, lesson_, setup.rule(), setup.code());
  }
  std::optional<lesson::Setup> rule = imported_rule(setup.course, module_name);
  if (rule) imports_.push_back(rule->lesson->id);
  return rule;
}

void GameCode::find_rules(const std::vector<lesson::Setup>& modules) {
  for (const script::FunctionInfo& function : program_->functions()) {
    std::shared_ptr<const lesson::Setup>& found = rules_.emplace_back();
    if (function.site.module == script::main_module) continue;
    const std::string& file = program_->module(function.site.module).file;
    const auto module = std::ranges::find(
        modules, file, [](const lesson::Setup& setup) { return setup.code().file; });
    if (module == modules.end()) continue;
    // One file may hold the functions of several rules, as a class does.
    const std::vector<lesson::Rule>& rules = module->lesson->rules;
    const auto other = std::ranges::find(rules, function.name, &lesson::Rule::function);
    if (function.name == module->function()) {
      found = std::make_shared<const lesson::Setup>(*module);
    } else if (other != rules.end()) {
      found = std::make_shared<const lesson::Setup>(
          setup_of_code(module->course, module->lesson, *other, module->code()));
    }
  }
}

}  // namespace hitbox::game
