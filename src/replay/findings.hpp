#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "replay/game.hpp"
#include "replay/pair_tests.hpp"
#include "replay/suspects.hpp"

namespace hitbox::replay {

struct Conviction {
  Suspect suspect;
  Finding finding;
};

/// Traces the frame of these suspects, and gives those that it bears out.
Job<std::vector<Conviction>> try_suspects(const Game& game, std::vector<Suspect> suspects);

/// How far apart the drawn shapes are, if the code says that they hit and they are well apart.
std::optional<double> gap_of_false_hit(const FrameTrace& traced, ActorPair pair,
                                       const PairTest& test);
/// Whether the code says that they miss, though one is drawn deep in the other.
bool is_false_miss(const Game& game, const FrameTrace& traced, ActorPair pair,
                   const PairTest& test);

int line_of(const script::Trace& trace, const PairTest& test);

}  // namespace hitbox::replay
