#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/items.hpp"
#include "lesson/setup.hpp"
#include "views/language.hpp"

/// A small whole game, built round a lesson's rule, for a learner to take away and add to.
namespace hitbox::tasks {

/// A library that such a game can be written for.
struct StarterLibrary {
  std::string_view name;  ///< As `--for` takes it.
  std::string_view title;
  views::Language language;
  std::string_view ending;  ///< Of its files.
  /// Throws `Error` if the code does not compile.
  std::string (*game)(const lesson::Setup& setup);
};

std::string pygame_starter(const lesson::Setup& setup);
std::string p5_starter(const lesson::Setup& setup);
std::string processing_starter(const lesson::Setup& setup);

constexpr std::array starter_libraries{
    StarterLibrary{"pygame", "pygame", views::Language::Python, ".py", pygame_starter},
    StarterLibrary{"p5", "p5.js", views::Language::JavaScript, ".js", p5_starter},
    StarterLibrary{"processing", "Processing", views::Language::Java, ".pde", processing_starter}};

/// The library for those who work in this language, or else the first.
constexpr const StarterLibrary& library_for(views::Language language) {
  const StarterLibrary* found = find_item(starter_libraries, language, &StarterLibrary::language);
  return found != nullptr ? *found : starter_libraries.front();
}

/// Whether a game can be built round the code. Code in JavaScript or Java may use names that only
/// Hitbox Lab's own bodies answer to.
inline bool can_build_round(const script::Source& code) {
  return script::syntax::language_of_file(code.file) == script::syntax::Language::Python;
}

/// For a lesson as a whole: the page that hands its game out, or else its own scene and rule.
lesson::Setup usual_starter(const lesson::Setup& setup);

}  // namespace hitbox::tasks
