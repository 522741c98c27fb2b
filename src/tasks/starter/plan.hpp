#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lesson/arguments.hpp"
#include "lesson/setup.hpp"

namespace hitbox::tasks {

/// For a dark ground, in the order of `scene::color_names`.
constexpr std::array<std::string_view, scene::color_names.size()> color_numbers{
    "98, 184, 245",  "255, 166, 92", "79, 209, 161", "190, 160, 255",
    "255, 110, 110", "240, 205, 90", "165, 176, 192"};

/// All that is to be in a starter game, whichever library it is written for.
struct StarterPlan {
  std::string title;
  std::string rule_title;  ///< Empty if the code is the learner's.
  /// The code with all that it imports, in Python.
  std::string code;
  std::string function;
  std::string owner;  ///< Its class, if it is a method.
  /// Whether the function makes a whole frame of the lesson's own game, and so takes the keys and
  /// the state too.
  bool is_whole_game = false;

  std::vector<lesson::Parameter> parameters;
  std::vector<lesson::Argument> arguments;
  /// In pixels, from the window's corner. Every body has a colour.
  scene::Scene scene;
  Vec2 size;

  /// The parameter whose bodies the arrow keys move, and that whose bodies fly about by themselves.
  std::optional<std::size_t> steered;
  std::optional<std::size_t> flying;
  bool gives_a_list = false;

  // What the code has: the names that it defines, and those that follow a dot.
  std::set<std::string, std::less<>> defined;
  std::set<std::string, std::less<>> fields;
  std::set<std::string, std::less<>> written_fields;

  /// A window as small as this is enlarged by the library, with its pixels showing.
  bool is_small() const { return size.x < 480; }
  /// Says what it is built round.
  std::string about() const;
  bool has_velocities() const;
  bool has_deaths() const;
  /// The name, made longer if the code has a use for it already.
  std::string free_name(std::string name) const;
};

/// With `#` for each that is lit, and `.` for each that is not.
std::string pixel_row(const geometry::Pixels& pixels, int row);

/// The lesson's game, if it has one that runs the setup's rule; else a scene to try that rule in.
StarterPlan plan_starter(const lesson::Setup& setup);
/// Always a scene to try the rule in, as the code of the lessons' games has no other language.
StarterPlan plan_sketch(const lesson::Setup& setup);

}  // namespace hitbox::tasks
