#pragma once

#include <cstddef>
#include <span>

#include "scene/code/call.hpp"

namespace hitbox::scene {

/// Goes forward through the steps of a traced call that has ended, and keeps a scene up with them.
class Replay {
 public:
  explicit Replay(const Call& call);

  /// The scene when that step is done. Steps must be asked for in order.
  const Scene& at(std::size_t step);
  Scene take_scene() && { return host_.release(); }

 private:
  void redo(const script::Change& change);

  script::Trace trace_;
  SceneHost host_;
  std::span<const script::Change> changes_;  ///< Those that are still to come.
};

}  // namespace hitbox::scene
