#pragma once

#include <algorithm>

#include "base/restoring.hpp"
#include "script/outcome.hpp"

namespace hitbox::script {

/// Counts a run's work. The interpreter stops to look up when the fuel runs out, which is how a
/// slice ends and how garbage comes to be collected.
class Meter {
 public:
  explicit Meter(Work limit) : limit_(limit) { restart(0); }

  void restart(Work already_spent) {
    granted_ = already_spent;
    fuel_ = 0;
    grant(0);
  }
  Work spent() const { return granted_ - fuel_; }
  bool has_fuel() const { return fuel_ >= 0; }

  void grant(Work amount) {
    const Work so_far = spent();
    fuel_ = std::min(amount, limit_ - so_far);
    granted_ = so_far + fuel_;
    floor_ = granted_ - limit_;
  }
  void interrupt() { grant(-1); }

  /// For the interpreter's own turns and calls. Tells whether fuel is left.
  bool burn(Work amount) { return (fuel_ -= amount) >= 0; }
  /// For work inside one operation, which cannot pause but can fail.
  void charge(Work amount) {
    fuel_ -= amount;
    if (is_over_limit()) fail();
  }
  bool is_over_limit() const { return fuel_ < floor_; }

  [[noreturn]] static void fail();

  /// While the result lives, work is counted from nothing, and is then forgotten. It is for what
  /// differs between runs that must count the same.
  Restoring<Meter> unmetered() { return {*this, Meter(limit_)}; }

 private:
  Work fuel_ = 0;
  Work floor_ = 0;  ///< The fuel at which the limit is reached.
  Work granted_ = 0;
  Work limit_;
};

}  // namespace hitbox::script
