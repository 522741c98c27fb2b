#include "app/settings/saved_session.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include <fmt/format.h>

// Two copies of the program would undo each other's choices in one file, however carefully they
// merged, whenever one saw the other's writes late. So each choice has a file of its own too, which
// a copy writes only when its user changes that choice. Those files count for more than
// settings.toml, unless that has been edited or removed by hand.

namespace hitbox::app {
namespace {

constexpr const char* settings_name = "settings.toml";
constexpr const char* place_name = "last-scene.toml";

constexpr const char* choices_folder = "settings/";

/// With a last line that tells whether anything else has changed the text.
std::string sealed(const std::string& text) {
  return fmt::format("{}# {}\n", text, store::fingerprint(text));
}

bool is_sealed(const std::string& text) { return text == sealed(text.substr(0, text.rfind("# "))); }

/// The line of each choice, by the name of its own file.
std::map<std::string, std::string> choice_lines(Settings settings) {
  constexpr auto of_this_copy = std::to_array<std::string_view>(
      {"format", "recent", "unsaved", "scene_file", "scene_fingerprint"});
  settings.recent.clear();
  settings.scene_file.clear();
  const std::string text = settings_text(settings);
  std::map<std::string, std::string> lines;
  for (const auto part : std::views::split(text, '\n')) {
    const std::string line(part.begin(), part.end());
    const std::string key = line.substr(0, line.find(" = "));
    if (key != line && !std::ranges::contains(of_this_copy, key))
      lines[fmt::format("{}{}.toml", choices_folder, store::portable_name(key))] = line + '\n';
  }
  return lines;
}

/// Our settings, with the recent files of another copy of the program after our own.
std::string with_their_recent(const std::string& theirs, const std::string& ours) {
  constexpr std::size_t most = 12;
  try {
    Settings settings = parse_settings(ours, settings_name);
    for (const std::string& path : parse_settings(theirs, settings_name).recent) {
      if (settings.recent.size() < most && !std::ranges::contains(settings.recent, path))
        settings.recent.push_back(path);
    }
    return sealed(settings_text(settings));
  } catch (const Error&) {
    return ours;
  }
}

}  // namespace

Settings SavedSession::load_settings() {
  const std::optional<std::string> text = store_->current(settings_name);
  for (const std::string& name : store_->files_in(choices_folder))
    choices_[name] = store_->current(name).value_or("");
  try {
    if (text) settings_ = parse_settings(*text, settings_name);
    if (text && is_sealed(*text)) {
      std::string latest = settings_text(settings_);
      for (const auto& [name, line] : choice_lines(settings_)) {
        if (choices_.contains(name))
          latest.replace(latest.find('\n' + line) + 1, line.size(), choices_[name]);
      }
      settings_ = parse_settings(latest, settings_name);
    }
  } catch (const Error& error) {
    store_->set_aside(settings_name,
                      fmt::format("{}. So your settings start afresh.", error.what()));
  }
  choices_.merge(choice_lines(settings_));
  return settings_;
}

std::optional<lesson::Opened> SavedSession::load_place(const lesson::Course& course) {
  const std::optional<std::string>& text = store_->current(place_name);
  if (!text) return std::nullopt;
  try {
    const scene::SceneFile place = scene::parse_scene_file(*text, place_name);
    lesson::Opened opened{lesson::open_saved(course, place, place_name), place};
    place_ = place;
    return opened;
  } catch (const Error& error) {
    store_->set_aside(place_name,
                      fmt::format("{}. So this is not where you last were.", error.what()));
    return std::nullopt;
  }
}

void SavedSession::keep_place() {
  if (const auto& text = store_->current(place_name)) store_->keep(place_name, *text);
}

// The settings name the file that the place belongs to, so both must come from the same copy.
void SavedSession::save(const Settings& settings, const std::optional<scene::SceneFile>& place) {
  if (settings == settings_ && place == place_) return;
  settings_ = settings;
  place_ = place;
  if (place) store_->put(place_name, scene::scene_file_text(*place));
  store_->put(settings_name, sealed(settings_text(settings)), with_their_recent);
  for (const auto& [name, line] : choice_lines(settings)) {
    if (std::exchange(choices_[name], line) != line) store_->put(name, line);
  }
}

}  // namespace hitbox::app
