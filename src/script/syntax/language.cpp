#include "script/syntax/language.hpp"

#include "base/words.hpp"

namespace hitbox::script::syntax {
namespace {

bool is_small_letter(char letter) { return 'a' <= letter && letter <= 'z'; }

bool has_ending(std::string_view file, std::string_view ending) {
  return file.size() >= ending.size() &&
         lower_case(file.substr(file.size() - ending.size())) == ending;
}

}  // namespace

Language language_of_file(std::string_view file) {
  if (has_ending(file, ".js")) return Language::JavaScript;
  return has_ending(file, ".java") || is_processing_file(file) ? Language::Java : Language::Python;
}

bool is_processing_file(std::string_view file) { return has_ending(file, ".pde"); }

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
