#pragma once

#include <cstddef>
#include <optional>

#include "diagram/camera.hpp"
#include "judge/map/verdict_map.hpp"

namespace hitbox::app {

/// Keeps a verdict map of what a camera sees, refining it a little in each frame.
class LiveMap {
 public:
  /// `body` is the one that moves; if none, the function's first.
  const judge::VerdictMap& refine(const lesson::Setup& setup, const diagram::Camera& camera,
                                  std::optional<std::size_t> body);

 private:
  std::optional<judge::VerdictMap> map_;
};

}  // namespace hitbox::app
