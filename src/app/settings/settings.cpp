#include "app/settings/settings.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/files/folders.hpp"
#include "base/words.hpp"
#include "scene/toml.hpp"

namespace hitbox::app {
namespace {

void read_level(const scene::Toml* value, std::span<const double> levels, double& level) {
  if (value == nullptr || !std::isfinite(value->number())) return;
  level = std::clamp(value->number(), levels.front(), levels.back());
}

void read_switch(const scene::Toml* value, bool& flag) {
  if (value != nullptr) flag = value->truth();
}

/// TOML holds only UTF-8, so any other path goes in as an address.
std::string stored_path(const std::string& path) {
  return scene::toml_text(readable(path) == path ? path : platform::file_uri(path));
}

std::string path_from_stored(const std::string& text) {
  return platform::path_in_uri(text).value_or(text);
}

}  // namespace

Settings parse_settings(std::string_view text, const std::string& file_name) {
  const scene::Toml file = scene::Toml::parse(text, file_name);
  Settings settings;
  settings.theme = diagram::theme_from_id(file.text_or("theme")).value_or(settings.theme);
  settings.language = views::find_language(file.text_or("language")).value_or(settings.language);
  const auto writes = views::find_language(file.text_or("writes"));
  if (writes && std::ranges::contains(written_languages, *writes)) settings.writes = *writes;
  read_level(file.find("zoom"), zoom_levels, settings.zoom);
  read_level(file.find("speed"), play_speeds, settings.speed);
  read_switch(file.find("show_text"), settings.show_text);
  read_switch(file.find("show_code"), settings.show_code);
  read_level(file.find("text_share"), panel_shares, settings.text_share);
  read_level(file.find("code_share"), panel_shares, settings.code_share);
  read_switch(file.find("motion"), settings.motion);
  read_switch(file.find("show_notes"), settings.show_notes);
  read_switch(file.find("show_variables"), settings.show_variables);
  read_switch(file.find("letter_keys"), settings.letter_keys);
  read_switch(file.find("has_dragged"), settings.has_dragged);
  read_switch(file.find("unsaved"), settings.unsaved);
  settings.path = file.text_or("path");
  settings.site = file.text_or("site");
  settings.scene_file = path_from_stored(file.text_or("scene_file"));
  settings.scene_fingerprint = file.text_or("scene_fingerprint", no_fingerprint);
  settings.recent = as_words(file.texts_of("recent"), path_from_stored);
  return settings;
}

std::string settings_text(const Settings& settings) {
  const auto recent = settings.recent | std::views::transform(stored_path);
  return fmt::format(
      R"(format = 1
theme = "{}"
language = "{}"
writes = "{}"
zoom = {}
speed = {}
show_text = {}
show_code = {}
text_share = {:.3f}
code_share = {:.3f}
motion = {}
show_notes = {}
show_variables = {}
letter_keys = {}
has_dragged = {}
path = {}
site = {}
unsaved = {}
scene_file = {}
scene_fingerprint = {}
recent = [{}]
)",
      diagram::theme_id(settings.theme), views::language_name(settings.language),
      views::language_name(settings.writes), settings.zoom, settings.speed, settings.show_text,
      settings.show_code, settings.text_share, settings.code_share, settings.motion,
      settings.show_notes, settings.show_variables, settings.letter_keys, settings.has_dragged,
      scene::toml_text(settings.path), scene::toml_text(settings.site), settings.unsaved,
      stored_path(settings.scene_file), scene::toml_text(settings.scene_fingerprint),
      fmt::join(recent, ", "));
}

}  // namespace hitbox::app
