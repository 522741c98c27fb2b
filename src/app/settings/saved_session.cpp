#include "app/settings/saved_session.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace hitbox::app {
namespace {

constexpr const char* settings_name = "settings.toml";
constexpr const char* place_name = "last-scene.toml";

/// Our settings, with the recent files of another copy of the program after our own.
std::string with_their_recent(const std::string& theirs, const std::string& ours) {
  constexpr std::size_t most = 12;
  try {
    Settings settings = parse_settings(ours, settings_name);
    for (const std::string& path : parse_settings(theirs, settings_name).recent) {
      if (settings.recent.size() < most && !std::ranges::contains(settings.recent, path))
        settings.recent.push_back(path);
    }
    return settings_text(settings);
  } catch (const Error&) {
    return ours;
  }
}

}  // namespace

Settings SavedSession::load_settings() {
  try {
    if (const auto& text = store_->current(settings_name))
      settings_ = parse_settings(*text, settings_name);
  } catch (const Error& error) {
    store_->set_aside(settings_name,
                      fmt::format("{}. So your settings start afresh.", error.what()));
  }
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
  store_->put(settings_name, settings_text(settings), with_their_recent);
}

}  // namespace hitbox::app
