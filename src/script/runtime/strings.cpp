#include "script/runtime/strings.hpp"

#include <algorithm>
#include <functional>

#include "script/runtime/runtime.hpp"
#include "script/syntax/characters.hpp"

namespace hitbox::script {
namespace {

bool starts_character(char byte) { return !syntax::is_continuation_byte(byte); }

}  // namespace

void String::seal() {
  length = static_cast<std::uint32_t>(character_count(view()));
  hash = static_cast<std::uint32_t>(std::hash<std::string_view>{}(view()));
}

Value Runtime::string(std::string_view text) {
  charge(text.size());
  auto& made = heap.make<String>(Type::String);
  heap.assign<char>(made.bytes, text);
  made.seal();
  return Value::of(&made);
}

std::size_t character_count(std::string_view text) {
  if (text.empty()) return 0;
  return 1 + std::ranges::count_if(text.substr(1), starts_character);
}

std::string_view first_character(std::string_view text) {
  return {text.begin(), std::find_if(text.begin() + 1, text.end(), starts_character)};
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::size_t size = 0;
  for (; count > 0 && size < text.size(); --count) size += first_character(text.substr(size)).size();
  return text.substr(0, size);
}

std::size_t find_text(Runtime& runtime, std::string_view text, std::string_view part,
                      std::size_t from) {
  if (part.empty()) return from <= text.size() ? from : std::string_view::npos;
  // One candidate at a time, since a search can take the product of the two lengths.
  for (std::size_t at = from;; ++at) {
    const std::size_t candidate = text.find(part[0], at);
    runtime.charge(8 + (std::min(candidate, text.size()) - at + part.size()) / 16);
    if (candidate == std::string_view::npos || text.substr(candidate).starts_with(part)) {
      return candidate;
    }
    at = candidate;
  }
}

}  // namespace hitbox::script
