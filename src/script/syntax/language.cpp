#include "script/syntax/language.hpp"

namespace hitbox::script::syntax {
namespace {

bool is_small_letter(char letter) { return 'a' <= letter && letter <= 'z'; }

}  // namespace

Language language_of_file(std::string_view file) {
  if (file.ends_with(".js")) return Language::JavaScript;
  return file.ends_with(".java") || file.ends_with(".pde") ? Language::Java : Language::Python;
}

std::string snake_case(std::string_view name) {
  if (name.empty() || !is_small_letter(name.front())) return std::string(name);
  std::string spelt;
  for (const char letter : name) {
    const bool is_capital = 'A' <= letter && letter <= 'Z';
    if (is_capital) spelt += '_';
    spelt += is_capital ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return spelt;
}

std::string camel_case(std::string_view name) {
  std::string spelt;
  for (const char letter : name) {
    if (spelt.size() > 1 && spelt.back() == '_' && is_small_letter(letter)) {
      spelt.back() = static_cast<char>(letter - 'a' + 'A');
    } else {
      spelt += letter;
    }
  }
  return spelt;
}

}  // namespace hitbox::script::syntax
