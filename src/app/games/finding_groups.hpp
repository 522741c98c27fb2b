#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "replay/game.hpp"

namespace hitbox::app {

/// Findings of one kind, about the same sorts of shape: every shot with every alien.
struct FindingGroup {
  /// What has become of it, now that the same keys have been played to changed code.
  enum class Fate : std::uint8_t { Untried, Gone, Still, New, Unreached };

  std::string key;  ///< The same in another game, whatever lines have been added.
  replay::Finding first;
  std::vector<std::size_t> frames;  ///< In order, and each once.
  Fate fate = Fate::Untried;
};

/// In order of their first frames.
std::vector<FindingGroup> finding_groups(const replay::Game& game);

/// What a game did before its code was changed.
struct Baseline {
  replay::InputLog keys;
  std::vector<FindingGroup> groups;
  std::size_t frames = 0;  ///< How many of the keys' frames it got through.
  std::size_t frame_on_show = 0;
};

/// Gives each group its fate, and adds those of the baseline that are no more. The changed game got
/// as far as frame `reached`.
std::vector<FindingGroup> with_fates(std::vector<FindingGroup> groups, const Baseline& before,
                                     std::size_t reached);

/// "The same in frames 18, 29 and 40." Empty for a group of one frame.
std::string repeats_text(const FindingGroup& group);
/// "1 finding is gone. 2 findings are new."
std::string fates_text(std::span<const FindingGroup> groups);

}  // namespace hitbox::app
