#pragma once

#include <chrono>
#include <future>

#include "ui/widgets/surface.hpp"

namespace hitbox::ui {

constexpr double seconds_between_looks = 0.04;

/// Whether work in the background has a result to collect. While it is still going, this asks for
/// another frame in which to look again.
template <typename Result>
bool is_ready(const std::future<Result>& work) {
  if (!work.valid()) return false;
  if (work.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) return true;
  surface().wake_in(seconds_between_looks);
  return false;
}

}  // namespace hitbox::ui
