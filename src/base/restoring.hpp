#pragma once

#include <utility>

namespace hitbox {

/// Gives a variable another value for as long as this lives, and then puts the old one back.
template <typename T>
class [[nodiscard]] Restoring {
 public:
  Restoring(T& variable, T value)
      : variable_(variable), saved_(std::exchange(variable, std::move(value))) {}
  Restoring(Restoring&&) = delete;
  ~Restoring() { variable_ = std::move(saved_); }

 private:
  T& variable_;
  T saved_;
};

}  // namespace hitbox
