#include "ui/state/storage.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/files.hpp"
#include "ui/files/folders.hpp"

namespace hitbox::ui {
namespace {

constexpr std::string_view settings_name = "settings.toml";
constexpr std::string_view place_name = "last-scene.toml";

}  // namespace

Settings Storage::load_settings() {
  const std::filesystem::path path = folder_ / settings_name;
  try {
    if (is_present(path)) settings_ = parse_settings(read_file(path), path.string());
  } catch (const Error& error) {
    set_aside(path, error);
  }
  return settings_;
}

std::optional<lesson::Opened> Storage::load_place(const lesson::Course& course) {
  const std::filesystem::path path = folder_ / place_name;
  if (!is_present(path)) return std::nullopt;
  try {
    place_ = scene::read_scene_file(path);
    return lesson::Opened{lesson::open_saved(course, place_, path), place_};
  } catch (const Error& error) {
    set_aside(path, error);
    return std::nullopt;
  }
}

std::optional<std::filesystem::path> Storage::rescue_place() {
  return move_aside(folder_ / place_name, "unsaved-scene");
}

void Storage::save_settings(const Settings& settings) {
  if (std::exchange(settings_, settings) == settings) return;
  store(folder_ / settings_name, settings_text(settings));
}

void Storage::save_place(const scene::SceneFile& place) {
  if (std::exchange(place_, place) == place) return;
  store(folder_ / place_name, scene::scene_file_text(place));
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
  notices_.push_back(
      fmt::format("{}. It is kept as {}.", cause.what(), aside.value_or(path).filename().string()));
}

void Storage::store(const std::filesystem::path& path, std::string_view text) {
  try {
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    write_file(path, text);
  } catch (const Error& error) {
    if (std::exchange(complained_, true)) return;
    notices_.push_back(fmt::format("Your settings will not be remembered. {}", error.what()));
  }
}

}  // namespace hitbox::ui
