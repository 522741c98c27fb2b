#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hitbox::views {

enum class Language : std::uint8_t { Pseudocode, Python, JavaScript, Java, Cpp };

constexpr std::array languages{Language::Pseudocode, Language::Python, Language::JavaScript,
                               Language::Java, Language::Cpp};

/// For commands and files: "pseudocode", "python", "javascript", "java" or "cpp".
std::string_view language_name(Language language);
/// For people: "Pseudocode", "Python", "JavaScript", "Java" or "C++".
std::string_view language_title(Language language);
/// The language with this name or title. "js" is a name too.
std::optional<Language> find_language(std::string_view name);

}  // namespace hitbox::views
