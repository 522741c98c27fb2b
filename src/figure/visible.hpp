#pragma once

#include <deque>
#include <vector>

#include "figure/figure.hpp"

namespace hitbox::figure {

/// An item as a back end draws it. It is never a `Clip`.
struct Shown {
  const Item* item = nullptr;
  Rect clip;              ///< Inside the figure.
  Rect area;              ///< Inside `clip`: all that the item can touch.
  std::size_t index = 0;  ///< Among the figure's items, of it or of what it was cut from.

  /// Whether the two look the same.
  friend bool operator==(const Shown& a, const Shown& b) {
    return a.clip == b.clip && a.area == b.area && *a.item == *b.item;
  }
};

/// What can be seen of a figure, back to front. Items out of sight are left out, and those that
/// reach far outside are cut down, so that no back end meets a huge number or a million dashes.
/// The figure must outlive it.
class VisibleItems {
 public:
  /// An item that reaches no further than `tolerance` outside its clip is left as it is.
  explicit VisibleItems(const Figure& figure, double tolerance = 512);
  VisibleItems(VisibleItems&&) = delete;

  auto begin() const { return shown_.begin(); }
  auto end() const { return shown_.end(); }

 private:
  void show(const Item& item, std::size_t index, const Rect& clip);

  double tolerance_;
  std::vector<Shown> shown_;
  std::deque<Item> pieces_;  ///< What is left of the items that were cut down.
};

}  // namespace hitbox::figure
