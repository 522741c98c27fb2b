#include "scene/toml.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/items.hpp"
#include "base/words.hpp"
#include "scene/scene.hpp"

namespace hitbox::scene {
namespace {

std::string escaped(std::string_view text, bool keep_lines) {
  std::string out;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    const bool is_control = static_cast<unsigned char>(letter) < ' ' || letter == '\x7f';
    const bool lone_quote = keep_lines && i + 1 < text.size() && text[i + 1] != '"';
    if (letter == '\\' || (letter == '"' && !lone_quote)) {
      out += {'\\', letter};
    } else if (is_control && letter != '\t' && (letter != '\n' || !keep_lines)) {
      out += fmt::format("\\u{:04X}", static_cast<int>(letter));
    } else {
      out += letter;
    }
  }
  return out;
}

}  // namespace

void Toml::fail(const std::string& message) const { throw Error(place(), message); }

void Toml::fail_type(std::string_view wanted) const {
  fail(fmt::format("{} needs {} here", key(), wanted));
}

bool Toml::truth() const {
  if (!is_truth()) fail_type("true or false, without quotes,");
  return std::get<bool>(value_);
}

std::int64_t Toml::whole() const {
  if (!is_whole()) fail_type("a whole number");
  return std::get<std::int64_t>(value_);
}

int Toml::whole(int least, int most) const {
  const double value = is_number() ? number() : NAN;
  if (value != std::floor(value) || value < least || value > most) {
    fail_type(fmt::format("a whole number from {} to {}", least, most));
  }
  return static_cast<int>(value);
}

double Toml::number() const {
  if (!is_number()) fail_type(is_text() ? "a number, without quotes," : "a number");
  return is_whole() ? static_cast<double>(whole()) : std::get<double>(value_);
}

const std::string& Toml::text() const {
  if (!is_text()) fail_type("text in quotes");
  return std::get<std::string>(value_);
}

std::size_t Toml::choice(std::span<const std::string_view> names) const {
  if (const auto index = find_index(names, text())) return *index;
  fail(fmt::format("{} cannot be \"{}\"; {}", key(), text(), offer(text(), as_words(names))));
}

Rect Toml::rect() const {
  constexpr std::string_view wanted = "[x, y, w, h], with w and h above 0,";
  if (!is_list() || items().size() != 4) fail_type(wanted);
  // A view of bodies at the limit of the coordinates reaches well beyond it.
  constexpr double farthest = 1000 * max_coordinate;
  for (const Toml& item : items()) {
    if (!(std::abs(item.number()) <= farthest)) item.fail_type("a smaller number");
  }
  const Rect rect{items()[0].number(), items()[1].number(), items()[2].number(),
                  items()[3].number()};
  if (rect.w <= 0 || rect.h <= 0) fail_type(wanted);
  return rect;
}

std::span<const Toml> Toml::items() const {
  if (is_table()) fail(fmt::format("write [[{0}]], with two brackets, for each {0}", key()));
  if (!is_list()) fail_type("a list in square brackets");
  return std::get<List>(value_).items;
}

std::span<const Toml> Toml::members() const {
  if (!is_table()) fail_type("a table of keys and values");
  return std::get<Table>(value_).members;
}

const Toml* Toml::find(std::string_view key) const { return find_item(members(), key, &Toml::key); }

const Toml& Toml::need(std::string_view key, std::string_view owner) const {
  const Toml* value = find(key);
  if (value == nullptr) fail(fmt::format("{0} has no {1}; add {1} = ...", owner, key));
  return *value;
}

void Toml::allow(std::span<const std::string_view> keys, std::string_view owner) const {
  for (const Toml& member : members()) {
    if (std::ranges::contains(keys, member.key())) continue;
    throw Error({*key_->file, member.key_->line, member.key_->column},
                fmt::format("{} cannot have the field \"{}\"; {}", owner, member.key(),
                            offer(member.key(), as_words(keys))));
  }
}

std::string Toml::text_or(std::string_view key, std::string_view otherwise) const {
  const Toml* value = find(key);
  return value != nullptr ? value->text() : std::string(otherwise);
}

std::span<const Toml> Toml::items_of(std::string_view key) const {
  const Toml* value = find(key);
  return value != nullptr ? value->items() : std::span<const Toml>{};
}

std::vector<std::string> Toml::texts_of(std::string_view key) const {
  return as_words(items_of(key), &Toml::text);
}

std::string toml_text(std::string_view text) {
  if (text.contains('\n')) return "\"\"\"\n" + escaped(text, true) + R"(""")";
  return '"' + escaped(text, false) + '"';
}

std::string toml_key(std::string_view key) {
  constexpr std::string_view bare =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
  if (!key.empty() && key.find_first_not_of(bare) == std::string_view::npos)
    return std::string(key);
  return '"' + escaped(key, false) + '"';
}

}  // namespace hitbox::scene
