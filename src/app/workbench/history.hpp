#pragma once

#include <cstddef>
#include <deque>
#include <utility>

namespace hitbox::app {

/// Undo and redo over whole values.
template <typename Value>
class History {
 public:
  static constexpr std::size_t depth = 200;

  /// Remembers the value that a change is about to replace.
  void record(Value before) {
    past_.push_back(std::move(before));
    if (past_.size() > depth) past_.pop_front();
    future_.clear();
  }

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  /// Each takes the present value and gives the one to replace it with.
  Value undo(Value present) { return exchange(past_, future_, std::move(present)); }
  Value redo(Value present) { return exchange(future_, past_, std::move(present)); }

 private:
  static Value exchange(std::deque<Value>& from, std::deque<Value>& to, Value present) {
    if (from.empty()) return present;
    to.push_back(std::move(present));
    Value value = std::move(from.back());
    from.pop_back();
    return value;
  }

  std::deque<Value> past_;
  std::deque<Value> future_;
};

}  // namespace hitbox::app
