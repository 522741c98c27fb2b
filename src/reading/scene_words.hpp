#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "reading/snapshot.hpp"

/// The stage in words, for those who cannot see it. A hidden moment tells all that its picture
/// does, and nothing that was measured or run. However large the scene, the words are few.
namespace hitbox::reading {

struct BodyWords {
  std::size_t body = 0;
  std::string text;                 ///< Its shape, place, velocity and edges, before the run.
  std::vector<std::string> pixels;  ///< A sprite's rows, as the steps so far have left them.
};

struct SceneWords {
  std::string crowd;              ///< How many each group has, and how many are left out below.
  std::vector<BodyWords> bodies;  ///< In the scene's order.
  std::vector<std::string> relations;  ///< How the subject lies to its nearest neighbours.
  std::vector<std::string> effects;    ///< What the steps so far have done.
};

/// The subject is the `chosen` body, or else the first that the code is given.
SceneWords scene_words(const Snapshot& now, std::optional<std::size_t> chosen = {});

/// At most `most` bodies, in the scene's order: the subject, those in no group, and the nearest.
std::vector<std::size_t> bodies_of_note(const Givens& given, std::optional<std::size_t> chosen,
                                        std::size_t most);

/// What the code says, any tallies, and whether geometry agrees.
std::string verdict_words(const Snapshot& now);

/// Where the subject is, and what it meets or is nearest to.
std::string whereabouts(const Snapshot& now, std::optional<std::size_t> chosen = {});

/// What is new since an `earlier` run, if one body has been moved or reshaped: its numbers, how it
/// now lies, and what the code does about it. Nothing for any other change of scene.
std::optional<std::string> move_words(const Snapshot& now, const judge::Run& earlier,
                                      std::optional<std::size_t> chosen = {});

}  // namespace hitbox::reading
