#pragma once

#include <memory>
#include <mutex>

#include "diagram/camera.hpp"
#include "platform/jobs.hpp"

namespace hitbox::judge {
class Run;
class VerdictMap;
}  // namespace hitbox::judge

namespace hitbox::diagram {

/// Remembers the last verdict map, which is the same at every step of a run. Threads may share it.
class MapMemo {
 public:
  /// The finished map of all that the camera sees.
  Job<std::shared_ptr<const judge::VerdictMap>> map_of(const judge::Run& run, Camera camera,
                                                       platform::Threads threads);

 private:
  std::shared_ptr<const judge::VerdictMap> last();

  std::mutex mutex_;
  std::shared_ptr<const judge::VerdictMap> last_;
};

}  // namespace hitbox::diagram
