#pragma once

#include <array>
#include <string>
#include <string_view>

#include "lesson/setup.hpp"

/// A small whole game, built round a lesson's rule, for a learner to take away and add to.
namespace hitbox::tasks {

/// A library that such a game can be written for.
struct StarterLibrary {
  std::string_view name;    ///< As `--for` takes it.
  std::string_view ending;  ///< Of its files.
  /// Throws `Error` if the code does not compile.
  std::string (*game)(const lesson::Setup& setup);
};

std::string pygame_starter(const lesson::Setup& setup);

constexpr std::array starter_libraries{StarterLibrary{"pygame", ".py", pygame_starter}};

/// For a lesson as a whole: the page that hands its game out, or else its own scene and rule.
lesson::Setup usual_starter(const lesson::Setup& setup);

}  // namespace hitbox::tasks
