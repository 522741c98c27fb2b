#include "ui/state/storage.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/files.hpp"
#include "ui/files/folders.hpp"

namespace hitbox::ui {
namespace {

constexpr std::string_view settings_name = "settings.toml";
constexpr std::string_view place_name = "last-scene.toml";
constexpr std::size_t most_shared_recent = 12;

/// Empty if the file is missing or cannot be read.
std::string stored_text(const std::filesystem::path& path) {
  try {
    return is_present(path) ? read_file(path) : "";
  } catch (const Error&) {
    return "";
  }
}

void store_text(const std::filesystem::path& path, std::string text, std::string& last_stored) {
  if (text != stored_text(path)) write_file(path, text);
  last_stored = std::move(text);
}

Settings with_recent(Settings settings, const std::vector<std::string>& more) {
  for (const std::string& path : more) {
    const bool has_room = settings.recent.size() < most_shared_recent;
    if (has_room && !std::ranges::contains(settings.recent, path)) settings.recent.push_back(path);
  }
  return settings;
}

}  // namespace

Settings Storage::load_settings() {
  settings_ = read_settings();
  settings_text_ = stored_text(folder_ / settings_name);
  return settings_;
}

std::optional<lesson::Opened> Storage::load_place(const lesson::Course& course) {
  const std::filesystem::path path = folder_ / place_name;
  if (!is_present(path)) return std::nullopt;
  try {
    const scene::SceneFile place = scene::read_scene_file(path);
    lesson::Opened opened{lesson::open_saved(course, place, path), place};
    place_ = place;
    place_text_ = stored_text(path);
    return opened;
  } catch (const Error& error) {
    set_aside(path, error);
    return std::nullopt;
  }
}

std::optional<std::filesystem::path> Storage::rescue_place() {
  return move_aside(folder_ / place_name, "unsaved-scene");
}

void Storage::save_settings(const Settings& settings) {
  if (std::exchange(settings_, settings) != settings || failing_) store_both();
}

void Storage::save_place(const scene::SceneFile& place) {
  if (std::exchange(place_, place) != place || failing_) store_both();
}

std::vector<std::string> Storage::take_notices() { return std::exchange(notices_, {}); }

std::optional<std::filesystem::path> Storage::move_aside(const std::filesystem::path& path,
                                                         std::string_view stem) {
  const std::filesystem::path aside = free_path(folder_ / fmt::format("{}.toml", stem));
  std::error_code fault;
  std::filesystem::rename(path, aside, fault);
  return fault ? std::nullopt : std::optional(aside);
}

void Storage::set_aside(const std::filesystem::path& path, const Error& cause) {
  const auto aside = move_aside(path, path.stem().string() + "-unread");
  notices_.push_back(fmt::format("{}. {} kept as {} in the settings folder.", cause.what(),
                                 path.filename() == place_name
                                     ? "So this is not where you last were: that place is"
                                     : "Your old settings are",
                                 aside.value_or(path).filename().string()));
}

Settings Storage::read_settings() {
  const std::filesystem::path path = folder_ / settings_name;
  try {
    if (is_present(path)) return parse_settings(read_file(path), path.string());
  } catch (const Error& error) {
    set_aside(path, error);
  }
  return {};
}

void Storage::keep_what_others_stored() {
  const bool same_place = stored_text(folder_ / place_name) == place_text_;
  const bool same_settings = stored_text(folder_ / settings_name) == settings_text_;
  if (same_place && same_settings) return;
  const Settings theirs = read_settings();
  if (!same_settings) others_recent_ = theirs.recent;
  if (same_place || !theirs.unsaved) return;
  if (const auto path = rescue_place())
    others_recent_.insert(others_recent_.begin(), path->string());
}

// The settings name the file that the place belongs to, so both must come from the same copy.
void Storage::store_both() {
  try {
    std::error_code fault;
    std::filesystem::create_directories(folder_, fault);
    if (fault) throw Error({folder_.string()}, "cannot make this folder: " + fault.message());
    keep_what_others_stored();
    if (place_) store_text(folder_ / place_name, scene::scene_file_text(*place_), place_text_);
    store_text(folder_ / settings_name, settings_text(with_recent(settings_, others_recent_)),
               settings_text_);
    failing_ = false;
  } catch (const Error& error) {
    if (std::exchange(failing_, true)) return;
    notices_.push_back(
        fmt::format("Your settings and unsaved work will not be remembered. {}", error.what()));
  }
}

}  // namespace hitbox::ui
