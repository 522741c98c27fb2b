#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include "base/sizes.hpp"
#include "script/runtime/meter.hpp"
#include "script/runtime/value.hpp"

namespace hitbox::script {

/// One run's objects, counted in bytes and collected by marking and sweeping (McCarthy, 1960).
/// Allocating never collects, so an operation's half-made objects are safe: it interrupts the meter
/// instead, and the interpreter collects between instructions.
class Heap {
 public:
  Heap(Meter& meter, std::size_t limit);
  Heap(Heap&&) = delete;
  ~Heap();

  template <typename T>
  [[gnu::always_inline]] T& make(Type type, std::size_t extra_bytes = 0) {
    meter_.charge(object_work);
    T* object = new (allocate(sizeof(T) + extra_bytes)) T{};
    object->type = type;
    object->next = objects_;
    objects_ = object;
    return *object;
  }

  /// One whose items are yet to be written, and which must not grow. A small one takes a single
  /// block.
  [[gnu::always_inline]] Sequence& make_tuple(std::size_t size) {
    const bool joined = sizeof(Sequence) + size * sizeof(Value) <= largest_small;
    auto& tuple = make<Sequence>(Type::Tuple, joined ? size * sizeof(Value) : 0);
    if (!joined) {
      resize(tuple.items, size);
      return tuple;
    }
    const auto count = static_cast<std::uint32_t>(size);
    tuple.joined = true;
    tuple.items = {reinterpret_cast<Value*>(&tuple + 1), count, count};

    return tuple;
  }

  /// Makes room for exactly `capacity` items, if there is less.
  template <typename T>
  void reserve(Buffer<T>& buffer, std::uint64_t capacity) {
    if (capacity <= buffer.capacity) return;
    if (capacity > limit_ / sizeof(T)) fail();
    T* data = static_cast<T*>(allocate(as_size(capacity * sizeof(T))));
    std::uninitialized_copy_n(buffer.data, buffer.size, data);
    release(buffer);
    buffer.data = data;
    buffer.capacity = static_cast<std::uint32_t>(capacity);
  }
  /// Makes room for `extra` more items, and some to spare.
  template <typename T>
  void make_room(Buffer<T>& buffer, std::uint64_t extra) {
    const std::uint64_t needed = buffer.size + extra;
    if (needed > buffer.capacity)
      reserve(buffer, std::max<std::uint64_t>(needed, buffer.size * 3 / 2 + 4));
  }
  template <typename T>
  void push(Buffer<T>& buffer, T item) {
    make_room(buffer, 1);
    buffer[buffer.size++] = item;
  }
  template <typename T>
  void resize(Buffer<T>& buffer, std::uint64_t size, T filler = {}) {
    reserve(buffer, size);
    if (size > buffer.size) std::uninitialized_fill(buffer.end(), buffer.data + size, filler);
    buffer.size = static_cast<std::uint32_t>(size);
  }
  /// `items` must not be the buffer's own.
  template <typename T>
  void assign(Buffer<T>& buffer, std::span<const T> items) {
    buffer.size = 0;
    reserve(buffer, items.size());
    std::uninitialized_copy(items.begin(), items.end(), buffer.data);
    buffer.size = static_cast<std::uint32_t>(items.size());
  }

  /// Fails unless this many more bytes would be within the limit.
  void require(std::uint64_t bytes) const {
    if (bytes > limit_ - used_) fail();
  }
  [[noreturn]] void fail() const;

  std::size_t used() const { return used_; }
  bool wants_collection() const { return used_ > threshold_; }
  /// Keeps a value, and all that it holds, through the next sweep.
  void mark(const Value& value) {
    if (value.is_object()) visit(&value.as<Object>());
  }
  void mark(std::span<const Value> values);
  void sweep();

 private:
  static constexpr Work object_work = 24;
  static constexpr std::size_t grain = 16;
  static constexpr std::size_t largest_small = 256;
#if defined(__SANITIZE_ADDRESS__)
  static constexpr std::size_t largest_pooled = 0;  // A pool would hide faults from the sanitizer.
#else
  static constexpr std::size_t largest_pooled = largest_small;
#endif
  struct FreeBlock {
    FreeBlock* next;
  };

  static std::size_t grains_in(std::size_t bytes) { return (bytes + grain - 1) / grain; }

  [[gnu::always_inline]] void* allocate(std::size_t bytes) {
    const std::size_t grains = grains_in(bytes);
    require(grains * grain);
    meter_.charge(static_cast<Work>(grains) * (bytes > largest_small ? 6 : 2));
    void* block = nullptr;
    if (bytes <= largest_pooled && free_[grains] != nullptr) {
      block = free_[grains];
      free_[grains] = free_[grains]->next;
    } else {
      block = allocate_fresh(bytes);
    }
    used_ += grains * grain;
    if (wants_collection()) meter_.interrupt();
    return block;
  }
  void* allocate_fresh(std::size_t bytes);
  void release(void* block, std::size_t bytes);
  template <typename T>
  void release(Buffer<T>& buffer) {
    if (buffer.data != nullptr) release(buffer.data, buffer.capacity * sizeof(T));
  }
  template <typename T>
  void release_sequence(Object* object);
  void destroy(Object* object);
  void visit(Object* object);
  void visit_contents(Object& object);

  Meter& meter_;
  std::size_t limit_;
  std::size_t used_ = 0;
  std::size_t threshold_;
  Object* objects_ = nullptr;
  std::vector<Object*> unvisited_;
  std::array<FreeBlock*, largest_pooled / grain + 1> free_{};
  std::vector<std::vector<std::byte>> chunks_;
  std::span<std::byte> unused_;  ///< The end of the newest chunk.
  std::size_t pooled_ = 0;
};

}  // namespace hitbox::script
