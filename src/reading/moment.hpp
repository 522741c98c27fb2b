#pragma once

#include <cstddef>
#include <memory>

namespace hitbox::judge {
class Run;
}

namespace hitbox::reading {

/// A place in a run: what every picture and sentence is made from.
struct Moment {
  /// It may be unfinished or untraced; then only the scene, and any verdict, are shown.
  std::shared_ptr<const judge::Run> run;
  /// How many steps are done: 0 is before the first, and the trace's length or more is the end.
  std::size_t step = 0;
  /// A prediction is being asked for, so nothing may give the outcome away.
  bool hidden = false;
};

/// As far into another run: its end, if this moment is at the end of its own.
Moment matching_moment(const Moment& moment, std::shared_ptr<const judge::Run> other);

}  // namespace hitbox::reading
