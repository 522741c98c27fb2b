#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "diagram/theme.hpp"
#include "views/language.hpp"

namespace hitbox::app {

constexpr std::array zoom_levels{0.7, 0.8, 0.9, 1.0, 1.1, 1.25, 1.4, 1.6, 1.8, 2.0};
/// In steps a second: see `Workbench::play`.
constexpr std::array play_speeds{0.5, 1.0, 2.0, 4.0, 10.0, 30.0, 100.0, 500.0};

/// In the order of `script::syntax::Language`.
constexpr std::array written_languages{views::Language::Python, views::Language::JavaScript,
                                       views::Language::Java};

constexpr std::array panel_shares{0.1, 0.6};

/// Stands for the fingerprint in settings from 0.1.0 or 0.2.0, which noted none.
constexpr std::string_view no_fingerprint = "unknown";

struct Settings {
  diagram::ThemeName theme = diagram::ThemeName::Light;
  views::Language language = views::Language::Pseudocode;
  /// What code to edit starts in: one of `written_languages`.
  views::Language writes = views::Language::Python;
  double zoom = 1;
  double speed = 1;
  bool show_text = true;
  bool show_code = true;
  double text_share = 0.195;  ///< Of the window's width, where there are columns.
  double code_share = 0.325;
  bool motion = true;  ///< Whether steps ease into each other.
  bool show_notes = false;
  bool show_variables = false;
  bool letter_keys = true;   ///< Whether a letter or a sign by itself gives a command.
  bool has_dragged = false;  ///< Until then, the stage says how.
  std::string site;          ///< Where the page is hosted, for links.
  std::string path;          ///< The id of the path through the lessons that was chosen, if any.
  std::vector<std::string> recent;
  /// Of the scene that was open last: its file, and whether it had changes that are not in that.
  std::string scene_file;
  bool unsaved = false;
  std::string scene_fingerprint;  ///< See `Document::fingerprint`.

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// What is missing takes its default. Throws `Error` for a damaged file, or one in a newer format.
Settings parse_settings(std::string_view text, const std::string& file_name);
std::string settings_text(const Settings& settings);

}  // namespace hitbox::app
