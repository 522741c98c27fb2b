#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lesson/setup.hpp"
#include "script/program.hpp"

namespace hitbox::game {

/// The function of game.py that makes a frame. It takes the game's parameters, `keys` and `state`.
constexpr std::string_view frame_function = "update";
/// The body that is the playing area, and that every game's scene has.
constexpr std::string_view field_name = "field";

/// Whether the setup's lesson has a game, and its scene has all that the game needs.
bool can_play(const lesson::Setup& setup);
/// The imported rule that a game's page lists in place of its own, if it does.
std::optional<lesson::Setup> featured_rule(const lesson::Setup& setup);
/// Throws an `Error` that says what is missing, unless it `can_play`.
void require_playable(const lesson::Setup& setup);

/// A lesson's game.py, compiled with the rules that are in use.
///
/// It imports its own lesson's exact rules by their ids, and the setup's code stands in for the one
/// that its rule is measured against. Other lessons give their current code.
class GameCode {
 public:
  /// Throws `Error` if the code does not compile, or the scene is not one of a game.
  explicit GameCode(const lesson::Setup& setup);

  const script::Program& program() const { return *program_; }
  script::Entry entry() const { return entry_; }
  const std::vector<lesson::Parameter>& parameters() const { return lesson_->game->parameters; }
  /// Whether the setup's own rule is among what the game imports.
  bool uses_rule() const { return uses_rule_; }
  bool imports(std::string_view lesson_id) const {
    return std::ranges::contains(imports_, lesson_id);
  }
  bool is_chosen(const lesson::Setup& rule) const {
    return rule.lesson == lesson_ && rule.rule_id == rule_id_;
  }

  /// If this one of the program's functions is a rule of some lesson: how that lesson would run it,
  /// with no scene yet.
  const std::shared_ptr<const lesson::Setup>& rule_of(int function) const {
    return rules_[function];
  }

 private:
  std::optional<lesson::Setup> imported(const lesson::Setup& setup, std::string module_name);
  void find_rules(const std::vector<lesson::Setup>& modules);

  lesson::LessonPointer lesson_;
  std::string rule_id_;
  std::optional<script::Program> program_;
  script::Entry entry_;
  std::vector<std::string> imports_;
  bool uses_rule_ = false;
  std::vector<std::shared_ptr<const lesson::Setup>> rules_;
};

}  // namespace hitbox::game
