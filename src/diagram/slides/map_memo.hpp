#pragma once

#include <memory>
#include <mutex>

#include "diagram/camera.hpp"

namespace hitbox::judge {
class Run;
class VerdictMap;
}  // namespace hitbox::judge

namespace hitbox::diagram {

/// Remembers the last verdict map, which is the same at every step of a run. Threads may share it.
class MapMemo {
 public:
  /// The finished map of all that the camera sees.
  std::shared_ptr<const judge::VerdictMap> map_of(const judge::Run& run, const Camera& camera);

 private:
  std::mutex mutex_;
  std::shared_ptr<const judge::VerdictMap> last_;
};

}  // namespace hitbox::diagram
