#include "game/keys.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/items.hpp"
#include "base/words.hpp"
#include "scene/scene.hpp"
#include "script/syntax/characters.hpp"

namespace hitbox::game {
namespace {

using KeyName = std::pair<std::string_view, bool Keys::*>;
constexpr auto key_names = std::to_array<KeyName>({{"left", &Keys::left},
                                                   {"right", &Keys::right},
                                                   {"up", &Keys::up},
                                                   {"down", &Keys::down},
                                                   {"fire", &Keys::fire},
                                                   {"auto", &Keys::automatic}});

using LongName = std::pair<std::string_view, std::string_view>;
constexpr auto long_names = std::to_array<LongName>({{"enter", "return"},
                                                     {"return", "return"},
                                                     {"escape", "escape"},
                                                     {"tab", "tab"},
                                                     {"backspace", "backspace"},
                                                     {"shift", "left shift"},
                                                     {"ctrl", "left ctrl"}});

/// Reads the words of one line of a key file.
class KeyLine {
 public:
  KeyLine(std::string_view text, Place place)
      : text_(text.substr(0, text.find('#'))), place_(std::move(place)) {}

  bool at_end() const { return text_.find_first_not_of(gaps, end_) == std::string_view::npos; }

  unsigned frames() { return number<unsigned>("a count of frames, as in \"30 left\""); }

  Keys keys() {
    Keys keys;
    while (!at_end()) {
      const std::string name = word();
      if (const KeyName* known = find_item(key_names, name, &KeyName::first)) {
        keys.*known->second = true;
      } else if (name == "mouse") {
        constexpr std::string_view wanted = "the mouse's x and y, as in \"mouse 120 80\"";
        keys.mouse = Vec2{number<double>(wanted), number<double>(wanted)};
      } else if (name == "click") {
        keys.click = true;
      } else if (name == "space") {
        keys.fire = true;
      } else if (const auto* other = find_item(long_names, name, &LongName::first)) {
        keys.others.emplace_back(other->second);
      } else if (name.size() == 1 && name > " " && name <= "~") {
        keys.others.push_back(name);
      } else {
        throw Error(place_, fmt::format("there is no key \"{}\"; use left, right, up, down, fire, "
                                        "auto, a letter, enter, escape, click or mouse X Y",
                                        name));
      }
    }
    return keys;
  }

 private:
  static constexpr std::string_view gaps = " \t\r,+";

  /// In small letters. Empty at the end of the line.
  std::string word() {
    const std::size_t start = std::min(text_.find_first_not_of(gaps, end_), text_.size());
    end_ = std::min(text_.find_first_of(gaps, start), text_.size());
    place_.column = static_cast<int>(start) + 1;
    return lower_case(text_.substr(start, end_ - start));
  }

  template <typename Number>
  Number number(std::string_view wanted) {
    const auto value = parse_number<Number>(word());
    if (value && std::abs(static_cast<double>(*value)) <= scene::max_coordinate) return *value;
    throw Error(place_, fmt::format("here should be {}, up to 1000000", wanted));
  }

  std::string_view text_;
  Place place_;
  std::size_t end_ = 0;  ///< Of the last word read.
};

}  // namespace

script::Datum as_datum(const Keys& keys) {
  script::Record record{"Keys", {}};
  record.fields.reserve(key_names.size() + 3);
  for (const auto& [name, key] : key_names) {
    record.fields.push_back({std::string(name), {keys.*key}});
  }
  const Vec2 mouse = keys.mouse.value_or(Vec2{});
  record.fields.push_back({"mouse", {keys.mouse.has_value()}});
  record.fields.push_back({"mouse_x", script::Datum::whole_or_float(mouse.x)});
  record.fields.push_back({"mouse_y", script::Datum::whole_or_float(mouse.y)});
  return {std::move(record)};
}

KeyScript::KeyScript(std::string_view text, const std::string& file_name) : afterwards_{} {
  if (text.contains('\0')) throw Error({file_name}, "this is not UTF-8 text; save it as UTF-8");
  std::size_t frames = 0;
  int number = 0;
  const std::string lines = script::syntax::with_plain_line_ends(text);
  for (const auto letters : std::views::split(lines, '\n')) {
    KeyLine line(std::string_view(letters), {file_name, ++number});
    if (line.at_end()) continue;
    frames += line.frames();
    const Keys keys = line.keys();
    holds_.push_back(
        {frames, keys, keys.mouse.value_or(holds_.empty() ? Vec2{} : holds_.back().mouse)});
  }
}

Keys KeyScript::at(std::size_t frame) const {
  const auto hold = std::ranges::upper_bound(holds_, frame, {}, &Hold::until);
  return hold != holds_.end() ? hold->keys : afterwards_;
}

device::Input KeyScript::input_at(std::size_t frame) const {
  if (holds_.empty()) return {};
  const auto hold = std::ranges::lower_bound(holds_, frame, {}, &Hold::until);
  if (hold == holds_.end()) return {.mouse = holds_.back().mouse};
  device::Input input{hold->keys.others, hold->mouse, hold->keys.click};
  for (const auto& [name, key] : key_names) {
    if (hold->keys.*key && name != "auto") input.keys.emplace_back(name == "fire" ? "space" : name);
  }
  std::ranges::sort(input.keys);
  input.keys.erase(std::ranges::unique(input.keys).begin(), input.keys.end());
  return input;
}

}  // namespace hitbox::game
