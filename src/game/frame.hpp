#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "game/collision.hpp"
#include "scene/scene.hpp"

namespace hitbox::game {

/// A game as one frame left it. It never changes, and shares the bodies that did not change with
/// the frame before, so that minutes of them can be kept.
struct Frame {
  std::size_t number = 0;  ///< How many frames have been played.
  std::vector<std::shared_ptr<const scene::Body>> bodies;
  scene::State state;
  Findings findings;
  std::size_t bytes = 0;  ///< About how much memory it takes, beyond what it shares.

  scene::Scene scene() const;
  /// Null if no body has that name. It is quickest when the body is at or just after `near`.
  const std::shared_ptr<const scene::Body>* find(std::string_view name, std::size_t near = 0) const;
};

using FramePointer = std::shared_ptr<const Frame>;

/// `earlier` may be null.
FramePointer make_frame(std::size_t number, scene::Scene scene, Findings findings,
                        const Frame* earlier);

/// What a picture of a game is made from.
struct Sight {
  /// Enough frames for a trail.
  static constexpr std::size_t most_frames = 40;

  std::vector<FramePointer> frames;  ///< The last is the one on show.
  bool hitboxes = false;
  bool trails = false;
  bool collisions = true;  ///< Whether the frame's collisions are ringed.

  const Frame& frame() const { return *frames.back(); }
};

}  // namespace hitbox::game
