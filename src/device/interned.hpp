#pragma once

#include <cstdint>
#include <deque>
#include <string_view>
#include <vector>

namespace hitbox::device {

/// Of a value that has no padding and no pointers.
inline std::size_t hash_of_bytes(const void* first, std::size_t size) {
  return std::hash<std::string_view>()({static_cast<const char*>(first), size});
}

/// Numbers values from 0, giving equal ones the same number. A value has a `hash()`, and never
/// moves.
template <typename T>
class Interned {
 public:
  std::uint32_t add(const T& value) {
    if (values_.size() * 2 >= slots_.size()) grow();
    std::uint32_t& slot = slot_for(value);
    if (slot == vacant) {
      slot = size();
      values_.push_back(value);
    }
    return slot;
  }
  const T& operator[](std::uint32_t index) const { return values_[index]; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(values_.size()); }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  std::uint32_t& slot_for(const T& value) {
    for (std::size_t at = value.hash();; ++at) {
      std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
      if (slot == vacant || values_[slot] == value) return slot;
    }
  }
  void grow() {
    slots_.assign(slots_.empty() ? 64 : slots_.size() * 2, vacant);
    for (std::uint32_t index = 0; index < size(); ++index) slot_for(values_[index]) = index;
  }

  std::deque<T> values_;
  std::vector<std::uint32_t> slots_;  ///< Open addressing, and at most half full.
};

}  // namespace hitbox::device
