#pragma once

#include <unordered_map>
#include <vector>

#include "script/runtime/heap.hpp"

namespace hitbox::script {

/// Copies values, with all that they hold, into another run's heap. Like Cheney's collector (1970),
/// it copies an object when it first meets it, and mends the copy's references later.
class Copier {
 public:
  explicit Copier(Heap& to) : heap_(to) {}

  /// The copy must not be used until `finish`.
  Value operator()(const Value& value);
  /// Gives the dicts and sets that were copied, which must be hashed afresh.
  std::vector<Table*> finish();

 private:
  template <typename T>
  T* copy_of(const T* object);
  template <typename T, typename... Buffers>
  Object* shallow_copy(const Object& object, Buffers... buffers);
  Object* shallow_copy(const Object& object);
  void mend(Object& object);

  Heap& heap_;
  std::unordered_map<const Object*, Object*> copies_;
  std::vector<Object*> unmended_;
};

}  // namespace hitbox::script
