#include "views/language.hpp"

#include <utility>

namespace hitbox::views {

std::string_view language_name(Language language) {
  constexpr std::array names{"pseudocode", "python", "javascript", "java", "cpp"};
  return names[std::to_underlying(language)];
}

std::string_view language_title(Language language) {
  constexpr std::array titles{"Pseudocode", "Python", "JavaScript", "Java", "C++"};
  return titles[std::to_underlying(language)];
}

std::optional<Language> find_language(std::string_view name) {
  if (name == "js") return Language::JavaScript;
  for (const Language language : languages) {
    if (name == language_name(language) || name == language_title(language)) return language;
  }
  return std::nullopt;
}

}  // namespace hitbox::views
