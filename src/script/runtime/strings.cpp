#include <algorithm>
#include <array>
#include <functional>

#include "base/utf8.hpp"
#include "script/runtime/runtime.hpp"

namespace hitbox::script {
namespace {

/// Constant strings for the ASCII characters, so that indexing a string makes no garbage.
struct AsciiStrings {
  AsciiStrings() {
    for (std::size_t code = 0; code < bytes.size(); ++code) {
      bytes.at(code) = static_cast<char>(code);
      strings.at(code).make_constant({&bytes.at(code), 1});
    }
  }
  std::array<char, 128> bytes{};
  std::array<String, 128> strings;
};

}  // namespace

void String::make_constant(std::span<char> text) {
  type = Type::String;
  marked = true;
  bytes = {text.data(), static_cast<std::uint32_t>(text.size())};
  seal();
}

void String::seal() {
  length = static_cast<std::uint32_t>(character_count(view()));
  hash = static_cast<std::uint32_t>(std::hash<std::string_view>{}(view()));
}

Value Runtime::string(std::string_view text) {
  charge(4 + text.size());
  static const AsciiStrings ascii;
  if (text.size() == 1 && static_cast<unsigned char>(text[0]) < ascii.strings.size()) {
    return Value::of(&ascii.strings[text[0]]);
  }
  auto& made = heap.make<String>(Type::String);
  heap.assign<char>(made.bytes, text);
  made.seal();
  return Value::of(&made);
}

std::size_t Runtime::find_text(std::string_view text, std::string_view part, std::size_t from) {
  if (part.empty()) return from <= text.size() ? from : std::string_view::npos;
  // One candidate at a time, since a search can take the product of the two lengths.
  for (std::size_t at = from;; ++at) {
    const std::size_t candidate = text.find(part[0], at);
    charge(8 + (std::min(candidate, text.size()) - at + part.size()) / 16);
    if (candidate == std::string_view::npos || text.substr(candidate).starts_with(part)) {
      return candidate;
    }
    at = candidate;
  }
}

}  // namespace hitbox::script
