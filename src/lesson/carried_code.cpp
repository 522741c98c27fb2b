#include "lesson/carried_code.hpp"

#include <fmt/format.h>

#include "base/items.hpp"
#include "base/words.hpp"

namespace hitbox::lesson {
namespace {

constexpr std::string_view language_line = "\n// Hitbox Lab reads this as ";

bool is_braced(std::string_view name) {
  return script::syntax::language_of_file(name) != script::syntax::Language::Python;
}

}  // namespace

std::string carried_text(const script::Source& code) {
  if (!is_braced(code.file)) return code.text;
  return fmt::format("{}{}{}", code.text, language_line,
                     lower_case(code.file.substr(code.file.rfind('.'))));
}

script::Source carried_code(std::string_view name, std::string_view text) {
  const std::size_t line = text.rfind(language_line);
  const std::string_view ending = line != std::string_view::npos
                                      ? trimmed(text.substr(line + language_line.size()), "\r\n")
                                      : "";
  if (!is_one_of(ending, {".js", ".java", ".pde"})) return {std::string(name), std::string(text)};
  if (is_code_file(name)) name = name.substr(0, name.rfind('.'));
  return {fmt::format("{}{}", name, ending), std::string(text.substr(0, line))};
}

bool is_code_file(std::string_view name) {
  return is_braced(name) || lower_case(name).ends_with(".py");
}

}  // namespace hitbox::lesson
