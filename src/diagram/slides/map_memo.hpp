#pragma once

#include <memory>
#include <mutex>

#include "diagram/camera.hpp"

namespace hitbox::lesson {
class Run;
class VerdictMap;
}  // namespace hitbox::lesson

namespace hitbox::diagram {

/// Remembers the last verdict map, which is the same at every step of a run. Threads may share it.
class MapMemo {
 public:
  /// The finished map of all that the camera sees.
  std::shared_ptr<const lesson::VerdictMap> map_of(const lesson::Run& run, const Camera& camera);

 private:
  std::mutex mutex_;
  std::shared_ptr<const lesson::VerdictMap> last_;
};

}  // namespace hitbox::diagram
