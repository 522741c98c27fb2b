#pragma once

#include <functional>
#include <string>

#include "reading/snapshot.hpp"

namespace hitbox::reading {

/// What a teacher would say about the moment's step.
std::string sentence(const Snapshot& now);
inline std::string sentence(const Moment& moment) { return sentence(Snapshot(moment)); }
/// Tells the index and the `sentence` of each step in turn, far sooner than asking for each.
void narrate(const std::shared_ptr<const judge::Run>& run,
             const std::function<void(std::size_t, const std::string&)>& tell);

/// The step's news in a few words, for the stage: "squared = 25", "overlaps: true". It may be
/// empty.
std::string step_caption(const Snapshot& now);

/// What the code says at a moment, and what geometry makes of it.
struct Verdict {
  using Tone = judge::Recorded::Tone;

  Tone tone = Tone::Pending;
  std::string headline;  ///< "Code says: left"
  std::string remark;    ///< "But the ball came in through the bottom."
};

Verdict verdict(const Snapshot& now);
inline Verdict verdict(const Moment& moment) { return verdict(Snapshot(moment)); }

/// The numbers needed to work a run out on paper: "ball: x 12, y 27, r 6.  brick: ...". A large
/// group is left to the picture, and so are polygons with many corners, and sprites' pixels.
std::string given_numbers(const scene::Scene& scene, std::size_t few_bodies = 4,
                          std::size_t few_corners = 0);

/// "The ball is a circle at (3, 4) of radius 2."
std::string body_sentence(const scene::Body& body);

/// The bodies and the verdict in words, for those who cannot see the picture.
std::string description(const Snapshot& now);

}  // namespace hitbox::reading
