#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "app/exporting/subject.hpp"
#include "scene/scene_file.hpp"

namespace hitbox::app {

constexpr std::string_view deck_extension = ".deck";

/// By the end of its name, in either case.
bool is_deck_file(const std::filesystem::path& path);

struct DeckSlide {
  scene::SceneFile moment;
  bool question = false;  ///< The outcome is hidden.
  bool map = false;
  bool folded = false;  ///< The code is left out.
  bool prompt = false;  ///< See `diagram::Shot::prompts`.
  std::string compare;  ///< A rule's id.
  std::optional<double> dial;

  friend bool operator==(const DeckSlide&, const DeckSlide&) = default;
};

/// Moments from any lessons, in the order in which they will be shown.
using Deck = std::vector<DeckSlide>;

DeckSlide deck_slide(const Subject& subject);

/// TOML that holds each moment as the text of a saved scene.
std::string deck_text(const Deck& deck);

/// Throws `Error`, naming the slide at fault. A lesson's folder that is found beside the deck
/// takes the place of one that is no longer where it was.
Deck parse_deck(const platform::Files& files, std::string_view text,
                const std::filesystem::path& path);
Deck read_deck(const platform::Files& files, const std::filesystem::path& path);

}  // namespace hitbox::app
